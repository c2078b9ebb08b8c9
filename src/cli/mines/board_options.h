/* The options that `mines generate` and `mines autoplay` share, and the boards that follow from them. */
#pragma once

#include "cli/command.h"
#include "core/mines/solver/generate/generate.h"

/* clang-format off */
#define CLI_MINES_BOARD_OPTIONS                                                                          \
    {"board", 0, "B", "WIDTHxHEIGHTxMINES, beginner, intermediate or expert"},                          \
    {"no-guess", 0, NULL, "only boards that can be solved without guessing"},                           \
    {"logic", 0, "GRADE", "the same, graded by the hardest step: easy, medium, hard or expert"},        \
    {"seed", 0, "N", "make the same boards every time"},                                                \
    {"first-click", 0, "KIND", "safe, or opening (the default): its neighbours are clear too"},         \
    {"start", 0, "ROW,COL", "the first click, from 0; default 0,0 for safe and 3,3 for opening"}
/* clang-format on */

enum { CLI_MINES_MOST_BOARDS = 100000000 };

typedef struct CliBoards {
    MineBoardSpec spec; /* its size and start are set only with --board */
    uint64_t seed;
    bool has_start;
    Cell start;
} CliBoards;

bool cli_boards_read(const CliCall *call, CliBoards *boards, Error *error);
/* From --start, or else the default for a board of this size. */
Cell cli_boards_start(const CliBoards *boards, MineSize size);
/* A seed's `index`th board, the same for both commands. */
bool cli_boards_layout(const CliBoards *boards, size_t index, BitGrid *layout, Error *error);
