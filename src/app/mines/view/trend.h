/* A plot of one figure over the player's games: a dot for each, and a line for the running mean. */
#pragma once

#include "core/mines/game/game_log.h"
#include "ui/ui.h"

void mines_draw_trend(Ui *ui, Rect rect, GameTrend trend, const TrendPoint points[], size_t count);
