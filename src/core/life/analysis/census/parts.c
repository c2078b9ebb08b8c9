/* Each cell carries a label, and a union-find joins the labels of one part.
 *
 * By behaviour, a cell that is alive, or is about to be, joins all that it sees. That leaves the dead cells
 * that stay dead between two parts or more. Such a contact joins its parts only if one of them alone would
 * bring it to life, as half an aircraft carrier would, and one of two blocks would not. */
#include "core/life/analysis/census/parts.h"

#include "core/life/analysis/census/sweep.h"

enum { ARRANGEMENT_CELLS = 9, MOST_CONTACTS = 1 << 20 };

typedef uint32_t Label;

/* The parts that a place sees, and the cells of its arrangement that belong to each. */
typedef struct Contact {
    Label labels[ARRANGEMENT_CELLS];
    uint16_t cells[ARRANGEMENT_CELLS];
    uint8_t count;
    uint8_t parity;
} Contact;

typedef struct LabelledCells {
    LiveCells cells;
    Label *labels;
    size_t capacity;
} LabelledCells;

typedef struct Tracer {
    const StepRule *rule;
    Label *parents;
    Contact *contacts; /* of three parts or more, which a later join may change */
    size_t contact_count;
    size_t contact_capacity;
    bool failed; /* for lack of memory */
} Tracer;

void parts_free(PatternParts *parts) {
    free(parts->cells);
    free(parts->ends);
    *parts = (PatternParts){0};
}

static Label *count_up(size_t count, Error *error) {
    Label *labels = malloc_or_fail((count + 1) * sizeof *labels, error);
    for (size_t i = 0; labels && i < count; i++) {
        labels[i] = (Label)i;
    }
    return labels;
}

static Label find_root(Label parents[], Label label) {
    while (parents[label] != label) {
        label = parents[label] = parents[parents[label]];
    }
    return label;
}

static void join(Label parents[], Label one, Label other) {
    one = find_root(parents, one);
    other = find_root(parents, other);
    parents[MAX(one, other)] = MIN(one, other);
}

/* A counting sort by label, of which there are `label_count`. `labels` may be `parents`. */
static bool gather(const LiveCells *cells, const Label labels[], Label parents[], size_t label_count,
                   PatternParts *parts, Error *error) {
    parts_free(parts);
    parts->cells = malloc((cells->count + 1) * sizeof *parts->cells);
    parts->ends = calloc(label_count + 1, sizeof *parts->ends);
    if (!parts->cells || !parts->ends) {
        return error_out_of_memory(error);
    }
    size_t *ends = parts->ends;
    for (size_t i = 0; i < cells->count; i++) {
        ends[find_root(parents, labels[i]) + 1]++;
    }
    for (size_t label = 1; label < label_count; label++) {
        ends[label] += ends[label - 1];
    }
    for (size_t i = 0; i < cells->count; i++) {
        parts->cells[ends[find_root(parents, labels[i])]++] = cells->at[i];
    }
    for (size_t label = 0; label < label_count; label++) {
        if (ends[label] > (parts->count > 0 ? ends[parts->count - 1] : 0)) {
            ends[parts->count++] = ends[label];
        }
    }
    return true;
}

static bool comes_before(GridCell cell, int64_t x, int64_t y) {
    return cell.y < y || (cell.y == y && cell.x < x);
}

bool parts_by_distance(const LiveCells *cells, PatternParts *parts, Error *error) {
    Label *parents = count_up(cells->count, error);
    if (!parents) {
        return false;
    }
    size_t firsts[3] = {0};
    for (size_t i = 0; i < cells->count; i++) {
        const GridCell cell = cells->at[i];
        for (int32_t up = 0; up < 3; up++) {
            while (comes_before(cells->at[firsts[up]], cell.x - 2, cell.y - up)) {
                firsts[up]++;
            }
            for (size_t j = firsts[up]; j < i && comes_before(cells->at[j], cell.x + 3, cell.y - up); j++) {
                join(parents, (Label)i, (Label)j);
            }
        }
    }
    const bool done = gather(cells, parents, parents, cells->count, parts, error);
    free(parents);
    return done;
}

static void contact_add(Contact *contact, Label root, uint16_t cells) {
    uint8_t part = 0;
    while (part < contact->count && contact->labels[part] != root) {
        part++;
    }
    contact->count = MAX(contact->count, (uint8_t)(part + 1));
    contact->labels[part] = root;
    contact->cells[part] |= cells;
}

static void join_all(Tracer *tracer, const Contact *contact) {
    for (size_t part = 1; part < contact->count; part++) {
        join(tracer->parents, contact->labels[0], contact->labels[part]);
    }
}

/* Joins a part that would give birth to another, if there are at most `most_parts`. With two there is no
 * choice. True if it joined any. */
static bool prevent_birth(Tracer *tracer, const Contact *contact, size_t most_parts) {
    for (size_t part = 0; contact->count > 1 && contact->count <= most_parts && part < contact->count;
         part++) {
        if (rule_table_get(&tracer->rule->tables[contact->parity], contact->cells[part])) {
            join(tracer->parents, contact->labels[part], contact->labels[part == 0]);
            return true;
        }
    }
    return false;
}

static bool note_contact(Tracer *tracer, const Contact *contact) {
    if (contact->count <= 2) {
        prevent_birth(tracer, contact, 2);
    } else if (tracer->contact_count == MOST_CONTACTS) {
        join_all(tracer, contact);
    } else if (ARRAY_RESERVE(tracer->contacts, tracer->contact_capacity, tracer->contact_count + 1)) {
        tracer->contacts[tracer->contact_count++] = *contact;
    } else {
        return false;
    }
    return true;
}

