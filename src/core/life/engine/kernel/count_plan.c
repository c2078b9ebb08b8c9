#include "core/life/engine/kernel/count_plan.h"

enum { LEAST_WIDTH = 2 * LONGEST_VECTOR, LEAST_HEIGHT = 32 };

static CountSet counts_of(uint32_t bits) {
    CountSet set = {0};
    for (; bits != 0; bits &= bits - 1) {
        count_set_add(&set, (CountSpan){__builtin_ctz(bits), __builtin_ctz(bits)});
    }
    return set;
}

/* Counts past the neighbourhood's size would not fit the sums. */
static CountSet counts_raised(const CountSet *set, int32_t by, int32_t size) {
    CountSet raised = {0};
    for (const CountSpan *span = set->spans; span < set->spans + set->size; span++) {
        if (span->least + by <= size) {
            count_set_add(&raised, (CountSpan){span->least + by, MIN(span->most + by, size)});
        }
    }
    return raised;
}

/* The last row of a column of the neighbourhood, for a `side` of 1; the row before its first, for -1. */
static int32_t column_end(const Rule *rule, int32_t x, int32_t side) {
    const int32_t reach = rule->family == FAMILY_LARGER
                              ? wide_reach(rule->wide.shape, rule->range, x)
                              : (int32_t)(rule->neighbourhood >> (4 - 3 * side - x) & 1);
    return side > 0 ? reach : -reach - 1;
}

/* Adds the column sums at the ends of the columns `first` to `last`, which lie in a line. */
static void add_piece(CountPlan *plan, const Rule *rule, int32_t first, int32_t last, int32_t side) {
    const int32_t start = column_end(rule, first, side) * plan->pitch + first;
    const int32_t end = column_end(rule, last, side) * plan->pitch + last;
    const int32_t rising = plan->rows * plan->pitch; /* where that table starts */
    CountTerm term = {end, start - 1 - (plan->is_diagonal ? plan->pitch : 0)};
    if (end < start) {
        term = (CountTerm){rising + start, rising + end + 1 - plan->pitch};
    }
    plan->terms[plan->term_count++] = side > 0 ? term : (CountTerm){term.minus, term.plus};
}

static void add_outline(CountPlan *plan, const Rule *rule, int32_t side) {
    for (int32_t first = -plan->range, x = first; x <= plan->range; x++) {
        if (x == plan->range ||
            (plan->is_diagonal ? x == 0 : column_end(rule, x, side) != column_end(rule, x + 1, side))) {
            add_piece(plan, rule, first, x, side);
            first = x + 1;
        }
    }
}

static void add_terms(CountPlan *plan, const Rule *rule) {
    plan->term_count = 0;
    if (!plan->is_narrow) {
        add_outline(plan, rule, 1);
        add_outline(plan, rule, -1);
        return;
    }
    for (int32_t x = -plan->range; x <= plan->range; x++) {
        plan->terms[plan->term_count++] =
            (CountTerm){column_end(rule, x, 1) * plan->pitch + x, column_end(rule, x, -1) * plan->pitch + x};
    }
}

bool count_plan_make(const Rule *rule, CountPlan *plan) {
    uint32_t birth = 0;
    uint32_t survival = 0;
    const int32_t size = wide_size(rule->wide.shape, rule->range);
    if (rule->family == FAMILY_LARGER) {
        plan->birth = rule->wide.birth;
        plan->survival = counts_raised(&rule->wide.survival, !rule->wide.counts_centre, size);
    } else if (rule->family == FAMILY_GENERATIONS &&
               rule_table_counts(&rule->table, rule->neighbourhood, &birth, &survival)) {
        plan->birth = counts_of(birth);
        plan->survival = counts_of(survival << 1);
    } else {
        return false;
    }
    plan->range = rule->range;
    plan->states = rule->states;
    plan->is_narrow = size <= UINT8_MAX;
    plan->is_diagonal = !plan->is_narrow && rule->wide.shape == SHAPE_DIAMOND;
    plan->height = (int32_t)round_up(MIN(16 * rule->range, 2048), LEAST_HEIGHT);
    plan->width = (int32_t)round_up(plan->height, LEAST_WIDTH);
    plan->pitch = (int32_t)round_up(plan->width + 2 * rule->range + 2,
                                    plan->is_narrow ? LONGEST_VECTOR : LONGEST_VECTOR / 4);
    plan->rows = plan->height + 2 * rule->range + 2;
    add_terms(plan, rule);
    return true;
}

/* After the tables comes a row of column sums. */
size_t count_plan_bytes(const CountPlan *plan) {
    return (size_t)((plan->rows << plan->is_diagonal) + 1) * (size_t)plan->pitch *
           (plan->is_narrow ? 1 : sizeof(uint32_t));
}

double count_plan_work(const CountPlan *plan) {
    const double terms = (double)plan->term_count;
    return plan->is_narrow ? 0.15 + terms / 64 : 0.6 + terms / 12;
}
