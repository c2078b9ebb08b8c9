#include "app/mines/practice.h"

#include "core/formats/mines/saved_game.h"
#include "io/game_history.h"
#include "platform/system.h"

#include <math.h>

enum { GAMES_SEARCHED = 50 }; /* for mistakes */

static void put_board_away(Practice *practice) {
    if (practice->session.document) {
        advisor_forget(&practice->hints.advisor, false);
        mine_session_free(&practice->session);
        practice->session = (MineSession){0};
    }
}

void practice_stop(Practice *practice) {
    jobs_cancel(practice->document->app->jobs, practice->job);
    put_board_away(practice);
    drills_free(&practice->drills);
    practice->stage = PRACTICE_OFF;
}

static void ask(Practice *practice, size_t index) {
    App *app = practice->document->app;
    const MinePosition *position = &practice->drills.items[index].position;
    MineDocument board = {.kind = MINE_DOCUMENT_POSITION};
    Error error;
    put_board_away(practice);
    if (!app_check(app,
                   mine_position_copy(position, &board.position, &error) &&
                       mine_session_create(&practice->session, &board, &error),
                   &error)) {
        practice_stop(practice);
        return;
    }
    mine_session_toggle_odds(&practice->session);
    practice->hints = (Hints){&practice->session, .advisor.document = practice->document};
    board_view_reset(&practice->view, position->size);
    practice->stage = PRACTICE_ASKING;
    practice->present = index;
    practice->asked_at = app->ui.now;
}

void practice_go_on(Practice *practice) {
    if (practice->present + 1 < practice->drills.count) {
        ask(practice, practice->present + 1);
    } else {
        practice->stage = PRACTICE_DONE;
        hints_dismiss(&practice->hints);
    }
}

void practice_answer(Practice *practice, Cell cell) {
    const Drill *drill = &practice->drills.items[practice->present];
    if (practice->stage != PRACTICE_ASKING || mine_position_at(&drill->position, cell) != MINE_TILE_HIDDEN) {
        return;
    }
    const DrillAnswer answer = {practice->set,
                                mine_analysis_verdict(&drill->analysis, cell) == MINE_VERDICT_SAFE,
                                llround((practice->document->app->ui.now - practice->asked_at) * 1000)};
    skill_add(&practice->round, answer.is_right, answer.milliseconds);
    records_store_update_skills(practice->document->shared, &answer);
    practice->answer = cell;
    practice->answer_time = answer.is_right ? answer.milliseconds : -1;
    if (answer.is_right) {
        practice_go_on(practice);
    } else {
        practice->stage = PRACTICE_MISSED;
        hints_ask_next_move(&practice->hints, HINT_PROOF);
    }
}

typedef struct DrillsJob {
    Practice *practice;
    DrillSet set;
    Drills drills;
    Message set_aside;
} DrillsJob;

/* A game whose file has gone, or is damaged, is passed over. */
static bool add_mistakes_of(DrillsJob *job, int64_t date, Random *random, const Host *host, Error *error) {
    Buffer text = {0};
    MineGame game = {0};
    const bool is_read =
        game_history_read(date, &text, error) && mine_saved_game_read(buffer_span(&text), &game, error);
    const bool done = !is_read || drills_add_mistakes(&job->drills, &game, random, host, error);
    mine_game_free(&game);
    buffer_free(&text);
    return done;
}

static bool run_drills(void *data, const Host *host, Error *error) {
    DrillsJob *job = data;
    Random random = random_seeded(system_random_seed());
    if (job->set != DRILL_MISTAKES) {
        return drills_generate(&job->drills, job->set, &random, host, error);
    }
    GameLog log;
    bool done = game_history_list(&log, &job->set_aside, error);
    for (size_t i = 0; done && i < MIN(log.count, GAMES_SEARCHED); i++) {
        done = add_mistakes_of(job, log.games[log.count - 1 - i].date, &random, host, error);
    }
    game_log_free(&log);
    return done;
}

static void finish_drills(void *data, const Error *failure) {
    DrillsJob *job = data;
    Practice *practice = job->practice;
    App *app = practice->document->app;
    if (!app_check(app, !failure, failure) || job->drills.count == 0) {
        if (!failure) {
            app_notice(app, job->set_aside.id ? job->set_aside
                                              : MESSAGE("Your latest games have no mistakes to practise."));
        }
        drills_free(&job->drills);
        return;
    }
    practice_stop(practice);
    practice->set = job->set;
    practice->drills = job->drills;
    practice->round = (Skill){0};
    practice->answer_time = -1;
    board_view_init(&practice->view);
    ask(practice, 0);
}

void practice_start(Practice *practice, DrillSet set) {
    DrillsJob job = {practice, .set = set};
    document_start_job(practice->document, (Job){.label = PHRASE("Finding positions"),
                                                 .slot = &practice->job,
                                                 .data = &job,
                                                 .data_size = sizeof job,
                                                 .run = run_drills,
                                                 .finish = finish_drills});
}
