#include "core/formats/rotate/packing.h"

#include "core/grid/bit_row.h"

#include <string.h>

const char *const PACKING_NAMES[PACKING_COUNT] = {"rows-msb", "rows-lsb", "pages-lsb", "pages-msb"};

typedef struct BitAddress {
    size_t byte;
    uint8_t mask;
} BitAddress;

static BitOrder order_of(Packing packing) {
    return packing == PACKING_ROWS_MSB || packing == PACKING_PAGES_MSB ? BIT_ORDER_HIGH_FIRST
                                                                       : BIT_ORDER_LOW_FIRST;
}

static inline BitAddress address_of(ArrayLayout layout, Cell cell) {
    const bool pages = packing_is_pages(layout.packing);
    const size_t x = (size_t)cell.x;
    const size_t y = (size_t)cell.y;
    const size_t bit = (pages ? y : x) % 8;
    return (BitAddress){pages ? y / 8 * (size_t)layout.width + x
                              : y * bit_row_byte_count(layout.width) + x / 8,
                        (uint8_t)(order_of(layout.packing) == BIT_ORDER_HIGH_FIRST ? 0x80 >> bit : 1 << bit)};
}

size_t array_layout_byte_count(ArrayLayout layout) {
    return packing_is_pages(layout.packing) ? bit_row_byte_count(layout.height) * (size_t)layout.width
                                            : bit_row_byte_count(layout.width) * (size_t)layout.height;
}

bool array_layout_get(ArrayLayout layout, Span bytes, Cell cell) {
    const BitAddress address = address_of(layout, cell);
    return (uint8_t)bytes.data[address.byte] & address.mask;
}

void packing_unpack(Span bytes, Packing packing, BitGrid *grid) {
    const ArrayLayout layout = {grid->width, grid->height, packing};
    for (int32_t y = 0; y < grid->height; y++) {
        if (packing_is_pages(packing)) {
            for (int32_t x = 0; x < grid->width; x++) {
                bit_grid_set(grid, x, y, array_layout_get(layout, bytes, (Cell){x, y}));
            }
        } else {
            const uint8_t *row = (const uint8_t *)bytes.data + address_of(layout, (Cell){0, y}).byte;
            bit_row_from_bytes(grid, y, row, order_of(packing));
        }
    }
}

static void pack_page_row(const BitGrid *grid, int32_t y, uint8_t mask, uint8_t *page) {
    if (y % 8 == 0) {
        memset(page, 0, (size_t)grid->width);
    }
    for (int32_t x = 0; x < grid->width; x++) {
        page[x] |= (uint8_t)(bit_grid_get(grid, x, y) * mask);
    }
}

void packing_pack(const BitGrid *grid, Packing packing, Buffer *out) {
    const ArrayLayout layout = {grid->width, grid->height, packing};
    uint8_t *bytes = (uint8_t *)buffer_extend(out, array_layout_byte_count(layout));
    for (int32_t y = 0; bytes && y < grid->height; y++) {
        const BitAddress start = address_of(layout, (Cell){0, y});
        if (packing_is_pages(packing)) {
            pack_page_row(grid, y, start.mask, bytes + start.byte);
        } else {
            bit_row_to_bytes(grid, y, bytes + start.byte, order_of(packing));
        }
    }
}
