#include "core/life/analysis/census/tally.h"

#include <string.h>

void tally_free(ObjectTally *tally) {
    for (size_t i = 0; i < tally->count; i++) {
        free((char *)tally->kinds[i].code);
    }
    free(tally->kinds);
    *tally = (ObjectTally){0};
}

static bool insert_kind(ObjectTally *tally, size_t index, const ObjectKind *kind, Error *error) {
    const size_t size = strlen(kind->code) + 1;
    char *code = ARRAY_RESERVE(tally->kinds, tally->capacity, tally->count + 1) ? malloc(size) : NULL;
    if (!code) {
        return error_out_of_memory(error);
    }
    memmove(&tally->kinds[index + 1], &tally->kinds[index], (tally->count++ - index) * sizeof *kind);
    tally->kinds[index] = (ObjectKind){memcpy(code, kind->code, size), kind->name, kind->count, kind->first};
    return true;
}

static void add_to_kind(ObjectTally *tally, size_t index, const ObjectKind *more) {
    ObjectKind *kind = &tally->kinds[index];
    kind->count += more->count;
    kind->first = MIN(kind->first, more->first);
    if (kind->count == 0) {
        free((char *)kind->code);
        memmove(kind, kind + 1, (--tally->count - index) * sizeof *kind);
    }
}

bool tally_add(ObjectTally *tally, const ObjectKind *kind, Error *error) {
    size_t low = 0;
    for (size_t high = tally->count; low < high;) {
        const size_t middle = (low + high) / 2;
        const int order = strcmp(kind->code, tally->kinds[middle].code);
        if (order == 0) {
            add_to_kind(tally, middle, kind);
            return true;
        }
        low = order > 0 ? middle + 1 : low;
        high = order < 0 ? middle : high;
    }
    return insert_kind(tally, low, kind, error);
}

bool tally_merge(ObjectTally *tally, const ObjectTally *more, Error *error) {
    bool done = true;
    for (size_t i = 0; done && i < more->count; i++) {
        done = tally_add(tally, &more->kinds[i], error);
    }
    return done;
}

/* Among equals, a shorter code is a simpler object, and so the more usual. */
static int compare_kinds(const void *left_item, const void *right_item) {
    const ObjectKind *left = left_item;
    const ObjectKind *right = right_item;
    if (left->count != right->count) {
        return left->count > right->count ? -1 : 1;
    }
    const size_t left_size = strlen(left->code);
    const size_t right_size = strlen(right->code);
    return left_size == right_size ? strcmp(left->code, right->code) : left_size < right_size ? -1 : 1;
}

ObjectKind *tally_ranking(const ObjectTally *tally, Error *error) {
    ObjectKind *kinds = malloc_or_fail((tally->count + 1) * sizeof *kinds, error);
    if (kinds && tally->count > 0) {
        memcpy(kinds, tally->kinds, tally->count * sizeof *kinds);
        qsort(kinds, tally->count, sizeof *kinds, compare_kinds);
    }
    return kinds;
}
