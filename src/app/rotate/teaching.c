#include "app/rotate/teaching.h"

#include "app/rotate/commands.h"
#include "app/rotate/output.h"
#include "core/formats/rotate/fu.h"
#include "core/lesson/turn_methods.h"

const ExerciseInfo ROTATE_EXERCISE = {
    .name = PHRASE("The upside-down character"),
    .source = "PTA L1-054",
    .sample = "Sample Input\n"
              "# 7\n"
              "   @   \n"
              "  @@@  \n"
              " @ @ @ \n"
              "@  @  @\n"
              "   @   \n"
              "   @   \n"
              " @@@   \n"
              "Sample Output\n"
              "   ### \n"
              "   #   \n"
              "   #   \n"
              "#  #  #\n"
              " # # # \n"
              "  ###  \n"
              "   #   \n",
};

static uint64_t revision(const void *state) {
    return ((const RotateDocument *)state)->editing.revision;
}

static bool own_grid(const void *state, LessonInput *input) {
    static const LessonCellKind kinds[] = {[FIGURE_BITMAP] = LESSON_BITS,
                                           [FIGURE_CHARACTERS] = LESSON_CHARACTERS,
                                           [FIGURE_INTEGERS] = LESSON_INTEGERS};
    const Editing *editing = &((const RotateDocument *)state)->editing;
    const TurnedFigure *figure = editing_figure(editing);
    const Cell size = turned_size(figure);
    if (MAX(size.x, size.y) > LESSON_MAX_SIDE) {
        return false;
    }
    *input = (LessonInput){.kind = kinds[turned_cells(figure)->kind], .size = size};
    for (int32_t y = 0; y < size.y; y++) {
        for (int32_t x = 0; x < size.x; x++) {
            input->values[y][x] = turned_get(figure, editing_place_of_input(editing, (Cell){x, y}));
        }
    }
    return true;
}

static void before_lesson(void *state) {
    RotateDocument *rotate = state;
    editing_end_stroke(&rotate->editing);
    rotate->view.animation = (TurnAnimation){0};
}

static const char *say_character(Ui *ui, Character character) {
    Buffer text = {0};
    character_write(character, &text);
    return ui_keep(ui, &text);
}

/* A cell takes its colour once a step has put it in its place. */
static TileLook lesson_tile(Ui *ui, const Lesson *lesson, int32_t grid, LessonCell cell) {
    (void)grid;
    const Color clear = ui_color(ui, COLOR_TILE);
    if (lesson->kind == LESSON_BITS) {
        const Color waiting = color_mix(ui_color(ui, COLOR_TILE_RAISED), ui_color(ui, COLOR_TEXT_DIM), 0.3F);
        return (TileLook){.fill = !cell.value       ? clear
                                  : cell.is_written ? ui_color(ui, COLOR_TILE_ON)
                                                    : waiting};
    }
    return (TileLook){.fill = cell.is_written ? ui_color(ui, COLOR_ACCENT_SOFT) : clear,
                      .ink = ui_color(ui, COLOR_TEXT),
                      .label = lesson->kind == LESSON_CHARACTERS ? say_character(ui, cell.value)
                                                                 : SAY(ui, "{0}", cell.value)};
}

static const AnswerSyntax SYNTAX = {
    .heading = FU_UNCHANGED, .row_ends = "\n", .take_character = character_take};

static bool exercise(const void *state, ExerciseFacts *facts) {
    const Editing *editing = &((const RotateDocument *)state)->editing;
    const TurnedFigure *figure = editing_figure(editing);
    facts->syntax = &SYNTAX;
    facts->expected = buffer_span(&figure->source->expected);
    facts->is_too_large = turned_size(figure).x > ANSWER_GRID_MAX_SIDE;
    return editing_is_exercise(editing);
}

static bool take_input(void *state, Snapshot *snapshot, Error *error) {
    return output_snapshot(rotate_figure(state), OUTPUT_EXERCISE_ROWS, FIGURE_STYLE_DEFAULT, snapshot, error);
}

static TileLook text_tile(Ui *ui, int64_t character) {
    if (character == ' ') {
        return (TileLook){.fill = ui_color(ui, COLOR_CONTROL)};
    }
    return (TileLook){.fill = ui_color(ui, COLOR_TILE_ON),
                      .ink = ui_color(ui, COLOR_WINDOW),
                      .label = say_character(ui, character)};
}

const Subject ROTATE_SUBJECT = {
    .revision = revision,
    .lesson_title = PHRASE("Turning a grid"),
    .methods = TURN_METHODS,
    .method_count = TURN_METHOD_COUNT,
    .exercise_method = TURN_HALF_BY_READING,
    .own_grid = own_grid,
    .own_grid_rule =
        PHRASE("This is an example. A lesson can use a figure of your own up to 32 cells a side."),
    .before_lesson = before_lesson,
    .lesson_tile = lesson_tile,
    .exercise = exercise,
    .input = take_input,
    .answer = rotate_copy_answer,
    .copy_answer = "rotate.copy-answer",
    .text_tile = text_tile,
};
