/* The moves that a user makes on a pattern, and applying them to its history. */
#pragma once

#include "core/life/document/history.h"
#include "core/life/document/random_fill.h"
#include "core/life/rule/bounds.h"

typedef enum PatternEditKind {
    EDIT_TOGGLE, /* the cell `at`, between 0 and the `brush`; starts a stroke */
    EDIT_PAINT,  /* the cell `at`, as the stroke's first cell became */
    EDIT_SELECT, /* `box` */
    EDIT_SELECT_ALL,
    EDIT_DESELECT,
    EDIT_SHRINK, /* the selection, to its cells */
    EDIT_CLEAR,  /* the selection, or else everything, which starts anew */
    EDIT_CLEAR_OUTSIDE,
    EDIT_RANDOM, /* the selection; else a bounded grid; else `box`, which starts anew */
    EDIT_NUDGE,  /* the selection, by the offset `at` */
    EDIT_TURN,   /* the ghost, or else the selection */
    EDIT_PLACE,  /* the ghost, with its middle on `at` */
    EDIT_DROP_GHOST,
    EDIT_PASTE_MODE,
    EDIT_STEP_PART, /* the ghost, or else the selection, by one generation */
    EDIT_RESTART,   /* the present becomes generation 0 */
    EDIT_RULE,
    EDIT_UNDO,
    EDIT_REDO,
} PatternEditKind;

/* What placing a ghost does to the cells beneath it. */
typedef enum PasteMode {
    PASTE_ADD,
    PASTE_REPLACE, /* all in its box */
    PASTE_TOGGLE,  /* where both have a cell, none is left */
    PASTE_MODE_COUNT,
} PasteMode;

/* What a stroke paints. Zeroed, that is state 1. */
typedef struct Brush {
    uint8_t state; /* as `brush_state` gives it */
    bool erases;
} Brush;

/* State 1 stands in for one that the rule lacks. */
static inline uint8_t brush_state(Brush brush, const Rule *rule) {
    return brush.erases ? 0 : brush.state > 0 && brush.state < rule->states ? brush.state : 1;
}

typedef struct PatternEdit {
    PatternEditKind kind;
    GridCell at;
    Brush brush;
    bool continues; /* a nudge is to be undone with the last */
    Box box;
    Orientation orientation;
    PasteMode paste_mode;
    RandomFill fill;
    Rule rule;
} PatternEdit;

/* Pasted cells that are waiting to be placed, with their middle at the origin. */
typedef struct Ghost {
    Tree tree; /* held; empty when there is none */
    Box box;
    Rule rule; /* that they came under */
} Ghost;

static inline Box ghost_box_at(const Ghost *ghost, GridCell at) {
    return (Box){clamped_sum(ghost->box.left, at.x), clamped_sum(ghost->box.top, at.y),
                 clamped_sum(ghost->box.right, at.x), clamped_sum(ghost->box.bottom, at.y)};
}

typedef struct Editor {
    NodeStore *store;
    History *history;
    Ghost ghost;
    GridCell ghost_place; /* where its middle hovers; the owner sets it */
    PasteMode paste_mode;
    uint8_t stroke_state;
    uint32_t clearings;
    /* While a selection is nudged or turned, its cells pass over the others and do not pick them up. */
    Tree lifted;  /* held */
    Tree beneath; /* held */
    Box lifted_box;
} Editor;

static inline bool edit_is_undo_or_redo(const PatternEdit *edit) {
    return edit->kind == EDIT_UNDO || edit->kind == EDIT_REDO;
}

static inline bool edit_starts_anew(const PatternEdit *edit, bool has_selection) {
    return (edit->kind == EDIT_CLEAR || edit->kind == EDIT_RANDOM) && !has_selection;
}

/* It changes at most what is selected, how a ghost is placed, or whether there is one. */
static inline bool edit_only_selects(const PatternEdit *edit) {
    return edit->kind == EDIT_SELECT || edit->kind == EDIT_SELECT_ALL || edit->kind == EDIT_DESELECT ||
           edit->kind == EDIT_SHRINK || edit->kind == EDIT_DROP_GHOST || edit->kind == EDIT_PASTE_MODE;
}

/* Takes the store over. The editor is to be freed whatever the outcome. */
bool editor_create(Editor *editor, NodeStore *store, Error *error);
void editor_free(Editor *editor);
/* Gives back the memory that only saves time. Undo is kept, but `store` may be another afterwards. */
void editor_compact(Editor *editor);

/* Applies it whole or not at all, and may set `warning`. Collects. */
bool editor_apply(Editor *editor, const PatternEdit *edit, Message *warning, Error *error);
/* Takes the notes over, as one undo step. */
bool editor_set_notes(Editor *editor, PatternNotes *notes, Error *error);
bool editor_set_ghost(Editor *editor, Tree tree, const Rule *rule, Error *error);
/* What placing the ghost on `at` would give. The tree is not held. */
bool editor_try_ghost(const Editor *editor, GridCell at, UniverseState *state, Message *warning,
                      Error *error);
