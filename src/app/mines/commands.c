#include "app/mines/commands.h"

#include "app/documents/saving.h"
#include "app/lesson/commands.h"
#include "app/mines/dialogs/practice.h"
#include "app/mines/dialogs/records.h"
#include "app/mines/dialogs/size.h"
#include "app/mines/files.h"
#include "app/mines/new_board.h"
#include "app/mines/options.h"
#include "app/mines/view/icons.h"

/* The commands that take no argument. */
typedef enum Action {
    ACTION_NEW,
    ACTION_HINT,
    ACTION_DISMISS,
    ACTION_ODDS,
    ACTION_PAUSE,
    ACTION_WATCH,
    ACTION_CUSTOM,
    ACTION_NO_GUESS,
    ACTION_AGAIN,
    ACTION_RECORDS,
    ACTION_STRICT,
    ACTION_PRACTICE,
    ACTION_NEXT_DRILL,
    ACTION_DRILL_AGAIN,
    ACTION_ANSWER_DRILL,
    ACTION_END_PRACTICE,
    ACTION_REPLAY,
    ACTION_PROVE_FLAG,
    ACTION_EDIT,
    ACTION_SHOW_NUMBERS,
    ACTION_POSITION,
    ACTION_COPY_CODE,
    ACTION_COPY_ANSWER,
    ACTION_NEXT_MOVE,
    ACTION_PREVIOUS_MOVE,
    ACTION_NEXT_MARK,
    ACTION_SHOW_LOSS,
    ACTION_GO_ON,
    ACTION_END_REVIEW,
    ACTION_TYPE_NUMBER,
    ACTION_TYPE_HIDDEN,
    ACTION_TYPE_FLAG,
    ACTION_ERASE,
    ACTION_NEW_ROW,
    ACTION_TYPE_OTHER,
} Action;

static void answer_or_go_on(Practice *practice) {
    if (practice->stage == PRACTICE_ASKING) {
        practice_answer(practice, to_board_cell(grid_view_key_cell(&practice->view.grid)));
    } else if (practice->stage == PRACTICE_MISSED) {
        practice_go_on(practice);
    } else {
        practice_start(practice, practice->set);
    }
}

static void act(void *state, int32_t action) {
    MinesTab *tab = state;
    MineSession *session = &tab->session;
    switch ((Action)action) {
    case ACTION_NEW: mines_new_game(tab); break;
    case ACTION_HINT: mines_tab_advance_hint(tab); break;
    case ACTION_DISMISS:
        mine_session_set_watching(session, false);
        hints_dismiss(&tab->hints);
        break;
    case ACTION_ODDS: mines_tab_toggle_odds(tab); break;
    case ACTION_PAUSE: mines_tab_set_paused(tab, session->activity != MINE_PAUSED); break;
    case ACTION_WATCH: mines_tab_toggle_watching(tab); break;
    case ACTION_CUSTOM: mines_size_dialog_show(tab, MINE_DOCUMENT_GAME); break;
    case ACTION_NO_GUESS: mines_toggle_kind(tab); break;
    case ACTION_AGAIN: mines_play_again(tab); break;
    case ACTION_RECORDS: mines_records_dialog_show(tab->document, &session->document->game); break;
    case ACTION_STRICT: mines_toggle_option(tab->document->app, MINES_STRICT); break;
    case ACTION_PRACTICE:
        mines_tab_set_paused(tab, true);
        mines_practice_dialog_show(&tab->practice);
        break;
    case ACTION_NEXT_DRILL: practice_go_on(&tab->practice); break;
    case ACTION_DRILL_AGAIN: practice_start(&tab->practice, tab->practice.set); break;
    case ACTION_ANSWER_DRILL: answer_or_go_on(&tab->practice); break;
    case ACTION_END_PRACTICE: practice_stop(&tab->practice); break;
    case ACTION_REPLAY: mines_tab_toggle_playback(tab); break;
    case ACTION_PROVE_FLAG: mines_tab_prove_flag(tab); break;
    case ACTION_SHOW_NUMBERS:
    case ACTION_EDIT: mines_toggle_editing(tab); break;
    case ACTION_POSITION: mines_size_dialog_show(tab, MINE_DOCUMENT_POSITION); break;
    case ACTION_COPY_CODE: document_copy(tab->document, mines_copy_code); break;
    case ACTION_COPY_ANSWER: document_copy(tab->document, mines_copy_answer); break;
    case ACTION_NEXT_MOVE: mines_tab_review(tab, mine_session_move_beside(session, 1, false)); break;
    case ACTION_PREVIOUS_MOVE: mines_tab_review(tab, mine_session_move_beside(session, -1, false)); break;
    case ACTION_NEXT_MARK: mines_tab_review(tab, mine_session_move_beside(session, 1, true)); break;
    case ACTION_SHOW_LOSS: mines_tab_review(tab, session->review.count - 1); break;
    case ACTION_GO_ON: mines_tab_play_on(tab); break;
    case ACTION_END_REVIEW: mines_tab_review(tab, session->review.count); break;
    case ACTION_TYPE_NUMBER:
        mines_tab_type(tab, (MineTile)(tab->document->app->ui.input.key[0] - '0'), false);
        break;
    case ACTION_TYPE_HIDDEN: mines_tab_type(tab, MINE_TILE_HIDDEN, false); break;
    case ACTION_TYPE_FLAG: mines_tab_type(tab, MINE_TILE_FLAGGED, false); break;
    case ACTION_ERASE: mines_tab_type(tab, MINE_TILE_HIDDEN, true); break;
    case ACTION_NEW_ROW: mines_tab_type_new_row(tab); break;
    case ACTION_TYPE_OTHER:
        app_notice(tab->document->app, MESSAGE("Type 0 to 8, H or F. Esc ends typing."));
        break;
    }
}

