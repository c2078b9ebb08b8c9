#include "app/mines/hints.h"

#include <math.h>

#define SLOWEST_PACE_SECONDS 6.0
#define PACE_RATIO 0.55
enum { USUAL_PACE = 2 };

const MineHint *hints_shown(const Hints *hints) {
    const MineHint *hint = &hints->advisor.hint;
    return hints->display.stage != HINT_OFF && (hint->summary.id || hint->step_count > 0) ? hint : NULL;
}

const MineAnalysis *hints_odds(const Hints *hints) {
    return mine_session_shows_odds(hints->session) ? advisor_analysis(&hints->advisor) : NULL;
}

size_t hints_step(const Hints *hints) {
    const MineHint *hint = &hints->advisor.hint;
    return hints->display.step_chosen ? hints->display.step
                                      : (size_t)(mine_hint_hardest_step(hint) - hint->steps);
}

void hints_choose_step(Hints *hints, size_t step) {
    hints->display.step_chosen = true;
    hints->display.step = step;
}

static void ask(Hints *hints, HintStage stage, Question question, Cell cell) {
    hints->display = (HintDisplay){.stage = stage, .cell = cell};
    advisor_ask(&hints->advisor, mine_session_shown_position(hints->session), question, cell);
}

void hints_ask_next_move(Hints *hints, HintStage stage) {
    if (mine_session_game_is(hints->session, MINE_GAME_READY)) {
        advisor_drop_question(&hints->advisor);
        hints->display = (HintDisplay){.stage = HINT_PROOF};
        hints->advisor.hint = mine_session_first_hint(hints->session);
        return;
    }
    if (mine_document_mark_helped(hints->session->document, MINE_HELP_HINT)) {
        document_changed(hints->advisor.document);
    }
    ask(hints, stage, QUESTION_NEXT_MOVE, (Cell){0});
}

void hints_prove_flag(Hints *hints, Cell cell) {
    ask(hints, HINT_FLAG, QUESTION_CELL, cell);
}

/* A position has no move to make, and whoever brings one wants the answer: it goes straight to the proof. */
const MineHint *hints_advance(Hints *hints) {
    const MineHint *hint = hints_shown(hints);
    const HintStage stage = hints->display.stage;
    const bool is_game = hints->session->document->kind == MINE_DOCUMENT_GAME;
    if ((stage != HINT_WHERE && stage != HINT_PROOF) || (!hint && hints->advisor.job == NO_JOB)) {
        hints_ask_next_move(hints, is_game ? HINT_WHERE : HINT_PROOF);
    } else if (stage == HINT_WHERE && (!hint || hint->step_count > 0)) {
        hints->display.stage = HINT_PROOF;
    } else if (hint && is_game && hint->kind != MINE_HINT_NONE) {
        return hint;
    }
    return NULL;
}

static Question question_about(const MineNote *note, size_t move) {
    if (note->kind == MINE_NOTE_WRONG_FLAG) {
        return note->is_proved && note->proved_at == move ? QUESTION_CELL : QUESTION_ODDS;
    }
    switch (note->kind) {
    case MINE_NOTE_NEEDLESS_GUESS: return QUESTION_NEXT_MOVE;
    case MINE_NOTE_KNOWN_MINE:
    case MINE_NOTE_PROVED: return QUESTION_CELL;
    default: return QUESTION_ODDS;
    }
}

static void ask_about_move(Hints *hints, const MineNote *note) {
    const size_t move = mine_session_reviewed_move(hints->session);
    const MinePause *pause = mine_review_pause_before(&hints->session->review, move);
    if (pause && !mine_note_is_notable(note)) {
        ask(hints, HINT_REVIEW, pause->is_proved ? QUESTION_CELL : QUESTION_NEXT_MOVE, pause->cell);
    } else {
        ask(hints, HINT_REVIEW, question_about(note, move), note->cell);
    }
}

/* A position is analysed even with its odds hidden, so that a conflict shows. */
void hints_dismiss(Hints *hints) {
    const MineSession *session = hints->session;
    const MineNote *note = mine_session_reviewed_note(session);
    advisor_drop_question(&hints->advisor);
    hints->display = (HintDisplay){0};
    if (note && !session->playback.runs) {
        ask_about_move(hints, note);
    } else if (mine_session_is_watching(session)) {
        hints_ask_next_move(hints, HINT_PROOF);
    } else if (mine_session_shows_odds(session) || session->document->kind == MINE_DOCUMENT_POSITION) {
        ask(hints, HINT_OFF, QUESTION_ODDS, (Cell){0});
    }
}

void hints_refresh(Hints *hints) {
    const MineSession *session = hints->session;
    advisor_forget(&hints->advisor, mine_session_shows_odds(session) && session->activity != MINE_REVIEWING);
    hints_dismiss(hints);
}

/* With the odds on, pointing at a certain cell brings up its proof. */
static void follow_pointer(Hints *hints, const GridView *grid) {
    const MineAnalysis *odds = hints_odds(hints);
    GridCell pointed;
    const bool pointing = odds && grid_view_pointed_cell(grid, &pointed);
    const Cell cell = pointing ? to_board_cell(pointed) : (Cell){0};
    const MineVerdict verdict = pointing ? mine_analysis_verdict(odds, cell) : MINE_VERDICT_OPEN;
    const bool explaining = hints->display.stage == HINT_POINTED;
    if (verdict != MINE_VERDICT_SAFE && verdict != MINE_VERDICT_MINE) {
        if (explaining) {
            hints_dismiss(hints);
        }
    } else if (explaining ? !cell_equals(cell, hints->display.cell) : hints->advisor.job == NO_JOB) {
        ask(hints, HINT_POINTED, QUESTION_CELL, cell);
    }
}

void hints_tick(Hints *hints, BoardView *view, const Ui *ui) {
    const MineHint *hint = hints_shown(hints);
    HintDisplay *display = &hints->display;
    if (display->stage == HINT_OFF || display->stage == HINT_POINTED) {
        follow_pointer(hints, &view->grid);
    } else if (hint && hint->kind != MINE_HINT_NONE && display->shown_at == 0) {
        display->shown_at = ui->now;
        if (!mine_session_is_watching(hints->session) ||
            !board_view_is_tiny(view)) { /* one may watch from afar */
            board_view_reveal(view, hint->cell);
        }
    }
}

int32_t hints_pace(const App *app) {
    return app_setting(app, "mines.pace", USUAL_PACE, 0, HINTS_FASTEST_PACE);
}

double hints_due(const Hints *hints) {
    const int32_t pace = hints_pace(hints->advisor.document->app);
    return hints->display.shown_at + SLOWEST_PACE_SECONDS * pow(PACE_RATIO, pace);
}
