#include "core/life/store/leaf.h"

#include "core/life/store/node_table.h"

#include <assert.h>
#include <string.h>

/* The children of a leaf of states: two leaves of bits, and two branches with the other seven planes. The
 * spare place in the last holds FILLER, so it is never empty, and no true branch has such children of two
 * levels.
 *
 * Plane 1 is stored flipped in the cells whose state is even but not 0. That leaves it empty for states 0 to
 * 2, so a cell that dies and leaves a trail changes only plane 0. */
enum { OCCUPIED, FIRST_PLANE, LOW_PLANES, HIGH_PLANES };

static const Leaf FILLER = {{1}};

#define EACH_BYTE ((uint64_t)0x0101010101010101)

bool leaf_has_states(const NodeStore *store, NodeId leaf) {
    return leaf != NODE_EMPTY && !node_bit(store->leaves, leaf);
}

static NodeId plane_of(const NodeStore *store, NodeId leaf, int32_t plane) {
    const Children *parts = &store->slots[leaf].branch.children;
    if (plane == 0) {
        return parts->at[FIRST_PLANE];
    }
    return store->slots[parts->at[LOW_PLANES + (plane - 1) / QUADRANT_COUNT]]
        .branch.children.at[(plane - 1) % QUADRANT_COUNT];
}

static Leaf flip_even(Leaf plane, const Leaf *occupied, const Leaf *odd) {
    for (size_t y = 0; y < LEAF_SIDE; y++) {
        plane.rows[y] ^= occupied->rows[y] ^ odd->rows[y];
    }
    return plane;
}

NodeId leaf_plane(const NodeStore *store, NodeId leaf, int32_t plane) {
    return leaf_has_states(store, leaf) ? plane_of(store, leaf, plane) : plane == 0 ? leaf : NODE_EMPTY;
}

void leaf_read_planes(const NodeStore *store, NodeId leaf, LeafPlanes *planes) {
    if (!leaf_has_states(store, leaf)) {
        planes->count = 1;
        planes->at[0] = store->slots[leaf].leaf;
        return;
    }
    planes->count = STATE_PLANES;
    while (planes->count > 2 && plane_of(store, leaf, planes->count - 1) == NODE_EMPTY) {
        planes->count--;
    }
    for (int32_t i = 0; i < planes->count; i++) {
        planes->at[i] = store->slots[plane_of(store, leaf, i)].leaf;
    }
    planes->at[1] = flip_even(planes->at[1], node_occupied(store, leaf), &planes->at[0]);
}

static NodeId bits_like(NodeStore *store, NodeId like, const Leaf *bits) {
    return memcmp(&store->slots[like].leaf, bits, sizeof *bits) == 0 ? like : node_from_leaf(store, bits);
}

static NodeId join_like(NodeStore *store, NodeId like, Children children) {
    return memcmp(&store->slots[like].branch.children, &children, sizeof children) == 0
               ? like
               : node_join(store, children);
}

NodeId leaf_with_planes(NodeStore *store, NodeId like, const LeafPlanes *planes) {
    Leaf occupied = {0};
    for (int32_t i = 1; i < planes->count; i++) {
        for (size_t y = 0; y < LEAF_SIDE; y++) {
            occupied.rows[y] |= planes->at[i].rows[y];
        }
    }
    const NodeId odd = bits_like(store, leaf_plane(store, like, 0), &planes->at[0]);
    if (memcmp(&occupied, &(Leaf){0}, sizeof occupied) == 0) {
        return odd;
    }
    for (size_t y = 0; y < LEAF_SIDE; y++) {
        occupied.rows[y] |= planes->at[0].rows[y];
    }
    like = leaf_has_states(store, like) ? like : NODE_EMPTY;
    Children fours[2] = {0};
    for (int32_t i = 1; i < planes->count; i++) {
        const Leaf plane = i == 1 ? flip_even(planes->at[1], &occupied, &planes->at[0]) : planes->at[i];
        fours[(i - 1) / QUADRANT_COUNT].at[(i - 1) % QUADRANT_COUNT] =
            bits_like(store, plane_of(store, like, i), &plane);
    }
    Children parts = node_children(store, like);
    parts.at[FIRST_PLANE] = odd;
    parts.at[OCCUPIED] = bits_like(store, parts.at[OCCUPIED], &occupied);
    fours[1].at[QUADRANT_SE] = bits_like(store, plane_of(store, like, STATE_PLANES), &FILLER);
    parts.at[LOW_PLANES] = join_like(store, parts.at[LOW_PLANES], fours[0]);
    parts.at[HIGH_PLANES] = join_like(store, parts.at[HIGH_PLANES], fours[1]);
    return store->failed ? NODE_EMPTY : join_like(store, like, parts);
}

