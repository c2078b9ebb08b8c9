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
#define CHOICE(if_clear, if_set, test) ((if_clear) ^ (((if_clear) ^ (if_set)) & (test)))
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

/* The live cells among nine: low.ones + 2 * (low.twos + high.ones) + 4 * high.twos. */
typedef struct Total {
    Sum low;
    Sum high;
} Total;

KERNEL_INLINE Sum add(Lanes a, Lanes b, Lanes c) {
    return (Sum){GATE(PARITY, a, b, c), GATE(MAJORITY, a, b, c)};
}

KERNEL_INLINE Sum add_row(Row row) {
    return add(row.cells[WEST], row.cells[EAST], row.cells[CENTRE]);
}

KERNEL_INLINE Lanes choose(Lanes test, Lanes if_set, Lanes if_clear) {
    return GATE(CHOICE, if_clear, if_set, test);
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

/* With none of the nine alive, or all, the centre is known. */
KERNEL_INLINE Lanes look_up(const Circuit *circuit, size_t total, Lanes centre) {
    const Lanes if_dead = lanes_filled(circuit->next[total][0]);
    const Lanes if_alive = lanes_filled(circuit->next[total][1]);
    return total == 0 ? if_dead : total == CIRCUIT_INPUTS ? if_alive : choose(centre, if_alive, if_dead);
}

KERNEL_INLINE Lanes next_by_counts(const Circuit *circuit, const Sum sums[3], Lanes centre) {
    const Total total = {add(sums[0].ones, sums[1].ones, sums[2].ones),
                         add(sums[0].twos, sums[1].twos, sums[2].twos)};
    Lanes by_pairs[5];
    UNROLLED for (size_t pairs = 0; pairs < 5; pairs++) {
        by_pairs[pairs] = choose(total.low.ones, look_up(circuit, 2 * pairs + 1, centre),
                                 look_up(circuit, 2 * pairs, centre));
    }
    Lanes by_twos[3];
    UNROLLED for (size_t twos = 0; twos < 3; twos++) {
        by_twos[twos] = choose(total.high.twos, by_pairs[twos + 2], by_pairs[twos]);
    }
    return choose(total.low.twos, choose(total.high.ones, by_twos[2], by_twos[1]),
                  choose(total.high.ones, by_twos[1], by_twos[0]));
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
