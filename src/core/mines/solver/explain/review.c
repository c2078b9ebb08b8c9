#include "core/mines/solver/explain/review.h"

#include "core/mines/solver/explain/hint.h"
#include "core/mines/solver/follower.h"
#include "core/mines/solver/guess/guess.h"

#include <stdlib.h>

/* How much riskier than the best a guess must be to earn a remark, and to count as poor. */
#define NOTED_RISK 0.01
#define POOR_RISK 0.05
enum { SHORTEST_PAUSE = 500 };

/* The game as it stood before the move being judged. */
typedef struct Replay {
    MineGame game;
    MineFollower follower;
} Replay;

static CellStatus status_of(const Replay *replay, Cell cell) {
    const SolverGrid *grid = replay->follower.solver.grid;
    return grid->cells[cell_index(grid, cell)].status;
}

/* The fatal target, or else the riskiest. */
static void find_most_to_blame(Replay *replay, const Neighbours *targets, MineNote *note) {
    double worst_blame = -1;
    for (int32_t i = 0; i < targets->count; i++) {
        const Cell cell = targets->cells[i];
        const double chance = mine_follower_chance(&replay->follower, cell);
        const double blame =
            chance + mine_board_has_mine(&replay->game.board, cell) + (status_of(replay, cell) != CELL_SAFE);
        if (blame > worst_blame) {
            note->cell = cell;
            note->chance = chance;
            worst_blame = blame;
        }
    }
}

static double least_chance(const MineSolver *solver) {
    double least = 1;
    for (CellIndex index = 0; index < solver->grid->index_count; index++) {
        if (cell_is(solver->grid, index, CELL_UNKNOWN)) {
            least = MIN(least, solver->chances[index]);
        }
    }
    return least;
}

/* The best guess is not always the safest, so a risk that it takes too is no fault. */
static void compare_with_best(MineSolver *solver, MineNote *note) {
    if (note->chance - least_chance(solver) <= NOTED_RISK) {
        return;
    }
    const CellIndex best = mine_guess_choose(solver, MINE_ANALYSIS_EXACT).index;
    note->better = cell_at(solver->grid, best);
    note->better_chance = solver->chances[best];
    note->has_better = note->chance - note->better_chance > NOTED_RISK;
    note->kind = note->chance - note->better_chance > POOR_RISK ? MINE_NOTE_POOR_GUESS : note->kind;
}

static void judge_opening(Replay *replay, const Neighbours *targets, MineNote *note) {
    MineFollower *follower = &replay->follower;
    const Cell clicked = note->cell;
    find_most_to_blame(replay, targets, note);
    const CellStatus status = status_of(replay, note->cell);
    if (status == CELL_SAFE) {
        *note = (MineNote){.kind = MINE_NOTE_PROVED, .cell = clicked};
        return;
    }
    note->is_estimate = status == CELL_UNKNOWN && !follower->is_exact;
    note->kind = status == CELL_MINE        ? MINE_NOTE_KNOWN_MINE
                 : follower->safe_count > 0 ? MINE_NOTE_NEEDLESS_GUESS
                                            : MINE_NOTE_FORCED_GUESS;
    if (note->kind == MINE_NOTE_FORCED_GUESS && follower->is_exact) {
        compare_with_best(&follower->solver, note);
    }
}

static void judge_flag(Replay *replay, MineNote *note) {
    if (mine_position_at(&replay->game.position, note->cell) == MINE_TILE_FLAGGED) {
        note->kind = MINE_NOTE_FLAG_REMOVED;
    } else if (mine_board_has_mine(&replay->game.board, note->cell)) {
        note->kind = MINE_NOTE_RIGHT_FLAG;
    } else {
        note->kind = MINE_NOTE_WRONG_FLAG;
        note->chance = mine_follower_chance(&replay->follower, note->cell);
        note->is_estimate = note->chance > 0 && !replay->follower.is_exact;
    }
}

static MineNote judge(Replay *replay, MineMove move, const Neighbours *targets) {
    MineNote note = {.kind = MINE_NOTE_FIRST_CLICK, .cell = move.cell};
    if (move.action == MINE_ACTION_FLAG) {
        judge_flag(replay, &note);
    } else if (replay->game.state != MINE_GAME_READY) {
        judge_opening(replay, targets, &note);
    }
    return note;
}