bool leaf_is_low(const NodeStore *store, NodeId leaf) {
    const Children *parts = &store->slots[leaf].branch.children;
    if (!leaf_has_states(store, leaf)) {
        return true;
    }
    const NodeId *high = store->slots[parts->at[HIGH_PLANES]].branch.children.at;
    return (parts->at[LOW_PLANES] | high[0] | high[1] | high[2]) == NODE_EMPTY;
}

void leaf_make_low(NodeStore *store, const Leaf occupied[], size_t count, NodeId ones[]) {
    NodeId all[NODE_BATCH];
    NodeId joined[NODE_BATCH];
    Children parts[NODE_BATCH];
    assert(count > 0 && count <= NODE_BATCH);
    node_from_leaves(store, occupied, count, all);
    const NodeId high = node_join(store, (Children){.at[QUADRANT_SE] = node_from_leaf(store, &FILLER)});
    for (size_t i = 0; i < count; i++) {
        const NodeId kept = -(NodeId)(all[i] != ones[i]);
        parts[i] = (Children){
            {[OCCUPIED] = all[i] & kept, [FIRST_PLANE] = ones[i] & kept, [HIGH_PLANES] = high & kept}};
    }
    node_join_all(store, parts, count, joined);
    for (size_t i = 0; i < count; i++) {
        ones[i] = joined[i] == NODE_EMPTY ? ones[i] : joined[i];
    }
}

NodeId leaf_from_planes(NodeStore *store, const LeafPlanes *planes) {
    return planes->count == 1 ? node_from_leaf(store, &planes->at[0])
                              : leaf_with_planes(store, NODE_EMPTY, planes);
}

/* Eight bits to the lowest bits of eight bytes, and back. */
static uint64_t spread(uint8_t bits) {
    return ((bits * EACH_BYTE & 0x8040201008040201) + 0x7F * EACH_BYTE) >> 7 & EACH_BYTE;
}

static uint32_t gather(uint64_t bytes) {
    return (uint32_t)((bytes & EACH_BYTE) * 0x0102040810204080 >> 56);
}

void leaf_read_states(const NodeStore *store, NodeId leaf, uint8_t *corner, ptrdiff_t pitch) {
    LeafPlanes planes;
    leaf_read_planes(store, leaf, &planes);
    for (ptrdiff_t y = 0; y < LEAF_SIDE; y++) {
        uint64_t halves[2] = {0};
        for (int32_t i = 0; i < planes.count; i++) {
            halves[0] |= spread((uint8_t)planes.at[i].rows[y]) << i;
            halves[1] |= spread((uint8_t)(planes.at[i].rows[y] >> 8)) << i;
        }
        memcpy(corner + y * pitch, halves, sizeof halves);
    }
}

NodeId leaf_from_states(NodeStore *store, const uint8_t *corner, ptrdiff_t pitch) {
    uint64_t halves[LEAF_SIDE][2];
    uint64_t all = 0;
    for (ptrdiff_t y = 0; y < LEAF_SIDE; y++) {
        memcpy(halves[y], corner + y * pitch, sizeof halves[y]);
        all |= halves[y][0] | halves[y][1];
    }
    LeafPlanes planes;
    for (planes.count = 0; all != 0; all = all >> 1 & 0x7F * EACH_BYTE, planes.count++) {
        for (size_t y = 0; y < LEAF_SIDE; y++) {
            planes.at[planes.count].rows[y] =
                (uint16_t)(gather(halves[y][0] >> planes.count) | gather(halves[y][1] >> planes.count) << 8);
        }
    }
    return planes.count > 0 ? leaf_from_planes(store, &planes) : NODE_EMPTY;
}
