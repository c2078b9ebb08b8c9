#include "core/life/document/editor.h"

#include "core/life/engine/universe.h"
#include "core/life/rule/states.h"

/* Copying more than this would keep a document from being shown again at once. */
#define LARGEST_COMPACTED (64 * MEBIBYTE)

bool editor_create(Editor *editor, NodeStore *store, Error *error) {
    *editor = (Editor){store, history_create(store, error), .ghost.tree = TREE_EMPTY, .lifted = TREE_EMPTY,
                       .beneath = TREE_EMPTY};
    return editor->history != NULL;
}

void editor_free(Editor *editor) {
    history_free(editor->history);
    node_store_free(editor->store);
}

/* A store never shrinks, so one that is mostly empty is replaced. */
void editor_compact(Editor *editor) {
    NodeStore *old = editor->store;
    NodeMap copied = {0};
    Error ignored;
    history_drop_caches(editor->history);
    const bool is_sparse = node_store_live_bytes(old) < MIN(node_store_bytes(old) / 4, LARGEST_COMPACTED);
    NodeStore *store = is_sparse ? tree_copy_held(old, &copied, &ignored) : NULL;
    if (store) {
        history_switch_store(editor->history, store, &copied);
        editor->ghost.tree = tree_copy(old, editor->ghost.tree, store, &copied);
        editor->lifted = tree_copy(old, editor->lifted, store, &copied);
        editor->beneath = tree_copy(old, editor->beneath, store, &copied);
        editor->store = store;
        node_store_free(old);
    }
    node_map_free(&copied);
}

bool editor_set_ghost(Editor *editor, Tree tree, const Rule *rule, Error *error) {
    Box box = {0};
    tree_box(editor->store, tree, &box);
    const int64_t dx = -(int64_t)(box.left + box_width(box) / 2);
    const int64_t dy = -(int64_t)(box.bottom - box_height(box) / 2);
    if (!tree_keep(editor->store, &editor->ghost.tree, tree_shift(editor->store, tree, dx, dy), error)) {
        return false;
    }
    editor->ghost = (Ghost){editor->ghost.tree, box_shifted(box, dx, dy), *rule};
    return true;
}

/* The same piece of work under other notes, which it takes over. */
static PatternSource *source_with_notes(const PatternSource *source, PatternNotes *notes, Error *error) {
    PatternSource *other = pattern_source_create(notes, source->opening, true, error);
    if (other) {
        other->clearing = source->clearing;
    }
    pattern_notes_free(notes);
    return other;
}

bool editor_set_notes(Editor *editor, PatternNotes *notes, Error *error) {
    PatternSource *source = source_with_notes(history_now(editor->history)->source, notes, error);
    const bool done = source && history_change_source(editor->history, source, error);
    ref_release(source);
    return done;
}

/* Retained. Changed work is no longer that of the author whom it came with. */
static PatternSource *source_after_edit(PatternSource *source, Error *error) {
    PatternNotes notes;
    if (source->notes.author.size == 0 || source->notes.is_signed) {
        return ref_retain(source);
    }
    return pattern_notes_derive(&source->notes, &notes, error) ? source_with_notes(source, &notes, error)
                                                               : NULL;
}

static bool commit(Editor *editor, HistoryChange kind, const EditState *edited, Error *error) {
    EditState next = *edited;
    next.source = kind == CHANGE_FRESH ? ref_retain(next.source) : source_after_edit(next.source, error);
    const bool done = next.source && node_store_check(editor->store, error) &&
                      history_change(editor->history, kind, &next, error);
    ref_release(next.source);
    return done;
}

/* A change that changes nothing is no undo step. */
static bool commit_if_changed(Editor *editor, HistoryChange kind, const EditState *next, Error *error) {
    return next->state.tree.root == history_now(editor->history)->state.tree.root
               ? node_store_check(editor->store, error)
               : commit(editor, kind, next, error);
}

