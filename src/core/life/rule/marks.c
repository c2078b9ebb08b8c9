#include "core/life/rule/marks.h"

/* Super adds a second pair of marked states, two colours that leave a trail, seven that leave none, and
 * labels in the even states between those. */
enum { SECOND_MARKED_ALIVE = 7, SECOND_MARKED_DEAD, FIRST_TRACELESS = 13 };
enum {
    LABEL_BURNING = 14,
    LABEL_FUSE = 16,
    LABEL_FIRST = 18,
    LABEL_SECOND = 20,
    LABEL_THIRD = 22,
    LABEL_HIDDEN = 24
};

/* Sets of states. */
enum {
    LIVE = 0x2AAAAAA,
    TRAILING = 1 << 9 | 1 << 11,
    TRACELESS = LIVE >> FIRST_TRACELESS << FIRST_TRACELESS
};

static bool is_one_of(uint32_t states, uint32_t set) {
    return (states & set) != 0 && (states & (states - 1)) == 0;
}

/* A newborn takes its parents' colour if they agree. Each marked state sides with one group of colours. */
static uint8_t inherited(uint32_t parents) {
    const uint32_t but_marked = parents & ~(1U << MARK_MARKED_ALIVE);
    const uint32_t but_second = parents & ~(1U << SECOND_MARKED_ALIVE);
    if (is_one_of(but_marked, TRACELESS)) {
        return (uint8_t)__builtin_ctz(but_marked);
    }
    if (is_one_of(but_second, TRAILING)) {
        return (uint8_t)__builtin_ctz(but_second);
    }
    return parents != 0 && (but_second & ~(uint32_t)TRACELESS) == 0 ? FIRST_TRACELESS : MARK_ALIVE;
}

static uint8_t next_label(uint8_t state, uint32_t around) {
    const bool is_lit = around & (LIVE | 1 << LABEL_BURNING);
    switch (state) {
    case LABEL_BURNING: return 0;
    case LABEL_FUSE: return is_lit ? LABEL_BURNING : state;
    case LABEL_FIRST: return around >> LABEL_THIRD & 1 ? LABEL_THIRD : state;
    case LABEL_SECOND: return around >> LABEL_FIRST & 1 ? LABEL_FIRST : state;
    case LABEL_THIRD: return around >> LABEL_SECOND & 1 ? LABEL_SECOND : state;
    case LABEL_HIDDEN: return is_lit || around >> LABEL_FIRST & 1 ? LABEL_FIRST : state;
    default: return state;
    }
}

uint8_t marks_next(uint8_t state, bool lives, uint32_t around) {
    const bool by_wall = around >> MARK_WALL & 1;
    if (by_wall &&
        (state == SECOND_MARKED_ALIVE || state == SECOND_MARKED_DEAD || state >= FIRST_TRACELESS)) {
        return 0;
    }
    if (state % 2 != 0) {
        const uint8_t dead = state == MARK_START       ? MARK_MARKED_DEAD
                             : state < FIRST_TRACELESS ? (uint8_t)(state + 1)
                                                       : 0;
        return lives && !by_wall ? state : dead;
    }
    if (!lives || state == MARK_WALL) {
        return next_label(state, around);
    }
    return state == MARK_MARKED_DEAD || state == SECOND_MARKED_DEAD ? (uint8_t)(state - 1)
                                                                    : inherited(around & LIVE);
}

Leaf marks_starts(const NodeStore *store, NodeId leaf) {
    Leaf starts = node_leaf(store, leaf_plane(store, leaf, 0));
    const Leaf fours = node_leaf(store, leaf_plane(store, leaf, 2));
    for (size_t y = 0; y < LEAF_SIDE; y++) {
        starts.rows[y] &= fours.rows[y];
    }
    return starts;
}

NodeId marks_after_run(NodeStore *store, NodeId leaf, const Leaf *alive, const Leaf *seen,
                       const Leaf *lasted) {
    LeafPlanes old;
    LeafPlanes planes;
    leaf_read_planes(store, leaf, &old);
    planes_widen(&old, 3);
    planes.count = 3;
    planes.at[0] = *alive;
    for (size_t y = 0; y < LEAF_SIDE; y++) {
        const int32_t ones = old.at[0].rows[y];
        const int32_t twos = old.at[1].rows[y];
        const int32_t fours = old.at[2].rows[y];
        const int32_t lives = alive->rows[y];
        const int32_t marked = fours | (ones & twos);
        const int32_t start = fours & ones & lasted->rows[y];
        const int32_t trail = (ones | twos | seen->rows[y]) & ~marked & ~lives;
        planes.at[1].rows[y] = (uint16_t)(trail | (marked & lives & ~start));
        planes.at[2].rows[y] = (uint16_t)(start | (marked & ~lives));
    }
    return leaf_with_planes(store, leaf, &planes);
}
