/* One generation of a block of states, by a CountPlan. A vector holds consecutive cells of one row. */
#pragma once

#include "core/life/engine/kernel/lanes.h"

typedef uint32_t Counts __attribute__((vector_size(sizeof(Lanes))));
typedef uint8_t FewStates __attribute__((vector_size(sizeof(Lanes) / sizeof(uint32_t))));

enum { COUNT_LANES = sizeof(FewStates) };

/* GCC converts by way of single lanes unless each step only doubles or halves them. */
typedef uint16_t HalfCounts __attribute__((vector_size(sizeof(Lanes) / 2)));

KERNEL_INLINE Counts widen(FewStates few) {
    return __builtin_convertvector(__builtin_convertvector(few, HalfCounts), Counts);
}

KERNEL_INLINE FewStates narrow(Counts counts) {
    return __builtin_convertvector(__builtin_convertvector(counts, HalfCounts), FewStates);
}

/* All ones where a vector of counts of that type lies in the span. */
#define IN_SPAN(type, counts, span) ((counts) - (type)(span).least <= (type)((span).most - (span).least))

KERNEL_INLINE void narrow_in_set(const States counts[BAND_ROWS], const CountSet *set,
                                 States found[BAND_ROWS]) {
    for (int32_t i = 0; i < set->size; i++) {
        const CountSpan span = set->spans[i];
        UNROLLED for (size_t y = 0; y < BAND_ROWS; y++) {
            found[y] |= (States)IN_SPAN(uint8_t, counts[y], span);
        }
    }
}

KERNEL_INLINE Counts wide_in_set(Counts counts, const CountSet *set) {
    Counts found = {0};
    for (int32_t i = 0; i < set->size; i++) {
        found |= (Counts)IN_SPAN(uint32_t, counts, set->spans[i]);
    }
    return found;
}

KERNEL_INLINE States next_states(States cells, States born, States survives, uint8_t last_state) {
    const States empty = (States)(cells == 0);
    const States lives = (empty & born) | ((States)(cells == 1) & survives);
    const States faded = (cells + 1) & ~(empty | (States)(cells == last_state));
    return (lives & 1) | (faded & ~lives);
}

KERNEL_INLINE const uint8_t *first_summed(const CountPlan *plan, StateArea area) {
    return area.source - plan->range * area.source_pitch - plan->range - 1;
}

KERNEL_INLINE ptrdiff_t first_sum(const CountPlan *plan) {
    return (plan->range + 2) * plan->pitch + plan->range + 1;
}

KERNEL_INLINE void sum_narrow(const CountPlan *plan, StateArea area, uint8_t *sums) {
    const ptrdiff_t pitch = plan->pitch;
    const ptrdiff_t rows = area.height + 2 * plan->range + 2;
    for (ptrdiff_t x = 0; x < area.width + 2 * plan->range + 1; x += (ptrdiff_t)sizeof(States)) {
        const uint8_t *cells = first_summed(plan, area) + x;
        States column = {0};
        for (ptrdiff_t y = 2; y < rows; y++, cells += area.source_pitch) {
            column -= (States)((States)lanes_load(cells) == 1);
            lanes_store(sums + y * pitch + x, (Lanes)column);
        }
    }
}

/* Several rows at a time, so that each term is decoded once for all of them. */
KERNEL_INLINE void count_narrow(const CountPlan *plan, StateArea area, const uint8_t *sums, ptrdiff_t x,
                                ptrdiff_t top) {
    const ptrdiff_t pitch = plan->pitch;
    const uint8_t *own = sums + first_sum(plan) + top * pitch + x;
    States counts[BAND_ROWS] = {0};
    for (const CountTerm *term = plan->terms; term < plan->terms + plan->term_count; term++) {
        UNROLLED for (ptrdiff_t y = 0; y < BAND_ROWS; y++) {
            counts[y] += (States)lanes_load(own + y * pitch + term->plus) -
                         (States)lanes_load(own + y * pitch + term->minus);
        }
    }
    States born[BAND_ROWS] = {0};
    States survives[BAND_ROWS] = {0};
    const uint8_t last_state = (uint8_t)(plan->states - 1);
    narrow_in_set(counts, &plan->birth, born);
    narrow_in_set(counts, &plan->survival, survives);
    UNROLLED for (ptrdiff_t y = 0; y < BAND_ROWS; y++) {
        const States cells = (States)lanes_load(area.source + (top + y) * area.source_pitch + x);
        const States next = next_states(cells, born[y], survives[y], last_state);
        lanes_store(area.target + (top + y) * area.target_pitch + x, (Lanes)next);
    }
}

