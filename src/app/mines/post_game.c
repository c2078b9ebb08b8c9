#include "app/mines/post_game.h"

typedef struct ReviewJob {
    const PostGame *post_game;
    MineGame game;
    MineReview review;
} ReviewJob;

static bool run_review(void *data, const Host *host, Error *error) {
    ReviewJob *job = data;
    return mine_review(&job->game, host, &job->review, error);
}

static void finish_review(void *data, const Error *failure) {
    ReviewJob *job = data;
    if (app_check(job->post_game->document->app, !failure, failure)) {
        mine_session_set_review(job->post_game->session, job->review, job->game);
    } else {
        mine_review_free(&job->review);
        mine_game_free(&job->game);
    }
}

void post_game_start(PostGame *post_game) {
    const MineGame *game = &post_game->session->document->game;
    if (!mine_game_is_over(game) || post_game->session->review.count > 0 || post_game->job != NO_JOB) {
        return;
    }
    ReviewJob job = {.post_game = post_game};
    Error error;
    const bool ready =
        mine_score_of(game, &post_game->score, &error) && mine_game_copy(game, &job.game, &error);
    if (app_check(post_game->document->app, ready, &error)) {
        document_start_job(post_game->document, (Job){.label = PHRASE("Reviewing the game"),
                                                      .slot = &post_game->job,
                                                      .data = &job,
                                                      .data_size = sizeof job,
                                                      .run = run_review,
                                                      .finish = finish_review});
    }
}

void post_game_stop(PostGame *post_game) {
    jobs_cancel(post_game->document->app->jobs, post_game->job);
    post_game->result = 0;
}

void post_game_record(PostGame *post_game) {
    const MineGame *game = &post_game->session->document->game;
    if (mine_game_is_ranked(game)) {
        records_store_update(post_game->records, game);
        post_game->result = post_game->records->last_result;
    }
    records_store_add_to_history(post_game->records, game);
}

bool post_game_is_best_time(const PostGame *post_game) {
    return post_game->result != 0 && post_game->result == post_game->records->last_best;
}