static bool can_act(const void *state, int32_t action) {
    const MinesTab *tab = state;
    const MineSession *session = &tab->session;
    const MineDocument *board = session->document;
    const HintStage stage = tab->hints.display.stage;
    switch ((Action)action) {
    case ACTION_HINT: return board->kind != MINE_DOCUMENT_LAYOUT && !mine_session_is_over(session);
    case ACTION_DISMISS:
        return mine_session_is_watching(session) || (stage != HINT_OFF && stage != HINT_POINTED);
    case ACTION_ODDS: return board->kind != MINE_DOCUMENT_LAYOUT && session->activity != MINE_FINISHED;
    case ACTION_PAUSE: return mine_session_game_is(session, MINE_GAME_PLAYING);
    case ACTION_AGAIN:
    case ACTION_COPY_CODE: return mine_game_is_laid(&board->game) && !mine_game_awaits_mines(&board->game);
    case ACTION_EDIT: return mine_layout_is_playable(&board->layout);
    case ACTION_SHOW_NUMBERS: return board->kind == MINE_DOCUMENT_GAME && mine_document_is_exercise(board);
    case ACTION_COPY_ANSWER:
        return board->kind == MINE_DOCUMENT_LAYOUT || board->game.kind == MINE_KIND_GIVEN;
    case ACTION_NEXT_DRILL: return tab->practice.stage == PRACTICE_MISSED;
    case ACTION_DRILL_AGAIN: return tab->practice.stage == PRACTICE_DONE;

    case ACTION_PROVE_FLAG:
        return mine_session_reviewed_note(session) && mine_session_reviewed_note(session)->is_proved;
    case ACTION_REPLAY:
    case ACTION_NEXT_MOVE:
    case ACTION_PREVIOUS_MOVE:
    case ACTION_NEXT_MARK:
    case ACTION_SHOW_LOSS: return session->review.count > 0;
    case ACTION_GO_ON: return session->activity == MINE_REVIEWING || board->game.state == MINE_GAME_LOST;
    case ACTION_END_REVIEW: return session->activity == MINE_REVIEWING;
    default: return true;
    }
}