static void find_pauses(const MineGame *game, MineReview *review) {
    for (size_t move = 1; move < game->played; move++) {
        const int64_t length = game->moves[move].milliseconds - game->moves[move - 1].milliseconds;
        size_t place = review->pause_count;
        for (; place > 0 && review->pauses[place - 1].milliseconds < length; place--) {
            if (place < MINE_REVIEW_PAUSES) {
                review->pauses[place] = review->pauses[place - 1];
            }
        }
        if (place < MINE_REVIEW_PAUSES && length >= SHORTEST_PAUSE) {
            review->pauses[place] = (MinePause){.move = move, .milliseconds = length};
            review->pause_count = MIN(review->pause_count + 1, MINE_REVIEW_PAUSES);
        }
    }
}

static bool name_pattern(const MineGame *game, const Host *host, MinePause *pause, Error *error) {
    MineAnalysis analysis = {0};
    MineHint hint = {0};
    const MinePosition *position = &game->position;
    pause->cell = mine_game_targets(game, game->moves[pause->move]).cells[0];
    bool done = mine_analyze(position, host, &analysis, error) &&
                mine_hint_explain(position, &analysis, pause->cell, host, &hint, error);
    pause->is_proved = hint.step_count > 0;
    if (done && !pause->is_proved && analysis.safe_count > 0) {
        done = mine_hint_next(position, &analysis, host, &hint, error);
    }
    pause->pattern = hint.step_count > 0 ? mine_hint_hardest_step(&hint)->title : MESSAGE("No safe move");
    mine_hint_free(&hint);
    mine_analysis_free(&analysis);
    return done;
}

static bool name_patterns_at(const Replay *replay, size_t move, MineReview *review, Error *error) {
    bool done = true;
    for (size_t i = 0; i < review->pause_count; i++) {
        if (review->pauses[i].move == move) {
            done = name_pattern(&replay->game, replay->follower.solver.host, &review->pauses[i], error);
        }
    }
    return done;
}

static void prove_wrong_flags(const MineFollower *follower, MineReview *review) {
    for (size_t move = 0; move < review->count; move++) {
        MineNote *note = &review->notes[move];
        const size_t proved_at = follower->proved_at[cell_index(follower->solver.grid, note->cell)];
        if (note->kind == MINE_NOTE_WRONG_FLAG && proved_at < review->count) {
            note->is_proved = true;
            note->proved_at = MAX(proved_at, move);
        }
    }
}

static bool judge_all(Replay *replay, const Host *host, MineReview *review, Error *error) {
    MineGame *game = &replay->game;
    mine_game_seek(game, 0);
    for (size_t i = 0; i < review->count; i++) {
        const Neighbours targets = mine_game_targets(game, game->moves[i]);
        if (!host_continue(host, (double)i / (double)review->count, error) ||
            !name_patterns_at(replay, i, review, error)) {
            return false;
        }
        if (i + 1 == review->count) { /* how a game ended matters most */
            mine_follower_solve(&replay->follower);
        }
        review->notes[i] = judge(replay, game->moves[i], &targets);
        review->totals[review->notes[i].kind]++;
        mine_game_seek(game, i + 1);
        mine_follower_follow(&replay->follower, game, &targets);
    }
    prove_wrong_flags(&replay->follower, review);
    return true;
}

bool mine_review(const MineGame *game, const Host *host, MineReview *review, Error *error) {
    *review = (MineReview){.notes = calloc(game->played + 1, sizeof(MineNote)), .count = game->played};
    if (!review->notes) {
        return error_out_of_memory(error);
    }
    find_pauses(game, review);
    /* Progress is the share of the moves, not of any one analysis. */
    Host quiet = host ? *host : (Host){0};
    quiet.progress = NULL;
    Replay replay = {0};
    bool done = mine_follower_start(&replay.follower, game->size, &quiet) &&
                mine_game_copy(game, &replay.game, error) && judge_all(&replay, host, review, error);
    done &= mine_solver_finish(&replay.follower.solver, error);
    mine_game_free(&replay.game);
    if (!done) {
        mine_review_free(review);
    }
    return done;
}

