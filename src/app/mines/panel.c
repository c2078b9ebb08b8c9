#include "app/mines/looks.h"

#include "ui/widgets/controls.h"

void mines_button_pair(Mines *mines, Rect *column, const char *left, const char *right) {
    const Rect row = rect_next_row(column, CONTROL_HEIGHT);
    app_button(mines->app, rect_part(row, 0, 2, SPACE), left);
    app_button(mines->app, rect_part(row, 1, 2, SPACE), right);
}

void mines_pager(Mines *mines, Rect *column, const char *label, const char *previous, const char *next) {
    Ui *ui = &mines->app->ui;
    Rect row = rect_next_row(column, CONTROL_HEIGHT);
    app_icon_button(mines->app, rect_cut_left(&row, CONTROL_HEIGHT), previous);
    app_icon_button(mines->app, rect_cut_right(&row, CONTROL_HEIGHT), next);
    ui_label(ui, row, label, text_aligned(text_style(ui, TEXT_BODY), ALIGN_CENTRE));
}

void mines_win_facts(Ui *ui, Rect *column, const MineRecord *record) {
    const double share = (double)record->won / (double)MAX(record->played, 1);
    ui_fact(ui, column, SAY(ui, "Won"),
            SAY(ui, "{0:,} of {1:,} ({2:%})", record->won, record->played, share));
    ui_fact(ui, column, SAY(ui, "Streak"),
            SAY(ui, "{0:,} (best {1:,})", record->streak, record->best_streak));
}

static void caption(Ui *ui, Rect *column, const char *text) {
    if (text) {
        ui_paragraph(ui, column, text, text_style(ui, TEXT_SMALL));
    }
}

static void advice(Ui *ui, Rect *column, const char *text) {
    ui_paragraph(ui, column, text, text_style(ui, TEXT_DIM));
    rect_cut_top(column, SPACE);
}

static Rect cut_first_figure(Rect *row) {
    const Rect place = rect_cut_left(row, row->width * 0.42F - 2 * SPACE);
    rect_cut_left(row, 2 * SPACE);
    return place;
}

static void game_figures(Mines *mines, Ui *ui, Rect *column) {
    const MineGame *game = &mines->work->game;
    const MineGame *shown = mines_shown_game(mines);
    const int64_t time = shown == game ? game->milliseconds : shown->moves[shown->played].milliseconds;
    Rect row = rect_cut_top(column, FIGURE_HEIGHT);
    ui_figure(ui, cut_first_figure(&row), SAY(ui, "Mines left"),
              SAY(ui, "{0}", shown->state == MINE_GAME_WON ? 0 : shown->size.mines - shown->flags));
    if (game->state == MINE_GAME_PLAYING) {
        Button look = app_command_look(mines->app, "mines.pause");
        look = (Button){.icon = mines->paused ? &ICON_PLAY : &ICON_PAUSE,
                        .look = BUTTON_FLAT,
                        .tooltip = look.tooltip,
                        .keys = look.keys};
        Rect place = rect_cut_right(&row, CONTROL_HEIGHT);
        app_button_as(mines->app, rect_cut_bottom(&place, CONTROL_HEIGHT), "mines.pause", &look);
    }
    ui_figure(ui, row, SAY(ui, "Time"),
              mine_game_is_over(game) ? mines_say_time(ui, time) : mines_say_clock(ui, time));
}

static void game_captions(const MineGame *game, Ui *ui, Rect *column) {
    caption(ui, column, mines_say_board(ui, game->size, game->kind));
    caption(ui, column, mines_say_unranked(ui, game));
    rect_cut_top(column, 1.5F * SPACE);
}

