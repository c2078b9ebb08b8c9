/* What is on the board: a game, a layout whose mines are being placed, or a position to study.
 *
 * Each is changed by steps that can be taken back: a game by its moves, the other two by edits. */
#pragma once

#include "core/base/ref_count.h"
#include "core/mines/game/game.h"

typedef enum MineDocumentKind {
    MINE_DOCUMENT_GAME,
    MINE_DOCUMENT_LAYOUT,
    MINE_DOCUMENT_POSITION,
    MINE_DOCUMENT_KIND_COUNT
} MineDocumentKind;

typedef enum MineEditKind { MINE_EDIT_MINE, MINE_EDIT_TILE, MINE_EDIT_MINE_COUNT } MineEditKind;

/* Applying one swaps `value` with what it replaces, so applying it again takes it back. */
typedef struct MineEdit {
    MineEditKind kind;
    Cell cell;
    int32_t value;
} MineEdit;

/* The boards of one opened text, for the user to choose among. It keeps the text, and a board is read again
 * when it is chosen, so ten thousand cost no more than their file. It never changes once it has been read. */
typedef struct MineBoardSet {
    RefCount references;
    bool holds_positions; /* or else fields */
    Buffer text;
    Buffer expected;     /* the output that came with the fields; or empty */
    LineScanner *starts; /* of each board in `text` */
    size_t count;        /* at least 1 */
    size_t capacity;
} MineBoardSet;

/* Only the member that `kind` names is in use. A zeroed MineDocument may be freed. */
typedef struct MineDocument {
    MineDocumentKind kind;
    MineGame game;
    BitGrid layout; /* may be too large to play */
    MinePosition position;

    MineEdit *edits;
    size_t edit_count; /* those past `edited` can be redone */
    size_t edit_capacity;
    size_t edited;

    MineBoardSet *set; /* where it came from; or NULL */
    size_t chosen;     /* its index there */
} MineDocument;

/* A game on `layout`, or the layout itself if that is too large to play. */
bool mine_document_of_layout(MineDocument *document, const BitGrid *layout, Error *error);
/* A game or a layout with the source's mines, which it reveals. Only a layout may have none laid yet. */
bool mine_document_derive(MineDocument *source, MineDocumentKind kind, MineDocument *made, Error *error);
/* Leaves the edits out. */
bool mine_document_copy(const MineDocument *source, MineDocument *copy, Error *error);
void mine_document_free(MineDocument *document);

MineSize mine_document_size(const MineDocument *document);
/* NULL where the mines are unknown, or not yet laid. */
const BitGrid *mine_document_layout(const MineDocument *document);
/* NULL for a layout. */
const MinePosition *mine_document_position(const MineDocument *document);

/* One of the fields of an opened text, whose hints the exercise asks for. */
bool mine_document_is_exercise(const MineDocument *document);
/* A game with no mines yet and no flags: nothing of the user's. */
bool mine_document_is_blank(const MineDocument *document);

/* Both end the ranking of a game that is not over, and return whether they changed anything. */
bool mine_document_mark_helped(MineDocument *document, MineHelp help);
bool mine_document_reveal_mines(MineDocument *document);

/* The edit that turns a mine of the layout, or a flag of the position, on or off. */
MineEdit mine_document_toggle(const MineDocument *document, Cell cell);
bool mine_document_edit(MineDocument *document, MineEdit edit, Error *error);
size_t mine_document_steps_taken(const MineDocument *document);
size_t mine_document_step_count(const MineDocument *document);
void mine_document_seek(MineDocument *document, size_t steps);
