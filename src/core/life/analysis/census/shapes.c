#include "core/life/analysis/census/shapes.h"

#include "core/life/analysis/apgcode.h"
#include "core/life/analysis/census/object_names.h"
#include "core/life/analysis/census/parts.h"

enum { FIRST_SLOTS = 256, MOST_KEPT_CELLS = 1 << 19, MOST_CODED_AREA = 1 << 22 };

/* A shape that swells beyond this is taken not to come back. */
enum { SWELLING_FACTOR = 8, SWELLING_CELLS = 256 };

struct ShapeTable {
    NodeStore *store;
    Host host;          /* without its progress */
    Universe *universe; /* for apgcodes; made when first needed */
    UniverseState empty;
    StepRule rule;
    StepRule conway;
    Shape **slots; /* open-addressed, a power of two, at most half full */
    size_t slot_count;
    size_t count;
    size_t cell_count;
};

ShapeTable *shapes_create(NodeStore *store, const Rule *rule, int64_t start, const Host *host, Error *error) {
    ShapeTable *table = malloc_or_fail(sizeof *table, error);
    if (table) {
        const Rule conway = rule_conway();
        *table = (ShapeTable){.store = store,
                              .host = host ? *host : (Host){0},
                              .empty = {TREE_EMPTY, *rule, start % 2},
                              .rule = step_rule_make(rule, start),
                              .conway = step_rule_make(&conway, 0)};
        table->empty.rule.topology = (Topology){0};
        table->host.progress = NULL;
    }
    return table;
}

static void forget_shapes(ShapeTable *table) {
    for (size_t i = 0; i < table->slot_count; i++) {
        Shape *shape = table->slots[i];
        if (shape) {
            live_cells_free(&shape->cells);
            buffer_free(&shape->code);
            free(shape->parts);
            free(shape);
        }
    }
    free(table->slots);
    table->slots = NULL;
    table->slot_count = table->count = table->cell_count = 0;
}

void shapes_release_store(ShapeTable *table) {
    universe_free(table->universe);
    table->universe = NULL;
}

void shapes_free(ShapeTable *table) {
    if (table) {
        shapes_release_store(table);
        forget_shapes(table);
        free(table);
    }
}

void shapes_trim(ShapeTable *table) {
    if (table->cell_count > MOST_KEPT_CELLS) {
        forget_shapes(table);
    }
}

const StepRule *shapes_rule(const ShapeTable *table) {
    return &table->rule;
}

static Shape **find_slot(Shape **slots, size_t slot_count, const LiveCells *cells) {
    size_t index = (size_t)(live_cells_checksum(cells, -cells->at[0].x, -cells->at[0].y) >> 32);
    while (slots[index & (slot_count - 1)] &&
           !live_cells_match(&slots[index & (slot_count - 1)]->cells, cells)) {
        index++;
    }
    return &slots[index & (slot_count - 1)];
}

static bool grow(ShapeTable *table, Error *error) {
    const size_t slot_count = MAX(2 * table->slot_count, FIRST_SLOTS);
    Shape **slots = calloc(slot_count, sizeof *slots);
    if (!slots) {
        return error_out_of_memory(error);
    }
    for (size_t i = 0; i < table->slot_count; i++) {
        if (table->slots[i]) {
            *find_slot(slots, slot_count, &table->slots[i]->cells) = table->slots[i];
        }
    }
    free(table->slots);
    table->slots = slots;
    table->slot_count = slot_count;
    return true;
}

static Shape *intern(ShapeTable *table, const LiveCells *cells, Error *error) {
    if (2 * table->count >= table->slot_count && !grow(table, error)) {
        return NULL;
    }
    Shape **slot = find_slot(table->slots, table->slot_count, cells);
    if (*slot) {
        return *slot;
    }
    LiveCells copy = {0};
    if (!live_cells_copy(cells, -cells->at[0].x, -cells->at[0].y, &copy, error) ||
        !(*slot = malloc_or_fail(sizeof **slot, error))) {
        live_cells_free(&copy);
        return NULL;
    }
    **slot = (Shape){.cells = copy};
    table->count++;
    table->cell_count += cells->count;
    return *slot;
}

static bool find_period(const ShapeTable *table, Shape *shape, int64_t longest, Error *error) {
    const size_t most_cells = SWELLING_FACTOR * shape->cells.count + SWELLING_CELLS;
    LiveCells cells = {0};
    bool done = live_cells_copy(&shape->cells, 0, 0, &cells, error);
    shape->tried = longest;
    shape->reach = live_cells_box(&cells);
    for (int64_t age = 1; done && age <= longest && shape->period == 0; age++) {
        done = live_cells_advance(&cells, &table->rule, age - 1, 1, &table->host, error);
        if (!done || cells.count == 0 || cells.count > most_cells) {
            break;
        }
        shape->reach = box_around(shape->reach, live_cells_box(&cells));
        if (age % table->rule.cycle == 0 && live_cells_match(&cells, &shape->cells)) {
            shape->period = age;
            shape->dx = cells.at[0].x;
            shape->dy = cells.at[0].y;
        }
    }
    live_cells_free(&cells);
    return done;
}

