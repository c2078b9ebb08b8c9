#include "app/mines/mines.h"
#include "core/formats/mines/board_set_text.h"

static void cancel_laying(Mines *mines) {
    jobs_cancel(mines->app->jobs, mines->laying);
}

void mines_work_changed(Mines *mines) {
    mines_run_clock(mines);
    mines_end_afterword(mines);
    if (mines_game_is_over(mines)) {
        mines->watching.on = false;
        mines_begin_afterword(mines);
    }
    mines_refresh_advice(mines);
    (mine_document_step_count(mines->work) > 0 ? document_edited : document_changed)(mines->document);
}

static void leave_work(Mines *mines) {
    if (mines->work) {
        mines_stop_clock(mines);
    }
    cancel_laying(mines);
    mines_advisor_forget(&mines->advisor);
}

static void enter_work(Mines *mines) {
    mines->work = &mines->history.pages[mines->history.present].work;
    mines->work_serial++;
    mines->paused = false;
    mines->typing = false;
    mines->watching.on = false;
    mines->press = PRESS_NONE;
    mines->ripple.start = 0;
    mines->odds_shown = mines->work->kind == MINE_DOCUMENT_POSITION;
    const MineSize size = mine_document_size(mines->work);
    grid_view_set_size(&mines->view, size.width, size.height);
    mines->view_is_new = true;
    mines_work_changed(mines);
}

void mines_set_work(Mines *mines, MineDocument *work) {
    leave_work(mines);
    document_replace(mines->document);
    mines_history_add(&mines->history, work);
    enter_work(mines);
}

void mines_travel(Mines *mines, Direction direction) {
    if (mines_history_is_at_edge(&mines->history, direction)) {
        leave_work(mines);
        mines_history_travel(&mines->history, direction);
        document_forget_file(mines->document);
        enter_work(mines);
        if (mines_in_state(mines, MINE_GAME_PLAYING)) { /* its position may have been analysed meanwhile */
            mines_mark_helped(mines, MINE_HELP_UNDO);
        }
        return;
    }
    cancel_laying(mines);
    mines_stop_clock(mines);
    if (direction == DIRECTION_UNDO && !mines_in_state(mines, MINE_GAME_READY)) {
        mines->work->game.helped[MINE_HELP_UNDO] = true;
    }
    mines_history_travel(&mines->history, direction);
    mines->paused = false;
    mines->watching.on = false;
    mines->ripple.start = 0;
    mines_work_changed(mines);
}

MineSize mines_chosen_size(const Mines *mines) {
    const MineSize usual = mine_level_size(MINE_LEVEL_BEGINNER);
    const int32_t width = app_setting(mines->app, "mines.width", usual.width, 1, MINE_BOARD_MAX_SIDE);
    const int32_t height = app_setting(mines->app, "mines.height", usual.height, 1, MINE_BOARD_MAX_SIDE);
    return (MineSize){width, height, app_setting(mines->app, "mines.mines", usual.mines, 0, width * height)};
}

MineKind mines_chosen_kind(const Mines *mines) {
    return app_setting(mines->app, "mines.classic", false, false, true) ? MINE_KIND_CLASSIC
                                                                        : MINE_KIND_NO_GUESS;
}

void mines_new_game(Mines *mines) {
    MineDocument work = {.kind = MINE_DOCUMENT_GAME};
    Error error;
    if (app_check(mines->app,
                  mine_game_create(&work.game, mines_chosen_size(mines), mines_chosen_kind(mines), &error),
                  &error)) {
        mines_set_work(mines, &work);
    }
}

void mines_choose_size(Mines *mines, MineSize size) {
    app_set_setting(mines->app, "mines.width", size.width);
    app_set_setting(mines->app, "mines.height", size.height);
    app_set_setting(mines->app, "mines.mines", size.mines);
    app_run(mines->app, "new");
}

void mines_toggle_kind(Mines *mines) {
    app_set_setting(mines->app, "mines.classic", mines_chosen_kind(mines) != MINE_KIND_CLASSIC);
    if (mines->work->kind == MINE_DOCUMENT_GAME && mine_game_awaits_mines(&mines->work->game)) {
        app_run(mines->app, "new");
    } else {
        app_notice(mines->app, MESSAGE("From the next new game"));
    }
}

void mines_play_again(Mines *mines) {
    const MineDocument *old = mines->work;
    MineDocument work = {.kind = MINE_DOCUMENT_GAME, .chosen = old->chosen};
    Error error;
    if (app_check(mines->app,
                  mine_game_create_given(&work.game, &old->game.board.layout, &old->game.start, &error),
                  &error)) {
        if (!mines_game_is_over(mines)) {
            mines_mark_helped(mines, MINE_HELP_KNOWN_BOARD);
        }
        work.set = ref_retain(old->set);
        mines_set_work(mines, &work);
    }
}

void mines_choose_from_shelf(Mines *mines, size_t index) {
    const bool was_editing = mines->work->kind == MINE_DOCUMENT_LAYOUT && mines_can_toggle_editing(mines);
    MineDocument work;
    Error error;
    if (app_check(mines->app, mine_document_read_from_set(&work, mines->work->set, index, &error), &error)) {
        mines_set_work(mines, &work);
        if (was_editing && mines->work->kind == MINE_DOCUMENT_GAME) {
            mines_toggle_editing(mines);
        }
    }
}

const MineGame *mines_shown_game(const Mines *mines) {
    if (mines->afterword.stepping) {
        return &mines->afterword.replay;
    }
    return mines->work->kind == MINE_DOCUMENT_GAME ? &mines->work->game : NULL;
}

const MinePosition *mines_shown_position(const Mines *mines) {
    const MineGame *game = mines_shown_game(mines);
    if (game) {
        return &game->position;
    }
    return mines->work->kind == MINE_DOCUMENT_POSITION ? &mines->work->position : NULL;
}
