#include "core/lesson/turn_methods.h"

#include "core/lesson/recording.h"

/* Every cell differs, so each can be followed. */
static const char LETTERS[] = "ABCD\n"
                              "EFGH\n"
                              "IJKL\n"
                              "MNOP\n";

static void add_figure(Lesson *lesson, const LessonInput *input) {
    record_grid(lesson, "a", PHRASE("the figure"), input->size, 0);
    record_input(lesson, 0, input);
    record_size(lesson, input->size);
}

/* Returns the side. */
static int32_t start_on_square(Lesson *lesson, const LessonInput *input) {
    const int32_t n = MAX(input->size.x, input->size.y);
    const bool is_square = input->size.x == input->size.y;
    record_grid(lesson, "a", is_square ? PHRASE("the figure") : PHRASE("filled out to a square"),
                (Cell){n, n}, 0);
    record_input(lesson, 0, input);
    record_number(lesson, "n", n);
    record_start(lesson);
    return n;
}

static void copy_cell(Lesson *lesson, Cell from, Cell to) {
    record_copy(lesson, (LessonPlace){0, from}, (LessonPlace){1, to});
    record_step(lesson, (LessonLines){3, 3},
                MESSAGE("Copy a[{0}][{1}] to b[{2}][{3}], in the second grid.", from.y, from.x, to.y, to.x));
}

/* Leaves the step to be ended. */
static void swap_cells(Lesson *lesson, Cell at, Cell other) {
    const LessonPlace places[] = {{0, at}, {0, other}};
    record_loop_indices(lesson, at);
    record_cell_variable(lesson, "t", places[0]);
    record_cycle(lesson, places, COUNT_OF(places));
}

/* Four lines, which reverse each of `rows` rows. */
#define REVERSING_CODE(rows)                                         \
    "for (int i = 0; i < " rows "; i++)\n"                           \
    "  for (int j = 0; j < n / 2; j++) {\n"                          \
    "    int t = a[i][j]; a[i][j] = a[i][n-1-j]; a[i][n-1-j] = t;\n" \
    "  }\n"

static void reverse_each_row(Lesson *lesson, Cell size) {
    for (int32_t i = 0; i < size.y; i++) {
        for (int32_t j = 0; j < size.x / 2; j++) {
            swap_cells(lesson, (Cell){j, i}, (Cell){size.x - 1 - j, i});
            record_step(lesson, (LessonLines){7, 7},
                        MESSAGE("Reverse row {0}: swap a[{0}][{1}] with a[{0}][{2}].", i, j, size.x - 1 - j));
        }
    }
}

static const char COPY_CODE[] = "for (int i = 0; i < m; i++)\n"
                                "  for (int j = 0; j < n; j++)\n"
                                "    b[j][m-1-i] = a[i][j];\n";

static void record_copying(Lesson *lesson, const LessonInput *input) {
    add_figure(lesson, input);
    record_grid(lesson, "b", PHRASE("turned right"), (Cell){input->size.y, input->size.x}, 0);
    record_start(lesson);
    FOR_EACH_LESSON_CELL(at, input->size) {
        record_loop_indices(lesson, at);
        copy_cell(lesson, at, (Cell){input->size.y - 1 - at.y, at.x});
    }
    lesson->conclusion = MESSAGE("The first row has become the last column: the figure has turned right.");
}

static const char TRANSPOSE_CODE[] = "for (int i = 0; i < n; i++)\n"
                                     "  for (int j = i + 1; j < n; j++) {\n"
                                     "    int t = a[i][j]; a[i][j] = a[j][i]; a[j][i] = t;\n"
                                     "  }\n" REVERSING_CODE("n");

static void record_transposing(Lesson *lesson, const LessonInput *input) {
    const int32_t n = start_on_square(lesson, input);
    for (int32_t i = 0; i < n; i++) {
        for (int32_t j = i + 1; j < n; j++) {
            swap_cells(lesson, (Cell){j, i}, (Cell){i, j});
            record_step(lesson, (LessonLines){3, 3},
                        MESSAGE("Transpose: swap a[{0}][{1}] with a[{1}][{0}], across the diagonal.", i, j));
        }
    }
    reverse_each_row(lesson, (Cell){n, n});
    lesson->conclusion = MESSAGE("The figure has turned right, with no second grid.");
}