static bool is_on(const void *state, int32_t action) {
    const MinesTab *tab = state;
    const MineSession *session = &tab->session;
    switch ((Action)action) {
    case ACTION_ODDS: return session->odds_shown;
    case ACTION_WATCH: return mine_session_is_watching(session);
    case ACTION_CUSTOM: return mine_level_of(mines_chosen_size(tab->document->app)) == MINE_LEVEL_CUSTOM;
    case ACTION_NO_GUESS: return mines_chosen_kind(tab->document->app) != MINE_KIND_CLASSIC;
    case ACTION_STRICT: return mines_option(tab->document->app, MINES_STRICT);
    case ACTION_EDIT: return session->activity == MINE_EDITING_MINES || session->activity == MINE_TYPING;
    default: return false;
    }
}

static void move_at_cursor(void *state, int32_t action) {
    MinesTab *tab = state;
    const MineDocument *board = tab->session.document;
    const Cell cell = to_board_cell(grid_view_key_cell(&tab->view.grid));
    if (mine_session_is_watching(&tab->session)) {
        mines_tab_toggle_watching(tab);
    } else if (board->kind == MINE_DOCUMENT_POSITION && action == MINE_ACTION_OPEN) {
        mines_tab_start_typing(tab, cell);
    } else if (board->kind != MINE_DOCUMENT_GAME) {
        mines_tab_edit(tab, mine_document_toggle(board, cell));
    } else if (action == MINE_ACTION_OPEN) {
        mines_tab_open_or_chord(tab, cell);
    } else {
        mines_tab_mark(tab, cell);
    }
}

static void choose_level(void *state, int32_t level) {
    mines_choose_size(state, mine_level_size((MineLevel)level));
}

static bool is_chosen_level(const void *state, int32_t level) {
    return mine_level_of(mines_chosen_size(((const MinesTab *)state)->document->app)) == (MineLevel)level;
}

static void choose_kind(void *state, int32_t kind) {
    mines_choose_kind(state, (MineKind)kind);
}

static bool is_chosen_kind(const void *state, int32_t kind) {
    return mines_chosen_kind(((const MinesTab *)state)->document->app) == (MineKind)kind;
}

static bool is_practising(const void *state) {
    return ((const MinesTab *)state)->practice.stage != PRACTICE_OFF;
}

static void turn_board(void *state, int32_t step) {
    MinesTab *tab = state;
    mines_choose_from_set(tab, tab->session.document->chosen + (size_t)step);
}

static bool can_turn_board(const void *state, int32_t step) {
    const MineDocument *board = ((const MinesTab *)state)->session.document;
    return board->set && board->chosen + (size_t)step < board->set->count;
}

static void turn_step(void *state, int32_t step) {
    MinesTab *tab = state;
    Hints *hints = is_practising(tab) ? &tab->practice.hints : &tab->hints;
    const int64_t count = (int64_t)hints_shown(hints)->step_count;
    hints_choose_step(hints, (size_t)floor_modulo((int64_t)hints_step(hints) + step, count));
}

static bool has_steps(const void *state, int32_t step) {
    (void)step;
    const MinesTab *tab = state;
    const Hints *hints = is_practising(tab) ? &tab->practice.hints : &tab->hints;
    return hints_shown(hints) && hints_shown(hints)->step_count > 1 && hints->display.stage != HINT_WHERE;
}

static bool is_typing(const void *state) {
    return ((const MinesTab *)state)->session.activity == MINE_TYPING;
}

static bool is_over(const void *state) {
    return mine_session_is_over(&((const MinesTab *)state)->session);
}

/* A row of a table: the name, the label, the keys, one of the six below, and any other members. */
#define COMMAND(id, words, chords, ...) \
    { .name = (id), .label = (words), .keys = (chords), __VA_ARGS__ }
#define MOVE(action) .run = move_at_cursor, .argument = (action)
#define LEVEL(level) .run = choose_level, .checked = is_chosen_level, .argument = (level)
#define KIND(kind) .run = choose_kind, .checked = is_chosen_kind, .argument = (kind)
#define TURN_BOARD(step) .run = turn_board, .enabled = can_turn_board, .argument = (step), .repeats = true
#define TURN_STEP(step) .run = turn_step, .enabled = has_steps, .argument = (step)
#define ACT(action) .run = act, .enabled = can_act, .checked = is_on, .argument = (action)

