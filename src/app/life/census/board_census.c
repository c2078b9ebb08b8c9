#include "app/life/census/board_census.h"

#include <math.h>

#define DELAY_SECONDS 0.15 /* so that a stroke or a held key starts no job for each of its edits */
#define LONGEST_SECONDS 4.0

enum { STORE_MEBIBYTES = 256 };

typedef struct CensusJob {
    BoardCensus *board;
    Capture *capture;
    CensusResult *result;
} CensusJob;

typedef struct TimeLimit {
    const Host *host;
    double deadline;
} TimeLimit;

static void free_result(CensusResult *result) {
    if (result) {
        census_free(&result->census);
        for (size_t i = 0; i < MOST_SHOWN_KINDS; i++) {
            bit_grid_free(&result->pictures[i]);
        }
        free(result);
    }
}

static bool is_past_limit(void *context) {
    const TimeLimit *limit = context;
    return host_should_stop(limit->host) || system_seconds() > limit->deadline;
}

/* Nobody has asked for it, so it gets one core for a few seconds. */
static bool take_census(PatternDocument *pattern, const Host *host, Census *census, Error *error) {
    TimeLimit limit = {host, system_seconds() + LONGEST_SECONDS};
    const Host limited = {
        .context = &limit, .should_stop = is_past_limit, .threads = 1, .resize_block = host->resize_block};
    node_store_set_budget(pattern->store, STORE_MEBIBYTES * MEBIBYTE);
    return census_take(pattern->store, &pattern->pattern.state, CENSUS_QUICK_LIMITS, &limited, census, error);
}

static bool run_job(void *data, const Host *host, Error *error) {
    CensusJob *job = data;
    PatternDocument *pattern =
        worker_await_capture(job->board->controller->worker, job->capture, host, error);
    CensusResult *result = job->result = pattern ? malloc_or_fail(sizeof *result, error) : NULL;
    if (!result) {
        return false;
    }
    *result = (CensusResult){0};
    bool done = take_census(pattern, host, &result->census, error);
    for (size_t i = 0; done && i < MIN(result->census.kind_count, MOST_SHOWN_KINDS); i++) {
        done = census_kind_picture(&result->census, i, &result->pictures[i], error);
    }
    return done;
}

/* A failure only leaves the panel without a census. */
static void finish_job(void *data, const Error *failure) {
    const CensusJob *job = data;
    ref_release(job->capture);
    if (failure) {
        free_result(job->result);
    } else {
        job->board->result = job->result;
    }
}

static void start_job(BoardCensus *board) {
    const CopyScope scope = board->is_with_ghost ? COPY_WITH_GHOST : COPY_LAST_EDIT;
    CensusJob job = {board, worker_capture(board->controller->worker, scope, &(Error){0}), NULL};
    board->due = INFINITY;
    if (job.capture) {
        document_start_job(board->controller->document, (Job){.lane = JOB_LANE_UNASKED,
                                                              .slot = &board->job,
                                                              .data = &job,
                                                              .data_size = sizeof job,
                                                              .run = run_job,
                                                              .finish = finish_job});
    }
}

/* The pattern that Gridplay starts with gets none until it has run, which keeps the first screen bare. */
static bool wants_census(const BoardCensus *board) {
    const Frame *frame = board->controller->frame;
    const bool is_first_screen = !board->is_asked_for && frame->source->opening == 1 &&
                                 !frame->source->is_own_work && frame->plot.count <= 1;
    const Rule plain = rule_without_marks(&frame->rule);
    const bool has_subject = board->is_with_ghost ? frame->has_ghost && !frame->is_moving : !is_first_screen;
    return has_subject && frame->population <= (Uint128)CENSUS_QUICK_LIMITS.population &&
           step_rule_check(&plain, &(Error){0});
}

static CensusSubject subject_of(const BoardCensus *board) {
    const Frame *frame = board->controller->frame;
    return board->is_with_ghost && frame->has_ghost
               ? (CensusSubject){frame->revision, frame->generation, frame->ghost_box}
           : board->is_with_ghost ? (CensusSubject){0}
                                  : (CensusSubject){.revision = frame->pattern_revision};
}

static bool is_outdated(const BoardCensus *board) {
    const CensusSubject now = subject_of(board);
    return now.revision != board->subject.revision || now.generation != board->subject.generation ||
           !box_equals(now.ghost, board->subject.ghost);
}

void board_census_update(BoardCensus *board, Ui *ui) {
    LifeController *controller = board->controller;
    if (is_outdated(board)) {
        jobs_cancel(controller->document->app->jobs, board->job);
        free_result(board->result);
        *board = (BoardCensus){controller, board->is_with_ghost, subject_of(board),
                               .due = ui->now + DELAY_SECONDS};
    }
    if (isinf(board->due) || life_is_behind(controller) || !wants_census(board)) {
        return;
    }
    if (ui->now < board->due) {
        ui_redraw_at(ui, board->due);
    } else {
        start_job(board);
    }
}

void board_census_hide(BoardCensus *board) {
    if (board->job != NO_JOB) {
        jobs_cancel(board->controller->document->app->jobs, board->job);
        board->due = 0;
    }
}

void board_census_free(BoardCensus *board) {
    free_result(board->result);
}

const Census *board_census_verdict(const BoardCensus *board) {
    const Frame *frame = board->controller->frame;
    if (!board->result || is_outdated(board)) {
        return NULL;
    }
    const Census *census = &board->result->census;
    const bool is_conclusive = census->outcome == CENSUS_SETTLED || census->outcome == CENSUS_GROWS;
    return is_conclusive || frame->generation < census->generation ? census : NULL;
}

const Census *board_census_settled(const BoardCensus *board) {
    const Census *census = board_census_verdict(board);
    const bool has_settled = census && census->outcome == CENSUS_SETTLED &&
                             board->controller->frame->generation >= census->generation;
    return has_settled ? census : NULL;
}

const ObjectKind *board_census_kind_at(const BoardCensus *board, GridCell cell) {
    const Census *census = board_census_settled(board);
    size_t object = CENSUS_NO_OBJECT;
    if (!census ||
        !census_object_at(census, cell, board->controller->frame->generation, &object, &(Error){0}) ||
        object == CENSUS_NO_OBJECT) {
        return NULL;
    }
    return &census->kinds[census_object_kind(census, object)];
}

const ObjectKind *board_census_chosen(const BoardCensus *board) {
    const Census *census = board_census_verdict(board);
    return census && board->has_choice ? &census->kinds[board->chosen] : NULL;
}
