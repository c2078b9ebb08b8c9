#include "app/mines/view/icons.h"

const Icon MINES_ICON_MINE = {
    .lines = "M12 2.2 12 21.8 M2.2 12 21.8 12 M5.7 5.7 6.8 6.8 M17.2 17.2 18.3 18.3 M18.3 5.7 5.7 18.3",
    .solids = "O12 12 6.6 O9.3 9.3 2.5"};
const Icon MINES_ICON_FLAG = {.lines = "M7.5 3.5 7.5 20.5", .solids = "M7.5 4 18.5 8.5 7.5 13 Z"};
const Icon MINES_ICON_HINT = {.lines = "A12 9.5 6.5 130 410 15 17 9 17 Z M10 21 14 21"};
const Icon MINES_ICON_ODDS = {.lines = "M19 5 5 19 O7 7 2.6 O17 17 2.6"};
const Icon MINES_ICON_LEVEL = {.lines = "M6 19 6 15 M12 19 12 10 M18 19 18 5"};
const Icon MINES_ICON_CUP = {
    .lines = "A12 9.5 5 0 180 7 4 17 4 Z M12 14.5 12 20 M8 20 16 20 A7 8 3 90 270 A17 8 3 -90 90"};
const Icon MINES_ICON_START = {.lines = "O12 12 8", .solids = "O12 12 2"};
