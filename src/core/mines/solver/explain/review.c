#include "core/mines/solver/explain/review.h"

#include "core/mines/solver/analysis.h"

#include <stdlib.h>

/* The game as it stood before the move being judged. */
typedef struct Replay {
    MineGame game;
    /* Of this position or an earlier one. What was certain stays certain, so most moves need no new one. */
    MineAnalysis analysis;
    const Host *host;
} Replay;

static bool was_proved_safe(const Replay *replay, const Neighbours *targets) {
    bool safe = replay->analysis.verdicts != NULL;
    for (int32_t i = 0; safe && i < targets->count; i++) {
        safe = mine_analysis_verdict(&replay->analysis, targets->cells[i]) == MINE_VERDICT_SAFE;
    }
    return safe;
}

static Cell most_to_blame(const Replay *replay, const Neighbours *targets) {
    Cell worst = targets->cells[0];
    double worst_blame = -1;
    for (int32_t i = 0; i < targets->count; i++) {
        const Cell cell = targets->cells[i];
        const double blame =
            mine_analysis_chance(&replay->analysis, cell) + mine_board_has_mine(&replay->game.board, cell);
        if (blame > worst_blame) {
            worst = cell;
            worst_blame = blame;
        }
    }
    return worst;
}

static double least_chance(const MineAnalysis *analysis) {
    double least = 1;
    for (size_t i = 0; i < mine_size_cells(analysis->size); i++) {
        if (analysis->verdicts[i] != MINE_VERDICT_OPEN) {
            least = MIN(least, analysis->chances[i]);
        }
    }
    return least;
}

static MineNote note_on_guess(const Replay *replay, const Neighbours *targets) {
    const MineAnalysis *analysis = &replay->analysis;
    const Cell cell = most_to_blame(replay, targets);
    const MineNoteKind kind = mine_analysis_verdict(analysis, cell) == MINE_VERDICT_MINE
                                  ? MINE_NOTE_KNOWN_MINE
                              : analysis->safe_count > 0 ? MINE_NOTE_NEEDLESS_GUESS
                                                         : MINE_NOTE_FORCED_GUESS;
    return (MineNote){kind, cell, mine_analysis_chance(analysis, cell), least_chance(analysis)};
}

static MineNoteKind judge_flag(const MineGame *game, Cell cell) {
    if (mine_position_at(&game->position, cell) == MINE_TILE_FLAGGED) {
        return MINE_NOTE_FLAG_REMOVED;
    }
    return mine_board_has_mine(&game->board, cell) ? MINE_NOTE_RIGHT_FLAG : MINE_NOTE_WRONG_FLAG;
}

static bool judge(Replay *replay, MineMove move, MineNote *note, Error *error) {
    const MineGame *game = &replay->game;
    *note = (MineNote){.kind = MINE_NOTE_PROVED, .cell = move.cell};
    if (move.action == MINE_ACTION_FLAG || game->state == MINE_GAME_READY) {
        note->kind = move.action == MINE_ACTION_FLAG ? judge_flag(game, move.cell) : MINE_NOTE_FIRST_CLICK;
        return true;
    }
    const Neighbours targets = mine_game_targets(game, move);
    if (was_proved_safe(replay, &targets)) {
        return true;
    }
    mine_analysis_free(&replay->analysis);
    if (!mine_analyze(&game->position, replay->host, &replay->analysis, error)) {
        return false;
    }
    if (!was_proved_safe(replay, &targets)) {
        *note = note_on_guess(replay, &targets);
    }
    return true;
}

static bool judge_all(Replay *replay, const Host *host, MineReview *review, Error *error) {
    for (size_t i = 0; i < review->count; i++) {
        mine_game_seek(&replay->game, i);
        if (!host_continue(host, (double)i / (double)review->count, error) ||
            !judge(replay, replay->game.moves[i], &review->notes[i], error)) {
            return false;
        }
        review->totals[review->notes[i].kind]++;
    }
    return true;
}

bool mine_review(const MineGame *game, const Host *host, MineReview *review, Error *error) {
    *review = (MineReview){.notes = calloc(game->played + 1, sizeof(MineNote)), .count = game->played};
    if (!review->notes) {
        return error_out_of_memory(error);
    }
    /* Progress is the share of the moves, not of any one analysis. */
    Host quiet = host ? *host : (Host){0};
    quiet.progress = NULL;
    Replay replay = {.host = &quiet};
    const bool done = mine_game_copy(game, &replay.game, error) && judge_all(&replay, host, review, error);
    mine_game_free(&replay.game);
    mine_analysis_free(&replay.analysis);
    if (!done) {
        mine_review_free(review);
    }
    return done;
}

void mine_review_free(MineReview *review) {
    free(review->notes);
    *review = (MineReview){0};
}

bool mine_note_is_notable(const MineNote *note) {
    return note->kind == MINE_NOTE_FORCED_GUESS || note->kind == MINE_NOTE_NEEDLESS_GUESS ||
           note->kind == MINE_NOTE_KNOWN_MINE || note->kind == MINE_NOTE_WRONG_FLAG;
}

/* A difference too small to show in a percentage is not worth a remark. */
static bool had_safer_cell(const MineNote *note) {
    return note->chance - note->least_chance > 0.01;
}

Message mine_note_describe(const MineNote *note) {
    switch (note->kind) {
    case MINE_NOTE_FIRST_CLICK: return MESSAGE("The first click.");
    case MINE_NOTE_PROVED: return MESSAGE("A safe move: the numbers proved it.");
    case MINE_NOTE_FORCED_GUESS:
        return had_safer_cell(note)
                   ? MESSAGE(
                         "A forced guess. The chance of a mine was {0:%} here, and {1:%} in the safest cell.",
                         note->chance, note->least_chance)
                   : MESSAGE("A forced guess. The chance of a mine was {0:%}, and no cell was safer.",
                             note->chance);
    case MINE_NOTE_NEEDLESS_GUESS:
        return MESSAGE(
            "A needless guess. The chance of a mine was {0:%}, while another cell was sure to be safe.",
            note->chance);
    case MINE_NOTE_KNOWN_MINE: return MESSAGE("The numbers showed that this cell held a mine.");
    case MINE_NOTE_RIGHT_FLAG: return MESSAGE("A flag on a mine.");
    case MINE_NOTE_WRONG_FLAG: return MESSAGE("A wrong flag: there was no mine here.");
    default: return MESSAGE("A flag was taken off.");
    }
}

Message mine_note_describe_loss(const MineNote *note) {
    switch (note->kind) {
    case MINE_NOTE_KNOWN_MINE: return MESSAGE("This could have been avoided: the numbers showed that mine.");
    case MINE_NOTE_NEEDLESS_GUESS:
        return MESSAGE("This could have been avoided: another cell was sure to be safe.");
    case MINE_NOTE_FORCED_GUESS:
        return had_safer_cell(note)
                   ? MESSAGE("You had to guess. Your cell's chance of a mine was {0:%}; the safest cell's "
                             "was {1:%}.",
                             note->chance, note->least_chance)
                   : MESSAGE("Bad luck. You had to guess, and no cell was safer than yours, at {0:%}.",
                             note->chance);
    default: return MESSAGE("This board's mines were laid before your first click, and it met one.");
    }
}
