/* Judges each move of a game by what the player could know when making it. */
#pragma once

#include "core/base/host.h"
#include "core/mines/game/game.h"

typedef enum MineNoteKind {
    MINE_NOTE_FIRST_CLICK,
    MINE_NOTE_PROVED,
    MINE_NOTE_FORCED_GUESS,   /* no cell was known to be safe */
    MINE_NOTE_POOR_GUESS,     /* the same, but it was far riskier than the best guess */
    MINE_NOTE_NEEDLESS_GUESS, /* some other cell was known to be safe */
    MINE_NOTE_KNOWN_MINE,     /* the numbers proved a mine there */
    MINE_NOTE_RIGHT_FLAG,
    MINE_NOTE_WRONG_FLAG,
    MINE_NOTE_FLAG_REMOVED,
    MINE_NOTE_KIND_COUNT,
} MineNoteKind;

typedef struct MineNote {
    MineNoteKind kind;
    Cell cell;        /* the move's; for a chord that was not proved, the fatal or the riskiest it opened */
    double chance;    /* for a guess or a wrong flag: of a mine in `cell` */
    bool is_estimate; /* the chance is rough, and a safe cell may have been missed */
    bool has_better;  /* for a guess that had to be made: the best guess was safer */
    Cell better;
    double better_chance;
    bool
        is_proved; /* for a wrong flag: the numbers showed its cell to be safe, before the move `proved_at` */
    size_t proved_at;
} MineNote;

enum { MINE_REVIEW_PAUSES = 3 };

typedef struct MinePause {
    size_t move; /* that ended it */
    int64_t milliseconds;
    bool is_proved; /* the numbers showed `cell`, on which the move then acted */
    Cell cell;
    Message pattern; /* the hardest step of that proof, or else of the simplest move that there was */
} MinePause;

/* A zeroed MineReview may be freed. */
typedef struct MineReview {
    MineNote *notes; /* one for each move played */
    size_t count;
    size_t totals[MINE_NOTE_KIND_COUNT];
    MinePause pauses[MINE_REVIEW_PAUSES]; /* the longest first */
    size_t pause_count;
} MineReview;

/* For a game whose mines are laid. */
bool mine_review(const MineGame *game, const Host *host, MineReview *review, Error *error);
void mine_review_free(MineReview *review);

/* A guess, a known mine or a wrong flag: what is worth marking. */
bool mine_note_is_notable(const MineNote *note);
/* `move` is the note's own. It calls a better guess "ringed". */
Message mine_note_describe(const MineNote *note, size_t move);
/* For the last move of a lost game: whether the loss could have been avoided. */
Message mine_note_describe_loss(const MineNote *note);
/* NULL unless one of the longest pauses came before the move. */
const MinePause *mine_review_pause_before(const MineReview *review, size_t move);
