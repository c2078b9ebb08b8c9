#include "app/mines/looks.h"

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
    ACTION_EDIT,
    ACTION_POSITION,
    ACTION_COPY_CODE,
    ACTION_COPY_ANSWER,
    ACTION_SHOW_LOSS,
    ACTION_GO_ON,
    ACTION_END_REVIEW,
    ACTION_ERASE,
} Action;

static void act(void *state, int32_t action) {
    Mines *mines = state;
    switch ((Action)action) {
    case ACTION_NEW: app_run(mines->app, "new"); break;
    case ACTION_HINT: mines_advance_hint(mines); break;
    case ACTION_DISMISS:
        mines->watching.on = false;
        mines_dismiss_hint(mines);
        break;
    case ACTION_ODDS: mines_toggle_odds(mines); break;
    case ACTION_PAUSE: mines_set_paused(mines, !mines->paused); break;
    case ACTION_WATCH: mines_toggle_watching(mines); break;
    case ACTION_CUSTOM: mines_ask_custom_size(mines); break;
    case ACTION_NO_GUESS: mines_toggle_kind(mines); break;
    case ACTION_AGAIN: mines_play_again(mines); break;
    case ACTION_RECORDS: mines_show_records(mines); break;
    case ACTION_EDIT: mines_toggle_editing(mines); break;
    case ACTION_POSITION: mines_ask_position_size(mines); break;
    case ACTION_COPY_CODE: mines_copy_code(mines); break;
    case ACTION_COPY_ANSWER: mines_copy_answer(mines); break;
    case ACTION_SHOW_LOSS: mines_review_move(mines, mines->afterword.review.count - 1); break;
    case ACTION_GO_ON: mines_go_on(mines); break;
    case ACTION_END_REVIEW: mines_review_move(mines, mines->afterword.review.count); break;
    case ACTION_ERASE: mines_erase_tile(mines); break;
    }
}

static bool can_act(const void *state, int32_t action) {
    const Mines *mines = state;
    const MineDocument *work = mines->work;
    switch ((Action)action) {
    case ACTION_HINT: return work->kind != MINE_DOCUMENT_LAYOUT && !mines_game_is_over(mines);
    case ACTION_DISMISS:
        return mines->watching.on ||
               (mines->hinting.stage != HINT_OFF && mines->hinting.stage != HINT_POINTED);
    case ACTION_ODDS:
        return work->kind != MINE_DOCUMENT_LAYOUT &&
               (!mines_game_is_over(mines) || mines->afterword.stepping);
    case ACTION_PAUSE: return mines_in_state(mines, MINE_GAME_PLAYING);
    case ACTION_AGAIN:
    case ACTION_COPY_CODE: return mine_game_is_laid(&work->game) && !mine_game_awaits_mines(&work->game);
    case ACTION_EDIT: return mines_can_toggle_editing(mines);
    case ACTION_COPY_ANSWER: return work->kind == MINE_DOCUMENT_LAYOUT || work->game.kind == MINE_KIND_GIVEN;
    case ACTION_SHOW_LOSS: return mines->afterword.review.count > 0;
    case ACTION_GO_ON: return mines->afterword.stepping || mines_in_state(mines, MINE_GAME_LOST);
    case ACTION_END_REVIEW: return mines->afterword.stepping;
    default: return true;
    }
}

static bool is_on(const void *state, int32_t action) {
    const Mines *mines = state;
    switch ((Action)action) {
    case ACTION_ODDS: return mines->odds_shown;
    case ACTION_WATCH: return mines->watching.on;
    case ACTION_CUSTOM: return mine_level_of(mines_chosen_size(mines)) == MINE_LEVEL_CUSTOM;
    case ACTION_NO_GUESS: return mines_chosen_kind(mines) == MINE_KIND_NO_GUESS;
    case ACTION_EDIT: return mines_is_editing(mines);
    default: return false;
    }
}

static void move_at_cursor(void *state, int32_t action) {
    Mines *mines = state;
    const Cell cell = mines_board_cell(grid_view_key_cell(&mines->view));
    if (mines->watching.on) {
        mines_toggle_watching(mines);
    } else if (mines->work->kind == MINE_DOCUMENT_POSITION && action == MINE_ACTION_OPEN) {
        mines_start_typing_at(mines, cell);
    } else if (mines->work->kind != MINE_DOCUMENT_GAME) {
        mines_toggle_cell(mines, cell);
    } else if (action == MINE_ACTION_OPEN) {
        mines_open_or_chord(mines, cell);
    } else {
        mines_move(mines, MINE_ACTION_FLAG, cell);
    }
}

static void choose_level(void *state, int32_t level) {
    mines_choose_size(state, mine_level_size((MineLevel)level));
}

