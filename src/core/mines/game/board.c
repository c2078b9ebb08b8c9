#include "core/mines/game/board.h"

#include "core/grid/neighbours.h"

#include <stdlib.h>

static const struct {
    const char *name;
    MineSize size;
} LEVELS[MINE_LEVEL_CUSTOM] = {
    [MINE_LEVEL_BEGINNER] = {"beginner", {9, 9, 10}},
    [MINE_LEVEL_INTERMEDIATE] = {"intermediate", {16, 16, 40}},
    [MINE_LEVEL_EXPERT] = {"expert", {30, 16, 99}},
};

MineSize mine_level_size(MineLevel level) {
    return LEVELS[level].size;
}

MineLevel mine_level_of(MineSize size) {
    MineLevel level = MINE_LEVEL_BEGINNER;
    while (level < MINE_LEVEL_CUSTOM && !mine_size_equals(size, LEVELS[level].size)) {
        level++;
    }
    return level;
}

bool mine_size_equals(MineSize left, MineSize right) {
    return left.width == right.width && left.height == right.height && left.mines == right.mines;
}

bool mine_size_make(int64_t width, int64_t height, int64_t mines, MineSize *size, Error *error) {
    if (width < 1 || height < 1 || width > MINE_BOARD_MAX_SIDE || height > MINE_BOARD_MAX_SIDE) {
        return FAIL(error, "the board is {0} by {1} cells; each side must be from 1 to the limit of {2}",
                    width, height, MINE_BOARD_MAX_SIDE);
    }
    if (mines < 0 || mines > width * height) {
        return FAIL(error, "a board of {0} {0|cell|cells} cannot hold {1} mines", width * height, mines);
    }
    *size = (MineSize){(int32_t)width, (int32_t)height, (int32_t)mines};
    return true;
}

bool mine_size_of_layout(const BitGrid *layout, MineSize *size, Error *error) {
    return mine_size_make(layout->width, layout->height, bit_grid_population(layout), size, error);
}

bool mine_size_split(Span text, int64_t numbers[3]) {
    return span_take_integer(&text, &numbers[0]) && span_take_times(&text) &&
           span_take_integer(&text, &numbers[1]) && span_take_times(&text) &&
           span_take_integer(&text, &numbers[2]) && span_trim(text).size == 0;
}

bool mine_size_parse(Span text, MineSize *size, Error *error) {
    text = span_trim(text);
    for (size_t i = 0; i < COUNT_OF(LEVELS); i++) {
        if (span_equals_folded(text, LEVELS[i].name)) {
            *size = LEVELS[i].size;
            return true;
        }
    }
    int64_t numbers[3];
    if (!mine_size_split(text, numbers)) {
        return FAIL(error,
                    "the board is \"{0}\"; expected WIDTHxHEIGHTxMINES, beginner, intermediate or expert",
                    text);
    }
    return mine_size_make(numbers[0], numbers[1], numbers[2], size, error);
}

void mine_size_write(MineSize size, Buffer *out) {
    buffer_printf(out, "%dx%dx%d", size.width, size.height, size.mines);
}

bool mine_board_create(MineBoard *board, const BitGrid *layout, Error *error) {
    MineBoard made = {0};
    if (!mine_size_of_layout(layout, &made.size, error) || !bit_grid_copy(layout, &made.layout, error)) {
        return false;
    }
    made.numbers = malloc(mine_size_cells(made.size));
    if (!made.numbers) {
        mine_board_free(&made);
        return error_out_of_memory(error);
    }
    neighbours_count(layout, made.numbers);
    *board = made;
    return true;
}

void mine_board_free(MineBoard *board) {
    bit_grid_free(&board->layout);
    free(board->numbers);
    *board = (MineBoard){0};
}