static const Command PLAY_COMMANDS[] = {
    COMMAND("mines.open", PHRASE("Open a cell, or those around a number"), "Space Enter",
            MOVE(MINE_ACTION_OPEN)),
    COMMAND("mines.flag", PHRASE("Flag a cell"), "M", MOVE(MINE_ACTION_FLAG)),
    COMMAND("mines.new", PHRASE("New"), "F2", ACT(ACTION_NEW), .tip = PHRASE("Start a new game"),
            .icon = &ICON_PLUS),
    COMMAND("mines.hint", PHRASE("Hint"), "H", ACT(ACTION_HINT),
            .tip = PHRASE("Hint: where to look, then why, then the move"), .icon = &MINES_ICON_HINT),

    COMMAND("mines.dismiss", NULL, "Esc", ACT(ACTION_DISMISS)),
    COMMAND("mines.odds", PHRASE("Odds"), "P", ACT(ACTION_ODDS),
            .tip = PHRASE("Show the chance of a mine in each cell"), .icon = &MINES_ICON_ODDS),
    COMMAND("mines.pause", PHRASE("Pause"), "Ctrl+P", ACT(ACTION_PAUSE)),
    COMMAND("mines.beginner", PHRASE("Beginner: 9 × 9, 10 mines"), NULL, LEVEL(MINE_LEVEL_BEGINNER)),
    COMMAND("mines.intermediate", PHRASE("Intermediate: 16 × 16, 40 mines"), NULL,
            LEVEL(MINE_LEVEL_INTERMEDIATE)),
    COMMAND("mines.expert", PHRASE("Expert: 30 × 16, 99 mines"), NULL, LEVEL(MINE_LEVEL_EXPERT)),
    COMMAND("mines.custom", PHRASE("Custom…"), NULL, ACT(ACTION_CUSTOM)),
    COMMAND("mines.no-guess", PHRASE("No guessing"), NULL, ACT(ACTION_NO_GUESS),
            .tip = PHRASE("New boards can be solved by logic alone. Turn it off for classic random boards.")),
    COMMAND("mines.classic", PHRASE("Classic: may need a guess"), NULL, KIND(MINE_KIND_CLASSIC)),
    COMMAND("mines.any-logic", PHRASE("No guessing, any logic"), NULL, KIND(MINE_KIND_NO_GUESS)),
    COMMAND("mines.one-number", PHRASE("One-number logic"), NULL, KIND(MINE_KIND_EASY)),
    COMMAND("mines.two-number", PHRASE("Two-number logic"), NULL, KIND(MINE_KIND_MEDIUM)),
    COMMAND("mines.three-number", PHRASE("Three-number logic"), NULL, KIND(MINE_KIND_HARD)),
    COMMAND("mines.deep-logic", PHRASE("Deep logic: more, or counting"), NULL, KIND(MINE_KIND_EXPERT)),
    COMMAND("mines.strict-rule", PHRASE("Strict: a needless guess loses"), NULL, ACT(ACTION_STRICT)),
    COMMAND("mines.watch", PHRASE("Watch it play"), "W", ACT(ACTION_WATCH), .icon = &ICON_PLAY,
            .in_menu = true, .starts_group = true),
    COMMAND("mines.again", PHRASE("Play this board again"), "Ctrl+R", ACT(ACTION_AGAIN), .in_menu = true),
    COMMAND("mines.practice", PHRASE("Practice…"), NULL, ACT(ACTION_PRACTICE), .in_menu = true),
    COMMAND("mines.records", PHRASE("Records…"), NULL, ACT(ACTION_RECORDS), .in_menu = true),
    COMMAND("mines.edit", PHRASE("Edit the board"), "Ctrl+E", ACT(ACTION_EDIT), .in_menu = true),
    COMMAND("mines.show-numbers", PHRASE("Show the numbers"), NULL, ACT(ACTION_SHOW_NUMBERS),
            .tip = PHRASE("Uncover the whole field. Turn editing off to play it again.")),
    COMMAND("mines.position", PHRASE("Type in a position…"), NULL, ACT(ACTION_POSITION), .in_menu = true),
    COMMAND("mines.copy-code", PHRASE("Copy game code"), NULL, ACT(ACTION_COPY_CODE), .in_menu = true),
    COMMAND("mines.copy-answer", PHRASE("Copy answer"), "Ctrl+Shift+C", ACT(ACTION_COPY_ANSWER),
            .tip = PHRASE("Copy the numbers of every field, as the exercise asks"), .icon = &ICON_COPY),
    COMMAND("mines.previous-board", PHRASE("Previous board in the file"), "PageUp", TURN_BOARD(-1),
            .icon = &ICON_PREVIOUS),
    COMMAND("mines.next-board", PHRASE("Next board in the file"), "PageDown", TURN_BOARD(1),
            .icon = &ICON_NEXT),
    {0},
};

