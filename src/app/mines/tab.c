#include "app/mines/tab.h"

#include "app/mines/options.h"
#include "core/mines/solver/generate/generate.h"
#include "platform/system.h"

#include <math.h>
#include <stdlib.h>

#define FRAME_SECONDS (1.0 / 60)

/* After any change of the board, forwards or back. */
static void follow_board(MinesTab *tab) {
    tab->revision += tab->session.document->kind == MINE_DOCUMENT_LAYOUT;
    jobs_cancel(tab->document->app->jobs, tab->laying);
    post_game_stop(&tab->post_game);
    post_game_start(&tab->post_game);
    hints_refresh(&tab->hints);
}

static void follow_new_board(MinesTab *tab) {
    tab->revision++;
    tutor_leave_lesson(&tab->tutor);
    practice_stop(&tab->practice);
    advisor_forget(&tab->hints.advisor, false);
    board_view_reset(&tab->view, mine_document_size(tab->session.document));
    follow_board(tab);
}

/* After a move or an edit. A first click is none until its mines have been laid. */
static void follow_step(MinesTab *tab) {
    follow_board(tab);
    if (mine_document_step_count(tab->session.document) > 0) {
        document_edited(tab->document);
    }
}

MinesTab *mines_tab_create(Document *document, MineDocument *board, Error *error) {
    MinesTab *tab = calloc(1, sizeof *tab);
    if (!(tab ? mine_session_create(&tab->session, board, error) : error_out_of_memory(error))) {
        mine_document_free(board);
        free(tab);
        return NULL;
    }
    tab->document = document;
    tab->hints = (Hints){&tab->session, .advisor.document = document};
    tab->post_game = (PostGame){document, &tab->session, .records = document->shared};
    tab->practice.document = document;
    board_view_init(&tab->view);
    follow_new_board(tab);
    return tab;
}

void mines_tab_replace(MinesTab *tab, MineDocument *board) {
    mine_session_replace(&tab->session, board);
    follow_new_board(tab);
}

void mines_tab_free(void *state) {
    MinesTab *tab = state;
    advisor_forget(&tab->hints.advisor, false);
    tutor_free(&tab->tutor);
    practice_stop(&tab->practice);
    mine_session_free(&tab->session);
    free(tab);
}

void mines_tab_undo(void *state, Direction direction) {
    MinesTab *tab = state;
    const bool is_other_board = mine_history_leaves_document(&tab->session.history, direction);
    tutor_leave_lesson(&tab->tutor);
    practice_stop(&tab->practice);
    mine_session_undo(&tab->session, direction);
    tab->view.ripple.start = 0;
    if (is_other_board) {
        document_forget_file(tab->document);
        follow_new_board(tab);
    } else {
        follow_board(tab);
    }
}

void mines_tab_set_paused(MinesTab *tab, bool paused) {
    if (mine_session_set_paused(&tab->session, paused)) {
        tab->view.press = PRESS_NONE;
        document_changed(tab->document);
        ui_redraw_at(&tab->document->app->ui, 0);
    }
}

void mines_tab_pause_if_ranked(void *state) {
    MinesTab *tab = state;
    tab->view.press = PRESS_NONE;
    if (mine_game_is_ranked(&tab->session.document->game)) {
        mines_tab_set_paused(tab, true);
    }
}

static void follow_move(MinesTab *tab, MineMoveResult result, const Error *error) {
    if (result != MINE_MOVE_NOTHING) {
        follow_step(tab);
    }
    if (result != MINE_MOVE_NOTHING && mine_session_is_over(&tab->session) && !tab->session.was_watched) {
        post_game_record(&tab->post_game);
    }
    app_check(tab->document->app, result != MINE_MOVE_FAILED, error);
}

static void start_ripple(MinesTab *tab, Cell centre) {
    board_view_start_ripple(&tab->view, &tab->session.document->game.position, centre,
                            tab->document->app->ui.now);
}

typedef struct LayingJob {
    MinesTab *tab;
    MineBoardSpec spec;
    BitGrid layout;
} LayingJob;

static bool run_laying(void *data, const Host *host, Error *error) {
    LayingJob *job = data;
    Random random = random_seeded(system_random_seed());
    return mine_generate(&job->spec, &random, host, &job->layout, error);
}

