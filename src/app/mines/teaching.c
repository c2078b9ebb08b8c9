#include "app/mines/teaching.h"

#include "app/mines/files.h"
#include "app/mines/tab.h"
#include "app/mines/view/icons.h"
#include "core/lesson/counting_methods.h"

const ExerciseInfo MINES_EXERCISE = {
    .name = PHRASE("Minesweeper hints"),
    .source = "UVa 10189",
    .sample = "Sample Input\n"
              "4 5\n"
              ".*...\n"
              "...*.\n"
              "*....\n"
              "....*\n"
              "2 3\n"
              "*.*\n"
              "...\n"
              "0 0\n"
              "Sample Output\n"
              "Field #1:\n"
              "1*211\n"
              "222*1\n"
              "*1122\n"
              "1101*\n"
              "\n"
              "Field #2:\n"
              "*2*\n"
              "121\n",
};

static uint64_t revision(const void *state) {
    return ((const MinesTab *)state)->revision;
}

/* The lesson shows every mine, so it keeps off a game that is still to be won, unless that is an exercise. */
static bool own_grid(const void *state, LessonInput *input) {
    const MineSession *session = &((const MinesTab *)state)->session;
    const MineDocument *board = session->document;
    const bool is_secret = board->kind == MINE_DOCUMENT_GAME && !mine_session_is_over(session) &&
                           !mine_document_is_exercise(board);
    const BitGrid *layout = mine_document_layout(board);
    return !is_secret && layout && lesson_input_of_bits(layout, input);
}

static void before_lesson(void *state) {
    MinesTab *tab = state;
    mine_session_set_watching(&tab->session, false);
    mines_tab_pause_if_ranked(tab);
}

static TileLook tile_of(Ui *ui, int64_t character, ColorRole ground) {
    static const char *const digits[] = {"0", "1", "2", "3", "4", "5", "6", "7", "8"};
    if (character == '*') {
        return (TileLook){ui_color(ui, COLOR_BAD_SOFT), ui_color(ui, COLOR_TEXT), .icon = &MINES_ICON_MINE};
    }
    if (character < '0' || character > '8') {
        return (TileLook){.fill = ui_color(ui, COLOR_TILE_RAISED)};
    }
    const ColorRole ink = character == '0' ? COLOR_TEXT_DIM : (ColorRole)(COLOR_DIGIT_1 + character - '1');
    return (TileLook){ui_color(ui, ground), ui_color(ui, ink), .label = digits[character - '0']};
}

static TileLook lesson_tile(Ui *ui, const Lesson *lesson, int32_t grid, LessonCell cell) {
    (void)lesson;
    (void)grid;
    return tile_of(ui, cell.value, COLOR_TILE);
}

static TileLook text_tile(Ui *ui, int64_t character) {
    return tile_of(ui, character, COLOR_FIELD);
}

static const AnswerSyntax SYNTAX = {.heading = "Field", .row_ends = "\n", .cells = "*.0123456789"};

static bool exercise(const void *state, ExerciseFacts *facts) {
    const MineSession *session = &((const MinesTab *)state)->session;
    const MineDocument *board = session->document;
    if (!mine_document_is_exercise(board)) {
        return false;
    }
    const BitGrid *layout = mine_document_layout(board);
    *facts = (ExerciseFacts){.syntax = &SYNTAX,
                             .expected = buffer_span(&board->set->expected),
                             .part = board->chosen,
                             .is_too_large = MAX(layout->width, layout->height) > ANSWER_GRID_MAX_SIDE,
                             .uncover = board->kind == MINE_DOCUMENT_GAME ? "mines.show-numbers" : NULL};
    return true;
}

const Subject MINES_SUBJECT = {
    .revision = revision,
    .lesson_title = PHRASE("Counting neighbours"),
    .methods = COUNTING_METHODS,
    .method_count = COUNTING_METHOD_COUNT,
    .own_grid = own_grid,
    .own_grid_rule =
        PHRASE("This is an example. A lesson can use a field that you have pasted, edited or finished, "
               "up to 32 cells a side."),
    .before_lesson = before_lesson,
    .lesson_tile = lesson_tile,
    .exercise = exercise,
    .input = mines_copy_rows,
    .answer = mines_copy_answer,
    .copy_answer = "mines.copy-answer",
    .text_tile = text_tile,
};
