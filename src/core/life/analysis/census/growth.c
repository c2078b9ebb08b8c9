#include "core/life/analysis/census/growth.h"

enum { LONGEST_OUTPUT_PERIOD = 128, LEAST_TRACED = 48, MOST_POPULATION_PERIODS = 4 };

/* A multiple of the periods with which the populations of common objects vary. */
enum { COMMON_PERIOD = 60 };

/* The difference of that order, between populations `period` apart, from `start` on. */
static int64_t difference(const int64_t *start, size_t period, size_t order) {
    return order == 0 ? *start
                      : difference(start + period, period, order - 1) - difference(start, period, order - 1);
}

static bool difference_vanishes(const PopulationRecord *record, size_t period, size_t order) {
    size_t start = 0;
    while (start + order * period < record->count && difference(&record->at[start], period, order) == 0) {
        start++;
    }
    return start + order * period >= record->count && start >= period;
}

/* Whether the gain over `period` varies only with the phases of common objects. */
static bool gains_alike(const PopulationRecord *record, size_t period) {
    bool alike = true;
    for (size_t i = 0; alike && i + COMMON_PERIOD + period < record->count; i++) {
        alike =
            difference(&record->at[i], period, 1) == difference(&record->at[i + COMMON_PERIOD], period, 1);
    }
    return alike;
}

/* A gun of period 416 whose ships have period 5 shows itself here long before its population repeats. */
static Growth long_period_growth(const PopulationRecord *record, size_t cycle) {
    for (size_t period = COMMON_PERIOD + cycle; 2 * period + COMMON_PERIOD <= record->count;
         period += cycle) {
        int64_t gain = 0;
        for (size_t i = 0; i < COMMON_PERIOD; i++) {
            gain += difference(&record->at[i], period, 1);
        }
        if (gain >= COMMON_PERIOD && gains_alike(record, period)) {
            return (Growth){GROWTH_LINEAR, (int64_t)period, gain / COMMON_PERIOD, {0}};
        }
    }
    return (Growth){0};
}

/* The first difference need not be constant: a trail of beacons gains more cells in one phase than in the
 * other. */
Growth growth_of_population(const PopulationRecord *record, int64_t cycle) {
    static const GrowthKind KINDS[] = {GROWTH_NONE, GROWTH_LINEAR, GROWTH_QUADRATIC};
    for (size_t degree = 0; degree < COUNT_OF(KINDS); degree++) {
        for (size_t period = (size_t)cycle; (degree + 2) * period <= record->count; period += (size_t)cycle) {
            if (difference_vanishes(record, period, degree + 1) &&
                (degree == 0 || difference(record->at, period, degree) > 0)) {
                return (Growth){KINDS[degree], (int64_t)period, difference(record->at, period, 1), {0}};
            }
        }
    }
    return long_period_growth(record, (size_t)cycle);
}

/* The population may repeat sooner than the cells, as when they come back mirrored, or later, when the output
 * pulses out of step with its maker. */
static bool may_be_period(const PopulationRecord *record, int64_t of_population, int64_t period) {
    return period % of_population == 0 ||
           (12 * of_population % period == 0 && gains_alike(record, (size_t)period));
}

static int compare_active(const void *left_item, const void *right_item) {
    const PlacedShape *left = left_item;
    const PlacedShape *right = right_item;
    if (left->shape != right->shape) {
        return (uintptr_t)left->shape < (uintptr_t)right->shape ? -1 : 1;
    }
    return left->place.y != right->place.y
               ? (left->place.y > right->place.y) - (left->place.y < right->place.y)
               : (left->place.x > right->place.x) - (left->place.x < right->place.x);
}

static int64_t reading_work(const LiveCells *cells, int64_t traced) {
    return (int64_t)cells->count * (2 * traced + LONGEST_OUTPUT_PERIOD) * PARTS_WORK;
}

