#include "app/mines/view/panel.h"

#include "app/mines/new_board.h"
#include "app/mines/view/hint_cards.h"
#include "app/mines/view/review_panel.h"
#include "app/mines/view/words.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form.h"
#include "ui/widgets/panel.h"

static void advice(Ui *ui, Rect *column, const char *text) {
    ui_paragraph(ui, column, text, text_style(ui, TEXT_DIM));
    rect_cut_top(column, SPACE);
}

static Rect cut_first_figure(Rect *row) {
    const Rect place = rect_cut_left(row, row->width * 0.42F - 2 * SPACE);
    rect_cut_left(row, 2 * SPACE);
    return place;
}

static void game_figures(App *app, const MineSession *session, Rect *column) {
    Ui *ui = &app->ui;
    const MineGame *game = &session->document->game;
    const MineGame *shown = mine_session_shown_game(session);
    const int64_t time = shown == game ? game->milliseconds : session->playback.milliseconds;
    Rect row = rect_cut_top(column, STAT_HEIGHT);
    ui_stat(ui, cut_first_figure(&row), SAY(ui, "Mines left"),
            SAY(ui, "{0}", shown->state == MINE_GAME_WON ? 0 : shown->size.mines - shown->flags));
    if (game->state == MINE_GAME_PLAYING) {
        Button look = app_command_look(app, "mines.pause");
        look = (Button){.icon = session->activity == MINE_PAUSED ? &ICON_PLAY : &ICON_PAUSE,
                        .look = BUTTON_FLAT,
                        .tooltip = look.tooltip,
                        .keys = look.keys};
        Rect place = rect_cut_right(&row, CONTROL_HEIGHT);
        app_button_as(app, rect_cut_bottom(&place, CONTROL_HEIGHT), "mines.pause", &look);
    }
    ui_stat(ui, row, SAY(ui, "Time"),
            mine_game_is_over(game) ? mines_say_time(ui, time) : mines_say_clock(ui, time));
}

static void game_captions(const MineSession *session, Ui *ui, Rect *column) {
    const MineGame *game = &session->document->game;
    static const MessageId reasons[MINE_HELP_COUNT] = {
        [MINE_HELP_HINT] = PHRASE("Not ranked: a hint was used"),
        [MINE_HELP_ODDS] = PHRASE("Not ranked: the odds were shown"),
        [MINE_HELP_UNDO] = PHRASE("Not ranked: undo was used"),
        [MINE_HELP_KNOWN_BOARD] = PHRASE("Not ranked: the board is known"),
    };
    ui_paragraph(ui, column, mines_say_board(ui, game->size, game->kind), text_style(ui, TEXT_SMALL));
    if (session->is_strict && !mine_game_is_over(game)) {
        ui_paragraph(ui, column, SAY(ui, "Strict: a needless guess loses"), text_style(ui, TEXT_SMALL));
    }
    for (size_t help = MINE_HELP_COUNT; help-- > 0;) {
        if (game->helped[help]) {
            ui_paragraph(ui, column, ui_phrase(ui, reasons[help]), text_style(ui, TEXT_SMALL));
            break;
        }
    }
    rect_cut_top(column, 1.5F * SPACE);
}

/* What the analysis has to say about the position as a whole. False if nothing. */
static bool analysis_card(const MineAnalysis *analysis, Ui *ui, Rect *column) {
    if (analysis && analysis->kind == MINE_ANALYSIS_IMPOSSIBLE) {
        ui_card(ui, column,
                &(Card){TONE_BAD, &ICON_WARNING, SAY(ui, "This position is impossible"),
                        ui_say(ui, analysis->problem)});
        return true;
    }
    if (analysis && analysis->kind == MINE_ANALYSIS_ESTIMATED) {
        ui_card(ui, column,
                &(Card){TONE_WARNING, &ICON_WARNING, SAY(ui, "Not exact"),
                        SAY(ui, "This position is too tangled to count. Ticks and mines are certain, but the "
                                "odds are estimates.")});
    }
    return false;
}

static void odds_summary(const MineAnalysis *odds, const MinePosition *position, Ui *ui, Rect *column) {
    ui_fact(ui, column, SAY(ui, "Safe cells"), SAY(ui, "{0:,}", odds->safe_count));
    ui_fact(ui, column, SAY(ui, "Certain mines"), SAY(ui, "{0:,}", odds->mine_count));
    FOR_EACH_CELL(cell, position->size) {
        if (mine_position_is_far(position, cell) &&
            mine_analysis_verdict(odds, cell) == MINE_VERDICT_UNCERTAIN) {
            ui_fact(ui, column, SAY(ui, "Far from any number"),
                    SAY(ui, "{0:%}", mine_analysis_chance(odds, cell)));
            break;
        }
    }
    rect_cut_top(column, SPACE / 2);
    advice(
        ui, column,
        SAY(ui, "Each figure is the chance of a mine, in percent. Point at a tick or a mine for its proof."));
}