static void finish_laying(void *data, const Error *failure) {
    LayingJob *job = data;
    MinesTab *tab = job->tab;
    Error error;
    if (app_check(tab->document->app, !failure, failure)) {
        start_ripple(tab, job->spec.start);
        follow_move(tab, mine_session_lay(&tab->session, &job->layout, job->spec.start, &error), &error);
    } else {
        mine_session_set_watching(&tab->session, false);
    }
    bit_grid_free(&job->layout);
}

/* After a click on `cell`, which may have been the game's first. */
static void follow_click(MinesTab *tab, Cell cell, MineMoveResult result, const Error *error) {
    follow_move(tab, result, error);
    if (result == MINE_MOVE_NEEDS_MINES) {
        const MineGame *game = &tab->session.document->game;
        LayingJob job = {tab, .spec = {game->size, cell, MINE_FIRST_CLICK_OPENING,
                                       mine_kind_is_no_guess(game->kind), mine_kind_grade(game->kind)}};
        document_start_job(tab->document, (Job){.label = PHRASE("Laying the mines"),
                                                .slot = &tab->laying,
                                                .data = &job,
                                                .data_size = sizeof job,
                                                .run = run_laying,
                                                .finish = finish_laying});
    }
}

void mines_tab_move(MinesTab *tab, MineAction action, Cell cell) {
    Error error;
    if (tab->session.activity == MINE_PAUSED) {
        mines_tab_set_paused(tab, false);
    } else if (tab->laying == NO_JOB) {
        if (mine_game_allows(&tab->session.document->game, (MineMove){action, cell, 0})) {
            start_ripple(tab, cell);
        }
        follow_click(tab, cell, mine_session_move(&tab->session, action, cell, &error), &error);
    }
}

void mines_tab_open_or_chord(MinesTab *tab, Cell cell) {
    const bool is_open = mine_tile_is_open(mine_position_at(&tab->session.document->game.position, cell));
    Error error;
    const MineMoveResult flagged = mines_option(tab->document->app, MINES_FLAG_AROUND)
                                       ? mine_session_flag_around(&tab->session, cell, &error)
                                       : MINE_MOVE_NOTHING;
    if (flagged != MINE_MOVE_NOTHING) {
        follow_move(tab, flagged, &error);
    } else {
        mines_tab_move(tab, is_open ? MINE_ACTION_CHORD : MINE_ACTION_OPEN, cell);
    }
}

void mines_tab_mark(MinesTab *tab, Cell cell) {
    Error error;
    if (mines_option(tab->document->app, MINES_QUESTION_MARKS) && tab->session.activity == MINE_PLAYING &&
        tab->laying == NO_JOB) {
        follow_move(tab, mine_session_cycle_mark(&tab->session, cell, &error), &error);
    } else {
        mine_game_set_question(&tab->session.document->game, cell, false);
        mines_tab_move(tab, MINE_ACTION_FLAG, cell);
    }
}

static void follow_hint(MinesTab *tab, const MineHint *hint) {
    Error error;
    if (tab->laying == NO_JOB) {
        start_ripple(tab, hint->cell);
        follow_click(tab, hint->cell, mine_session_follow_hint(&tab->session, hint, &error), &error);
    }
}

/* Flags are not trusted, so the best guess may lie under one, which would block it. */
static void offer_guess(MinesTab *tab, Cell cell) {
    if (mine_position_at(&tab->session.document->game.position, cell) == MINE_TILE_FLAGGED) {
        mines_tab_move(tab, MINE_ACTION_FLAG, cell);
        hints_ask_next_move(&tab->hints, HINT_PROOF);
    }
    board_view_put_cursor(&tab->view, cell);
    app_notice(tab->document->app,
               MESSAGE("The guess is yours to make: click a cell, or press Space for this one."));
}

void mines_tab_advance_hint(MinesTab *tab) {
    mines_tab_set_paused(tab, false);
    mine_session_set_watching(&tab->session, false);
    const MineHint *hint = hints_advance(&tab->hints);
    if (hint && hint->kind == MINE_HINT_GUESS) {
        offer_guess(tab, hint->cell);
    } else if (hint) {
        follow_hint(tab, hint);
    }
}

void mines_tab_toggle_odds(MinesTab *tab) {
    mine_session_toggle_odds(&tab->session);
    document_changed(tab->document);
    if (tab->hints.display.stage == HINT_OFF || tab->hints.display.stage == HINT_POINTED) {
        hints_dismiss(&tab->hints);
    }
}

