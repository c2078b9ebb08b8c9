/* A rule that only counts its neighbours, at any range, as sums that a kernel takes for a row of cells at
 * once.
 *
 * The kernel first adds up the live cells of each column from the top, so that any run of a column is the
 * difference of two entries. That is enough for a small neighbourhood, whose counts fit a byte. For a larger
 * one it adds those sums up again, along the rows or both diagonals. Then each straight piece of the outline
 * is one difference, and a square or a diamond costs the same at any range. */
#pragma once

#include "core/life/rule/rule.h"

/* A block's width is a multiple of the longest vector. */
enum { LONGEST_VECTOR = 64 };

/* Two entries of the sums, counted from a cell's own. */
typedef struct CountTerm {
    int32_t plus;
    int32_t minus;
} CountTerm;

typedef struct CountPlan {
    int32_t range;
    int32_t states;
    CountSet birth;
    CountSet survival; /* both count the centre */
    int32_t width;     /* of a block */
    int32_t height;
    bool is_narrow;   /* the sums are bytes; otherwise they have 32 bits */
    bool is_diagonal; /* there are two tables of them */
    /* A table starts `range + 1` cells to the left of the block, and `range + 2` above it. */
    int32_t pitch;
    int32_t rows;
    size_t term_count;
    CountTerm terms[2 * (2 * LONGEST_RANGE + 1)];
} CountPlan;

/* False if the rule does more than count. */
bool count_plan_make(const Rule *rule, CountPlan *plan);

/* Of the room for the sums, which starts zeroed. */
size_t count_plan_bytes(const CountPlan *plan);

/* About the nanoseconds that a cell takes with vectors of 64 bytes. */
double count_plan_work(const CountPlan *plan);