static bool read_ash(GrowthStudy *study, const LiveCells *cells, int64_t traced, Ash *ash, Error *error) {
    PatternParts parts = {0};
    study->work -= reading_work(cells, traced);
    ash_clear(ash, traced);
    const bool done =
        parts_by_behaviour(cells, shapes_rule(study->shapes), traced, NULL, study->host, &parts, error) &&
        ash_add_parts(ash, study->shapes, &parts, LONGEST_OUTPUT_PERIOD, SIZE_MAX, error);
    if (done && ash->active.count > 0) {
        qsort(ash->active.at, ash->active.count, sizeof *ash->active.at, compare_active);
    }
    parts_free(&parts);
    return done;
}

/* Whether the active parts have all come back, no faster than light; and how many have moved. */
static bool come_back(const PlacedShapes *before, const PlacedShapes *after, int64_t period, size_t *moved) {
    bool same = before->count == after->count && before->count > 0;
    *moved = 0;
    for (size_t i = 0; same && i < before->count; i++) {
        const Box near = box_grown(box_of_cell(before->at[i].place.x, before->at[i].place.y), period);
        same = before->at[i].shape == after->at[i].shape && box_contains_cell(near, after->at[i].place);
        *moved += !grid_cell_equals(before->at[i].place, after->at[i].place);
    }
    return same;
}

/* GROWTH_NONE if the output is nothing, or something is used up. */
static GrowthKind kind_of(const Ash *ash, const ObjectTally *output, size_t moved) {
    bool only_ships = true;
    for (size_t i = 0; i < output->count; i++) {
        if (output->kinds[i].count < 0) {
            return GROWTH_NONE;
        }
        only_ships &= shape_moves(ash->objects.at[output->kinds[i].first].shape);
    }
    if (output->count == 0) {
        return GROWTH_NONE;
    }
    if (moved == ash->active.count) {
        return only_ships ? GROWTH_RAKE : GROWTH_PUFFER;
    }
    return moved == 0 && only_ships ? GROWTH_GUN : GROWTH_LINEAR;
}

static bool find_output(GrowthStudy *study, const Ash *before, int64_t period, size_t moved, Growth *growth,
                        Error *error) {
    ObjectTally output = {0};
    const bool done =
        ash_tally(&study->ash, 1, -1, &output, error) && ash_tally(before, -1, INT64_MAX, &output, error);
    const GrowthKind kind = done ? kind_of(&study->ash, &output, moved) : GROWTH_NONE;
    /* Inside a gun, the ships on their way to a reflector or an eater are always as many. */
    study->is_temporary = kind == GROWTH_GUN && ash_meetings(&study->ash).ships > ash_meetings(before).ships;
    if (kind == GROWTH_NONE || study->is_temporary) {
        tally_free(&output);
    } else {
        *growth = (Growth){.kind = kind, .period = period, .output = output};
    }
    return done;
}

bool growth_study(GrowthStudy *study, const LiveCells *cells, Growth *growth, Error *error) {
    const StepRule *rule = shapes_rule(study->shapes);
    const int64_t usual = growth->period;
    const int64_t traced = study->is_thorough ? MAX(usual, LEAST_TRACED) : LEAST_TRACED;
    if (study->work < 2 * reading_work(cells, traced)) {
        return true;
    }
    Ash before = {0};
    LiveCells later = {0};
    bool done = read_ash(study, cells, traced, &before, error) && live_cells_copy(cells, 0, 0, &later, error);
    bool found = false;
    for (int64_t period = rule->cycle, reached = 0;
         done && !found && period <= MOST_POPULATION_PERIODS * usual && study->work > 0;
         period += rule->cycle) {
        size_t moved = 0;
        if (may_be_period(study->record, usual, period)) {
            done = live_cells_advance(&later, rule, reached, period - reached, study->host, error) &&
                   read_ash(study, &later, traced, &study->ash, error);
            found = done && come_back(&before.active, &study->ash.active, period, &moved);
            done = done && (!found || find_output(study, &before, period, moved, growth, error));
            study->ash.generation += reached = period;
        }
    }
    live_cells_free(&later);
    ash_free(&before);
    return done;
}