/* False if the solver has nothing on show. */
static bool solver_section(App *app, Hints *hints, Rect *column) {
    if (analysis_card(advisor_analysis(&hints->advisor), &app->ui, column)) {
        return true;
    }
    if (hints_shown(hints)) {
        mines_hint_cards(app, hints, column);
        return true;
    }
    const MineAnalysis *odds = hints_odds(hints);
    if (odds) {
        odds_summary(odds, mine_session_shown_position(hints->session), &app->ui, column);
    }
    return odds != NULL;
}

static void watching_section(App *app, Hints *hints, Rect *column) {
    Ui *ui = &app->ui;
    int32_t pace = hints_pace(app);
    const Rect slider = ui_labelled_row(ui, column, SAY(ui, "Pace"), column->width * 0.75F);
    if (ui_slider(ui, ui_id("mines.pace"), slider, 0, HINTS_FASTEST_PACE, &pace)) {
        app_set_setting(app, "mines.pace", pace);
    }
    const Button stop = {.label = SAY(ui, "Stop, and let me play"), .icon = &ICON_PAUSE};
    app_button_as(app, rect_next_row(column, CONTROL_HEIGHT), "mines.watch", &stop);
    solver_section(app, hints, column);
}

static const char *how_to_go_on(const MineGame *game, Ui *ui) {
    if (game->state == MINE_GAME_PLAYING) {
        return mine_kind_is_no_guess(game->kind)
                   ? SAY(ui, "There is always a safe move on this board. Stuck? Press H for a hint.")
                   : SAY(ui, "This board may need a guess. Stuck? Press H for a hint.");
    }
    return game->kind == MINE_KIND_GIVEN
               ? SAY(ui, "The mines are already laid. The cell with the target is a safe place to start.")
               : SAY(ui, "Open every cell that has no mine. A number tells how many mines touch it. Click "
                         "anywhere to begin.");
}

static void board_chooser(MinesTab *tab, Ui *ui, Rect *column) {
    const MineDocument *board = tab->session.document;
    if (!board->set || board->set->count < 2) {
        return;
    }
    const size_t count = board->set->count;
    int32_t chosen = (int32_t)board->chosen;
    mines_pager(tab->document->app, column,
                board->kind == MINE_DOCUMENT_POSITION ? SAY(ui, "Position {0:,} of {1:,}", chosen + 1, count)
                                                      : SAY(ui, "Field {0:,} of {1:,}", chosen + 1, count),
                "mines.previous-board", "mines.next-board");
    enum { MOST_BY_BUTTONS = 8 };
    if (count > MOST_BY_BUTTONS &&
        ui_slider(ui, ui_id("mines.board"), rect_next_row(column, 24), 0, (int32_t)count - 1, &chosen)) {
        mines_choose_from_set(tab, (size_t)chosen);
    }
}

/* An exercise's card has Copy answer, and the way from a game to its numbers. */
static void field_options(MinesTab *tab, Ui *ui, Rect *column) {
    App *app = tab->document->app;
    board_chooser(tab, ui, column);
    const bool has_card = tutor_run_card(&tab->tutor, column);
    const MineDocument *board = tab->session.document;
    const bool is_layout = board->kind == MINE_DOCUMENT_LAYOUT;
    if (mine_layout_is_playable(&board->layout) && (is_layout || !has_card)) {
        app_switch(app, rect_next_row(column, CONTROL_HEIGHT), "mines.edit");
    }
    if (is_layout && !has_card) {
        app_button(app, rect_next_row(column, CONTROL_HEIGHT), "mines.copy-answer");
    }
}

/* Only where there is room: the Records dialog has them too. */
static void record_facts(const MineRecords *records, const MineGame *game, Ui *ui, Rect *column) {
    const float height = 106;
    const MineRecord record = mine_records_get(records, game->size, game->kind);
    if (record.played == 0 || column->height < height) {
        return;
    }
    ui_heading(ui, column, SAY(ui, "Your records"));
    if (record.time_count > 0) {
        ui_fact(ui, column, SAY(ui, "Best time"), mines_say_time(ui, record.best_times[0]));
    }
    mines_win_facts(ui, column, &record);
}

static void game_options(MinesTab *tab, Ui *ui, Rect *column) {
    if (tab->session.document->game.kind == MINE_KIND_GIVEN) {
        field_options(tab, ui, column);
        return;
    }
    if (!mine_session_is_over(&tab->session)) {
        ui_heading(ui, column, SAY(ui, "Options"));
        app_switch(tab->document->app, rect_next_row(column, CONTROL_HEIGHT), "mines.no-guess");
        app_button(tab->document->app, rect_next_row(column, CONTROL_HEIGHT), "mines.watch");
    }
    record_facts(&tab->post_game.records->records, &tab->session.document->game, ui, column);
}