static const Gesture PLAY_GESTURES[] = {
    {PHRASE("Open a cell"), PHRASE("Click")},
    {PHRASE("Flag a cell"), PHRASE("Right-click")},
    {PHRASE("Open around a number"), PHRASE("Left, middle or both buttons")},
    {0},
};

static const Command PROOF_COMMANDS[] = {
    COMMAND("mines.next-step", PHRASE("Next step of a proof"), ".", TURN_STEP(1), .icon = &ICON_NEXT),
    COMMAND("mines.previous-step", PHRASE("Previous step of a proof"), ",", TURN_STEP(-1),
            .icon = &ICON_PREVIOUS),
    {0},
};

static const Command PRACTICE_COMMANDS[] = {
    COMMAND("mines.drill-answer", PHRASE("Open a cell, or go on"), "Space Enter", ACT(ACTION_ANSWER_DRILL)),
    COMMAND("mines.drill-next", PHRASE("Next position"), NULL, ACT(ACTION_NEXT_DRILL)),
    COMMAND("mines.drill-again", PHRASE("Another round"), NULL, ACT(ACTION_DRILL_AGAIN)),
    COMMAND("mines.drill-other", PHRASE("Other drills…"), NULL, ACT(ACTION_PRACTICE)),
    COMMAND("mines.end-practice", PHRASE("End practice"), "Esc", ACT(ACTION_END_PRACTICE),
            .icon = &ICON_CLOSE),
    {0},
};

static const Command REVIEW_COMMANDS[] = {
    COMMAND("mines.replay", PHRASE("Replay in real time"), "R", ACT(ACTION_REPLAY), .icon = &ICON_PLAY),
    COMMAND("mines.prove-flag", PHRASE("Show the proof"), NULL, ACT(ACTION_PROVE_FLAG)),
    COMMAND("mines.review-next", PHRASE("Review the next move"), "N", ACT(ACTION_NEXT_MOVE),
            .icon = &ICON_NEXT, .repeats = true),
    COMMAND("mines.review-back", PHRASE("Review the previous move"), "B", ACT(ACTION_PREVIOUS_MOVE),
            .icon = &ICON_PREVIOUS, .repeats = true),
    COMMAND("mines.review-notable", PHRASE("Next mark"), "Shift+N", ACT(ACTION_NEXT_MARK),
            .tip = PHRASE("Skip to the next guess, wrong flag or long pause")),
    COMMAND("mines.show-loss", PHRASE("Show me"), NULL, ACT(ACTION_SHOW_LOSS),
            .tip = PHRASE("See the board just before the last move")),
    COMMAND("mines.go-on", PHRASE("Play on"), "G", ACT(ACTION_GO_ON),
            .tip = PHRASE("Go on from just before this move")),
    COMMAND("mines.end-review", PHRASE("Back to the final board"), "Esc", ACT(ACTION_END_REVIEW)),
    {0},
};