static const char RINGS_CODE[] = "for (int i = 0; i < n / 2; i++)\n"
                                 "  for (int j = i; j < n - 1 - i; j++) {\n"
                                 "    int t = a[i][j];\n"
                                 "    a[i][j] = a[n-1-j][i];\n"
                                 "    a[n-1-j][i] = a[n-1-i][n-1-j];\n"
                                 "    a[n-1-i][n-1-j] = a[j][n-1-i];\n"
                                 "    a[j][n-1-i] = t;\n"
                                 "  }\n";

static void record_rings(Lesson *lesson, const LessonInput *input) {
    const int32_t n = start_on_square(lesson, input);
    for (int32_t i = 0; i < n / 2; i++) {
        for (int32_t j = i; j < n - 1 - i; j++) {
            const LessonPlace places[] = {lesson_at(0, i, j), lesson_at(0, j, n - 1 - i),
                                          lesson_at(0, n - 1 - i, n - 1 - j), lesson_at(0, n - 1 - j, i)};
            record_loop_indices(lesson, places[0].cell);
            record_cell_variable(lesson, "t", places[0]);
            record_cycle(lesson, places, COUNT_OF(places));
            record_step(
                lesson, (LessonLines){3, 7},
                MESSAGE(
                    "Ring {0}: a[{0}][{1}] → a[{1}][{2}] → a[{2}][{3}] → a[{3}][{0}], and back to the first.",
                    i, j, n - 1 - i, n - 1 - j));
        }
    }
    lesson->conclusion = MESSAGE("The figure has turned right, with no second grid.");
}

static Cell opposite(Cell at, Cell size) {
    return (Cell){size.x - 1 - at.x, size.y - 1 - at.y};
}

static const char READING_CODE[] = "for (int i = 0; i < m; i++)\n"
                                   "  for (int j = 0; j < n; j++)\n"
                                   "    b[i][j] = a[m-1-i][n-1-j];\n";

static void record_reading(Lesson *lesson, const LessonInput *input) {
    add_figure(lesson, input);
    record_grid(lesson, "b", PHRASE("upside down"), input->size, 0);
    record_start(lesson);
    FOR_EACH_LESSON_CELL(at, input->size) {
        record_loop_indices(lesson, at);
        copy_cell(lesson, opposite(at, input->size), at);
    }
    lesson->conclusion = MESSAGE("The last cell has become the first: the figure is upside down.");
}

static const char HALF_CODE[] = "for (int i = 0; i < m / 2; i++)\n"
                                "  for (int j = 0; j < n; j++) {\n"
                                "    int t = a[i][j]; a[i][j] = a[m-1-i][j]; a[m-1-i][j] = t;\n"
                                "  }\n" REVERSING_CODE("m");

static void record_reversing(Lesson *lesson, const LessonInput *input) {
    const Cell size = input->size;
    add_figure(lesson, input);
    record_start(lesson);
    for (int32_t i = 0; i < size.y / 2; i++) {
        for (int32_t j = 0; j < size.x; j++) {
            swap_cells(lesson, (Cell){j, i}, (Cell){j, size.y - 1 - i});
            record_step(lesson, (LessonLines){3, 3},
                        MESSAGE("Reverse the order of the rows: swap a[{0}][{1}] with a[{2}][{1}].", i, j,
                                size.y - 1 - i));
        }
    }
    reverse_each_row(lesson, size);
    lesson->conclusion = MESSAGE("The last cell has become the first: the figure is upside down.");
}

static const char TEST_CODE[] = "for (int i = 0; i < m; i++)\n"
                                "  for (int j = 0; j < n; j++)\n"
                                "    if (a[i][j] != a[m-1-i][n-1-j])\n"
                                "      return false;\n"
                                "return true;\n";

