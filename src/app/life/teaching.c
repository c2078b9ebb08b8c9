#include "app/life/teaching.h"

#include "app/life/export.h"
#include "core/lesson/generation_methods.h"

const ExerciseInfo LIFE_EXERCISE = {
    .name = PHRASE("One step of Life"),
    .source = "LeetCode 289",
    .sample = "Input: board = [[1,0,0,0,0],[1,0,1,0,0],[1,1,0,0,1],[0,0,0,1,1]]\n"
              "Output: [[0,1,0,0,0],[1,0,0,0,0],[1,1,1,0,1],[0,0,0,1,1]]\n",
};

static const Frame *frame_of(const void *state) {
    return ((const LifeState *)state)->controller.frame;
}

static uint64_t revision(const void *state) {
    return frame_of(state)->revision;
}

static bool own_grid(const void *state, LessonInput *input) {
    return lesson_input_of_bits(&frame_of(state)->lesson_board, input);
}

static void before_lesson(void *state) {
    LifeState *life = state;
    life_set_playing(&life->controller, false);
    life_tools_end_drag(&life->tools);
}

static TileLook plain_tile(Ui *ui, bool alive, ColorRole dead, const char *label) {
    return (TileLook){ui_color(ui, alive ? COLOR_TILE_ON : dead),
                      ui_color(ui, alive ? COLOR_WINDOW : COLOR_TEXT_DIM), .label = label};
}

static TileLook lesson_tile(Ui *ui, const Lesson *lesson, int32_t grid, LessonCell cell) {
    if (lesson->grids[grid].role == LESSON_GRID_TALLY) {
        return plain_tile(ui, cell.value % 2 != 0, COLOR_TILE,
                          cell.is_written ? SAY(ui, "{0}", cell.value / 2) : NULL);
    }
    switch (cell.value) {
    case CELL_DYING: return (TileLook){ui_color(ui, COLOR_BAD_SOFT), ui_color(ui, COLOR_BAD), .label = "-1"};
    case CELL_BEING_BORN:
        return (TileLook){ui_color(ui, COLOR_GOOD_SOFT), ui_color(ui, COLOR_GOOD), .label = "2"};
    default:
        return plain_tile(ui, cell.value != 0, COLOR_TILE,
                          lesson->grids[grid].margin > 0 ? NULL
                          : cell.value                   ? "1"
                                                         : "0");
    }
}

static TileLook text_tile(Ui *ui, int64_t character) {
    return plain_tile(ui, character == '1', COLOR_CONTROL, character == '1' ? "1" : "0");
}

static const AnswerSyntax SYNTAX = {.row_ends = "\n]})", .cells = "0123456789"};
static const AnswerSyntax MATLAB_SYNTAX = {.row_ends = "\n];", .cells = "0123456789"};

static bool exercise(const void *state, ExerciseFacts *facts) {
    const PatternNotes *notes = &frame_of(state)->source->notes;
    facts->syntax = notes->matrix_layout == MATRIX_MATLAB ? &MATLAB_SYNTAX : &SYNTAX;
    facts->expected = buffer_span(&notes->expected);
    facts->is_too_large = MAX(notes->matrix_width, notes->matrix_height) > ANSWER_GRID_MAX_SIDE;
    return notes->format == FORMAT_MATRIX;
}

const Subject LIFE_SUBJECT = {
    .revision = revision,
    .lesson_title = PHRASE("One generation"),
    .methods = GENERATION_METHODS,
    .method_count = GENERATION_METHOD_COUNT,
    .own_grid = own_grid,
    .own_grid_rule =
        PHRASE("This is an example. A lesson can use a board of your own under Conway's rule, up to "
               "32 cells a side."),
    .before_lesson = before_lesson,
    .lesson_tile = lesson_tile,
    .exercise = exercise,
    .input = life_take_input,
    .answer = life_take_answer,
    .copy_answer = "life.answer",
    .text_tile = text_tile,
};
