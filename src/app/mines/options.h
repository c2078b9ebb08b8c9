/* The player's options. */
#pragma once

#include "app/documents/mode.h"

typedef enum MinesOption {
    MINES_QUESTION_MARKS,
    MINES_FLAG_AROUND,
    MINES_DIM_FINISHED,
    MINES_STRICT,
    MINES_OPTION_COUNT,
} MinesOption;

extern const ModeOption MINES_OPTIONS[MINES_OPTION_COUNT + 1];

bool mines_option(const App *app, MinesOption option);
void mines_toggle_option(App *app, MinesOption option);
