/* For an object that several owners hold at once, on any thread, and that ends with the last of them. */
#pragma once

#include "core/base/numbers.h"

#include <stdatomic.h>

/* The first member of such an object. */
typedef struct RefCount {
    atomic_size_t owners;
    void (*destroy)(void *object);
} RefCount;

/* For a new object, whose one owner is the caller. */
#define REF_COUNT(destroy) ((RefCount){1, destroy})

/* Both take an object that starts with a RefCount, or NULL. */
static inline void *ref_retain(void *object) {
    RefCount *count = object;
    if (count) {
        count->owners++;
    }
    return object;
}

static inline void ref_release(void *object) {
    RefCount *count = object;
    if (count && --count->owners == 0) {
        count->destroy(object);
    }
}