static bool review_contacts(Tracer *tracer, size_t most_parts) {
    bool joined = false;
    for (size_t i = 0; i < tracer->contact_count; i++) {
        const Contact *noted = &tracer->contacts[i];
        Contact contact = {.parity = noted->parity};
        for (size_t part = 0; part < noted->count; part++) {
            contact_add(&contact, find_root(tracer->parents, noted->labels[part]), noted->cells[part]);
        }
        joined |= prevent_birth(tracer, &contact, most_parts);
    }
    return joined;
}

static void labelled_add(LabelledCells *cells, int64_t x, int64_t y, Label label) {
    const size_t index = cells->cells.count;
    if (index < cells->capacity || ARRAY_RESERVE(cells->labels, cells->capacity, index + 1)) {
        cells->labels[index] = label;
        live_cells_add(&cells->cells, x, y);
    } else {
        cells->cells.failed = true;
    }
}

static void labelled_free(LabelledCells *cells) {
    live_cells_free(&cells->cells);
    free(cells->labels);
}

/* Whether the cells of one row of the neighbourhood all bear that label. */
static bool row_bears(const Sweep *sweep, int32_t row, const Label labels[], Label label) {
    const size_t count = sweep_row_count(sweep->arrangement >> (6 - 3 * row) & 7);
    bool same = true;
    for (size_t i = sweep->next[row] - count; i < sweep->next[row]; i++) {
        same &= labels[i] == label;
    }
    return same;
}

/* Returns the label of a cell that lives there next. */
static Label trace_place(Tracer *tracer, const Sweep *sweep, const Label labels[], uint8_t parity,
                         bool lives) {
    const uint32_t seen = sweep->arrangement & tracer->rule->seen;
    const Label first = labels[sweep_cell(sweep, __builtin_ctz(seen))];
    if (row_bears(sweep, 0, labels, first) && row_bears(sweep, 1, labels, first) &&
        row_bears(sweep, 2, labels, first)) {
        return first;
    }
    Contact contact = {.parity = parity};
    for (uint32_t rest = seen; rest; rest &= rest - 1) {
        const Label label = labels[sweep_cell(sweep, __builtin_ctz(rest))];
        contact_add(&contact, find_root(tracer->parents, label), (uint16_t)(rest & -rest));
    }
    if (lives || seen & RULE_CENTRE) {
        join_all(tracer, &contact);
    } else {
        tracer->failed |= !note_contact(tracer, &contact);
    }
    return find_root(tracer->parents, first);
}

static void trace_step(Tracer *tracer, const LabelledCells *now, uint8_t parity, LabelledCells *next) {
    next->cells.count = 0;
    for (Sweep sweep = sweep_begin(&now->cells); sweep_next(&sweep);) {
        const bool lives = rule_table_get(&tracer->rule->tables[parity], sweep.arrangement);
        const uint32_t seen = sweep.arrangement & tracer->rule->seen;
        if (lives) {
            labelled_add(next, sweep.x, sweep.y, trace_place(tracer, &sweep, now->labels, parity, true));
        } else if (seen & (seen - 1)) {
            trace_place(tracer, &sweep, now->labels, parity, false);
        }
    }
    next->cells.failed |= tracer->failed;
}

/* Leaves `start` as it is. */
static bool trace(Tracer *tracer, const LabelledCells *start, int64_t generations, const Host *host,
                  LabelledCells *end, Error *error) {
    LabelledCells spare = {0};
    const LabelledCells *now = start;
    bool done = true;
    for (int64_t generation = 0; done && generation < generations; generation++) {
        LabelledCells *next = (generations - generation) % 2 != 0 ? end : &spare;
        trace_step(tracer, now, (uint8_t)(generation % 2), next);
        now = next;
        done = live_cells_check(&now->cells, error) && (!host_should_stop(host) || error_cancelled(error));
    }
    labelled_free(&spare);
    return done;
}

static void join_successors(Tracer *tracer, const LabelledCells *before, const LabelledCells *after,
                            GridCell shift) {
    for (size_t i = 0, j = 0; i < before->cells.count && j < after->cells.count;) {
        const GridCell place = {before->cells.at[i].x + shift.x, before->cells.at[i].y + shift.y};
        if (grid_cell_equals(place, after->cells.at[j])) {
            join(tracer->parents, before->labels[i], after->labels[j]);
        }
        const bool behind = comes_before(after->cells.at[j], place.x, place.y);
        j += behind;
        i += !behind;
    }
}

bool parts_by_behaviour(const LiveCells *cells, const StepRule *rule, int64_t generations,
                        const GridCell *shift, const Host *host, PatternParts *parts, Error *error) {
    Tracer tracer = {.rule = rule, .parents = count_up(cells->count, error)};
    const LabelledCells start = {.cells = *cells, .labels = count_up(cells->count, error)};
    LabelledCells middle = {0};
    LabelledCells end = {0};
    bool done = tracer.parents && start.labels && trace(&tracer, &start, generations, host, &middle, error) &&
                trace(&tracer, &middle, generations, host, &end, error);
    if (done && shift) {
        join_successors(&tracer, &start, &middle, *shift);
    }
    for (bool joined = done; joined;) {
        joined = review_contacts(&tracer, 2) || review_contacts(&tracer, ARRANGEMENT_CELLS);
    }
    done = done && gather(&middle.cells, middle.labels, tracer.parents, cells->count, parts, error);
    labelled_free(&middle);
    labelled_free(&end);
    free(start.labels);
    free(tracer.parents);
    free(tracer.contacts);
    return done;
}
