/* The engines run from checkpoint to checkpoint. When two in a row have one population, the cells are divided
 * by distance, which explains nearly all ash. Each time the generation has doubled, the population is also
 * recorded at every step, to find growth, and the objects that have other periods or lie in several pieces.
 *
 * However they were found, objects are accepted only if no ship will meet anything, and if they foretell the
 * checkpoints of a whole period. Bisection then finds the first generation that they foretell. */
#include "core/life/analysis/census/settle.h"

#include "core/life/analysis/census/bounded_ash.h"
#include "core/life/analysis/identify.h"

#include <math.h>

/* A multiple of the common periods, and of the tiles' step. Later it grows with the generation. */
enum { STRIDE = 120, STRIDES_TO_DOUBLE = 16 };
enum { LONGEST_USUAL_PERIOD = 30, LONGEST_CONFIRMED_PERIOD = 840 };
enum { TRUSTED_TREND = 3000, MOST_LISTED_CELLS = 8192 };

/* The work of a cell in a generation of a record, and in a division by distance; and of a pair of objects. A
 * cell in a stride is one a generation, up to where HashLife takes over. */
enum { RECORD_WORK = 16, DISTANCE_WORK = 100, PAIR_WORK = 10, LONGEST_COUNTED_STRIDE = 2048 };

/* A record may take this share of the work that is left. */
enum { RECORD_SHARE = 4 };

typedef struct Checkpoint {
    Tree tree; /* held */
    int64_t generation;
    int64_t population;
} Checkpoint;

struct Settler {
    SettlerSetup setup;
    Host quiet; /* without the engines' own progress */
    ShapeTable *shapes;
    Universe *universe;
    LiveCells cells;
    PatternParts parts;
    PopulationRecord record;
    Checkpoint *checkpoints;
    size_t count;
    size_t capacity;

    /* Of the present run. */
    Settlement *result;
    int64_t exact_from;
    int64_t work;         /* what is left */
    int64_t next_meeting; /* it cannot be seen to have settled before */
    Growth last_trend;    /* of the last record; without an output */
    bool trend_lasts;     /* the record before it showed the same growth */
    double last_mean;     /* the last record's mean population */
};

Settler *settler_create(const SettlerSetup *setup, ShapeTable *shapes, Error *error) {
    Settler *settler = malloc_or_fail(sizeof *settler, error);
    if (!settler) {
        return NULL;
    }
    *settler = (Settler){.setup = *setup,
                         .quiet = setup->host ? *setup->host : (Host){0},
                         .shapes = shapes,
                         .universe = universe_create(setup->store, error)};
    settler->quiet.progress = NULL;
    settler->setup.limits.generations = CLAMP(setup->limits.generations, 0, LIFE_LIMIT / 4);
    if (!settler->universe) {
        free(settler);
        return NULL;
    }
    universe_prefer(settler->universe, setup->engine);
    return settler;
}

void settler_free(Settler *settler) {
    if (settler) {
        universe_free(settler->universe);
        live_cells_free(&settler->cells);
        parts_free(&settler->parts);
        free(settler->record.at);
        free(settler->checkpoints);
        free(settler);
    }
}

void settlement_free(Settlement *settlement) {
    ash_free(&settlement->ash);
    tally_free(&settlement->growth.output);
}

static const Checkpoint *latest(const Settler *settler) {
    return &settler->checkpoints[settler->count - 1];
}

static bool is_open(const Settler *settler) {
    return settler->result->outcome == CENSUS_UNSETTLED;
}

/* Only the start's parity matters to the universe. Leaving out the rest gives room to run on. */
static UniverseState state_at(const Settler *settler, Tree tree, int64_t generation) {
    return (UniverseState){tree, settler->setup.rule, settler->setup.start % 2 + generation};
}

static int64_t population(const Settler *settler) {
    const Uint128 cells = universe_population(settler->universe);
    return (int64_t)MIN(cells, (Uint128)settler->setup.limits.population + 1);
}

static bool add_checkpoint(Settler *settler, Error *error) {
    const UniverseState *state = universe_state(settler->universe);
    if (!ARRAY_RESERVE(settler->checkpoints, settler->capacity, settler->count + 1)) {
        return error_out_of_memory(error);
    }
    if (!node_hold(settler->setup.store, state->tree.root, error)) {
        return false;
    }
    settler->checkpoints[settler->count++] =
        (Checkpoint){state->tree, state->generation - settler->setup.start % 2, population(settler)};
    return true;
}

