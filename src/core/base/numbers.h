/* Wide integers and the small arithmetic that every layer needs. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

__extension__ typedef __int128 Int128;
__extension__ typedef unsigned __int128 Uint128;

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* These evaluate their arguments more than once. */
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MIN(MAX(value, low), high)

#define MEBIBYTE ((size_t)1 << 20)

/* Both round towards minus infinity; `divisor` is positive. */
static inline int64_t floor_divide(int64_t value, int64_t divisor) {
    return value / divisor - (value % divisor < 0);
}

static inline int64_t floor_modulo(int64_t value, int64_t divisor) {
    const int64_t rest = value % divisor;
    return rest < 0 ? rest + divisor : rest;
}

/* These two are for numbers that are not negative. */
static inline int64_t round_up(int64_t value, int64_t multiple) {
    return (value + multiple - 1) / multiple * multiple;
}

static inline int64_t common_divisor(int64_t one, int64_t other) {
    return other == 0 ? one : common_divisor(other, one % other);
}

/* The highest that is no more than `count`, or else 1. */
static inline int64_t power_of_two_within(int64_t count) {
    return (int64_t)1 << (63 - __builtin_clzll((uint64_t)count | 1));
}