static bool write_apgcode(ShapeTable *table, Shape *shape, Error *error) {
    const IdentityKind kind = shape_moves(shape)  ? IDENTITY_SPACESHIP
                              : shape->period > 1 ? IDENTITY_OSCILLATOR
                                                  : IDENTITY_STILL_LIFE;
    const Identity identity = {.kind = kind, .period = shape->period, .dx = shape->dx, .dy = shape->dy};
    BitGrid grid;
    if (!(table->universe || (table->universe = universe_create(table->store, error))) ||
        !live_cells_draw(&shape->cells, &grid, error)) {
        return false;
    }
    UniverseState state = table->empty;
    state.tree = tree_from_grid(table->store, &grid, 0, 0);
    bit_grid_free(&grid);
    universe_prefer(table->universe, ENGINE_TILES);
    return node_store_check(table->store, error) && universe_set(table->universe, &state, error) &&
           apgcode_write(table->store, table->universe, &identity, &table->host, &shape->code, error);
}

static bool write_code(ShapeTable *table, Shape *shape, Error *error) {
    const Box box = live_cells_box(&shape->cells);
    if (box_width(box) * box_height(box) <= MOST_CODED_AREA && !write_apgcode(table, shape, error)) {
        return false;
    }
    if (shape->code.size == 0) {
        const bool still = shape->period == 1 && !shape_moves(shape);
        buffer_add_text(&shape->code, still ? "ov_s" : shape_moves(shape) ? "ov_q" : "ov_p");
        buffer_add_integer(&shape->code, still ? (Int128)shape->cells.count : shape->period);
    }
    return buffer_check(&shape->code, error);
}

/* An object has its name from Life in every rule under which it goes through the same phases. */
static bool give_name(const ShapeTable *table, Shape *shape, Error *error) {
    LiveCells here = {0};
    LiveCells in_life = {0};
    shape->name = object_name(buffer_span(&shape->code));
    bool done = !shape->name || (live_cells_copy(&shape->cells, 0, 0, &here, error) &&
                                 live_cells_copy(&shape->cells, 0, 0, &in_life, error));
    for (int64_t age = 0; done && shape->name && age < shape->period; age++) {
        done = live_cells_advance(&here, &table->rule, age, 1, NULL, error) &&
               live_cells_advance(&in_life, &table->conway, age, 1, NULL, error);
        shape->name = live_cells_match(&here, &in_life) ? shape->name : NULL;
    }
    live_cells_free(&here);
    live_cells_free(&in_life);
    return done;
}

/* `parts` are those of a period later. Unless each keeps pace with the whole, it stays one object. */
static bool adopt_parts(ShapeTable *table, Shape *shape, const PatternParts *parts, Error *error) {
    shape->parts = malloc_or_fail(parts->count * sizeof *shape->parts, error);
    for (size_t i = 0; shape->parts && i < parts->count; i++) {
        const LiveCells cells = parts_get(parts, i);
        const Shape *part = shapes_find(table, &cells, shape->period, error);
        if (!part || part->period == 0 || shape->period % part->period != 0 ||
            part->dx * (shape->period / part->period) != shape->dx ||
            part->dy * (shape->period / part->period) != shape->dy) {
            return part != NULL;
        }
        shape->parts[i] = (PlacedShape){part, {cells.at[0].x - shape->dx, cells.at[0].y - shape->dy}};
    }
    shape->part_count = shape->parts ? parts->count : 0;
    return shape->parts != NULL;
}

static bool divide(ShapeTable *table, Shape *shape, Error *error) {
    const GridCell shift = {shape->dx, shape->dy};
    PatternParts parts = {0};
    const bool done =
        parts_by_behaviour(&shape->cells, &table->rule, shape->period, &shift, &table->host, &parts, error) &&
        (parts.count <= 1 || adopt_parts(table, shape, &parts, error));
    parts_free(&parts);
    return done;
}

static bool study(ShapeTable *table, Shape *shape, int64_t longest, Error *error) {
    return find_period(table, shape, longest, error) &&
           (shape->period == 0 ||
            (divide(table, shape, error) &&
             (shape->part_count > 0 || (write_code(table, shape, error) && give_name(table, shape, error)))));
}

const Shape *shapes_find(ShapeTable *table, const LiveCells *cells, int64_t longest, Error *error) {
    Shape *shape = intern(table, cells, error);
    const bool known = shape && (shape->period > 0 || shape->tried >= longest);
    return known || (shape && study(table, shape, longest, error)) ? shape : NULL;
}