static bool run_stride(Settler *settler, int64_t generations, Error *error) {
    settler->work -= latest(settler)->population * MIN(generations, LONGEST_COUNTED_STRIDE);
    return universe_advance(settler->universe, generations, &settler->quiet, error) &&
           add_checkpoint(settler, error);
}

static bool read_cells(Settler *settler, Tree tree, Error *error) {
    return live_cells_read(settler->setup.store, tree, &settler->cells, error);
}

static bool foretells(Settler *settler, Tree tree, int64_t generation, bool *right, Error *error) {
    uint64_t sum = 0;
    const bool done =
        read_cells(settler, tree, error) && ash_checksum(&settler->result->ash, shapes_rule(settler->shapes),
                                                         generation, &settler->quiet, &sum, error);
    *right = done && sum == live_cells_checksum(&settler->cells, 0, 0);
    return done;
}

/* The first of the unbroken row of checkpoints, up to the latest, that the objects foretell. It is past the
 * latest if there are none. */
static bool find_first_foretold(Settler *settler, size_t *first, Error *error) {
    bool done = true;
    bool right = true;
    for (*first = settler->count; right && *first > 0; *first -= right) {
        const Checkpoint *checkpoint = &settler->checkpoints[*first - 1];
        if (checkpoint->generation != settler->result->ash.generation) {
            done = foretells(settler, checkpoint->tree, checkpoint->generation, &right, error);
        }
    }
    return done;
}

/* Lowers the result's generation, which is foretold, towards `early`, which is not. */
static bool bisect(Settler *settler, Checkpoint early, Error *error) {
    NodeStore *store = settler->setup.store;
    int64_t *late = &settler->result->generation;
    Tree held = TREE_EMPTY;
    bool done = tree_keep(store, &held, early.tree, error);
    while (done && *late - early.generation > 1) {
        const UniverseState state = state_at(settler, held, early.generation);
        const int64_t middle = early.generation + (*late - early.generation) / 2;
        bool right = false;
        done = universe_set(settler->universe, &state, error) &&
               universe_advance(settler->universe, middle - early.generation, &settler->quiet, error) &&
               foretells(settler, universe_state(settler->universe)->tree, middle, &right, error) &&
               (right || tree_keep(store, &held, universe_state(settler->universe)->tree, error));
        *(right ? late : &early.generation) = middle;
    }
    node_release(store, held.root);
    return done;
}

static bool accept_objects(Settler *settler, size_t first, Error *error) {
    Settlement *result = settler->result;
    result->outcome = CENSUS_SETTLED;
    result->generation = settler->checkpoints[first].generation;
    return first == 0 || result->generation < MIN(settler->exact_from, settler->setup.limits.generations) ||
           bisect(settler, settler->checkpoints[first - 1], error);
}

static bool confirm_objects(Settler *settler, Error *error) {
    const Ash *ash = &settler->result->ash;
    const AshMeetings meetings = ash_meetings(ash);
    settler->work -= meetings.pairs * PAIR_WORK;
    if (meetings.ships > 0) {
        settler->next_meeting = ash->generation + (int64_t)MIN(meetings.soonest, (double)LIFE_LIMIT);
        return true;
    }
    size_t first = 0;
    bool done = find_first_foretold(settler, &first, error);
    bool right = done && first < settler->count;
    const int64_t seen = right ? latest(settler)->generation - settler->checkpoints[first].generation : 0;
    const int64_t period = ash_period(ash, LONGEST_CONFIRMED_PERIOD);
    if (right && seen < period) {
        done = run_stride(settler, round_up(period - seen, STRIDE), error) &&
               foretells(settler, latest(settler)->tree, latest(settler)->generation, &right, error);
    }
    return done && (!right || accept_objects(settler, first, error));
}

/* The settler's parts are those of `generation`. */
static bool try_parts(Settler *settler, int64_t generation, int64_t longest_period, Error *error) {
    Ash *ash = &settler->result->ash;
    ash_clear(ash, generation);
    return ash_add_parts(ash, settler->shapes, &settler->parts, longest_period, 1, error) &&
           (ash->active.count > 0 || confirm_objects(settler, error));
}

static bool try_by_distance(Settler *settler, Error *error) {
    const Checkpoint now = *latest(settler);
    if (now.population != latest(settler)[-1].population || now.generation < settler->next_meeting) {
        return true;
    }
    settler->work -= now.population * DISTANCE_WORK;
    return read_cells(settler, now.tree, error) &&
           parts_by_distance(&settler->cells, &settler->parts, error) &&
           try_parts(settler, now.generation, LONGEST_USUAL_PERIOD, error);
}

