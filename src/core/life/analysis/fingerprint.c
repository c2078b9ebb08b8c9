/* The hash is the sum of X^x * Y^y * Z^z over the set bits z of each cell's state, modulo a prime. Moving a
 * pattern only multiplies that, so it can be added up node by node, and moved to the origin at the end. */
#include "core/life/analysis/fingerprint.h"

#include "core/life/store/node_map.h"

#define PRIME (((uint64_t)1 << 61) - 1)
#define BASE_X ((uint64_t)0x1A3C5E7F92B4D681)
#define BASE_Z ((uint64_t)0x13579BDF2468ACE1)
#define BASE_Y ((uint64_t)0x0F2E4D6C8BA9C7E5)

typedef struct Hasher {
    NodeStore *store;
    NodeMap known;
    uint64_t across[TREE_MAX_LEVEL]; /* X^(2^level) */
    uint64_t down[TREE_MAX_LEVEL];
    uint64_t of_byte[256]; /* the hash of eight cells in a row */
    uint64_t of_row[LEAF_SIDE];
} Hasher;

/* `value` is below 2^127. */
static uint64_t reduce(Uint128 value) {
    value = (value & PRIME) + (value >> 61);
    const uint64_t folded = (uint64_t)(value & PRIME) + (uint64_t)(value >> 61);
    return folded >= PRIME ? folded - PRIME : folded;
}

static uint64_t multiply(uint64_t left, uint64_t right) {
    return reduce((Uint128)left * right);
}

static uint64_t power(uint64_t base, uint64_t exponent) {
    uint64_t result = 1;
    for (; exponent > 0; exponent /= 2, base = multiply(base, base)) {
        result = exponent % 2 ? multiply(result, base) : result;
    }
    return result;
}

/* By Fermat's little theorem. */
static uint64_t inverse_power(uint64_t base, int64_t exponent) {
    return power(base, PRIME - 1 - (uint64_t)exponent % (PRIME - 1));
}

static void prepare(Hasher *hasher) {
    for (size_t level = 0; level < TREE_MAX_LEVEL; level++) {
        hasher->across[level] = level == 0 ? BASE_X : power(hasher->across[level - 1], 2);
        hasher->down[level] = level == 0 ? BASE_Y : power(hasher->down[level - 1], 2);
    }
    for (size_t byte = 1; byte < COUNT_OF(hasher->of_byte); byte++) {
        hasher->of_byte[byte] = reduce((Uint128)hasher->of_byte[byte / 2] * BASE_X + byte % 2);
    }
    for (size_t y = 0; y < LEAF_SIDE; y++) {
        hasher->of_row[y] = power(BASE_Y, y);
    }
}

static uint64_t hash_plane(const Hasher *hasher, Leaf leaf) {
    Uint128 left = 0;
    Uint128 right = 0;
    for (size_t y = 0; y < LEAF_SIDE; y++) {
        left += (Uint128)hasher->of_row[y] * hasher->of_byte[leaf.rows[y] & 0xFF];
        right += (Uint128)hasher->of_row[y] * hasher->of_byte[leaf.rows[y] >> 8];
    }
    return reduce(left + (Uint128)reduce(right) * hasher->across[LEAF_LEVEL - 1]);
}

static uint64_t hash_leaf(const Hasher *hasher, NodeId leaf) {
    LeafPlanes planes;
    leaf_read_planes(hasher->store, leaf, &planes);
    uint64_t hash = hash_plane(hasher, planes.at[planes.count - 1]);
    for (int32_t i = planes.count - 2; i >= 0; i--) {
        hash = reduce((Uint128)hash * BASE_Z + hash_plane(hasher, planes.at[i]));
    }
    return hash;
}

static uint64_t hash_node(Hasher *hasher, NodeId node, int32_t level) {
    Uint128 known = 0;
    if (node == NODE_EMPTY || (level > TREE_MIN_LEVEL && node_map_get(&hasher->known, node, &known))) {
        return (uint64_t)known;
    }
    if (level == LEAF_LEVEL) {
        return hash_leaf(hasher, node);
    }
    const Children children = node_children(hasher->store, node);
    uint64_t halves[2];
    for (size_t half = 0; half < 2; half++) {
        const Uint128 west = hash_node(hasher, children.at[2 * half], level - 1);
        const Uint128 east = hash_node(hasher, children.at[2 * half + 1], level - 1);
        halves[half] = reduce(west + east * hasher->across[level - 1]);
    }
    const uint64_t hash = reduce(halves[0] + (Uint128)halves[1] * hasher->down[level - 1]);
    if (level > TREE_MIN_LEVEL) {
        node_map_put(&hasher->known, hasher->store, node, hash);
    }
    return hash;
}

Fingerprint fingerprint_of(NodeStore *store, Tree tree) {
    Fingerprint print = {0};
    if (!tree_box(store, tree, &print.box)) {
        return print;
    }
    Hasher hasher = {.store = store};
    prepare(&hasher);
    const Box extent = tree_extent(tree);
    const uint64_t to_origin = multiply(inverse_power(BASE_X, print.box.left - extent.left),
                                        inverse_power(BASE_Y, print.box.top - extent.top));
    print.hash = multiply(hash_node(&hasher, tree.root, tree.level), to_origin);
    node_map_free(&hasher.known);
    return print;
}
