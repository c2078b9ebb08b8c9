/* The eight ways in which small displays lay a bitmap out as bytes, or as wider words.
 *
 *     rows     a byte is 8 cells of a row; a whole row, then the next
 *     pages    a byte is 8 cells of a column; a band 8 high from left to right, then the next band
 *     columns  a byte is 8 cells of a column; a whole column, then the next
 *     strips   a byte is 8 cells of a row; the left 8 columns of every row, then the next 8
 *
 * `msb` puts the first cell in the high bit. A "line" is the row or column that a byte's cells lie along. */
#pragma once

#include "core/grid/bit_grid.h"

/* The commonest first. */
typedef enum Packing {
    PACKING_ROWS_MSB,
    PACKING_ROWS_LSB,
    PACKING_PAGES_LSB,
    PACKING_PAGES_MSB,
    PACKING_COLUMNS_MSB,
    PACKING_COLUMNS_LSB,
    PACKING_STRIPS_MSB,
    PACKING_STRIPS_LSB,
    PACKING_COUNT,
} Packing;

/* One bit for each. */
typedef uint8_t PackingSet;
enum {
    PACKINGS_ROWS = 0x03,
    PACKINGS_PAGES = 0x0C,
    PACKINGS_COLUMNS = 0x30,
    PACKINGS_STRIPS = 0xC0,
    PACKINGS_MSB = 0x59,
    PACKINGS_LSB = 0xA6,
    PACKINGS_ALL = 0xFF,
};

/* As the terminal and stored work spell them. The window translates them. */
extern const char *const PACKING_NAMES[PACKING_COUNT];

static inline bool packing_is_in(Packing packing, PackingSet set) {
    return set >> packing & 1;
}

static inline bool packing_is_vertical(Packing packing) {
    return packing_is_in(packing, PACKINGS_PAGES | PACKINGS_COLUMNS);
}

/* What a user says, or picks, to read an array. */
typedef struct ArrayLayout {
    int32_t width;
    int32_t height;
    Packing packing;
    bool is_table; /* of glyphs that have this size */
} ArrayLayout;

bool array_layout_equals(ArrayLayout one, ArrayLayout other);

/* The length of a line, in cells. */
static inline int32_t array_layout_line(ArrayLayout layout) {
    return packing_is_vertical(layout.packing) ? layout.height : layout.width;
}

/* Where each cell's bit lies. The bytes of a word are kept highest first. */
typedef struct BitPlaces {
    ArrayLayout layout;
    int32_t word_bits;
    int32_t line_bits; /* with the padding */
    int32_t indent;    /* the padding that comes before a line's cells */
    size_t start;      /* the bytes before the first glyph */
    int32_t count;     /* of glyphs; 1 for a picture */
} BitPlaces;

typedef struct BitAddress {
    size_t byte;
    uint8_t mask;
} BitAddress;

/* For one picture, with each line padded to whole words. */
BitPlaces bit_places_padded(ArrayLayout layout, int32_t word_bits);
/* Lines keep their kind of padding, and stay in the low bits if they were there and still fit. */
BitPlaces bit_places_like(const BitPlaces *old, ArrayLayout layout);
size_t bit_places_glyph_bytes(const BitPlaces *places);
BitAddress bit_places_address(const BitPlaces *places, int32_t glyph, Cell cell);

static inline bool bit_places_get(const BitPlaces *places, Span bytes, int32_t glyph, Cell cell) {
    const BitAddress address = bit_places_address(places, glyph, cell);
    return (uint8_t)bytes.data[address.byte] & address.mask;
}

/* In both, `grid` holds the glyphs one below the other, and `bytes` all that `places` covers. Packing leaves
 * the padding as it finds it. */
void packing_unpack(Span bytes, const BitPlaces *places, BitGrid *grid);
void packing_pack(const BitGrid *grid, const BitPlaces *places, uint8_t *bytes);