void mine_review_free(MineReview *review) {
    free(review->notes);
    *review = (MineReview){0};
}

const MinePause *mine_review_pause_before(const MineReview *review, size_t move) {
    for (size_t i = 0; i < review->pause_count; i++) {
        if (review->pauses[i].move == move) {
            return &review->pauses[i];
        }
    }
    return NULL;
}

bool mine_note_is_notable(const MineNote *note) {
    return (note->kind >= MINE_NOTE_FORCED_GUESS && note->kind <= MINE_NOTE_KNOWN_MINE) ||
           note->kind == MINE_NOTE_WRONG_FLAG;
}

static Message describe_forced_guess(const MineNote *note) {
    if (note->is_estimate) {
        return MESSAGE(
            "A guess, in a position too large to work out exactly. The chance of a mine was roughly {0:%}.",
            note->chance);
    }
    return note->has_better
               ? MESSAGE("A forced guess, and a fair one. The chance of a mine was {0:%} here, and {1:%} in "
                         "the best guess, which is ringed.",
                         note->chance, note->better_chance)
               : MESSAGE("A forced guess. The chance of a mine was {0:%}, and the best guess was no safer.",
                         note->chance);
}

static Message describe_wrong_flag(const MineNote *note, size_t move) {
    if (note->is_proved && note->proved_at == move) {
        return MESSAGE("A wrong flag: the numbers showed that this cell was safe.");
    }
    return note->is_proved ? MESSAGE("A wrong flag. It was a guess, with a {0:%} chance of being right. By "
                                     "move {1:,} the numbers showed that the cell was safe.",
                                     note->chance, note->proved_at + 1)
                           : MESSAGE("A wrong flag. It was a guess, with a {0:%} chance of being right, and "
                                     "the numbers never settled it.",
                                     note->chance);
}

Message mine_note_describe(const MineNote *note, size_t move) {
    switch (note->kind) {
    case MINE_NOTE_FIRST_CLICK: return MESSAGE("The first click.");
    case MINE_NOTE_PROVED: return MESSAGE("A safe move: the numbers proved it.");
    case MINE_NOTE_FORCED_GUESS: return describe_forced_guess(note);
    case MINE_NOTE_POOR_GUESS:
        return MESSAGE("A poor guess. The chance of a mine was {0:%} here, but only {1:%} in the best guess, "
                       "which is ringed.",
                       note->chance, note->better_chance);
    case MINE_NOTE_NEEDLESS_GUESS:
        return note->is_estimate ? MESSAGE("A needless guess. The chance of a mine was roughly {0:%}, while "
                                           "another cell was sure to be safe.",
                                           note->chance)
                                 : MESSAGE("A needless guess. The chance of a mine was {0:%}, while another "
                                           "cell was sure to be safe.",
                                           note->chance);
    case MINE_NOTE_KNOWN_MINE: return MESSAGE("The numbers showed that this cell held a mine.");
    case MINE_NOTE_RIGHT_FLAG: return MESSAGE("A flag on a mine.");
    case MINE_NOTE_WRONG_FLAG: return describe_wrong_flag(note, move);
    default: return MESSAGE("A flag was taken off.");
    }
}

Message mine_note_describe_loss(const MineNote *note) {
    switch (note->kind) {
    case MINE_NOTE_KNOWN_MINE: return MESSAGE("This could have been avoided: the numbers showed that mine.");
    case MINE_NOTE_NEEDLESS_GUESS:
        return MESSAGE("This could have been avoided: another cell was sure to be safe.");
    case MINE_NOTE_POOR_GUESS:
    case MINE_NOTE_FORCED_GUESS:
        return note->is_estimate ? describe_forced_guess(note)
               : note->has_better
                   ? MESSAGE("You had to guess. Your cell's chance of a mine was {0:%}; the best guess's was "
                             "{1:%}.",
                             note->chance, note->better_chance)
                   : MESSAGE(
                         "Bad luck. You had to guess, and the best guess was no safer than yours, at {0:%}.",
                         note->chance);
    default: return MESSAGE("This board's mines were laid before your first click, and it met one.");
    }
}
