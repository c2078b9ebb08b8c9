/* What is on the board: a game, a layout whose mines are being placed, or a position to study.
 *
 * Each is changed by steps that can be taken back: a game by its moves, the other two by edits. */
#pragma once

#include "core/formats/mines/shelf.h"
#include "core/mines/game/game.h"

typedef enum WorkKind { WORK_GAME, WORK_LAYOUT, WORK_POSITION, WORK_KIND_COUNT } WorkKind;

typedef enum EditKind { EDIT_MINE, EDIT_TILE, EDIT_MINE_COUNT } EditKind;

/* Applying one swaps `value` with what it replaces, so applying it again takes it back. */
typedef struct MinesEdit {
    EditKind kind;
    Cell cell;
    int32_t value;
} MinesEdit;

/* Only the member that `kind` names is in use. A zeroed MinesWork may be freed. */
typedef struct MinesWork {
    WorkKind kind;
    MineGame game;
    BitGrid layout; /* may be too large to play */
    MinePosition position;

    MinesEdit *edits;
    size_t edit_count; /* those past `edited` can be redone */
    size_t edit_capacity;
    size_t edited;

    MinesShelf *shelf; /* where it came from; or NULL */
    size_t chosen;
} MinesWork;

/* A game on `layout`, or the layout itself if that is too large to play. */
bool mines_work_of_layout(MinesWork *work, const BitGrid *layout, Error *error);
/* Shares the shelf. */
bool mines_work_of_shelf(MinesWork *work, MinesShelf *shelf, size_t index, Error *error);
/* Leaves the edits out. */
bool mines_work_copy(const MinesWork *source, MinesWork *copy, Error *error);
void mines_work_free(MinesWork *work);

MineSize mines_work_size(const MinesWork *work);
/* NULL where the mines are unknown, or not yet laid. */
const BitGrid *mines_work_layout(const MinesWork *work);

bool mines_work_edit(MinesWork *work, MinesEdit edit, Error *error);
size_t mines_work_steps_taken(const MinesWork *work);
size_t mines_work_step_count(const MinesWork *work);
void mines_work_seek(MinesWork *work, size_t steps);