/* An object may come back turned, and so take four of its population's periods. */
static bool try_by_behaviour(Settler *settler, int64_t period, Error *error) {
    const Checkpoint now = *latest(settler);
    const int64_t traced =
        round_up(MIN(now.generation, settler->setup.longest_record) / 32, period > 0 ? 2 * period : STRIDE);
    const int64_t work = now.population * 3 * traced * PARTS_WORK;
    if (work > settler->work || now.generation < settler->next_meeting) {
        return true;
    }
    settler->work -= work;
    return read_cells(settler, now.tree, error) &&
           parts_by_behaviour(&settler->cells, shapes_rule(settler->shapes), traced, &(GridCell){0},
                              &settler->quiet, &settler->parts, error) &&
           try_parts(settler, now.generation + traced, 2 * traced, error);
}

/* Growth whose maker cannot be found is believed once two records agree on it, and it has gone on for long
 * or can be followed no further. */
static bool try_growth(Settler *settler, Growth trend, Error *error) {
    Settlement *result = settler->result;
    const bool again = trend.kind == settler->last_trend.kind && trend.period == settler->last_trend.period;
    GrowthStudy study = {.shapes = settler->shapes,
                         .host = &settler->quiet,
                         .record = &settler->record,
                         .is_thorough = again,
                         .work = settler->work / 2,
                         .ash = result->ash};
    result->growth = trend;
    settler->work -= study.work;
    const bool done =
        trend.kind != GROWTH_LINEAR || (read_cells(settler, latest(settler)->tree, error) &&
                                        growth_study(&study, &settler->cells, &result->growth, error));
    settler->work += study.work;
    result->ash = study.ash;
    result->ash.generation += latest(settler)->generation;
    settler->trend_lasts = again && !study.is_temporary;
    if (result->growth.output.count > 0 ||
        (settler->trend_lasts && latest(settler)->generation >= TRUSTED_TREND)) {
        result->outcome = CENSUS_GROWS;
        result->generation = latest(settler)->generation;
    }
    return done;
}

static void record_population(Settler *settler, int64_t cells) {
    settler->record.at[settler->record.count++] = cells;
    settler->work -= cells * RECORD_WORK;
}

/* The engines store a tree after every step, which for a few scattered cells costs more than stepping a list.
 */
static bool extend_record(Settler *settler, size_t count, Error *error) {
    PopulationRecord *record = &settler->record;
    const bool is_small = latest(settler)->population <= MOST_LISTED_CELLS;
    bool done = (ARRAY_RESERVE(record->at, record->capacity, count) || error_out_of_memory(error)) &&
                (!is_small || read_cells(settler, latest(settler)->tree, error));
    int64_t listed = 0;
    while (done && is_small && record->count < count && settler->cells.count <= MOST_LISTED_CELLS) {
        done = live_cells_advance(&settler->cells, shapes_rule(settler->shapes), listed++, 1, &settler->quiet,
                                  error);
        record_population(settler, (int64_t)settler->cells.count);
    }
    done = done && universe_advance(settler->universe, listed, &settler->quiet, error);
    while (done && record->count < count) {
        done = universe_advance(settler->universe, 1, &settler->quiet, error);
        record_population(settler, population(settler));
    }
    return done && add_checkpoint(settler, error);
}

static double mean_population(const PopulationRecord *record) {
    double mean = 0;
    for (size_t i = 0; i < record->count; i++) {
        mean += (double)record->at[i] / (double)record->count;
    }
    return mean;
}

static bool is_too_large(const Settler *settler) {
    return latest(settler)->population > settler->setup.limits.population || settler->work < 0;
}

/* The record doubles until it shows a trend, or is a quarter as long as the run so far. */
static bool try_by_record(Settler *settler, Error *error) {
    const int64_t affordable = settler->work / RECORD_SHARE / RECORD_WORK / (latest(settler)->population + 1);
    const int64_t longest =
        MIN(CLAMP(latest(settler)->generation / 4, STRIDE, settler->setup.longest_record), affordable);
    Growth trend = {0};
    bool done = true;
    settler->record.count = 0;
    for (int64_t length = STRIDE; done && length <= longest && trend.period == 0; length *= 2) {
        done = extend_record(settler, (size_t)length, error);
        if (is_too_large(settler)) {
            return done;
        }
        trend = growth_of_population(&settler->record, shapes_rule(settler->shapes)->cycle);
    }
    /* Oscillators of many periods, side by side, have no common one within reach, but their mean stays put.
     */
    const double mean = mean_population(&settler->record);
    const bool is_level = fabs(mean - settler->last_mean) < mean / 500;
    settler->trend_lasts &= settler->record.count == 0;
    if (done && trend.kind != GROWTH_NONE) {
        done = try_growth(settler, trend, error);
    } else if (done && (trend.period > 0 || is_level)) {
        done = try_by_behaviour(settler, trend.period, error);
    }
    settler->last_trend = trend;
    settler->last_mean = mean;
    return done;
}