/* Returns whether the two are the same. */
static bool compare_cells(Lesson *lesson, Cell at, Cell other) {
    const bool same =
        lesson_cell(lesson, (LessonPlace){0, at}).value == lesson_cell(lesson, (LessonPlace){0, other}).value;
    record_loop_indices(lesson, at);
    record_touch(lesson, same ? TOUCH_READ : TOUCH_DIFFERENT, (LessonPlace){0, at});
    record_touch(lesson, same ? TOUCH_READ : TOUCH_DIFFERENT, (LessonPlace){0, other});
    record_step(
        lesson, (LessonLines){3, same ? 3 : 4},
        same ? MESSAGE("a[{0}][{1}] is the same as a[{2}][{3}]. Go on.", at.y, at.x, other.y, other.x)
             : MESSAGE("a[{0}][{1}] differs from a[{2}][{3}]. Stop here.", at.y, at.x, other.y, other.x));
    return same;
}

static void record_test(Lesson *lesson, const LessonInput *input) {
    add_figure(lesson, input);
    record_start(lesson);
    FOR_EACH_LESSON_CELL(at, input->size) {
        if (!compare_cells(lesson, at, opposite(at, input->size))) {
            lesson->conclusion = MESSAGE("One pair is enough: the half turn changes this figure.");
            return;
        }
    }
    record_scope_end(lesson, "i");
    record_step(lesson, (LessonLines){5, 5}, MESSAGE("No pair differs."));
    lesson->conclusion = MESSAGE("The half turn changes nothing, so there is no need to turn it.");
}

const LessonMethod TURN_METHODS[TURN_METHOD_COUNT] = {
    [TURN_BY_COPY] = {.name = PHRASE("Right: copy to a new grid"),
                      .idea =
                          PHRASE("Copy each cell to its place in a second grid. It is the simplest way, but "
                                 "it needs twice the memory."),
                      .code = COPY_CODE,
                      .variables = {"m", "n", "i", "j"},
                      .example = LETTERS,
                      .example_kind = LESSON_CHARACTERS,
                      .record = record_copying},
    [TURN_BY_TRANSPOSE] = {.name = PHRASE("Right: transpose, reverse"),
                           .idea =
                               PHRASE("Transpose, so that rows become columns. Then reverse each row. Two "
                                      "flips make one turn."),
                           .code = TRANSPOSE_CODE,
                           .variables = {"n", "i", "j", "t"},
                           .example = LETTERS,
                           .example_kind = LESSON_CHARACTERS,
                           .record = record_transposing},
    [TURN_BY_RINGS] = {.name = PHRASE("Right: ring by ring"),
                       .idea =
                           PHRASE("Move four cells at a time, ring by ring, from the outside in. Each cell "
                                  "moves only once."),
                       .code = RINGS_CODE,
                       .variables = {"n", "i", "j", "t"},
                       .example = LETTERS,
                       .example_kind = LESSON_CHARACTERS,
                       .record = record_rings},
    [TURN_HALF_BY_READING] = {.name = PHRASE("180°: read backwards"),
                              .idea = PHRASE("Read the grid from its last cell to its first. To print the "
                                             "answer, you need not even store it."),
                              .code = READING_CODE,
                              .variables = {"m", "n", "i", "j"},
                              .example = LETTERS,
                              .example_kind = LESSON_CHARACTERS,
                              .record = record_reading},
    [TURN_HALF_BY_REVERSING] = {.name = PHRASE("180°: reverse twice"),
                                .idea =
                                    PHRASE("Reverse the order of the rows, and then each row. Either alone "
                                           "is only a mirror image."),
                                .code = HALF_CODE,
                                .variables = {"m", "n", "i", "j", "t"},
                                .example = LETTERS,
                                .example_kind = LESSON_CHARACTERS,
                                .record = record_reversing},
    [TURN_HALF_TEST] = {.name = PHRASE("180°: test the symmetry"),
                        .idea =
                            PHRASE("Compare each cell with the one opposite it, through the centre, and stop "
                                   "at the first pair that differs. A mirror symmetry is not enough."),
                        .code = TEST_CODE,
                        .variables = {"m", "n", "i", "j"},
                        .example = ".###.\n"
                                   "##.##\n"
                                   "#####\n"
                                   "#...#\n"
                                   ".###.\n",
                        .record = record_test},
};
