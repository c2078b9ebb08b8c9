/* Random starting patterns. A seed and a number fix a soup in every release. */
#pragma once

#include "core/life/rule/state.h"

enum { SOUP_SIDE = 16, SOUP_SYMMETRY_COUNT = 16 };

typedef struct SoupSymmetry {
    const char *name; /* as on Catagolue */
    int32_t width;    /* one less than SOUP_SIDE where the axis or the centre lies on a cell */
    int32_t height;
    uint32_t orientations; /* a bit for each Orientation that leaves the soup as it is */
} SoupSymmetry;

/* The first is C1, which is none. */
extern const SoupSymmetry SOUP_SYMMETRIES[SOUP_SYMMETRY_COUNT];

/* In any case of letters. A group alone, such as D8, means its symmetry that fills the square. NULL if there
 * is no such name. */
const SoupSymmetry *soup_symmetry_find(Span name);

/* The largest part of the box, from its top-left corner, that has the symmetry's shape. It may be empty. */
Box soup_symmetry_fit(const SoupSymmetry *symmetry, Box box);
/* Each cell takes after the first, in reading order, of those that the symmetry maps it to. */
void soup_symmetry_apply(const SoupSymmetry *symmetry, BitGrid *grid);

typedef struct SoupKind {
    Rule rule;
    uint64_t seed;
    const SoupSymmetry *symmetry;
} SoupKind;

/* Soup `number`, at generation 0, where a search runs it. Its tree is left for the caller to hold. */
bool soup_make(NodeStore *store, const SoupKind *kind, int64_t number, UniverseState *soup, Error *error);
