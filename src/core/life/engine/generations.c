#include "core/life/engine/generations.h"

/* Anything larger is as good as this, and products of two such still fit. */
#define TOO_MANY ((Int128)LIFE_LIMIT + 1)

/* Appends digits to `value`, and counts them. A comma, a space or an underscore may mark thousands. */
static int64_t take_digits(Span *rest, Int128 *value) {
    int64_t count = 0;
    while (rest->size > 0) {
        const bool mark = count > 0 && span_find(span_of(", _"), rest->data[0]) < 3 && rest->size > 3 &&
                          ascii_is_digit(rest->data[1]) && ascii_is_digit(rest->data[2]) &&
                          ascii_is_digit(rest->data[3]);
        if (!mark && !ascii_is_digit(rest->data[0])) {
            break;
        }
        if (!mark) {
            *value = MIN(*value * 10 + (rest->data[0] - '0'), TOO_MANY);
            count++;
        }
        *rest = span_from(*rest, 1);
    }
    return count;
}

static Int128 power(Int128 base, int64_t exponent) {
    Int128 result = 1;
    for (int64_t i = 0; i < MIN(exponent, 64); i++) {
        result = MIN(result * base, TOO_MANY);
    }
    return result;
}

static bool evaluate(Span rest, Int128 *value) {
    if (take_digits(&rest, value) == 0) {
        return false;
    }
    int64_t exponent = 0;
    if (span_take(&rest, "^")) {
        const bool read = span_take_integer(&rest, &exponent) && exponent >= 0;
        *value = power(*value, exponent);
        return read && rest.size == 0;
    }
    const int64_t decimals = span_take(&rest, ".") ? take_digits(&rest, value) : 0;
    if (span_take_folded(&rest, "e") && !span_take_integer(&rest, &exponent)) {
        return false;
    }
    if (exponent < decimals) {
        return false;
    }
    *value *= power(10, exponent - decimals);
    return rest.size == 0;
}

bool generations_parse(Span text, ErrorKind if_malformed, int64_t *generations, Error *error) {
    Int128 value = 0;
    if (!evaluate(span_trim(text), &value)) {
        return FAIL_AS(error, if_malformed,
                       "found \"{0}\"; expected a number of generations, such as 500, 1e9 or 2^40", text);
    }
    if (value > LIFE_LIMIT) {
        return FAIL(error, "{0} is past the limit of 2^62 generations", span_trim(text));
    }
    *generations = (int64_t)value;
    return true;
}

bool generations_run(NodeStore *store, UniverseState *state, int64_t generations, Engine engine,
                     const Host *host, Error *error) {
    Universe *universe = universe_create(store, error);
    bool done = universe && universe_set(universe, state, error);
    if (done) {
        universe_prefer(universe, engine);
        done = universe_advance(universe, generations, host, error);
        *state = *universe_state(universe);
    }
    universe_free(universe);
    return done;
}