/* It takes up to two strides to see that a pattern has settled, or else one more record. */
static bool run_on_plane(Settler *settler, Error *error) {
    const CensusLimits *limits = &settler->setup.limits;
    int64_t next_record = settler->setup.first_record;
    bool done = true;
    for (bool last = false; done && !last && is_open(settler) && !is_too_large(settler);) {
        const int64_t now = latest(settler)->generation;
        const int64_t stride =
            MAX(MIN(now / STRIDES_TO_DOUBLE, limits->generations - now) / STRIDE, 1) * STRIDE;
        last = now >= limits->generations;
        done = host_continue(settler->setup.host, MIN((double)now / (double)(limits->generations + 1), 1),
                             error) &&
               run_stride(settler, stride, error) &&
               (is_too_large(settler) || try_by_distance(settler, error));
        if (done && is_open(settler) && !is_too_large(settler) && (last || now + stride >= next_record)) {
            next_record = 2 * MAX(next_record, now);
            done = try_by_record(settler, error);
        }
    }
    if (done && is_open(settler) && is_too_large(settler)) {
        settler->result->outcome = settler->trend_lasts ? CENSUS_GROWS : CENSUS_TOO_LARGE;
        settler->result->generation = latest(settler)->generation;
    }
    return done;
}

/* Nothing escapes from a bounded grid, so it has settled when it repeats as a whole. */
static bool run_on_grid(Settler *settler, Error *error) {
    const SettlerSetup *setup = &settler->setup;
    const UniverseState start = *universe_state(settler->universe);
    const Topology *grid = &setup->rule.topology;
    const int64_t work = MAX(latest(settler)->population, (int64_t)grid->width * grid->height / 16) + 1;
    const int64_t horizon = MIN(setup->limits.generations, settler->work / work);
    Settlement *result = settler->result;
    Identity identity = {0};
    if (!is_too_large(settler) &&
        !identify(setup->store, &start, horizon, setup->host, &identity, NULL, error)) {
        return false;
    }
    if (identity.kind == IDENTITY_UNKNOWN) {
        const bool cut_short = is_too_large(settler) || horizon < setup->limits.generations;
        result->outcome = cut_short ? CENSUS_TOO_LARGE : CENSUS_UNSETTLED;
        result->generation = is_too_large(settler) ? 0 : horizon;
        return true;
    }
    if (!run_stride(settler, round_up(identity.from, shapes_rule(settler->shapes)->cycle), error)) {
        return false;
    }
    result->outcome =
        latest(settler)->population > setup->limits.population ? CENSUS_TOO_LARGE : CENSUS_SETTLED;
    result->generation = identity.from;
    ash_clear(&result->ash, latest(settler)->generation);
    return result->outcome != CENSUS_SETTLED ||
           (read_cells(settler, latest(settler)->tree, error) &&
            bounded_ash_read(&settler->cells, grid, settler->shapes, &settler->quiet, &result->ash, error));
}

bool settler_run(Settler *settler, Tree tree, int64_t exact_from, Settlement *settlement, Error *error) {
    const SettlerSetup *setup = &settler->setup;
    const UniverseState start = state_at(settler, tree, 0);
    tally_free(&settlement->growth.output);
    *settlement = (Settlement){.generation = setup->limits.generations, .ash = settlement->ash};
    settler->result = settlement;
    settler->exact_from = exact_from;
    settler->work = setup->limits.work;
    settler->next_meeting = 0;
    settler->last_trend = (Growth){0};
    settler->trend_lasts = false;
    settler->last_mean = 0;
    const bool done = universe_set(settler->universe, &start, error) && add_checkpoint(settler, error) &&
                      (setup->rule.topology.kind == TOPOLOGY_INFINITE ? run_on_plane(settler, error)
                                                                      : run_on_grid(settler, error));
    while (settler->count > 0) {
        node_release(setup->store, settler->checkpoints[--settler->count].tree.root);
    }
    if (settlement->outcome == CENSUS_SETTLED && settlement->generation > setup->limits.generations) {
        settlement->outcome = CENSUS_UNSETTLED;
        settlement->generation = setup->limits.generations;
    }
    if (settlement->outcome != CENSUS_GROWS) {
        settlement->growth = (Growth){0};
    }
    if (settlement->outcome != CENSUS_SETTLED && settlement->growth.output.count == 0) {
        ash_clear(&settlement->ash, 0);
    }
    return done;
}
