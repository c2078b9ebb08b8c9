/* A count of layouts. A large board has up to 2^65025 of them, so a double gets a second exponent.
 *
 * Counts are whole numbers that are only added and multiplied, so rounding never turns one into zero.
 * A count of zero, and never a rounded chance, is what makes a cell certain. */
#pragma once

#include "core/base/numbers.h"

/* Small enough that the product of two amounts is still a double. */
#define BIG_UNIT 0x1p480

/* amount * BIG_UNIT^scale. The amount is below BIG_UNIT, and at least 1 if the scale is not 0. */
typedef struct BigCount {
    double amount;
    int64_t scale;
} BigCount;

static inline BigCount big_of(double amount) {
    return (BigCount){amount, 0};
}

static inline bool big_is_zero(BigCount count) {
    return count.amount == 0;
}

static inline BigCount big_carry(double amount, int64_t scale) {
    return amount < BIG_UNIT ? (BigCount){amount, scale} : (BigCount){amount / BIG_UNIT, scale + 1};
}

/* The amount at a scale that is no smaller than its own. */
static inline double big_amount_at(BigCount count, int64_t scale) {
    if (count.scale == scale) {
        return count.amount;
    }
    return count.scale + 1 == scale ? count.amount / BIG_UNIT : 0;
}

static inline BigCount big_sum(BigCount left, BigCount right) {
    const int64_t scale = MAX(left.scale, right.scale);
    return big_carry(big_amount_at(left, scale) + big_amount_at(right, scale), scale);
}

static inline BigCount big_product(BigCount left, BigCount right) {
    const double amount = left.amount * right.amount;
    return big_carry(amount, amount == 0 ? 0 : left.scale + right.scale);
}

static inline void big_add_product(BigCount *sum, BigCount left, BigCount right) {
    const double amount = sum->amount + left.amount * right.amount;
    if ((sum->scale | left.scale | right.scale) == 0 && amount < BIG_UNIT) {
        sum->amount = amount;
    } else {
        *sum = big_sum(*sum, big_product(left, right));
    }
}

/* For a divisor that goes into it a whole number of times. */
static inline BigCount big_quotient(BigCount dividend, BigCount divisor) {
    const BigCount quotient = {dividend.amount / divisor.amount, dividend.scale - divisor.scale};
    const bool borrows = quotient.amount < 1 && quotient.scale > 0;
    return borrows ? (BigCount){quotient.amount * BIG_UNIT, quotient.scale - 1} : quotient;
}

/* What fraction `part` is of a `whole` that is not zero. */
static inline double big_fraction(BigCount part, BigCount whole) {
    const int64_t scale = MAX(part.scale, whole.scale);
    return big_amount_at(part, scale) / big_amount_at(whole, scale);
}
