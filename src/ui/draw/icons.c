#include "ui/draw/icon.h"

const Icon ICON_CHECK = {.lines = "M5 12.5 10 17.5 19 7"};
const Icon ICON_CLOSE = {.lines = "M6 6 18 18 M18 6 6 18"};
const Icon ICON_PLUS = {.lines = "M12 5 12 19 M5 12 19 12"};
const Icon ICON_MINUS = {.lines = "M5 12 19 12"};
const Icon ICON_MENU = {.solids = "O5 12 0.9 O12 12 0.9 O19 12 0.9"};
const Icon ICON_HELP = {.lines = "O12 12 10 A12 9.6 2.9 190 420 M13.4 12.1 12 13.6",
                        .solids = "O12 17.2 0.2"};
const Icon ICON_FIT = {.lines = "M4 9 4 4 9 4 M15 4 20 4 20 9 M20 15 20 20 15 20 M9 20 4 20 4 15"};
const Icon ICON_DOWN = {.lines = "M7 10 12 15 17 10"};
const Icon ICON_UP = {.lines = "M12 19 12 5 M6 11 12 5 18 11"};
const Icon ICON_PREVIOUS = {.lines = "M6 6 6 18", .solids = "M18 6.5 18 17.5 10 12 Z"};
const Icon ICON_NEXT = {.lines = "M18 6 18 18", .solids = "M6 6.5 6 17.5 14 12 Z"};
const Icon ICON_PLAY = {.solids = "M7 5 19 12 7 19 Z"};
const Icon ICON_PAUSE = {.solids = "M7 5.5 9 5.5 9 18.5 7 18.5 Z M15 5.5 17 5.5 17 18.5 15 18.5 Z"};
const Icon ICON_COPY = {.lines = "M9 9 20 9 20 20 9 20 Z M5 15 4 15 4 4 15 4 15 5"};
const Icon ICON_TRASH = {.lines = "M4 7 20 7 M9 7 9.5 3.5 14.5 3.5 15 7 M6 7 7 20.5 17 20.5 18 7"};
const Icon ICON_WARNING = {.lines = "M12 3 22 20.5 2 20.5 Z M12 9.5 12 13.5", .solids = "O12 17 0.2"};
const Icon ICON_FOLDER = {.lines = "M3 5 9.5 5 12 8 21 8 21 19 3 19 Z"};
const Icon ICON_FILE = {.lines = "M6 3 14 3 19 8 19 21 6 21 Z M13.5 3.5 13.5 8.5 18.5 8.5"};
const Icon ICON_HOME = {.lines = "M4 10.5 12 3.5 20 10.5 20 20 14.5 20 14.5 14 9.5 14 9.5 20 4 20 Z"};
const Icon ICON_CLOCKWISE = {.lines = "A12 12.5 8 25 325 M20 3.5 20 9 14.5 9"};
const Icon ICON_ANTICLOCKWISE = {.lines = "A12 12.5 8 155 -145 M4 3.5 4 9 9.5 9"};
const Icon ICON_HALF_TURN = {.lines = "A12 12 8 195 330 M20 4 20 9 15 9 A12 12 8 15 150 M4 20 4 15 9 15"};
const Icon ICON_FLIP_LEFT_RIGHT = {.lines = "M12 3 12 21 M21 7.5 21 16.5 16 12 Z",
                                   .solids = "M3 7.5 3 16.5 8 12 Z"};
const Icon ICON_FLIP_TOP_BOTTOM = {.lines = "M3 12 21 12 M7.5 21 16.5 21 12 16 Z",
                                   .solids = "M7.5 3 16.5 3 12 8 Z"};
