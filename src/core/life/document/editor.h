/* The moves that a user makes on a pattern, and applying them to its history. */
#pragma once

#include "core/life/document/history.h"
#include "core/life/rule/bounds.h"

typedef enum PatternEditKind {
    EDIT_TOGGLE, /* the cell at (x, y); starts a stroke */
    EDIT_PAINT,  /* the cell at (x, y), as the stroke's first cell became */
    EDIT_SELECT, /* `box` */
    EDIT_SELECT_ALL,
    EDIT_DESELECT,
    EDIT_CLEAR, /* the selection, or else everything, which starts anew */
    EDIT_CLEAR_OUTSIDE,
    EDIT_RANDOM, /* the selection; else a bounded grid; else `box`, which starts anew */
    EDIT_NUDGE,  /* the selection, by (x, y) */
    EDIT_TURN,   /* the ghost, or else the selection */
    EDIT_PLACE,  /* the ghost, with its middle at (x, y) */
    EDIT_DROP_GHOST,
    EDIT_RULE,
    EDIT_UNDO,
    EDIT_REDO,
} PatternEditKind;

typedef struct PatternEdit {
    PatternEditKind kind;
    int64_t x;
    int64_t y;
    bool continues; /* a nudge is to be undone with the last */
    Box box;
    Orientation orientation;
    uint64_t seed;
    uint32_t source; /* of what starts anew */
    Rule rule;
} PatternEdit;

/* Cells waiting to be placed, with their middle at the origin. */
typedef struct Ghost {
    Tree tree; /* held; empty when there is none */
    Box box;
} Ghost;

typedef struct Editor {
    NodeStore *store;
    History *history;
    Ghost ghost;
    bool paints_alive; /* what the stroke paints */
    /* While a selection is nudged or turned, its cells pass over the others and do not pick them up. */
    Tree lifted;  /* held */
    Tree beneath; /* held */
    Box lifted_box;
} Editor;

enum { EDITOR_RANDOM_LIMIT = 1 << 28 };

bool editor_create(Editor *editor, size_t budget, const Host *host, Error *error);
void editor_free(Editor *editor);

/* Applies it whole or not at all, and may set `warning`. Collects. */
bool editor_apply(Editor *editor, const PatternEdit *edit, Message *warning, Error *error);
/* Makes these cells the ghost. */
bool editor_set_ghost(Editor *editor, Tree tree, Error *error);
