/* The board as it looks on screen, to a PNG. */
#pragma once

#include "app/life/state.h"

void life_export_screenshot(LifeState *life);