static bool is_chosen_level(const void *state, int32_t level) {
    return mine_level_of(mines_chosen_size(state)) == (MineLevel)level;
}

static void turn_board(void *state, int32_t step) {
    Mines *mines = state;
    mines_choose_from_shelf(mines, mines->work->chosen + (size_t)step);
}

static bool can_turn_board(const void *state, int32_t step) {
    const MineDocument *work = ((const Mines *)state)->work;
    return work->set && work->chosen + (size_t)step < work->set->count;
}

static void turn_step(void *state, int32_t step) {
    const int64_t count = (int64_t)mines_shown_hint(state)->step_count;
    mines_show_step(state, (size_t)floor_modulo((int64_t)mines_shown_step(state) + step, count));
}

static bool has_steps(const void *state, int32_t step) {
    (void)step;
    const MineHint *hint = mines_shown_hint(state);
    return hint && hint->step_count > 1 && ((const Mines *)state)->hinting.stage != HINT_WHERE;
}

static void step_review(void *state, int32_t step) {
    mines_step_review(state, step, false);
}

static void skip_in_review(void *state, int32_t step) {
    mines_step_review(state, step, true);
}

static bool has_review(const void *state, int32_t step) {
    (void)step;
    return ((const Mines *)state)->afterword.review.count > 0;
}

static void type_tile(void *state, int32_t tile) {
    mines_type_tile(state, (MineTile)tile);
}

static void type_digit(void *state, int32_t unused) {
    (void)unused;
    Mines *mines = state;
    mines_type_tile(mines, (MineTile)(mines->app->ui.input.key[0] - '0'));
}

static bool is_typing(const void *state) {
    return ((const Mines *)state)->typing;
}

static bool is_over(const void *state) {
    return mines_game_is_over(state);
}

#define ACT(action) .run = act, .enabled = can_act, .checked = is_on, .argument = (action)

static const Command PLAY_COMMANDS[] = {
    {.name = "mines.open",
     .label = PHRASE("Open a cell, or those around a number"),
     .keys = "Space Enter",
     .run = move_at_cursor,
     .argument = MINE_ACTION_OPEN},
    {.name = "mines.flag",
     .label = PHRASE("Flag a cell"),
     .keys = "M",
     .run = move_at_cursor,
     .argument = MINE_ACTION_FLAG},
    {.name = "mines.new",
     .label = PHRASE("New"),
     .tip = PHRASE("Start a new game"),
     .keys = "F2",
     .icon = &ICON_PLUS,
     ACT(ACTION_NEW)},
    {.name = "mines.hint",
     .label = PHRASE("Hint"),
     .tip = PHRASE("Hint: where to look, then why, then the move"),
     .keys = "H",
     .icon = &MINES_ICON_HINT,
     ACT(ACTION_HINT)},
    {.name = "mines.next-step",
     .label = PHRASE("Next step of a proof"),
     .keys = ".",
     .icon = &ICON_NEXT,
     .run = turn_step,
     .enabled = has_steps,
     .argument = 1},
    {.name = "mines.previous-step",
     .label = PHRASE("Previous step of a proof"),
     .keys = ",",
     .icon = &ICON_PREVIOUS,
     .run = turn_step,
     .enabled = has_steps,
     .argument = -1},
    {.name = "mines.dismiss", .keys = "Esc", ACT(ACTION_DISMISS)},
    {.name = "mines.odds",
     .label = PHRASE("Odds"),
     .tip = PHRASE("Show the chance of a mine in each cell"),
     .keys = "P",
     .icon = &MINES_ICON_ODDS,
     ACT(ACTION_ODDS)},
    {.name = "mines.pause", .label = PHRASE("Pause"), .keys = "Ctrl+P", ACT(ACTION_PAUSE)},
    {.name = "mines.beginner",
     .label = PHRASE("Beginner: 9 × 9, 10 mines"),
     .run = choose_level,
     .checked = is_chosen_level,
     .argument = MINE_LEVEL_BEGINNER},
    {.name = "mines.intermediate",
     .label = PHRASE("Intermediate: 16 × 16, 40 mines"),
     .run = choose_level,
     .checked = is_chosen_level,
     .argument = MINE_LEVEL_INTERMEDIATE},
    {.name = "mines.expert",
     .label = PHRASE("Expert: 30 × 16, 99 mines"),
     .run = choose_level,
     .checked = is_chosen_level,
     .argument = MINE_LEVEL_EXPERT},
    {.name = "mines.custom", .label = PHRASE("Custom…"), ACT(ACTION_CUSTOM)},
    {.name = "mines.no-guess",
     .label = PHRASE("No guessing"),
     .tip = PHRASE("New boards can be solved by logic alone. Turn it off for classic random boards."),
     ACT(ACTION_NO_GUESS)},
    {.name = "mines.watch",
     .label = PHRASE("Watch it play"),
     .keys = "W",
     .icon = &ICON_PLAY,
     ACT(ACTION_WATCH),
     .in_menu = true,
     .starts_group = true},
    {.name = "mines.again",
     .label = PHRASE("Play this board again"),
     .keys = "Ctrl+R",
     ACT(ACTION_AGAIN),
     .in_menu = true},
    {.name = "mines.records", .label = PHRASE("Records…"), ACT(ACTION_RECORDS), .in_menu = true},
    {.name = "mines.edit",
     .label = PHRASE("Edit the board"),
     .keys = "Ctrl+E",
     ACT(ACTION_EDIT),
     .in_menu = true},
    {.name = "mines.position", .label = PHRASE("Type in a position…"), ACT(ACTION_POSITION), .in_menu = true},
    {.name = "mines.copy-code", .label = PHRASE("Copy game code"), ACT(ACTION_COPY_CODE), .in_menu = true},
    {.name = "mines.copy-answer",
     .label = PHRASE("Copy answer"),
     .tip = PHRASE("Copy the numbers of every field, as the exercise asks"),
     .keys = "Ctrl+Shift+C",
     .icon = &ICON_COPY,
     ACT(ACTION_COPY_ANSWER)},
    {.name = "mines.previous-board",
     .label = PHRASE("Previous board in the file"),
     .keys = "PageUp",
     .icon = &ICON_PREVIOUS,
     .run = turn_board,
     .enabled = can_turn_board,
     .argument = -1,
     .repeats = true},
    {.name = "mines.next-board",
     .label = PHRASE("Next board in the file"),
     .keys = "PageDown",
     .icon = &ICON_NEXT,
     .run = turn_board,
     .enabled = can_turn_board,
     .argument = 1,
     .repeats = true},
    {0},
};