static bool commit_cells(Editor *editor, HistoryChange kind, Tree tree, Error *error) {
    EditState next = *history_now(editor->history);
    next.state.tree = tree;
    return commit_if_changed(editor, kind, &next, error);
}

static Box grid_of(const Editor *editor) {
    return bounds_of(&history_now(editor->history)->state.rule.topology);
}

static bool paint(Editor *editor, const PatternEdit *edit, Error *error) {
    NodeStore *store = editor->store;
    const Tree tree = history_now(editor->history)->state.tree;
    const Box cell = box_of_cell(edit->at.x, edit->at.y);
    if (!box_contains(grid_of(editor), cell)) {
        return true;
    }
    if (edit->kind == EDIT_TOGGLE) {
        const uint8_t state = brush_state(edit->brush, &history_now(editor->history)->state.rule);
        editor->stroke_state = tree_get(store, tree, edit->at.x, edit->at.y) == state ? 0 : state;
    }
    const bool paints =
        editor->stroke_state > 0 && editor->stroke_state < history_now(editor->history)->state.rule.states;
    const Tree painted = paints ? tree_union(store, tree, tree_solid(store, cell, editor->stroke_state))
                                : tree_erase(store, tree, cell);
    return commit_cells(editor, edit->kind == EDIT_TOGGLE ? CHANGE_EDIT : CHANGE_CONTINUED, painted, error);
}

static bool select_box(Editor *editor, Box box, Error *error) {
    box = box_overlap(box, grid_of(editor));
    history_select(editor->history, box_is_empty(box) ? NULL : &box);
    return node_store_check(editor->store, error);
}

static bool select_all(Editor *editor, Error *error) {
    Box box = BOX_EMPTY;
    tree_box(editor->store, history_now(editor->history)->state.tree, &box);
    return select_box(editor, box, error);
}

/* One with no cells stays as it is. */
static bool shrink_selection(Editor *editor, Error *error) {
    const EditState *now = history_now(editor->history);
    Box box;
    return now->has_selection &&
                   tree_box(editor->store, tree_crop(editor->store, now->state.tree, now->selection), &box)
               ? select_box(editor, box, error)
               : node_store_check(editor->store, error);
}

/* Generation 0 of something new, under the same rule. The old notes no longer apply, though a matrix stays a
 * matrix. */
static bool start_anew(Editor *editor, Tree tree, Error *error) {
    const EditState *now = history_now(editor->history);
    PatternNotes notes = now->source->notes.format == FORMAT_MATRIX ? now->source->notes
                                                                    : (PatternNotes){.format = FORMAT_RLE};
    notes.name = notes.author = notes.comments = notes.expected = (Buffer){0};
    notes.is_signed = false;
    const EditState next = {.state = {tree, now->state.rule, 0},
                            .source = pattern_source_create(&notes, now->source->opening, true, error)};
    if (next.source) {
        next.source->clearing = ++editor->clearings;
    }
    const bool done = next.source && commit(editor, CHANGE_FRESH, &next, error);
    ref_release(next.source);
    return done;
}

static bool clear(Editor *editor, const PatternEdit *edit, Error *error) {
    const bool inside = edit->kind == EDIT_CLEAR;
    const EditState *now = history_now(editor->history);
    if (!now->has_selection) {
        return !inside || start_anew(editor, TREE_EMPTY, error);
    }
    return commit_cells(editor, CHANGE_EDIT,
                        (inside ? tree_erase : tree_crop)(editor->store, now->state.tree, now->selection),
                        error);
}

static bool fill_at_random(Editor *editor, const PatternEdit *edit, Error *error) {
    NodeStore *store = editor->store;
    const EditState *now = history_now(editor->history);
    const Topology *grid = &now->state.rule.topology;
    const Box whole =
        grid->width > 0 && grid->height > 0 ? grid_of(editor) : box_overlap(edit->box, grid_of(editor));
    const Box box = now->has_selection ? now->selection : whole;
    Tree soup = TREE_EMPTY;
    if (!box_is_empty(box) && !random_fill(store, &now->state.rule, box, edit->fill, &soup, error)) {
        return false;
    }
    return now->has_selection
               ? commit_cells(editor, CHANGE_EDIT,
                              tree_union(store, tree_erase(store, now->state.tree, box), soup), error)
               : start_anew(editor, soup, error);
}

