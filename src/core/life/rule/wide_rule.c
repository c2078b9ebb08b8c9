#include "core/life/rule/wide_rule.h"

#include "core/life/store/leaf.h"

#include <math.h>
#include <string.h>

/* By WideShape. */
static const char *const SHAPE_NAMES[] = {"NM", "NN", "NC"};

bool count_set_has(const CountSet *set, int32_t count) {
    for (int32_t i = 0; i < set->size; i++) {
        if (count >= set->spans[i].least && count <= set->spans[i].most) {
            return true;
        }
    }
    return false;
}

bool count_set_add(CountSet *set, CountSpan span) {
    if (set->size > 0 && set->spans[set->size - 1].most + 1 == span.least) {
        set->spans[set->size - 1].most = span.most;
        return true;
    }
    if (set->size == MOST_COUNT_SPANS) {
        return false;
    }
    set->spans[set->size++] = span;
    return true;
}

void count_set_write(const CountSet *set, Buffer *out) {
    for (int32_t i = 0; i < set->size; i++) {
        buffer_printf(out, "%s%d", i > 0 ? "," : "", set->spans[i].least);
        if (set->spans[i].most > set->spans[i].least) {
            buffer_printf(out, "-%d", set->spans[i].most);
        }
    }
}

bool wide_rule_equals(const WideRule *left, const WideRule *right) {
    return left->shape == right->shape && left->counts_centre == right->counts_centre &&
           memcmp(&left->birth, &right->birth, sizeof left->birth) == 0 &&
           memcmp(&left->survival, &right->survival, sizeof left->survival) == 0;
}

/* A circle holds the cells that are nearer than the range and a half. */
int32_t wide_reach(WideShape shape, int32_t range, int32_t offset) {
    switch (shape) {
    case SHAPE_DIAMOND: return range - abs(offset);
    case SHAPE_CIRCLE: return (int32_t)sqrt(range * range + range - offset * offset);
    default: return range;
    }
}

int32_t wide_size(WideShape shape, int32_t range) {
    int32_t size = 0;
    for (int32_t offset = -range; offset <= range; offset++) {
        size += 2 * wide_reach(shape, range, offset) + 1;
    }
    return size;
}

static bool is_evans(Span text) {
    return span_count(text, ',') == 4 && span_find_other(text, "0123456789, ") == text.size;
}

bool wide_rule_resembles(Span text) {
    int64_t range = 0;
    return is_evans(text) ||
           (span_take_folded(&text, "r") && span_take_integer(&text, &range) && span_take(&text, ","));
}

/* Takes a number and a comma after it. One too large for any field becomes INT32_MAX - 1. */
static bool take_number(Span *rest, int32_t *number) {
    const Span digits = span_trim_left(*rest);
    int64_t value = 0;
    if (digits.size == 0 || !ascii_is_digit(digits.data[0]) || !span_take_integer(rest, &value)) {
        return false;
    }
    *number = (int32_t)MIN(value, INT32_MAX - 1);
    span_take(rest, ",");
    return true;
}

static bool take_counts(Span *rest, CountSet *set) {
    span_take(rest, ",");
    for (CountSpan span; take_number(rest, &span.least);) {
        span.most = span.least;
        if (((span_take(rest, "..") || span_take(rest, "-")) && !take_number(rest, &span.most)) ||
            !count_set_add(set, span)) {
            return false;
        }
    }
    return true;
}

static bool take_fields(Span *rest, WideRule *wide, int32_t *range, int32_t *states) {
    int32_t centre = 0;
    const bool read = span_take_folded(rest, "r") && take_number(rest, range) &&
                      (!span_take_folded(rest, "c") || take_number(rest, states)) &&
                      (!span_take_folded(rest, "m") || (take_number(rest, &centre) && centre <= 1)) &&
                      span_take_folded(rest, "s") && take_counts(rest, &wide->survival) &&
                      span_take_folded(rest, "b") && take_counts(rest, &wide->birth);
    wide->counts_centre = centre == 1;
    for (WideShape shape = 0; read && shape < COUNT_OF(SHAPE_NAMES); shape++) {
        if (span_take_folded(rest, SHAPE_NAMES[shape])) {
            wide->shape = shape;
            break;
        }
    }
    return read;
}

static bool take_evans(Span *rest, WideRule *wide, int32_t *range) {
    CountSpan *birth = wide->birth.spans;
    CountSpan *survival = wide->survival.spans;
    wide->counts_centre = true;
    wide->birth.size = wide->survival.size = 1;
    return take_number(rest, range) && take_number(rest, &birth->least) && take_number(rest, &birth->most) &&
           take_number(rest, &survival->least) && take_number(rest, &survival->most);
}

static bool check_counts(Span text, const CountSet *set, int32_t size, Error *error) {
    for (const CountSpan *span = set->spans; span < set->spans + set->size; span++) {
        if (span->least > span->most) {
            return FAIL(error, "in the rule {0}, the counts from {1} to {2} run backwards", text, span->least,
                        span->most);
        }
        if (span->most > size) {
            return FAIL(error, "the rule {0} counts {1} neighbours, but a cell has only {2}", text,
                        span->most, size);
        }
    }
    return true;
}

bool wide_rule_parse(Span text, WideRule *wide, int32_t *range, int32_t *states, Error *error) {
    Span rest = text;
    *wide = (WideRule){0};
    *states = 0;
    const bool read =
        is_evans(text) ? take_evans(&rest, wide, range) : take_fields(&rest, wide, range, states);
    if (!read && MAX(wide->birth.size, wide->survival.size) == MOST_COUNT_SPANS) {
        return FAIL(error, "the rule {0} is past the limit of {1} runs of counts", text, MOST_COUNT_SPANS);
    }
    if (read && span_take_folded(&rest, "n")) {
        return FAIL(error, "the rule {0} is not supported: its neighbourhood must be NM, NN or NC", text);
    }
    if (!read || rest.size > 0) {
        return FAIL(error, "found the rule {0}; expected a form such as R5,C0,M1,S34..58,B34..45,NM", text);
    }
    if (*range < 1 || *range > LONGEST_RANGE) {
        return FAIL(error, "the rule {0} needs a range from 1 to {1}", text, LONGEST_RANGE);
    }
    *states = MAX(*states, 2);
    const int32_t size = wide_size(wide->shape, *range);
    return (*states <= MOST_STATES ||
            FAIL(error, "the rule {0} needs from 2 to {1} states", text, MOST_STATES)) &&
           check_counts(text, &wide->birth, size, error) && check_counts(text, &wide->survival, size, error);
}

void wide_rule_write(const WideRule *wide, int32_t range, int32_t states, Buffer *out) {
    const CountSpan birth = wide->birth.spans[0];
    const CountSpan survival = wide->survival.spans[0];
    if (wide->birth.size == 1 && wide->survival.size == 1) {
        buffer_printf(out, "R%d,C%d,M%d,S%d..%d,B%d..%d,%s", range, states > 2 ? states : 0,
                      wide->counts_centre, survival.least, survival.most, birth.least, birth.most,
                      SHAPE_NAMES[wide->shape]);
        return;
    }
    buffer_printf(out, "R%d,C%d,%sS", range, states, wide->counts_centre ? "M1," : "");
    count_set_write(&wide->survival, out);
    buffer_add_text(out, ",B");
    count_set_write(&wide->birth, out);
    if (wide->shape != SHAPE_SQUARE) {
        buffer_printf(out, ",%s", SHAPE_NAMES[wide->shape]);
    }
}
