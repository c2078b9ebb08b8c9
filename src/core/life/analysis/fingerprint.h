/* A summary of a pattern's shape that does not depend on where it lies. A tree's root cannot serve, since a
 * moved pattern falls into quite different nodes. */
#pragma once

#include "core/life/store/tree.h"

typedef struct Fingerprint {
    Box box;       /* zeroed for an empty pattern */
    uint64_t hash; /* of the cells, counted from the box's corner; two shapes share one about once in 2^61 */
} Fingerprint;

Fingerprint fingerprint_of(NodeStore *store, Tree tree);