static bool is_still_lifted(const Editor *editor) {
    const EditState *now = history_now(editor->history);
    return box_equals(now->selection, editor->lifted_box) &&
           tree_union(editor->store, editor->beneath, editor->lifted).root == now->state.tree.root;
}

/* Turns the selection, and puts its top-left corner at (left, top). */
static bool move_selection(Editor *editor, HistoryChange kind, Orientation orientation, Int128 left,
                           Int128 top, Error *error) {
    NodeStore *store = editor->store;
    EditState next = *history_now(editor->history);
    const Box turned = tree_box_turn(next.selection, orientation);
    const Box grid = grid_of(editor);
    if (left < grid.left || top < grid.top || left + box_width(turned) - 1 > grid.right ||
        top + box_height(turned) - 1 > grid.bottom) {
        return FAIL(error, "the selection would cross the edge of the grid");
    }
    const bool continues = is_still_lifted(editor);
    const Tree lifted = continues ? editor->lifted : tree_crop(store, next.state.tree, next.selection);
    const Tree beneath = continues ? editor->beneath : tree_erase(store, next.state.tree, next.selection);
    const Tree moved =
        tree_shift(store, orientation == ORIENTATION_NONE ? lifted : tree_turn(store, lifted, orientation),
                   left - turned.left, top - turned.top);
    next.state.tree = tree_union(store, beneath, moved);
    next.selection = (Box){(int64_t)left, (int64_t)top, (int64_t)(left + box_width(turned) - 1),
                           (int64_t)(top + box_height(turned) - 1)};
    editor->lifted_box = next.selection;
    return tree_keep(editor->store, &editor->lifted, moved, error) &&
           tree_keep(editor->store, &editor->beneath, beneath, error) &&
           commit(editor, continues ? kind : CHANGE_EDIT, &next, error);
}

static bool nudge(Editor *editor, const PatternEdit *edit, Error *error) {
    const EditState *now = history_now(editor->history);
    return !now->has_selection || move_selection(editor, edit->continues ? CHANGE_CONTINUED : CHANGE_EDIT,
                                                 ORIENTATION_NONE, (Int128)now->selection.left + edit->at.x,
                                                 (Int128)now->selection.top + edit->at.y, error);
}

/* About the middle. Rounding towards zero lets a second quarter turn come back to the same place. */
static bool turn(Editor *editor, Orientation orientation, Error *error) {
    const EditState *now = history_now(editor->history);
    if (editor->ghost.tree.root != NODE_EMPTY) {
        return editor_set_ghost(editor, tree_turn(editor->store, editor->ghost.tree, orientation),
                                &editor->ghost.rule, error);
    }
    const Box box = now->selection;
    const Int128 excess =
        orientation_steps(orientation).swap_axes ? (box_width(box) - box_height(box)) / 2 : 0;
    return !now->has_selection ||
           move_selection(editor, CHANGE_EDIT, orientation, box.left + excess, box.top - excess, error);
}

/* Marks are not lost on a board that has the same rule without them: it takes them on. */
static Tree adapt_ghost(const Editor *editor, Rule *rule, Message *warning) {
    const Ghost *ghost = &editor->ghost;
    const Rule plain[] = {rule_without_marks(rule), rule_without_marks(&ghost->rule)};
    const Tree cells = states_convert(editor->store, ghost->tree, &ghost->rule, rule, warning);
    if (cells.root == ghost->tree.root || !rule_equals_but_for_grid(&plain[0], &plain[1])) {
        return cells;
    }
    rule->family = ghost->rule.family;
    rule->states = ghost->rule.states;
    *warning = MESSAGE("the rule now has {0}, to keep the pasted marks",
                       rule->family == FAMILY_HISTORY ? "History" : "Super");
    return ghost->tree;
}

