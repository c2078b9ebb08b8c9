/* The four ways in which small displays lay a bitmap out as bytes.
 *
 * By rows, a byte is eight cells side by side. By pages, it is eight cells of one column, and a page is a
 * band eight cells high. Rows and pages are padded to whole bytes. */
#pragma once

#include "core/grid/bit_grid.h"

typedef enum Packing {
    PACKING_ROWS_MSB,
    PACKING_ROWS_LSB,
    PACKING_PAGES_LSB,
    PACKING_PAGES_MSB,
    PACKING_COUNT,
} Packing;

extern const char *const PACKING_NAMES[PACKING_COUNT];

/* All that is needed to read some bytes as a bitmap. */
typedef struct ArrayLayout {
    int32_t width;
    int32_t height;
    Packing packing;
} ArrayLayout;

static inline bool packing_is_pages(Packing packing) {
    return packing == PACKING_PAGES_LSB || packing == PACKING_PAGES_MSB;
}

size_t array_layout_byte_count(ArrayLayout layout);
/* `bytes` holds that many. */
bool array_layout_get(ArrayLayout layout, Span bytes, Cell cell);

/* `grid` has the layout's size, and `bytes` its count. */
void packing_unpack(Span bytes, Packing packing, BitGrid *grid);
void packing_pack(const BitGrid *grid, Packing packing, Buffer *out);