KERNEL_INLINE void sum_diagonals(const CountPlan *plan, ptrdiff_t width, const uint8_t *cells,
                                 uint32_t *falling, uint32_t *columns) {
    const ptrdiff_t pitch = plan->pitch;
    uint32_t *rising = falling + plan->rows * pitch;
    for (ptrdiff_t x = 0; x < width; x += COUNT_LANES) {
        FewStates few;
        memcpy(&few, cells + x, sizeof few);
        const Counts column = (Counts)lanes_load(columns + x) + widen((FewStates)(few == 1) & 1);
        lanes_store(columns + x, (Lanes)column);
        lanes_store(falling + x, (Lanes)(column + (Counts)lanes_load(falling + x - pitch - 1)));
        lanes_store(rising + x, (Lanes)(column + (Counts)lanes_load(rising + x - pitch + 1)));
    }
}

/* Multiplying eight bytes by ones adds them up from the left. */
KERNEL_INLINE void sum_row(ptrdiff_t pitch, ptrdiff_t width, const uint8_t *cells, uint32_t *sums) {
    uint32_t before = 0;
    for (ptrdiff_t x = 0; x < width; x += COUNT_LANES) {
        FewStates few;
        uint64_t words[2] = {0};
        memcpy(&few, cells + x, sizeof few);
        few = (FewStates)(few == 1) & 1;
        memcpy(words, &few, sizeof few);
        words[0] *= 0x0101010101010101;
        words[1] = (words[1] + (words[0] >> 56)) * 0x0101010101010101;
        const WordPair pair = {words[0], words[1]};
        memcpy(&few, &pair, sizeof few);
        lanes_store(sums + x, (Lanes)(widen(few) + before + (Counts)lanes_load(sums + x - pitch)));
        before += (uint32_t)(words[1] >> 56);
    }
}

KERNEL_INLINE void sum_wide(const CountPlan *plan, StateArea area, uint32_t *sums) {
    const ptrdiff_t pitch = plan->pitch;
    uint32_t *columns = sums + (plan->rows << plan->is_diagonal) * pitch;
    const uint8_t *cells = first_summed(plan, area);
    const ptrdiff_t width = area.width + 2 * plan->range + 2;
    memset(columns, 0, (size_t)pitch * sizeof *columns);
    for (ptrdiff_t y = 2; y < area.height + 2 * plan->range + 2; y++, cells += area.source_pitch) {
        if (plan->is_diagonal) {
            sum_diagonals(plan, width, cells, sums + y * pitch, columns);
        } else {
            sum_row(pitch, width, cells, sums + y * pitch);
        }
    }
}

/* A vector of states takes four of counts. */
KERNEL_INLINE void count_wide(const CountPlan *plan, StateArea area, const uint32_t *sums, ptrdiff_t x,
                              ptrdiff_t y) {
    const uint32_t *own = sums + first_sum(plan) + y * plan->pitch + x;
    Counts counts[4] = {0};
    for (const CountTerm *term = plan->terms; term < plan->terms + plan->term_count; term++) {
        UNROLLED for (ptrdiff_t i = 0; i < 4; i++) {
            counts[i] += (Counts)lanes_load(own + i * COUNT_LANES + term->plus) -
                         (Counts)lanes_load(own + i * COUNT_LANES + term->minus);
        }
    }
    FewStates outcomes[4];
    UNROLLED for (size_t i = 0; i < 4; i++) {
        outcomes[i] = narrow((wide_in_set(counts[i], &plan->birth) & 1) |
                             (wide_in_set(counts[i], &plan->survival) & 2));
    }
    const States outcome = (States)lanes_load(outcomes);
    const States cells = (States)lanes_load(area.source + y * area.source_pitch + x);
    const States next =
        next_states(cells, (States)((outcome & 1) != 0), (States)(outcome > 1), (uint8_t)(plan->states - 1));
    lanes_store(area.target + y * area.target_pitch + x, (Lanes)next);
}

KERNEL_FUNCTION void step_counts(const CountPlan *plan, const StateArea *block, void *sums) {
    const StateArea area = *block;
    if (plan->is_narrow) {
        sum_narrow(plan, area, sums);
    } else {
        sum_wide(plan, area, sums);
    }
    for (ptrdiff_t y = 0; y < area.height; y += plan->is_narrow ? BAND_ROWS : 1) {
        for (ptrdiff_t x = 0; x < area.width; x += (ptrdiff_t)sizeof(States)) {
            if (plan->is_narrow) {
                count_narrow(plan, area, sums, x, y);
            } else {
                count_wide(plan, area, sums, x, y);
            }
        }
    }
}
