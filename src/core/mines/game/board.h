/* Where the mines are, and the sizes that a board may have.
 *
 * A layout is a BitGrid with a bit set for each mine. A MineBoard is a playable layout with its numbers. */
#pragma once

#include "core/grid/bit_grid.h"

enum { MINE_BOARD_MAX_SIDE = 255 };

typedef struct MineSize {
    int32_t width;
    int32_t height;
    int32_t mines;
} MineSize;

typedef enum MineLevel {
    MINE_LEVEL_BEGINNER,
    MINE_LEVEL_INTERMEDIATE,
    MINE_LEVEL_EXPERT,
    MINE_LEVEL_CUSTOM, /* any other size, and the number of levels that have one of their own */
} MineLevel;

/* The hardest step that a board cannot be cleared without, by the numbers that it takes. */
typedef enum MineGrade {
    MINE_GRADE_ANY,
    MINE_GRADE_EASY,   /* one */
    MINE_GRADE_MEDIUM, /* two */
    MINE_GRADE_HARD,   /* three */
    MINE_GRADE_EXPERT, /* more, or the mine count */
    MINE_GRADE_COUNT,
} MineGrade;

/* Not for MINE_LEVEL_CUSTOM. */
MineSize mine_level_size(MineLevel level);
MineLevel mine_level_of(MineSize size);

bool mine_size_equals(MineSize left, MineSize right);
/* Refuses a side outside 1 to 255, and more mines than cells. Room for a first click is the generator's
 * concern. */
bool mine_size_make(int64_t width, int64_t height, int64_t mines, MineSize *size, Error *error);
bool mine_size_of_layout(const BitGrid *layout, MineSize *size, Error *error);
/* The three numbers of `WIDTHxHEIGHTxMINES`, unchecked. False if `text` is anything else. */
bool mine_size_split(Span text, int64_t numbers[3]);
/* Reads `WIDTHxHEIGHTxMINES`, `beginner`, `intermediate` or `expert`, in any case. */
bool mine_size_parse(Span text, MineSize *size, Error *error);
/* As `WIDTHxHEIGHTxMINES`. */
void mine_size_write(MineSize size, Buffer *out);

static inline size_t mine_size_cells(MineSize size) {
    return (size_t)size.width * (size_t)size.height;
}

static inline Cell mine_size_middle(MineSize size) {
    return (Cell){size.width / 2, size.height / 2};
}

static inline bool mine_size_contains(MineSize size, Cell cell) {
    return cell.x >= 0 && cell.y >= 0 && cell.x < size.width && cell.y < size.height;
}

/* Where a cell stands in an array of all cells, row by row. */
static inline size_t mine_size_index(MineSize size, Cell cell) {
    return (size_t)cell.y * (size_t)size.width + (size_t)cell.x;
}

static inline Cell mine_size_cell(MineSize size, size_t index) {
    return (Cell){(int32_t)(index % (size_t)size.width), (int32_t)(index / (size_t)size.width)};
}

/* In reading order. */
#define FOR_EACH_CELL(cell, size)                      \
    for (Cell cell = {0, 0}; (cell).y < (size).height; \
         (cell) = (cell).x + 1 < (size).width ? (Cell){(cell).x + 1, (cell).y} : (Cell){0, (cell).y + 1})

static inline bool mine_layout_is_playable(const BitGrid *layout) {
    return MAX(layout->width, layout->height) <= MINE_BOARD_MAX_SIDE;
}

typedef struct MineBoard {
    MineSize size;
    BitGrid layout;
    uint8_t *numbers; /* the mines around each cell, row by row */
} MineBoard;

/* Copies `layout`, and refuses one too large to play. */
bool mine_board_create(MineBoard *board, const BitGrid *layout, Error *error);
void mine_board_free(MineBoard *board);

static inline bool mine_board_has_mine(const MineBoard *board, Cell cell) {
    return bit_grid_get(&board->layout, cell.x, cell.y);
}

static inline int32_t mine_board_number(const MineBoard *board, Cell cell) {
    return board->numbers[mine_size_index(board->size, cell)];
}
