#include "core/grid/bit_grid.h"

#include <stdlib.h>
#include <string.h>

static size_t word_count(const BitGrid *grid) {
    return grid->stride * (size_t)grid->height;
}

bool bit_grid_create(BitGrid *grid, int32_t width, int32_t height, Error *error) {
    BitGrid made = {.width = width, .height = height, .stride = ((size_t)width + 63) / 64};
    made.words = calloc(MAX(word_count(&made), 1), sizeof *made.words);
    if (!made.words) {
        return error_out_of_memory(error);
    }
    *grid = made;
    return true;
}

bool bit_grid_copy(const BitGrid *source, BitGrid *copy, Error *error) {
    if (!bit_grid_create(copy, source->width, source->height, error)) {
        return false;
    }
    if (word_count(source) > 0) {
        memcpy(copy->words, source->words, word_count(source) * sizeof *source->words);
    }
    return true;
}

void bit_grid_free(BitGrid *grid) {
    free(grid->words);
    *grid = (BitGrid){0};
}

bool bit_grid_equals(const BitGrid *left, const BitGrid *right) {
    const size_t size = word_count(left) * sizeof *left->words;
    return left->width == right->width && left->height == right->height &&
           (size == 0 || memcmp(left->words, right->words, size) == 0);
}

int64_t bit_grid_population(const BitGrid *grid) {
    int64_t population = 0;
    for (size_t i = 0; i < word_count(grid); i++) {
        population += __builtin_popcountll(grid->words[i]);
    }
    return population;
}