/* Of two trees with two states: the cells of the first that the second lacks. */
static Tree cells_without(NodeStore *store, Tree tree, Tree other) {
    static const uint8_t MARK[MOST_STATES] = {0, 2};
    static const uint8_t DROP_MARKED[MOST_STATES] = {0, 1, 0};
    return tree_map_states(store, tree_union(store, tree, tree_map_states(store, other, MARK)), DROP_MARKED);
}

static Tree combine(const Editor *editor, Tree board, Tree cells, GridCell at) {
    NodeStore *store = editor->store;
    switch (editor->paste_mode) {
    case PASTE_REPLACE:
        return tree_union(store, tree_erase(store, board, ghost_box_at(&editor->ghost, at)), cells);
    case PASTE_TOGGLE:
        return tree_union(store, cells_without(store, board, cells), cells_without(store, cells, board));
    default: return tree_union(store, board, cells);
    }
}

bool editor_try_ghost(const Editor *editor, GridCell at, UniverseState *state, Message *warning,
                      Error *error) {
    NodeStore *store = editor->store;
    *state = history_now(editor->history)->state;
    const Tree ghost = adapt_ghost(editor, &state->rule, warning);
    const Tree cells = tree_crop(store, tree_shift(store, ghost, at.x, at.y), grid_of(editor));
    const Uint128 lost = tree_population(store, ghost) - tree_population(store, cells);
    const bool is_outside = lost > 0 && cells.root == NODE_EMPTY;
    if (is_outside || (editor->paste_mode == PASTE_TOGGLE && state->rule.states > 2)) {
        *warning = (Message){0};
        return node_store_check(store, error) &&
               (is_outside ? FAIL(error, "that place is outside the grid")
                           : FAIL(error, "a paste can toggle cells only under a rule of two states"));
    }
    *warning = lost > 0 ? bounds_warning(lost) : *warning;
    state->tree = combine(editor, state->tree, cells, at);
    return node_store_check(store, error);
}

static bool place_ghost(Editor *editor, const PatternEdit *edit, Message *warning, Error *error) {
    EditState next = *history_now(editor->history);
    return editor_try_ghost(editor, edit->at, &next.state, warning, error) &&
           commit_if_changed(editor, CHANGE_EDIT, &next, error) &&
           tree_keep(editor->store, &editor->ghost.tree, TREE_EMPTY, error);
}

/* Collects, and leaves the new tree for the caller to hold. */
static bool step_alone(NodeStore *store, UniverseState *part, Error *error) {
    if (rule_alternates(&part->rule)) {
        return FAIL(error, "under this rule the background flashes, so a part cannot step alone");
    }
    Universe *universe = universe_create(store, error);
    const bool done = universe && node_store_check(store, error) && universe_set(universe, part, error) &&
                      universe_advance(universe, 1, NULL, error);
    if (done) {
        part->tree = universe_state(universe)->tree;
    }
    universe_free(universe);
    return done;
}

/* It is not centred again, so that a ship is seen to move. */
static bool step_ghost(Editor *editor, Error *error) {
    Ghost *ghost = &editor->ghost;
    UniverseState part = {ghost->tree, ghost->rule, 0};
    Box box;
    if (!rule_set_grid(&part.rule, &(Topology){0}, error) || !step_alone(editor->store, &part, error)) {
        return false;
    }
    if (!tree_box(editor->store, part.tree, &box)) {
        return FAIL(error, "the pasted cells would all die");
    }
    if (!tree_keep(editor->store, &ghost->tree, part.tree, error)) {
        return false;
    }
    ghost->box = box;
    return true;
}

