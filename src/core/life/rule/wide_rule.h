/* Larger than Life: birth and survival by the number of live cells within a range. */
#pragma once

#include "core/base/error.h"

enum { LONGEST_RANGE = 500, MOST_COUNT_SPANS = 24 };

typedef enum WideShape { SHAPE_SQUARE, SHAPE_DIAMOND, SHAPE_CIRCLE } WideShape;

typedef struct CountSpan {
    int32_t least;
    int32_t most;
} CountSpan;

typedef struct CountSet {
    int32_t size;
    CountSpan spans[MOST_COUNT_SPANS]; /* zeroed from `size` on */
} CountSet;

typedef struct WideRule {
    WideShape shape;
    bool counts_centre;
    CountSet birth;
    CountSet survival;
} WideRule;

bool count_set_has(const CountSet *set, int32_t count);

/* Adds counts above all that it has. False if there is no room. */
bool count_set_add(CountSet *set, CountSpan span);

/* As `2-3,5`. */
void count_set_write(const CountSet *set, Buffer *out);

bool wide_rule_equals(const WideRule *left, const WideRule *right);

/* How far the neighbourhood reaches to either side, in the row or the column at `offset` from its centre. */
int32_t wide_reach(WideShape shape, int32_t range, int32_t offset);

/* Its cells, with the centre. */
int32_t wide_size(WideShape shape, int32_t range);

/* Whether it starts as one of these: `R5,C0,M1,S34..58,B34..45,NM`, HROT's `R5,C2,S33-57,B34-45`, or Evans's
 * `5,34,45,34,58`. */
bool wide_rule_resembles(Span text);
bool wide_rule_parse(Span text, WideRule *wide, int32_t *range, int32_t *states, Error *error);

/* In the first spelling if that can say it, since every Golly reads it. */
void wide_rule_write(const WideRule *wide, int32_t range, int32_t states, Buffer *out);
