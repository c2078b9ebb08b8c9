#include "core/life/analysis/apgcode.h"

#include "core/grid/turn.h"
#include "core/life/rule/states.h"
#include "core/life/store/tree_edit.h"

#include <string.h>

enum { LONGEST_GAP = 39 };

/* A pattern has no code if its box holds more cells than this, in one phase or in all of them together. */
enum { PHASE_CELL_LIMIT = 1 << 22, TOTAL_CELL_LIMIT = 1 << 28, LEAST_PHASE_CELLS = 1 << 11 };

static void write_gap(int32_t columns, Buffer *out) {
    for (; columns >= 4; columns -= MIN(columns, LONGEST_GAP)) {
        buffer_add_byte(out, 'y');
        buffer_add_byte(out, ascii_digit(MIN(columns, LONGEST_GAP) - 4));
    }
    if (columns > 0) {
        buffer_add_byte(out, "0wx"[columns - 1]);
    }
}

static void write_band(const BitGrid *grid, int32_t top, Buffer *out) {
    const int32_t height = MIN(APGCODE_BAND_HEIGHT, grid->height - top);
    int32_t written = 0;
    for (size_t word = 0; word < grid->stride; word++) {
        uint64_t columns = 0;
        for (int32_t y = 0; y < height; y++) {
            columns |= bit_grid_row(grid, top + y)[word];
        }
        for (; columns; columns &= columns - 1) {
            const int32_t x = (int32_t)word * 64 + __builtin_ctzll(columns);
            uint32_t digit = 0;
            for (int32_t y = 0; y < height; y++) {
                digit |= (uint32_t)bit_grid_get(grid, x, top + y) << y;
            }
            write_gap(x - written, out);
            buffer_add_byte(out, ascii_digit((int32_t)digit));
            written = x + 1;
        }
    }
}

static void write_cells(const BitGrid *grid, Buffer *out) {
    for (int32_t top = 0; top < grid->height; top += APGCODE_BAND_HEIGHT) {
        buffer_add_text(out, top > 0 ? "z" : "");
        write_band(grid, top, out);
    }
}

static bool rule_allows(const Rule *rule, Orientation orientation) {
    for (uint32_t cells = 0; cells < RULE_ARRANGEMENTS; cells++) {
        if (rule_table_get(&rule->table, cells) !=
            rule_table_get(&rule->table, rule_turn_arrangement(cells, orientation))) {
            return false;
        }
    }
    return true;
}

/* For the best code among the phases and orientations. */
typedef struct CodeSearch {
    bool allowed[ORIENTATION_COUNT];
    Buffer best;
    Buffer candidate;
    int64_t cells; /* in the boxes of the phases so far */
} CodeSearch;

static bool is_better(const Buffer *code, const Buffer *best) {
    return code->size == best->size ? strcmp(buffer_text(code), buffer_text(best)) < 0
                                    : best->size == 0 || code->size < best->size;
}

static bool try_orientation(CodeSearch *search, const BitGrid *grid, Orientation orientation, Error *error) {
    BitGrid turned;
    if (!bit_grid_turn(grid, orientation, &turned, error)) {
        return false;
    }
    buffer_truncate(&search->candidate, 0);
    write_cells(&turned, &search->candidate);
    bit_grid_free(&turned);
    if (!buffer_check(&search->candidate, error)) {
        return false;
    }
    if (is_better(&search->candidate, &search->best)) {
        const Buffer beaten = search->best;
        search->best = search->candidate;
        search->candidate = beaten;
    }
    return true;
}

static bool try_phase(CodeSearch *search, NodeStore *store, Tree tree, Error *error) {
    Box box = {0};
    tree_box(store, tree, &box);
    const Int128 area = box_width(box) * box_height(box);
    if (area > PHASE_CELL_LIMIT) {
        search->cells = INT64_MAX;
        return true;
    }
    search->cells += MAX((int64_t)area, LEAST_PHASE_CELLS);
    BitGrid grid = {0};
    bool done = tree_copy_to_grid(store, tree, box, &grid, error);
    for (Orientation orientation = 0; done && orientation < ORIENTATION_COUNT; orientation++) {
        done = !search->allowed[orientation] || try_orientation(search, &grid, orientation, error);
    }
    bit_grid_free(&grid);
    return done;
}

static void write_prefix(const Identity *identity, Uint128 population, Buffer *out) {
    const bool still = identity->kind == IDENTITY_STILL_LIFE;
    buffer_add_text(out, still ? "xs" : identity->kind == IDENTITY_SPACESHIP ? "xq" : "xp");
    buffer_add_integer(out, still ? (Int128)population : identity->period);
    buffer_add_byte(out, '_');
}

bool apgcode_write(NodeStore *store, Universe *universe, const Identity *identity, const Host *host,
                   Buffer *out, Error *error) {
    const UniverseState *state = universe_state(universe);
    CodeSearch search = {0};
    for (Orientation orientation = 0; orientation < ORIENTATION_COUNT; orientation++) {
        search.allowed[orientation] = rule_allows(&state->rule, orientation);
    }
    bool done = true;
    for (int64_t phase = 0; done && phase < identity->period && search.cells <= TOTAL_CELL_LIMIT; phase++) {
        /* A code is read as generation 0, so the odd phases of a rule that alternates have none. */
        const bool has_code = !rule_alternates(&state->rule) || state->generation % 2 == 0;
        done = (!has_code || try_phase(&search, store, states_live_cells(store, state), error)) &&
               universe_advance(universe, 1, host, error);
    }
    if (done && search.cells <= TOTAL_CELL_LIMIT) {
        write_prefix(identity, universe_population(universe), out);
        buffer_add(out, buffer_span(&search.best));
    }
    buffer_free(&search.best);
    buffer_free(&search.candidate);
    return done && buffer_check(out, error);
}
