#include "app/mines/mines.h"

#include <math.h>

#define SLOWEST_PACE_SECONDS 6.0
#define PACE_RATIO 0.55
enum { USUAL_PACE = 2 };

const MineHint *mines_shown_hint(const Mines *mines) {
    const MineHint *hint = &mines->advisor.hint;
    return mines->hinting.stage != HINT_OFF && (hint->summary.id || hint->step_count > 0) ? hint : NULL;
}

/* A finished game shows its mines, and one that has not begun has nothing to go by. */
static bool has_odds(const Mines *mines) {
    const MineGame *game = mines_shown_game(mines);
    return game ? game->state == MINE_GAME_PLAYING : mines->work->kind == MINE_DOCUMENT_POSITION;
}

const MineAnalysis *mines_shown_odds(const Mines *mines) {
    return mines->odds_shown && has_odds(mines) ? mines_advisor_analysis(&mines->advisor) : NULL;
}

size_t mines_shown_step(const Mines *mines) {
    const MineHint *hint = &mines->advisor.hint;
    if (mines->hinting.step_chosen) {
        return mines->hinting.step;
    }
    for (size_t step = hint->step_count; step-- > 0;) {
        if (hint->steps[step].shaded.count > 0) {
            return step;
        }
    }
    return hint->step_count - 1;
}

void mines_show_step(Mines *mines, size_t step) {
    mines->hinting.step_chosen = true;
    mines->hinting.step = step;
}

static void ask(Mines *mines, HintStage stage, Question question, Cell cell) {
    mines->hinting = (Hinting){.stage = stage, .pointed = cell};
    mines_advisor_ask(&mines->advisor, mines_shown_position(mines), question, cell);
}

/* The first click needs no solver, and is no help. */
static void suggest_start(Mines *mines) {
    const MineGame *game = &mines->work->game;
    const bool anywhere = mine_game_awaits_mines(game);
    const Cell cell = anywhere ? mine_size_middle(game->size) : game->start;
    const bool safe = anywhere || !mine_board_has_mine(&game->board, cell);
    mines_advisor_drop_question(&mines->advisor);
    mines->hinting = (Hinting){.stage = HINT_PROOF};
    mines->advisor.hint = (MineHint){
        .kind = safe ? MINE_HINT_SAFE : MINE_HINT_NONE,
        .cell = cell,
        .summary =
            anywhere
                ? MESSAGE("The first click is always safe, wherever it falls. The middle is a good place.")
            : safe ? MESSAGE("This is the board's start cell. It is safe to open.")
                   : MESSAGE("This board has no safe start cell."),
    };
}

static void ask_next_move(Mines *mines, HintStage stage) {
    if (mines_in_state(mines, MINE_GAME_READY)) {
        suggest_start(mines);
    } else {
        mines_mark_helped(mines, MINE_HELP_HINT);
        ask(mines, stage, QUESTION_NEXT_MOVE, (Cell){0});
    }
}

static void ask_for_review(Mines *mines, const MineNote *note) {
    const bool has_proof = note->kind == MINE_NOTE_KNOWN_MINE || note->kind == MINE_NOTE_PROVED;
    if (note->kind == MINE_NOTE_NEEDLESS_GUESS) {
        ask(mines, HINT_REVIEW, QUESTION_NEXT_MOVE, note->cell);
    } else {
        ask(mines, HINT_REVIEW, has_proof ? QUESTION_CELL : QUESTION_ODDS, note->cell);
    }
}

void mines_dismiss_hint(Mines *mines) {
    const MineNote *note = mines_reviewed_note(mines);
    mines_advisor_drop_question(&mines->advisor);
    mines->hinting = (Hinting){0};
    mines->watching.shown_at = 0;
    if (mines->odds_shown && has_odds(mines)) {
        mines_mark_helped(mines, MINE_HELP_ODDS);
    }
    if (note) {
        ask_for_review(mines, note);
    } else if (mines->watching.on) {
        ask_next_move(mines, HINT_PROOF);
    } else if (has_odds(mines) && (mines->odds_shown || mines->work->kind == MINE_DOCUMENT_POSITION)) {
        ask(mines, HINT_OFF, QUESTION_ODDS, (Cell){0});
    }
}

void mines_refresh_advice(Mines *mines) {
    if (mines->odds_shown && has_odds(mines) && !mines->afterword.stepping) {
        mines_advisor_move_on(&mines->advisor);
    } else {
        mines_advisor_forget(&mines->advisor);
    }
    mines_dismiss_hint(mines);
}

static void move_if_showing(Mines *mines, MineAction action, Cell cell, MineTile tile) {
    if (mine_position_at(&mines->work->game.position, cell) == tile) {
        mines_move(mines, action, cell);
    }
}

static void move_on_all(Mines *mines, MineAction action, const MineCells *cells) {
    for (size_t i = 0; i < cells->count; i++) {
        move_if_showing(mines, action, cells->items[i], MINE_TILE_HIDDEN);
    }
}

/* Opens what the proof ends on. Someone who plays without flags is not given any. */
static void follow_hint(Mines *mines) {
    MineHint hint = mines->advisor.hint;
    mines->advisor.hint = (MineHint){0};
    const bool uses_flags = mines->watching.on || mines->work->game.flags > 0;
    move_if_showing(mines, MINE_ACTION_FLAG, hint.cell, MINE_TILE_FLAGGED);
    for (size_t i = 0; uses_flags && i < hint.step_count; i++) {
        move_on_all(mines, MINE_ACTION_FLAG, &hint.steps[i].mines);
    }
    move_if_showing(mines, MINE_ACTION_OPEN, hint.cell, MINE_TILE_HIDDEN);
    if (hint.step_count > 0) {
        move_on_all(mines, MINE_ACTION_OPEN, &hint.steps[hint.step_count - 1].safe);
    }
    mine_hint_free(&hint);
}

