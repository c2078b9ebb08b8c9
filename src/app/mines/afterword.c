#include "app/mines/mines.h"

#include <stdlib.h>

typedef struct Reviewing {
    Mines *mines;
    MineGame game;
    MineReview review;
} Reviewing;

static bool run_review(void *data, const Host *host, Error *error) {
    Reviewing *reviewing = data;
    return mine_review(&reviewing->game, host, &reviewing->review, error);
}

static void finish_review(void *data, const Error *failure) {
    Reviewing *reviewing = data;
    Mines *mines = reviewing->mines;
    if (failure) {
        app_report(mines->app, NULL, failure);
        mine_review_free(&reviewing->review);
        mine_game_free(&reviewing->game);
    } else {
        mines->afterword.review = reviewing->review;
        mines->afterword.replay = reviewing->game;
    }
    free(reviewing);
}

void mines_begin_afterword(Mines *mines) {
    const MineGame *game = &mines->work->game;
    Reviewing *reviewing = app_allocate(mines->app, sizeof *reviewing);
    Error error;
    if (!reviewing || !app_check(mines->app,
                                 mine_score_of(game, &mines->afterword.score, &error) &&
                                     mine_game_copy(game, &reviewing->game, &error),
                                 &error)) {
        free(reviewing);
        return;
    }
    reviewing->mines = mines;
    Job job = {
        .label = PHRASE("Reviewing the game"), .data = reviewing, .run = run_review, .finish = finish_review};
    job.slot = &mines->afterword.job;
    document_start_job(mines->document, job);
}

void mines_end_afterword(Mines *mines) {
    Afterword *afterword = &mines->afterword;
    jobs_cancel(mines->app->jobs, afterword->job);
    mine_review_free(&afterword->review);
    mine_game_free(&afterword->replay);
    *afterword = (Afterword){0};
}

const MineNote *mines_reviewed_note(const Mines *mines) {
    const Afterword *afterword = &mines->afterword;
    return afterword->stepping ? &afterword->review.notes[afterword->replay.played] : NULL;
}

void mines_review_move(Mines *mines, size_t move) {
    Afterword *afterword = &mines->afterword;
    afterword->stepping = move < afterword->review.count;
    mines->ripple.start = 0;
    if (afterword->stepping) {
        mine_game_seek(&afterword->replay, move);
        mines_bring_into_view(mines, afterword->review.notes[move].cell);
    }
    mines_refresh_advice(mines);
}

/* The moves and the final board make a ring. */
void mines_step_review(Mines *mines, int32_t step, bool notable_only) {
    const MineReview *review = &mines->afterword.review;
    size_t move = mines->afterword.stepping ? mines->afterword.replay.played : review->count;
    do {
        move = (size_t)floor_modulo((int64_t)move + step, (int64_t)review->count + 1);
    } while (notable_only && move < review->count && !mine_note_is_notable(&review->notes[move]));
    mines_review_move(mines, move);
}

void mines_go_on(Mines *mines) {
    MineGame *game = &mines->work->game;
    game->helped[MINE_HELP_UNDO] = true;
    mine_game_seek(game, mines->afterword.stepping ? mines->afterword.replay.played : game->played - 1);
    mines->ripple.start = 0;
    mines_work_changed(mines);
}