/* The selection grows to hold its cells, which pass over the others as in a nudge. */
static bool step_selection(Editor *editor, Error *error) {
    NodeStore *store = editor->store;
    EditState next = *history_now(editor->history);
    const bool continues = is_still_lifted(editor);
    const Tree beneath = continues ? editor->beneath : tree_erase(store, next.state.tree, next.selection);
    UniverseState part = next.state;
    part.tree = continues ? editor->lifted : tree_crop(store, part.tree, next.selection);
    if (!tree_keep(store, &editor->beneath, beneath, error) || !step_alone(store, &part, error)) {
        return false;
    }
    Box cells;
    next.selection = tree_box(store, part.tree, &cells) ? box_around(next.selection, cells) : next.selection;
    next.state.tree = tree_union(store, beneath, part.tree);
    editor->lifted_box = next.selection;
    return tree_keep(store, &editor->lifted, part.tree, error) &&
           commit_if_changed(editor, CHANGE_EDIT, &next, error);
}

static bool step_part(Editor *editor, Error *error) {
    return editor->ghost.tree.root != NODE_EMPTY
               ? step_ghost(editor, error)
               : !history_now(editor->history)->has_selection || step_selection(editor, error);
}

/* The stored cells of an odd generation would mean something else at an even one. */
static bool restart(Editor *editor, Error *error) {
    EditState next = *history_now(editor->history);
    if (rule_alternates(&next.state.rule) && next.state.generation % 2 != 0) {
        return FAIL(error, "under this rule only an even generation can become generation 0");
    }
    next.state.generation = 0;
    return commit(editor, CHANGE_FRESH, &next, error);
}

static bool change_rule(Editor *editor, Rule rule, Message *warning, Error *error) {
    if (!rule_set_grid(&rule, &rule.topology, error)) {
        return false;
    }
    EditState next = *history_now(editor->history);
    next.has_selection = next.has_selection && topology_equals(&rule.topology, &next.state.rule.topology);
    *warning = bounds_apply_rule(editor->store, &next.state, &rule);
    return commit(editor, CHANGE_EDIT, &next, error);
}

static bool try_edit(Editor *editor, const PatternEdit *edit, Message *warning, Error *error) {
    switch (edit->kind) {
    case EDIT_TOGGLE:
    case EDIT_PAINT: return paint(editor, edit, error);
    case EDIT_SELECT: return select_box(editor, edit->box, error);
    case EDIT_SELECT_ALL: return select_all(editor, error);
    case EDIT_DESELECT: return select_box(editor, BOX_EMPTY, error);
    case EDIT_SHRINK: return shrink_selection(editor, error);
    case EDIT_CLEAR:
    case EDIT_CLEAR_OUTSIDE: return clear(editor, edit, error);
    case EDIT_RANDOM: return fill_at_random(editor, edit, error);
    case EDIT_NUDGE: return nudge(editor, edit, error);
    case EDIT_TURN: return turn(editor, edit->orientation, error);
    case EDIT_PLACE: return place_ghost(editor, edit, warning, error);
    case EDIT_DROP_GHOST: return tree_keep(editor->store, &editor->ghost.tree, TREE_EMPTY, error);
    case EDIT_PASTE_MODE: editor->paste_mode = edit->paste_mode; break;
    case EDIT_STEP_PART: return step_part(editor, error);
    case EDIT_RESTART: return restart(editor, error);
    case EDIT_RULE: return change_rule(editor, edit->rule, warning, error);
    case EDIT_UNDO: history_move(editor->history, DIRECTION_UNDO); break;
    case EDIT_REDO: history_move(editor->history, DIRECTION_REDO); break;
    }
    return true;
}

bool editor_apply(Editor *editor, const PatternEdit *edit, Message *warning, Error *error) {
    const EditState *now = history_now(editor->history);
    if (!edit_only_selects(edit) && !edit_is_undo_or_redo(edit) &&
        !edit_starts_anew(edit, now->has_selection)) {
        now->source->is_own_work = true;
    }
    history_trim(editor->history);
    if (try_edit(editor, edit, warning, error)) {
        return true;
    }
    if (error->kind != ERROR_MEMORY) {
        return false;
    }
    history_drop_snapshots(editor->history);
    return try_edit(editor, edit, warning, error);
}
