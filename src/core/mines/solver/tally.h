/* A count of layouts. A large board has up to 2^65025 of them, so a double gets a second exponent.
 *
 * Counts are whole numbers that are only added and multiplied, so a tally is zero exactly when the count is.
 * That, and never a rounded chance, is what makes a cell certain. */
#pragma once

#include "core/base/numbers.h"

/* Small enough that the product of two amounts is still a double. */
#define TALLY_UNIT 0x1p480

/* amount * TALLY_UNIT^scale. The amount is below TALLY_UNIT, and at least 1 if the scale is not 0. */
typedef struct Tally {
    double amount;
    int64_t scale;
} Tally;

static inline Tally tally_of(double amount) {
    return (Tally){amount, 0};
}

static inline bool tally_is_zero(Tally tally) {
    return tally.amount == 0;
}

static inline Tally tally_carry(double amount, int64_t scale) {
    return amount < TALLY_UNIT ? (Tally){amount, scale} : (Tally){amount / TALLY_UNIT, scale + 1};
}

/* The amount at a scale that is no smaller than its own. */
static inline double tally_amount_at(Tally tally, int64_t scale) {
    if (tally.scale == scale) {
        return tally.amount;
    }
    return tally.scale + 1 == scale ? tally.amount / TALLY_UNIT : 0;
}

static inline Tally tally_sum(Tally left, Tally right) {
    const int64_t scale = MAX(left.scale, right.scale);
    return tally_carry(tally_amount_at(left, scale) + tally_amount_at(right, scale), scale);
}

static inline Tally tally_product(Tally left, Tally right) {
    const double amount = left.amount * right.amount;
    return tally_carry(amount, amount == 0 ? 0 : left.scale + right.scale);
}

static inline void tally_add_product(Tally *sum, Tally left, Tally right) {
    const double amount = sum->amount + left.amount * right.amount;
    if ((sum->scale | left.scale | right.scale) == 0 && amount < TALLY_UNIT) {
        sum->amount = amount;
    } else {
        *sum = tally_sum(*sum, tally_product(left, right));
    }
}

/* For a divisor that goes into it a whole number of times. */
static inline Tally tally_quotient(Tally dividend, Tally divisor) {
    const Tally quotient = {dividend.amount / divisor.amount, dividend.scale - divisor.scale};
    const bool borrows = quotient.amount < 1 && quotient.scale > 0;
    return borrows ? (Tally){quotient.amount * TALLY_UNIT, quotient.scale - 1} : quotient;
}

/* What fraction `part` is of a `whole` that is not zero. */
static inline double tally_fraction(Tally part, Tally whole) {
    const int64_t scale = MAX(part.scale, whole.scale);
    return tally_amount_at(part, scale) / tally_amount_at(whole, scale);
}