static const Command TYPING_COMMANDS[] = {
    COMMAND("mines.type-number", PHRASE("A number"), "0 1 2 3 4 5 6 7 8", ACT(ACTION_TYPE_NUMBER),
            .repeats = true),
    COMMAND("mines.type-hidden", PHRASE("A hidden cell"), "H Space", ACT(ACTION_TYPE_HIDDEN),
            .repeats = true),
    COMMAND("mines.type-flag", PHRASE("A flag"), "F M", ACT(ACTION_TYPE_FLAG), .repeats = true),
    /* Capitals, and the marks of other programs. */
    COMMAND("mines.type-also-hidden", NULL, "Shift+H X Shift+X U Shift+U I Shift+I ? #",
            ACT(ACTION_TYPE_HIDDEN), .repeats = true),
    COMMAND("mines.type-also-flag", NULL, "Shift+F Shift+M O Shift+O * @", ACT(ACTION_TYPE_FLAG),
            .repeats = true),
    COMMAND("mines.type-row", PHRASE("The next row"), "Enter", ACT(ACTION_NEW_ROW)),
    /* Text, which must run no shortcut. */
    COMMAND("mines.type-other", NULL, "9 A B C D E G J K L N P Q R S T V W Y Z . , + - = /",
            ACT(ACTION_TYPE_OTHER)),
    COMMAND("mines.erase", PHRASE("Erase the cell before"), "Backspace", ACT(ACTION_ERASE), .repeats = true),
    COMMAND("mines.stop-typing", PHRASE("Stop typing"), "Esc", ACT(ACTION_EDIT)),
    {0},
};

const CommandContext MINES_CONTEXTS[] = {
    LESSON_CONTEXT(true),
    {.title = PHRASE("Typing a position"), .active = is_typing, .commands = TYPING_COMMANDS},
    {.title = PHRASE("In a proof"), .commands = PROOF_COMMANDS},
    {.title = PHRASE("In practice"),
     .active = is_practising,
     .commands = PRACTICE_COMMANDS,
     .is_modal = true},
    {.title = PHRASE("After a game"), .active = is_over, .commands = REVIEW_COMMANDS},
    LEARNING_CONTEXT,
    {.title = PHRASE("Mines"), .commands = PLAY_COMMANDS, .gestures = PLAY_GESTURES},
    {0},
};

static void level_button(Toolbar *toolbar) {
    Ui *ui = &toolbar->app->ui;
    static const char *const choices[] = {"mines.beginner",
                                          "mines.intermediate",
                                          "mines.expert",
                                          "mines.custom",
                                          NULL,
                                          "mines.classic",
                                          "mines.any-logic",
                                          "mines.one-number",
                                          "mines.two-number",
                                          "mines.three-number",
                                          "mines.deep-logic",
                                          NULL,
                                          "mines.strict-rule"};
    Button look = {.label = SAY(ui, "Level"),
                   .icon = &MINES_ICON_LEVEL,
                   .opens_menu = true,
                   .tooltip = SAY(ui, "Choose the board's size and its logic")};
    const Rect place = toolbar_place(toolbar, &look);
    if (ui_button(ui, ui_id("mines.level"), place, &look)) {
        app_command_menu(toolbar->app, place, choices, COUNT_OF(choices));
    }
}

void mines_toolbar(void *state, Toolbar *toolbar) {
    const MinesTab *tab = state;
    if (is_practising(tab)) {
        toolbar_button(toolbar, "mines.end-practice");
        toolbar_button(toolbar, "mines.drill-other");
        return;
    }
    Button look = app_command_look(toolbar->app, "mines.new");
    look.look = mine_session_is_over(&tab->session) ? BUTTON_PRIMARY : BUTTON_NORMAL;
    const Rect place = toolbar_place(toolbar, &look);
    app_button_as(toolbar->app, place, "mines.new", &look);
    level_button(toolbar);
    toolbar_button(toolbar, "mines.hint");
    toolbar_button(toolbar, "mines.odds");
}