static void finished_game_panel(MinesTab *tab, Ui *ui, Rect *column) {
    rect_cut_top(column, SPACE / 2);
    mines_review_panel(tab, column);
    if (tab->session.activity != MINE_REVIEWING) {
        game_captions(&tab->session, ui, column);
        game_options(tab, ui, column);
    }
}

/* A proof gets the room of the captions. */
static void game_panel(MinesTab *tab, Ui *ui, Rect *column) {
    App *app = tab->document->app;
    game_figures(app, &tab->session, column);
    const MineGame *game = &tab->session.document->game;
    const bool paused = tab->session.activity == MINE_PAUSED;
    if (mine_game_is_over(game)) {
        finished_game_panel(tab, ui, column);
        return;
    }
    if (tab->hints.display.stage == HINT_PROOF && !paused && game->state == MINE_GAME_PLAYING) {
        rect_cut_top(column, SPACE);
    } else {
        game_captions(&tab->session, ui, column);
    }
    if (tab->session.activity == MINE_WATCHING) {
        watching_section(app, &tab->hints, column);
        return;
    }
    if (paused || !solver_section(app, &tab->hints, column)) {
        advice(ui, column, how_to_go_on(game, ui));
        if (!tab->view.grid.fitted) {
            advice(ui, column, SAY(ui, "Ctrl+drag moves the board. Press F to see all of it."));
        }
    }
    if (!hints_shown(&tab->hints)) {
        game_options(tab, ui, column);
    }
}

static void size_figures(Ui *ui, Rect *column, MineSize size) {
    Rect row = rect_next_row(column, STAT_HEIGHT);
    ui_stat(ui, cut_first_figure(&row), SAY(ui, "Mines{#count}"), SAY(ui, "{0:,}", size.mines));
    ui_stat(ui, row, SAY(ui, "Size"), SAY(ui, "{0} × {1}", size.width, size.height));
}

static void layout_panel(MinesTab *tab, Ui *ui, Rect *column) {
    size_figures(ui, column, mine_document_size(tab->session.document));
    field_options(tab, ui, column);
    if (mine_layout_is_playable(&tab->session.document->layout)) {
        advice(
            ui, column,
            SAY(ui,
                "Click mines in and out, and watch the numbers change. Turn editing off to play the board."));
    } else {
        ui_card(ui, column,
                &(Card){TONE_WARNING, &ICON_WARNING, SAY(ui, "Too large to play"),
                        SAY(ui,
                            "The limit for a game is {0} cells a side. You can still edit this field and "
                            "copy its answer.",
                            MINE_BOARD_MAX_SIDE)});
    }
}

static void mine_count_row(MinesTab *tab, Ui *ui, Rect *column) {
    const UiId id = ui_id("mines.count");
    const MineSize size = mine_document_size(tab->session.document);
    if (ui->focus != id) {
        text_field_set_number(&tab->mine_count, size.mines);
    }
    const Rect field = ui_labelled_row(ui, column, SAY(ui, "Mines in all"), 80);
    int64_t count = 0;
    if (ui_text_field(ui, id, field, &tab->mine_count, NULL) == FIELD_EDITED &&
        span_to_integer(span_of(tab->mine_count.text), 0, (int64_t)mine_size_cells(size), &count)) {
        mines_tab_edit(tab, (MineEdit){.kind = MINE_EDIT_MINE_COUNT, .value = (int32_t)count});
    }
}

/* A hint that was asked for gets the room of the controls for typing. */
static void position_panel(MinesTab *tab, Ui *ui, Rect *column) {
    board_chooser(tab, ui, column);
    mine_count_row(tab, ui, column);
    if (tab->hints.display.stage != HINT_PROOF) {
        app_switch(tab->document->app, rect_next_row(column, CONTROL_HEIGHT), "mines.edit");
        advice(ui, column,
               tab->session.activity == MINE_TYPING
                   ? SAY(ui, "Type 0 to 8 for a number, H or Space for a hidden cell, and F for a flag. "
                             "Enter starts the next row, and Esc ends typing.")
                   : SAY(ui, "Press H for the best move. Click a cell to type what it shows."));
    }
    solver_section(tab->document->app, &tab->hints, column);
}

void mines_panel(void *state, Ui *ui, Rect *column) {
    MinesTab *tab = state;
    switch (tab->session.document->kind) {
    case MINE_DOCUMENT_LAYOUT: layout_panel(tab, ui, column); break;
    case MINE_DOCUMENT_POSITION: position_panel(tab, ui, column); break;
    default: game_panel(tab, ui, column);
    }
}