void mines_tab_toggle_watching(MinesTab *tab) {
    const bool starts = !mine_session_is_watching(&tab->session);
    mines_tab_set_paused(tab, false);
    if (starts && tab->session.activity != MINE_PLAYING) {
        app_run(tab->document->app, "new");
    }
    mine_session_set_watching(&tab->session, starts);
    hints_dismiss(&tab->hints);
}

static void play_when_due(MinesTab *tab, Ui *ui) {
    const MineHint *hint = hints_shown(&tab->hints);
    if (!hint || hint->kind == MINE_HINT_NONE) {
        mine_session_set_watching(&tab->session, false);
        return;
    }
    const double due = hints_due(&tab->hints);
    ui_redraw_at(ui, due);
    if (ui->now >= due) {
        follow_hint(tab, hint);
    }
}

static void follow_review(MinesTab *tab) {
    const MineNote *note = mine_session_reviewed_note(&tab->session);
    if (note) {
        board_view_reveal(&tab->view, note->cell);
    }
    tab->view.ripple.start = 0;
    hints_refresh(&tab->hints);
}

static void tick_view(MinesTab *tab, Ui *ui) {
    App *app = tab->document->app;
    const int32_t remembered = app_setting(app, "mines.cell-size", 0, 0, BOARD_LARGEST_CELL);
    const int32_t chosen = board_view_tick(&tab->view, tab->session.document, remembered, ui);
    if (chosen != remembered) {
        app_set_setting(app, "mines.cell-size", chosen);
    }
}

void mines_tab_tick(void *state, Ui *ui) {
    MinesTab *tab = state;
    MineSession *session = &tab->session;
    mine_session_run_clock(session, ui->now);
    session->is_strict = mines_option(tab->document->app, MINES_STRICT);
    if (tab->practice.stage != PRACTICE_OFF) {
        mines_tab_set_paused(tab, true);
        return;
    }
    if (mine_session_run_playback(session, ui->now)) {
        follow_review(tab);
    }
    if (session->playback.runs) {
        ui_redraw_at(ui, ui->now + FRAME_SECONDS);
    }
    tick_view(tab, ui);
    hints_tick(&tab->hints, &tab->view, ui);
    if (session->activity == MINE_WATCHING && tab->hints.advisor.job == NO_JOB && tab->laying == NO_JOB) {
        play_when_due(tab, ui);
    }
    if (session->clock_runs) {
        ui_redraw_at(ui,
                     session->clock_origin + floor((double)session->document->game.milliseconds / 1000) + 1);
    }
}

void mines_tab_review(MinesTab *tab, size_t move) {
    mine_session_review_move(&tab->session, move);
    follow_review(tab);
}

void mines_tab_review_time(MinesTab *tab, int64_t milliseconds) {
    mine_session_review_time(&tab->session, milliseconds);
    follow_review(tab);
}

void mines_tab_toggle_playback(MinesTab *tab) {
    mine_session_toggle_playback(&tab->session, tab->document->app->ui.now);
    follow_review(tab);
}

void mines_tab_prove_flag(MinesTab *tab) {
    const MineNote note = *mine_session_reviewed_note(&tab->session);
    mines_tab_review(tab, note.proved_at);
    hints_prove_flag(&tab->hints, note.cell);
}

void mines_tab_play_on(MinesTab *tab) {
    mine_session_play_on(&tab->session);
    tab->view.ripple.start = 0;
    follow_step(tab);
}

static void follow_edit(MinesTab *tab, bool done, const Error *error) {
    if (app_check(tab->document->app, done, error)) {
        follow_step(tab);
    }
}

void mines_tab_edit(MinesTab *tab, MineEdit edit) {
    Error error;
    follow_edit(tab, mine_session_edit(&tab->session, edit, &error), &error);
}

void mines_tab_start_typing(MinesTab *tab, Cell cursor) {
    mine_session_set_typing(&tab->session, true);
    board_view_put_cursor(&tab->view, cursor);
}

void mines_tab_type(MinesTab *tab, MineTile tile, bool backwards) {
    Cell cursor = to_board_cell(grid_view_key_cell(&tab->view.grid));
    Error error;
    follow_edit(tab, mine_session_type(&tab->session, &cursor, tile, backwards, &error), &error);
    board_view_put_cursor(&tab->view, cursor);
}

void mines_tab_type_new_row(MinesTab *tab) {
    const Cell cursor = to_board_cell(grid_view_key_cell(&tab->view.grid));
    if (cursor.x > 0 && cursor.y + 1 < tab->session.document->position.size.height) {
        board_view_put_cursor(&tab->view, (Cell){0, cursor.y + 1});
    }
}
