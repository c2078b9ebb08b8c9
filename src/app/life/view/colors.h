/* The board's colours in the present theme. */
#pragma once

#include "core/life/render/state_colors.h"
#include "ui/ui.h"

static inline BoardColors life_board_colors(const Ui *ui) {
    return (BoardColors){ui_color(ui, COLOR_TILE), ui_color(ui, COLOR_TILE_ON), ui_color(ui, COLOR_STAGE)};
}

static inline void life_state_colors(const Rule *rule, const Ui *ui, Color colors[MOST_STATES]) {
    state_colors(rule, life_board_colors(ui), colors);
}