/* Flags are not trusted, so the best guess may lie under one, which would block it. */
static void offer_guess(Mines *mines, Cell cell) {
    if (mine_position_at(&mines->work->game.position, cell) == MINE_TILE_FLAGGED) {
        mines_move(mines, MINE_ACTION_FLAG, cell);
        ask_next_move(mines, HINT_PROOF);
    }
    mines->view.cursor = mines_grid_cell(cell);
    mines->view.cursor_shown = true;
    app_notice(mines->app, MESSAGE("The guess is yours to make: click a cell, or press Space for this one."));
}

static void make_hinted_move(Mines *mines, const MineHint *hint) {
    if (hint->kind == MINE_HINT_GUESS) {
        offer_guess(mines, hint->cell);
    } else if (hint->kind != MINE_HINT_NONE) {
        follow_hint(mines);
    }
}

/* A position has no move to make, and whoever brings one wants the answer: it goes straight to the proof. */
void mines_advance_hint(Mines *mines) {
    const MineHint *hint = mines_shown_hint(mines);
    const HintStage stage = mines->hinting.stage;
    const bool is_game = mines->work->kind == MINE_DOCUMENT_GAME;
    const bool begun = (stage == HINT_WHERE || stage == HINT_PROOF) && (hint || mines->advisor.waiting);
    mines_set_paused(mines, false);
    mines->watching.on = false;
    if (!begun) {
        ask_next_move(mines, is_game ? HINT_WHERE : HINT_PROOF);
    } else if (stage == HINT_WHERE && (!hint || hint->step_count > 0)) {
        mines->hinting.stage = HINT_PROOF;
    } else if (hint && is_game) {
        make_hinted_move(mines, hint);
    }
}

void mines_toggle_odds(Mines *mines) {
    mines_set_paused(mines, false);
    mines->odds_shown = !mines->odds_shown;
    if (mines->hinting.stage == HINT_OFF || mines->hinting.stage == HINT_POINTED) {
        mines_dismiss_hint(mines);
    }
}

void mines_toggle_watching(Mines *mines) {
    const bool on = !mines->watching.on;
    if (on && (mines->work->kind != MINE_DOCUMENT_GAME || mines_game_is_over(mines))) {
        app_run(mines->app, "new");
    }
    mines_set_paused(mines, false);
    mines->watching.on = on && mines->work->kind == MINE_DOCUMENT_GAME && !mines_game_is_over(mines);
    mines_dismiss_hint(mines);
}

int32_t mines_pace(const Mines *mines) {
    return app_setting(mines->app, "mines.pace", USUAL_PACE, 0, MINES_FASTEST_PACE);
}

static void tick_watching(Mines *mines, Ui *ui) {
    const MineHint *hint = mines_shown_hint(mines);
    Watching *watching = &mines->watching;
    if (mines->advisor.waiting || mines->laying != NO_JOB || mines->paused) {
        return;
    }
    if (!hint || hint->kind == MINE_HINT_NONE) {
        watching->on = false;
        return;
    }
    watching->shown_at = watching->shown_at > 0 ? watching->shown_at : ui->now;
    const double due = watching->shown_at + SLOWEST_PACE_SECONDS * pow(PACE_RATIO, mines_pace(mines));
    ui_redraw_at(ui, due);
    if (ui->now >= due) {
        mines_mark_helped(mines, MINE_HELP_HINT);
        follow_hint(mines);
    }
}

/* With the odds on, pointing at a certain cell brings up its proof. */
static void follow_pointer(Mines *mines) {
    const MineAnalysis *odds = mines_shown_odds(mines);
    GridCell pointed;
    const bool pointing = odds && grid_view_pointed_cell(&mines->view, &pointed);
    const Cell cell = pointing ? mines_board_cell(pointed) : (Cell){0};
    const MineVerdict verdict = pointing ? mine_analysis_verdict(odds, cell) : MINE_VERDICT_OPEN;
    const bool explaining = mines->hinting.stage == HINT_POINTED;
    if (verdict != MINE_VERDICT_SAFE && verdict != MINE_VERDICT_MINE) {
        if (explaining) {
            mines_dismiss_hint(mines);
        }
    } else if (explaining ? !cell_equals(cell, mines->hinting.pointed) : !mines->advisor.waiting) {
        ask(mines, HINT_POINTED, QUESTION_CELL, cell);
    }
}

void mines_tick_advice(Mines *mines, Ui *ui) {
    const MineHint *hint = mines_shown_hint(mines);
    const HintStage stage = mines->hinting.stage;
    if (stage == HINT_OFF || stage == HINT_POINTED) {
        follow_pointer(mines);
    } else if (hint && hint->kind != MINE_HINT_NONE && !mines->hinting.revealed) {
        mines->hinting.revealed = true;
        if (!mines->watching.on || !mines_tiles_are_tiny(mines)) { /* one may watch from afar */
            mines_bring_into_view(mines, hint->cell);
        }
    }
    if (mines->watching.on) {
        tick_watching(mines, ui);
    }
}
