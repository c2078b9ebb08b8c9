/* One generation of a vector of cells, by counting. Every bit is a cell of its own. */
#pragma once

#include "core/life/engine/kernel/kernel.h"
#include "core/life/engine/kernel/lanes.h"

/* A row of cells, and the same row as its neighbours to the left and right. */
typedef struct Row {
    Lanes cells[3];
} Row;

enum { WEST, CENTRE, EAST };

KERNEL_INLINE Row row_of(Lanes cells) {
    return (Row){{cells << 1, cells, cells >> 1}};
}

#define PARITY(a, b, c) ((a) ^ (b) ^ (c))
#define MAJORITY(a, b, c) (((a) & (b)) | (((a) ^ (b)) & (c)))
#define FLIPPED_BY_BOTH(a, b, c) ((a) ^ ((b) & (c)))
#define ODD_OR_BOTH_WITH(a, b, c) (((a) ^ (b)) | ((a) & (c)))
#define ODD_BUT_NOT_ONLY(a, b, c) (((a) ^ (b) ^ (c)) & ((a) | ~(c)))
#define ALIKE_WITH(a, b, c) (~((a) ^ (b)) & (c))
#define UNLIKE_BOTH(a, b, c) (((a) ^ (b)) & ((a) ^ (c)))

/* A number from 0 to 3 for every cell. */
typedef struct Sum {
    Lanes ones;
    Lanes twos;
} Sum;

/* The live cells among six, in binary. */
typedef struct SumOfSix {
    Lanes ones;
    Lanes twos;
    Lanes fours;
} SumOfSix;

KERNEL_INLINE Sum add(Lanes a, Lanes b, Lanes c) {
    return (Sum){GATE(PARITY, a, b, c), GATE(MAJORITY, a, b, c)};
}

KERNEL_INLINE Sum add_row(Row row) {
    return add(row.cells[WEST], row.cells[EAST], row.cells[CENTRE]);
}

KERNEL_INLINE SumOfSix add_sums(Sum upper, Sum lower) {
    const Sum high = add(upper.twos, lower.twos, upper.ones & lower.ones);
    return (SumOfSix){upper.ones ^ lower.ones, high.ones, high.twos};
}

/* A cell lives if its nine have three live cells, or four with itself. That is either a single two, and ones
 * that make it up; or no ones, and two twos or a four. The six include the centre, so with a live one they
 * are never zero. A four and two twos pass both tests, and so fail. */
KERNEL_INLINE Lanes next_by_conway(SumOfSix six, Sum three, Lanes centre) {
    const Lanes ones_make_it_up = GATE(ODD_OR_BOTH_WITH, six.ones, three.ones, centre);
    const Lanes single_two = GATE(ODD_BUT_NOT_ONLY, six.twos, three.twos, six.fours);
    const Lanes even_twos = GATE(ALIKE_WITH, six.twos, three.twos, centre);
    return GATE(UNLIKE_BOTH, even_twos, ones_make_it_up, single_two);
}

KERNEL_INLINE Lanes add_term(Lanes sum, Lanes term, Lanes bit) {
    return GATE(FLIPPED_BY_BOTH, sum, term, bit);
}

/* The rule is a polynomial in the count's bits. Loading each term from a table takes no gate. */
KERNEL_INLINE Lanes next_by_counts(const Circuit *circuit, const Sum sums[3], Lanes centre) {
    const Sum low = add(sums[0].ones, sums[1].ones, sums[2].ones);
    const Sum high = add(sums[0].twos, sums[1].twos, sums[2].twos);
    const Lanes twos = low.twos ^ high.ones;
    const Lanes fours = add_term(high.twos, low.twos, high.ones);
    const Lanes eights = high.twos & ~fours;
    const Lanes terms[] = {lanes_filled(0), ~centre, centre, lanes_filled(UINT64_MAX)};
    Lanes pairs[5];
    UNROLLED for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        pairs[i] = add_term(terms[circuit->terms[2 * i]], terms[circuit->terms[2 * i + 1]], low.ones);
    }
    const Lanes below_eight =
        add_term(add_term(pairs[0], pairs[1], twos), add_term(pairs[2], pairs[3], twos), fours);
    return add_term(below_eight, pairs[4], eights);
}

/* Replaces two rows, given their sums between those of the rows above and below. `form` is a constant, so
 * each caller keeps a single branch. */
KERNEL_INLINE void evolve_by_adding(CircuitForm form, const Circuit *circuit, const Sum sums[4],
                                    Lanes rows[2]) {
    const SumOfSix both = add_sums(sums[1], sums[2]);
    UNROLLED for (size_t y = 0; y < 2; y++) {
        rows[y] = form == CIRCUIT_CONWAY ? next_by_conway(both, sums[3 * y], rows[y])
                                         : next_by_counts(circuit, &sums[y], rows[y]);
    }
}

/* Calls an inline function with the form as a constant. */
#define FOR_FORM(form, function, ...)                                   \
    ((form) == CIRCUIT_CONWAY   ? function(CIRCUIT_CONWAY, __VA_ARGS__) \
     : (form) == CIRCUIT_COUNTS ? function(CIRCUIT_COUNTS, __VA_ARGS__) \
                                : function(CIRCUIT_GENERAL, __VA_ARGS__))
