#include "core/rotate/glyph_table.h"

#include <string.h>

bool glyph_table_create(Figure *table, Cell size, int32_t count, Error *error) {
    const int64_t most = (int64_t)FIGURE_BITMAP_LIMIT * FIGURE_BITMAP_LIMIT;
    if (round_up(size.x, 64) * size.y * count > most) {
        return FAIL(error, "{0:,} glyphs of {1} by {2} take more than the limit of {3} MiB", count, size.x,
                    size.y, (size_t)most / 8 / MEBIBYTE);
    }
    *table = (Figure){.glyph_count = count};
    return bit_grid_create(&table->bits, size.x, size.y * count, error);
}

Cell glyph_table_size(const Figure *table) {
    return (Cell){figure_width(table), figure_height(table) / MAX(table->glyph_count, 1)};
}

int32_t glyph_table_ascii_place(int32_t count, char capital) {
    return count > '~' ? capital : count > 'Z' - ' ' ? capital - ' ' : -1;
}

Figure glyph_table_at(const Figure *table, int32_t index) {
    const Cell size = glyph_table_size(table);
    return (Figure){.bits = {size.x, size.y, table->bits.stride, bit_grid_row(&table->bits, index * size.y)}};
}

int32_t glyph_table_sample(const Figure *table) {
    for (int32_t i = MAX(glyph_table_ascii_place(table->glyph_count, 'F'), 0); i < table->glyph_count; i++) {
        const Figure glyph = glyph_table_at(table, i);
        if (!figure_is_blank(&glyph)) {
            return i;
        }
    }
    return 0;
}

void glyph_table_put(Figure *table, int32_t index, const Figure *glyph) {
    memcpy(glyph_table_at(table, index).bits.words, glyph->bits.words, figure_memory(glyph));
}

/* Makes `crop` keep all that any glyph covers. */
static bool cover_all(const Figure *table, Reshape *crop, Error *error) {
    const Cell size = glyph_table_size(table);
    BitGrid all;
    if (!bit_grid_create(&all, size.x, size.y, error)) {
        return false;
    }
    const size_t words = all.stride * (size_t)size.y;
    for (size_t i = 0; i < words * (size_t)table->glyph_count; i++) {
        all.words[i % words] |= table->bits.words[i];
    }
    *crop = reshape_crop_to(&all);
    bit_grid_free(&all);
    return true;
}

static bool reshape_glyph(const Figure *source, int32_t index, Reshape reshape, Figure *result,
                          Error *error) {
    const Figure glyph = glyph_table_at(source, index);
    Figure made = {0};
    const bool done =
        figure_reshape(&glyph, reshape, &made, error) &&
        (index > 0 || glyph_table_create(result, figure_size(&made), source->glyph_count, error));
    if (done) {
        glyph_table_put(result, index, &made);
    }
    figure_free(&made);
    return done;
}

bool glyph_table_reshape(const Figure *source, Reshape reshape, Figure *result, Error *error) {
    if (source->glyph_count == 0) {
        return figure_reshape(source, reshape, result, error);
    }
    Figure made = {0};
    bool done = reshape.kind != RESHAPE_CROP || cover_all(source, &reshape, error);
    for (int32_t i = 0; done && i < source->glyph_count; i++) {
        done = reshape_glyph(source, i, reshape, &made, error);
    }
    if (done) {
        *result = made;
    } else {
        figure_free(&made);
    }
    return done;
}

bool glyph_table_reshape_in_place(Figure *table, Reshape reshape, Error *error) {
    Figure result;
    if (!glyph_table_reshape(table, reshape, &result, error)) {
        return false;
    }
    figure_free(table);
    *table = result;
    return true;
}

bool glyph_table_symmetry(const Figure *table, const Host *host, Symmetry *symmetry, Error *error) {
    if (table->glyph_count == 0) {
        return figure_symmetry(table, host, symmetry, error);
    }
    *symmetry = UINT8_MAX;
    for (int32_t i = 0; i < table->glyph_count; i++) {
        const Figure glyph = glyph_table_at(table, i);
        Symmetry own = 0;
        if (!figure_symmetry(&glyph, host, &own, error)) {
            return false;
        }
        *symmetry &= own;
    }
    return true;
}
