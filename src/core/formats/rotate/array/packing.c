#include "core/formats/rotate/array/packing.h"

#include "core/grid/bit_row.h"

const char *const PACKING_NAMES[PACKING_COUNT] = {
    PHRASE("rows-msb"),    PHRASE("rows-lsb"),    PHRASE("pages-lsb"),  PHRASE("pages-msb"),
    PHRASE("columns-msb"), PHRASE("columns-lsb"), PHRASE("strips-msb"), PHRASE("strips-lsb")};

bool array_layout_equals(ArrayLayout one, ArrayLayout other) {
    return one.width == other.width && one.height == other.height && one.packing == other.packing &&
           one.is_table == other.is_table;
}

static BitOrder order_of(Packing packing) {
    return packing_is_in(packing, PACKINGS_MSB) ? BIT_ORDER_HIGH_FIRST : BIT_ORDER_LOW_FIRST;
}

static size_t line_count(ArrayLayout layout) {
    return (size_t)(packing_is_vertical(layout.packing) ? layout.width : layout.height);
}

BitPlaces bit_places_padded(ArrayLayout layout, int32_t word_bits) {
    const int64_t line_bits = round_up(array_layout_line(layout), word_bits);
    return (BitPlaces){layout, word_bits, (int32_t)MIN(line_bits, INT32_MAX), .count = 1};
}

BitPlaces bit_places_like(const BitPlaces *old, ArrayLayout layout) {
    if (array_layout_equals(old->layout, layout)) {
        return *old;
    }
    BitPlaces places = bit_places_padded(layout, old->word_bits);
    const int32_t line = array_layout_line(layout);
    if (old->line_bits % old->word_bits != 0 &&
        packing_is_in(layout.packing, PACKINGS_ROWS | PACKINGS_COLUMNS)) {
        places.line_bits = (int32_t)round_up(line, old->line_bits % 8 == 0 ? 8 : 1);
    }
    const bool is_low = old->indent > 0 && places.line_bits == places.word_bits &&
                        packing_is_in(layout.packing, PACKINGS_MSB);
    places.indent = is_low ? places.word_bits - line : 0;
    places.start = old->start;
    places.count = old->count;
    return places;
}

size_t bit_places_glyph_bytes(const BitPlaces *places) {
    return (size_t)round_up((int64_t)line_count(places->layout) * places->line_bits, places->word_bits) / 8;
}

static inline BitAddress address_in_glyph(const BitPlaces *places, Cell cell) {
    const Packing packing = places->layout.packing;
    const size_t line = (size_t)(packing_is_vertical(packing) ? cell.x : cell.y);
    const size_t along = (size_t)(packing_is_vertical(packing) ? cell.y : cell.x) + (size_t)places->indent;
    const size_t word = (size_t)places->word_bits;
    const size_t in_word = along & (word - 1);
    const size_t bit = packing_is_in(packing, PACKINGS_PAGES | PACKINGS_STRIPS)
                           ? (along - in_word) * line_count(places->layout) + line * word + in_word
                           : line * (size_t)places->line_bits + along;
    const size_t from_top = order_of(packing) == BIT_ORDER_HIGH_FIRST ? bit : bit ^ (word - 1);
    return (BitAddress){from_top / 8, (uint8_t)(0x80 >> from_top % 8)};
}

static size_t glyph_start(const BitPlaces *places, int32_t glyph) {
    return places->start + (size_t)glyph * bit_places_glyph_bytes(places);
}

BitAddress bit_places_address(const BitPlaces *places, int32_t glyph, Cell cell) {
    BitAddress address = address_in_glyph(places, cell);
    address.byte += glyph > 0 ? glyph_start(places, glyph) : places->start;
    return address;
}

/* How many of a row's first cells lie as whole bytes, in order, and so need not be moved one by one. */
static int32_t cells_in_plain_bytes(const BitPlaces *places) {
    const bool is_plain =
        packing_is_in(places->layout.packing, PACKINGS_ROWS) && places->word_bits == 8 && places->indent == 0;
    return is_plain ? places->layout.width / 64 * 64 : 0;
}

/* The first `width` cells of a row, as a grid of their own. */
static BitGrid start_of_row(const BitGrid *grid, int32_t y, int32_t width) {
    return (BitGrid){width, 1, (size_t)width / 64, bit_grid_row(grid, y)};
}

void packing_unpack(Span bytes, const BitPlaces *places, BitGrid *grid) {
    const int32_t plain = cells_in_plain_bytes(places);
    for (int32_t y = 0; y < grid->height; y++) {
        const uint8_t *glyph = (const uint8_t *)bytes.data + glyph_start(places, y / places->layout.height);
        Cell cell = {0, y % places->layout.height};
        if (plain > 0) {
            BitGrid row = start_of_row(grid, y, plain);
            bit_row_from_bytes(&row, 0, glyph + address_in_glyph(places, cell).byte,
                               order_of(places->layout.packing));
        }
        for (cell.x = plain; cell.x < grid->width; cell.x++) {
            const BitAddress address = address_in_glyph(places, cell);
            bit_grid_set(grid, cell.x, y, glyph[address.byte] & address.mask);
        }
    }
}

void packing_pack(const BitGrid *grid, const BitPlaces *places, uint8_t *bytes) {
    const int32_t plain = cells_in_plain_bytes(places);
    for (int32_t y = 0; y < grid->height; y++) {
        uint8_t *glyph = bytes + glyph_start(places, y / places->layout.height);
        Cell cell = {0, y % places->layout.height};
        if (plain > 0) {
            const BitGrid row = start_of_row(grid, y, plain);
            bit_row_to_bytes(&row, 0, glyph + address_in_glyph(places, cell).byte,
                             order_of(places->layout.packing));
        }
        for (cell.x = plain; cell.x < grid->width; cell.x++) {
            const BitAddress address = address_in_glyph(places, cell);
            glyph[address.byte] = (uint8_t)((glyph[address.byte] & ~address.mask) |
                                            bit_grid_get(grid, cell.x, y) * address.mask);
        }
    }
}
