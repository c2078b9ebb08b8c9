#include "core/life/analysis/census/soup.h"

#include "core/base/random.h"

enum {
    HALF_TURN = 1 << ORIENTATION_HALF,
    TURNS = HALF_TURN | 1 << ORIENTATION_CLOCKWISE | 1 << ORIENTATION_ANTICLOCKWISE,
    MIRROR = 1 << ORIENTATION_FLIP_TOP_BOTTOM,
    MIRRORS = HALF_TURN | MIRROR | 1 << ORIENTATION_FLIP_LEFT_RIGHT,
    DIAGONAL = 1 << ORIENTATION_TRANSPOSE,
    DIAGONALS = HALF_TURN | DIAGONAL | 1 << ORIENTATION_ANTI_TRANSPOSE,
    EVERY_WAY = TURNS | MIRRORS | DIAGONALS,
};

const SoupSymmetry SOUP_SYMMETRIES[SOUP_SYMMETRY_COUNT] = {
    {"C1", 16, 16, 0},
    {"C2_1", 15, 15, HALF_TURN},
    {"C2_2", 15, 16, HALF_TURN},
    {"C2_4", 16, 16, HALF_TURN},
    {"C4_1", 15, 15, TURNS},
    {"C4_4", 16, 16, TURNS},
    {"D2_+1", 16, 15, MIRROR},
    {"D2_+2", 16, 16, MIRROR},
    {"D2_x", 16, 16, DIAGONAL},
    {"D4_+1", 15, 15, MIRRORS},
    {"D4_+2", 15, 16, MIRRORS},
    {"D4_+4", 16, 16, MIRRORS},
    {"D4_x1", 15, 15, DIAGONALS},
    {"D4_x4", 16, 16, DIAGONALS},
    {"D8_1", 15, 15, EVERY_WAY},
    {"D8_4", 16, 16, EVERY_WAY},
};

const SoupSymmetry *soup_symmetry_find(Span name) {
    for (size_t i = 0; i < SOUP_SYMMETRY_COUNT; i++) {
        const SoupSymmetry *symmetry = &SOUP_SYMMETRIES[i];
        const char group[] = {symmetry->name[0], symmetry->name[1], '\0'};
        const bool fills = symmetry->width == SOUP_SIDE && symmetry->height == SOUP_SIDE;
        if (span_equals_folded(name, symmetry->name) || (fills && span_equals_folded(name, group))) {
            return symmetry;
        }
    }
    return NULL;
}

Box soup_symmetry_fit(const SoupSymmetry *symmetry, Box box) {
    const uint32_t ways = symmetry->orientations;
    const bool is_square = ways & (DIAGONAL | 1 << ORIENTATION_CLOCKWISE);
    Int128 width = is_square ? MIN(box_width(box), box_height(box)) : box_width(box);
    Int128 height = is_square ? width : box_height(box);
    width -= ways & HALF_TURN ? (width + symmetry->width) % 2 : 0;
    height -= ways & (HALF_TURN | MIRROR) ? (height + symmetry->height) % 2 : 0;
    return (Box){box.left, box.top, (int64_t)(box.left + width - 1), (int64_t)(box.top + height - 1)};
}

void soup_symmetry_apply(const SoupSymmetry *symmetry, BitGrid *grid) {
    const uint32_t orientations = symmetry->orientations;
    for (int32_t y = 0; orientations && y < grid->height; y++) {
        for (int32_t x = 0; x < grid->width; x++) {
            for (uint32_t rest = orientations; rest; rest &= rest - 1) {
                const Cell image = orientation_map((Orientation)__builtin_ctz(rest), (Cell){x, y},
                                                   grid->width, grid->height);
                bit_grid_set(grid, image.x, image.y, bit_grid_get(grid, x, y));
            }
        }
    }
}

bool soup_make(NodeStore *store, const SoupKind *kind, int64_t number, UniverseState *soup, Error *error) {
    const Topology *bounds = &kind->rule.topology;
    if ((bounds->width > 0 && bounds->width < SOUP_SIDE) ||
        (bounds->height > 0 && bounds->height < SOUP_SIDE)) {
        return FAIL(error, "the grid is too small for a soup of {0} by {0} cells", SOUP_SIDE);
    }
    uint64_t rows[SOUP_SIDE];
    BitGrid grid = {kind->symmetry->width, kind->symmetry->height, 1, rows};
    Random random = random_stream(kind->seed, (uint64_t)number);
    for (size_t y = 0; y < SOUP_SIDE; y++) {
        rows[y] = random_next(&random) & bit_grid_last_word_mask(&grid);
    }
    soup_symmetry_apply(kind->symmetry, &grid);
    /* On the plane, the middle of a tile. */
    const int64_t corner = bounds->kind == TOPOLOGY_INFINITE ? SOUP_SIDE : -SOUP_SIDE / 2;
    *soup = (UniverseState){tree_from_grid(store, &grid, corner, corner + (corner > 0)), kind->rule, 0};
    return node_store_check(store, error);
}