/* What the analysis has to say about the position as a whole. False if nothing. */
static bool analysis_card(const Mines *mines, Ui *ui, Rect *column) {
    const MineAnalysis *analysis = mines_advisor_analysis(&mines->advisor);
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

static void odds_summary(const MineAnalysis *odds, Ui *ui, Rect *column) {
    ui_fact(ui, column, SAY(ui, "Safe cells"), SAY(ui, "{0:,}", odds->safe_count));
    ui_fact(ui, column, SAY(ui, "Certain mines"), SAY(ui, "{0:,}", odds->mine_count));
    rect_cut_top(column, SPACE / 2);
    advice(
        ui, column,
        SAY(ui, "Each figure is the chance of a mine, in percent. Point at a tick or a mine for its proof."));
}

/* False if the solver has nothing on show. */
static bool solver_section(Mines *mines, Ui *ui, Rect *column) {
    if (analysis_card(mines, ui, column)) {
        return true;
    }
    if (mines_shown_hint(mines)) {
        mines_hint_cards(mines, ui, column);
        return true;
    }
    const MineAnalysis *odds = mines_shown_odds(mines);
    if (odds) {
        odds_summary(odds, ui, column);
    }
    return odds != NULL;
}

static void watching_section(Mines *mines, Ui *ui, Rect *column) {
    int32_t pace = mines_pace(mines);
    const Rect slider = ui_labelled_row(ui, column, SAY(ui, "Pace"), column->width * 0.75F);
    if (ui_slider(ui, ui_id("mines.pace"), slider, 0, MINES_FASTEST_PACE, &pace)) {
        app_set_setting(mines->app, "mines.pace", pace);
    }
    const Button stop = {.label = SAY(ui, "Stop, and let me play"), .icon = &ICON_PAUSE};
    app_button_as(mines->app, rect_next_row(column, CONTROL_HEIGHT), "mines.watch", &stop);
    solver_section(mines, ui, column);
}

static const char *how_to_go_on(const MineGame *game, Ui *ui) {
    if (game->state == MINE_GAME_PLAYING) {
        return game->kind == MINE_KIND_NO_GUESS
                   ? SAY(ui, "There is always a safe move on this board. Stuck? Press H for a hint.")
                   : SAY(ui, "This board may need a guess. Stuck? Press H for a hint.");
    }
    return game->kind == MINE_KIND_GIVEN
               ? SAY(ui, "The mines are already laid. The cell with the target is a safe place to start.")
               : SAY(ui, "Open every cell that has no mine. A number tells how many mines touch it. Click "
                         "anywhere to begin.");
}

static void shelf_chooser(Mines *mines, Ui *ui, Rect *column) {
    const MineDocument *work = mines->work;
    if (!work->set || work->set->count < 2) {
        return;
    }
    const size_t count = work->set->count;
    int32_t chosen = (int32_t)work->chosen;
    mines_pager(mines, column,
                work->kind == MINE_DOCUMENT_POSITION ? SAY(ui, "Position {0:,} of {1:,}", chosen + 1, count)
                                                     : SAY(ui, "Field {0:,} of {1:,}", chosen + 1, count),
                "mines.previous-board", "mines.next-board");
    enum { MOST_BY_BUTTONS = 8 };
    if (count > MOST_BY_BUTTONS &&
        ui_slider(ui, ui_id("mines.shelf"), rect_next_row(column, 24), 0, (int32_t)count - 1, &chosen)) {
        mines_choose_from_shelf(mines, (size_t)chosen);
    }
}

static void field_options(Mines *mines, Ui *ui, Rect *column) {
    shelf_chooser(mines, ui, column);
    if (mines_can_toggle_editing(mines)) {
        app_switch(mines->app, rect_next_row(column, CONTROL_HEIGHT), "mines.edit");
    }
    app_button(mines->app, rect_next_row(column, CONTROL_HEIGHT), "mines.copy-answer");
}

/* Only where there is room: the Records dialog has them too. */
static void record_facts(const Mines *mines, Ui *ui, Rect *column) {
    const float height = 106;
    const MineRecord record =
        mine_records_get(&mines->records, mines->work->game.size, mines->work->game.kind);
    if (record.played == 0 || column->height < height) {
        return;
    }
    ui_heading(ui, column, SAY(ui, "Your records"));
    if (record.time_count > 0) {
        ui_fact(ui, column, SAY(ui, "Best time"), mines_say_time(ui, record.best_times[0]));
    }
    mines_win_facts(ui, column, &record);
}

static void game_options(Mines *mines, Ui *ui, Rect *column) {
    if (mines->work->game.kind == MINE_KIND_GIVEN) {
        ui_heading(ui, column, SAY(ui, "This field"));
        field_options(mines, ui, column);
        return;
    }
    if (!mines_game_is_over(mines)) {
        ui_heading(ui, column, SAY(ui, "Options"));
        app_switch(mines->app, rect_next_row(column, CONTROL_HEIGHT), "mines.no-guess");
        app_button(mines->app, rect_next_row(column, CONTROL_HEIGHT), "mines.watch");
    }
    record_facts(mines, ui, column);
}

static void finished_game_panel(Mines *mines, Ui *ui, Rect *column) {
    rect_cut_top(column, SPACE / 2);
    mines_review_panel(mines, ui, column);
    if (!mines->afterword.stepping) {
        game_captions(&mines->work->game, ui, column);
        game_options(mines, ui, column);
    }
}

/* It then gets the room of the captions. */
static bool shows_proof(const Mines *mines) {
    return mines->hinting.stage == HINT_PROOF && !mines->paused && mines_in_state(mines, MINE_GAME_PLAYING);
}

static void game_panel(Mines *mines, Ui *ui, Rect *column) {
    game_figures(mines, ui, column);
    if (mines_game_is_over(mines)) {
        finished_game_panel(mines, ui, column);
        return;
    }
    if (shows_proof(mines)) {
        rect_cut_top(column, SPACE);
    } else {
        game_captions(&mines->work->game, ui, column);
    }
    if (mines->watching.on && !mines->paused) {
        watching_section(mines, ui, column);
        return;
    }
    if (mines->paused || !solver_section(mines, ui, column)) {
        advice(ui, column, how_to_go_on(&mines->work->game, ui));
        if (!mines->view.fitted) {
            advice(ui, column, SAY(ui, "Ctrl+drag moves the board. Press F to see all of it."));
        }
    }
    if (!mines_shown_hint(mines)) {
        game_options(mines, ui, column);
    }
}

static void size_figures(Ui *ui, Rect *column, MineSize size) {
    Rect row = rect_next_row(column, FIGURE_HEIGHT);
    ui_figure(ui, cut_first_figure(&row), SAY(ui, "Mines{#count}"), SAY(ui, "{0:,}", size.mines));
    ui_figure(ui, row, SAY(ui, "Size"), SAY(ui, "{0} × {1}", size.width, size.height));
}

static void layout_panel(Mines *mines, Ui *ui, Rect *column) {
    size_figures(ui, column, mine_document_size(mines->work));
    if (mines_can_toggle_editing(mines)) {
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
    ui_heading(ui, column, SAY(ui, "This field"));
    field_options(mines, ui, column);
}

static void mine_count_row(Mines *mines, Ui *ui, Rect *column) {
    const UiId id = ui_id("mines.count");
    const MineSize size = mine_document_size(mines->work);
    if (ui->focus != id) {
        text_field_set(&mines->count_field, SAY(ui, "{0}", size.mines));
    }
    const Rect field = ui_labelled_row(ui, column, SAY(ui, "Mines in all"), 80);
    int64_t count = 0;
    if (ui_text_field(ui, id, field, &mines->count_field, NULL) == FIELD_EDITED &&
        mines_read_number(&mines->count_field, &count) && count <= (int64_t)mine_size_cells(size)) {
        mines_edit(mines, (MineEdit){.kind = MINE_EDIT_MINE_COUNT, .value = (int32_t)count});
    }
}

/* A hint that was asked for gets the room of the controls for typing. */
static void position_panel(Mines *mines, Ui *ui, Rect *column) {
    shelf_chooser(mines, ui, column);
    mine_count_row(mines, ui, column);
    if (mines->hinting.stage != HINT_PROOF) {
        app_switch(mines->app, rect_next_row(column, CONTROL_HEIGHT), "mines.edit");
        advice(
            ui, column,
            mines->typing
                ? SAY(ui,
                      "Type 0 to 8 for a number, Space for a hidden cell and M for a flag. Esc ends typing.")
                : SAY(ui, "Press H for the best move. Click a cell to type what it shows."));
    }
    solver_section(mines, ui, column);
}

void mines_panel(void *state, Ui *ui, Rect *column) {
    Mines *mines = state;
    switch (mines->work->kind) {
    case MINE_DOCUMENT_LAYOUT: layout_panel(mines, ui, column); break;
    case MINE_DOCUMENT_POSITION: position_panel(mines, ui, column); break;
    default: game_panel(mines, ui, column);
    }
}
