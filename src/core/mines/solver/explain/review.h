/* Judges each move of a game by what the player could know when making it. */
#pragma once

#include "core/base/host.h"
#include "core/mines/game/game.h"

typedef enum MineNoteKind {
    MINE_NOTE_FIRST_CLICK,
    MINE_NOTE_PROVED,
    MINE_NOTE_FORCED_GUESS,   /* no cell was known to be safe */
    MINE_NOTE_NEEDLESS_GUESS, /* some other cell was */
    MINE_NOTE_KNOWN_MINE,     /* the numbers proved a mine there */
    MINE_NOTE_RIGHT_FLAG,
    MINE_NOTE_WRONG_FLAG,
    MINE_NOTE_FLAG_REMOVED,
    MINE_NOTE_KIND_COUNT,
} MineNoteKind;

typedef struct MineNote {
    MineNoteKind kind;
    Cell cell;     /* the move's; for a chord that was not proved, the fatal or the riskiest it opened */
    double chance; /* for a guess: of a mine in `cell` */
    double least_chance; /* and in the safest cell there was */
} MineNote;

/* A zeroed MineReview may be freed. */
typedef struct MineReview {
    MineNote *notes; /* one for each move played */
    size_t count;
    size_t totals[MINE_NOTE_KIND_COUNT];
} MineReview;

/* For a game whose mines are laid. */
bool mine_review(const MineGame *game, const Host *host, MineReview *review, Error *error);
void mine_review_free(MineReview *review);

/* A guess, a known mine or a wrong flag: what is worth marking. */
bool mine_note_is_notable(const MineNote *note);
Message mine_note_describe(const MineNote *note);
/* For the last move of a lost game: whether the loss could have been avoided. */
Message mine_note_describe_loss(const MineNote *note);