static const Gesture PLAY_GESTURES[] = {
    {PHRASE("Open a cell"), PHRASE("Click")},
    {PHRASE("Flag a cell"), PHRASE("Right-click")},
    {PHRASE("Open around a number"), PHRASE("Left, middle or both buttons")},
    {0},
};

static const Command REVIEW_COMMANDS[] = {
    {.name = "mines.review-next",
     .label = PHRASE("Review the next move"),
     .keys = "N",
     .icon = &ICON_NEXT,
     .run = step_review,
     .enabled = has_review,
     .argument = 1,
     .repeats = true},
    {.name = "mines.review-back",
     .label = PHRASE("Review the previous move"),
     .keys = "B",
     .icon = &ICON_PREVIOUS,
     .run = step_review,
     .enabled = has_review,
     .argument = -1,
     .repeats = true},
    {.name = "mines.review-notable",
     .label = PHRASE("Next mark"),
     .tip = PHRASE("Skip to the next guess or wrong flag"),
     .keys = "Shift+N",
     .run = skip_in_review,
     .enabled = has_review,
     .argument = 1},
    {.name = "mines.show-loss",
     .label = PHRASE("Show me"),
     .tip = PHRASE("See the board just before the last move"),
     ACT(ACTION_SHOW_LOSS)},
    {.name = "mines.go-on",
     .label = PHRASE("Play on"),
     .tip = PHRASE("Go on from just before this move"),
     .keys = "G",
     ACT(ACTION_GO_ON)},
    {.name = "mines.end-review",
     .label = PHRASE("Back to the final board"),
     .keys = "Esc",
     ACT(ACTION_END_REVIEW)},
    {0},
};

static const Command TYPING_COMMANDS[] = {
    {.name = "mines.type-number",
     .label = PHRASE("A number"),
     .keys = "0 1 2 3 4 5 6 7 8",
     .run = type_digit,
     .repeats = true},
    {.name = "mines.type-hidden",
     .label = PHRASE("A hidden cell"),
     .keys = "Space",
     .run = type_tile,
     .argument = MINE_TILE_HIDDEN,
     .repeats = true},
    {.name = "mines.type-flag",
     .label = PHRASE("A flag"),
     .keys = "M",
     .run = type_tile,
     .argument = MINE_TILE_FLAGGED},
    {.name = "mines.erase",
     .label = PHRASE("Erase the cell before"),
     .keys = "Backspace",
     ACT(ACTION_ERASE),
     .repeats = true},
    {.name = "mines.stop-typing", .label = PHRASE("Stop typing"), .keys = "Esc Enter", ACT(ACTION_EDIT)},
    {0},
};

const CommandContext MINES_CONTEXTS[] = {
    {.title = PHRASE("Typing a position"), .active = is_typing, .commands = TYPING_COMMANDS},
    {.title = PHRASE("After a game"), .active = is_over, .commands = REVIEW_COMMANDS},
    {.title = PHRASE("Mines"), .commands = PLAY_COMMANDS, .gestures = PLAY_GESTURES},
    {0},
};
