#include "core/lesson/generation_methods.h"

#include "core/grid/neighbours.h"
#include "core/lesson/recording.h"

/* Seven lines, which add `term` for each neighbour. */
#define COUNTING_CODE(term)                             \
    "for (int i = 0; i < m; i++)\n"                     \
    "  for (int j = 0; j < n; j++) {\n"                 \
    "    int live = 0;\n"                               \
    "    for (int r = i - 1; r <= i + 1; r++)\n"        \
    "      for (int c = j - 1; c <= j + 1; c++)\n"      \
    "        if (r >= 0 && r < m && c >= 0 && c < n)\n" \
    "          if (r != i || c != j) live += " term ";\n"

/* A glider against the left edge, so that a cell is born beyond the board if it may be. */
static const char EXAMPLE[] = "#...\n"
                              "#.#.\n"
                              "##..\n"
                              "....\n";

static bool lives_on(bool alive, int32_t neighbours) {
    return neighbours == 3 || (neighbours == 2 && alive);
}

static bool counts_as_alive(const Lesson *lesson, LessonPlace place) {
    const int64_t value = lesson_cell(lesson, place).value;
    return value == 1 || value == CELL_DYING;
}

/* Records the reads, and leaves the step to be ended. */
static int32_t count_neighbours(Lesson *lesson, LessonPlace centre) {
    const Cell size = lesson->grids[centre.grid].size;
    const Neighbours around = neighbours_of(centre.cell, size.x, size.y);
    int32_t live = 0;
    record_loop_indices(lesson, centre.cell);
    record_touch(lesson, TOUCH_CURRENT, centre);
    for (int32_t i = 0; i < around.count; i++) {
        const LessonPlace place = {centre.grid, around.cells[i]};
        live += counts_as_alive(lesson, place);
        record_touch(lesson, counts_as_alive(lesson, place) ? TOUCH_COUNTED : TOUCH_READ, place);
    }
    record_number(lesson, "live", live);
    return live;
}

static Message describe_count(const char *grid, Cell at, int32_t live) {
    return MESSAGE("{0}[{1}][{2}] has {3} live {3|neighbour|neighbours}.", grid, at.y, at.x, live);
}

static Message describe_fate(Cell at, bool alive, int32_t live) {
    if (!alive) {
        return live == 3
                   ? MESSAGE("({0}, {1}) is dead and has exactly 3, so it is born.", at.y, at.x)
                   : MESSAGE("({0}, {1}) is dead and has {2}, not 3, so it stays dead.", at.y, at.x, live);
    }
    return lives_on(alive, live)
               ? MESSAGE("({0}, {1}) is alive and has {2}, so it survives.", at.y, at.x, live)
               : MESSAGE("({0}, {1}) is alive and has {2}, not 2 or 3, so it dies.", at.y, at.x, live);
}

static void add_board(Lesson *lesson, const LessonInput *input) {
    record_grid(lesson, "a", PHRASE("the board"), input->size, 0);
    record_input(lesson, 0, input);
    record_size(lesson, input->size);
}

static int32_t true_count(const LessonInput *input, Cell at) {
    const Neighbours around = neighbours_of(at, input->size.x, input->size.y);
    int32_t live = 0;
    for (int32_t i = 0; i < around.count; i++) {
        live += input->values[around.cells[i].y][around.cells[i].x] != 0;
    }
    return live;
}

static const char MISTAKE_CODE[] =
    COUNTING_CODE("a[r][c]") "    a[i][j] = live == 3 || (live == 2 && a[i][j]);\n"
                             "  }\n";

static void add_right_answer(Lesson *lesson, const LessonInput *input) {
    record_grid(lesson, NULL, PHRASE("the right answer"), input->size, 0)->role = LESSON_GRID_REFERENCE;
    FOR_EACH_LESSON_CELL(at, input->size) {
        const bool alive = lives_on(input->values[at.y][at.x] != 0, true_count(input, at));
        lesson_put(lesson, (LessonPlace){1, at}, (LessonCell){.value = alive, .origin = at});
    }
}

/* Returns whether the cell came out wrong. */
static bool overwrite_cell(Lesson *lesson, Cell at, int32_t right_count) {
    const LessonPlace place = {0, at};
    const bool alive = counts_as_alive(lesson, place);
    const int32_t live = count_neighbours(lesson, place);
    record_step(lesson, (LessonLines){3, 7},
                live == right_count
                    ? describe_count("a", at, live)
                    : MESSAGE("a[{0}][{1}] counts {2}, but should count {3}: a neighbour has already been "
                              "overwritten.",
                              at.y, at.x, live, right_count));
    record_write(lesson, place, lives_on(alive, live));
    const bool is_wrong = lesson_is_wrong(lesson, place);
    record_step(lesson, (LessonLines){8, 8},
                is_wrong
                    ? MESSAGE("The wrong count makes a[{0}][{1}] a {2}. The right answer has a {3} there.",
                              at.y, at.x, lives_on(alive, live), !lives_on(alive, live))
                    : describe_fate(at, alive, live));
    return is_wrong;
}

static void record_mistake(Lesson *lesson, const LessonInput *input) {
    add_board(lesson, input);
    add_right_answer(lesson, input);
    record_start(lesson);
    int32_t wrong = 0;
    FOR_EACH_LESSON_CELL(at, input->size) {
        wrong += overwrite_cell(lesson, at, true_count(input, at));
    }
    lesson->ends_wrong = wrong > 0;
    lesson->conclusion =
        wrong > 0
            ? MESSAGE("{0} {0|cell is|cells are} wrong. Every count must come from the old board.", wrong)
            : MESSAGE("It happens to be right on this board. The example shows it going wrong.");
}

static const char COPY_CODE[] = "int old[m][n];\n"
                                "memcpy(old, a, sizeof old);\n" COUNTING_CODE(
                                    "old[r][c]") "    a[i][j] = live == 3 || (live == 2 && old[i][j]);\n"
                                                 "  }\n";

static void record_copying(Lesson *lesson, const LessonInput *input) {
    add_board(lesson, input);
    record_grid(lesson, "old", PHRASE("the copy"), input->size, 0);
    record_start(lesson);
    FOR_EACH_LESSON_CELL(at, input->size) {
        record_write(lesson, (LessonPlace){1, at}, input->values[at.y][at.x]);
    }
    record_step(lesson, (LessonLines){1, 2}, MESSAGE("Copy the whole board. The copy will never change."));
    FOR_EACH_LESSON_CELL(at, input->size) {
        const LessonPlace old = {1, at};
        const bool alive = counts_as_alive(lesson, old);
        const int32_t live = count_neighbours(lesson, old);
        record_step(lesson, (LessonLines){5, 9}, describe_count("old", at, live));
        record_touch(lesson, TOUCH_READ, old);
        record_write(lesson, (LessonPlace){0, at}, lives_on(alive, live));
        record_step(lesson, (LessonLines){10, 10}, describe_fate(at, alive, live));
    }
    lesson->conclusion = MESSAGE("The board holds the next generation, at the cost of a second board.");
}

static const char COMPOSITE_CODE[] =
    COUNTING_CODE("abs(a[r][c]) == 1") "    if (a[i][j] == 1 && (live < 2 || live > 3)) a[i][j] = -1;\n"
                                       "    if (a[i][j] == 0 && live == 3) a[i][j] = 2;\n"
                                       "  }\n"
                                       "for (int i = 0; i < m; i++)\n"
                                       "  for (int j = 0; j < n; j++) a[i][j] = a[i][j] > 0;\n";

static void mark_cell(Lesson *lesson, Cell at) {
    const LessonPlace place = {0, at};
    const bool alive = counts_as_alive(lesson, place);
    const int32_t live = count_neighbours(lesson, place);
    const LessonLines lines = alive ? (LessonLines){8, 8} : (LessonLines){9, 9};
    record_step(lesson, (LessonLines){3, 7}, describe_count("a", at, live));
    if (lives_on(alive, live) == alive) {
        record_touch(lesson, TOUCH_READ, place);
        record_step(lesson, lines, describe_fate(at, alive, live));
        return;
    }
    record_write(lesson, place, alive ? CELL_DYING : CELL_BEING_BORN);
    record_step(
        lesson, lines,
        alive
            ? MESSAGE("a[{0}][{1}] dies. Write -1, which its neighbours still count as alive.", at.y, at.x)
            : MESSAGE("a[{0}][{1}] is born. Write 2, which its neighbours still count as dead.", at.y, at.x));
}

static void settle_cell(Lesson *lesson, Cell at) {
    const int64_t before = lesson_cell(lesson, (LessonPlace){0, at}).value;
    const int64_t after = before > 0;
    record_loop_indices(lesson, at);
    record_write(lesson, (LessonPlace){0, at}, after);
    record_step(lesson, (LessonLines){12, 12},
                before == after
                    ? MESSAGE("Second pass: a[{0}][{1}] stays {2}.", at.y, at.x, after)
                    : MESSAGE("Second pass: the {2} in a[{0}][{1}] becomes {3}.", at.y, at.x, before, after));
}

static void record_composite(Lesson *lesson, const LessonInput *input) {
    add_board(lesson, input);
    record_start(lesson);
    FOR_EACH_LESSON_CELL(at, input->size) {
        mark_cell(lesson, at);
    }
    FOR_EACH_LESSON_CELL(at, input->size) {
        settle_cell(lesson, at);
    }
    lesson->conclusion = MESSAGE("The board holds the next generation, and no second board was needed.");
}

static const char INFINITE_CODE[] = "for (int k = 0; k < size; k++) {\n"
                                    "  int i = live[k].i, j = live[k].j;\n"
                                    "  find(&map, i, j)->alive = 1;\n"
                                    "  for (int r = i - 1; r <= i + 1; r++)\n"
                                    "    for (int c = j - 1; c <= j + 1; c++)\n"
                                    "      if (r != i || c != j) find(&map, r, c)->count++;\n"
                                    "}\n"
                                    "int kept = 0;\n"
                                    "for (Entry *e = map.first; e; e = e->after)\n"
                                    "  if (e->count == 3 || (e->count == 2 && e->alive))\n"
                                    "    next[kept++] = e->place;\n";

/* The map's entries, in the order that they were made. Their contents are the first grid's cells. */
typedef struct MapOrder {
    Cell cells[LESSON_MAX_GRID_SIDE * LESSON_MAX_GRID_SIDE];
    int32_t count;
} MapOrder;

static void add_to_entry(Lesson *lesson, MapOrder *order, Cell at, int64_t count) {
    const LessonCell entry = lesson_cell(lesson, (LessonPlace){0, at});
    if (!entry.is_written) {
        order->cells[order->count++] = at;
    }
    record_write(lesson, (LessonPlace){0, at}, entry.value + 2 * count);
}

static void tally_around(Lesson *lesson, MapOrder *order, Cell at) {
    record_loop_indices(lesson, at);
    add_to_entry(lesson, order, at, 0);
    for (int32_t r = at.y - 1; r <= at.y + 1; r++) {
        for (int32_t c = at.x - 1; c <= at.x + 1; c++) {
            if (r != at.y || c != at.x) {
                add_to_entry(lesson, order, (Cell){c, r}, 1);
            }
        }
    }
    record_touch(lesson, TOUCH_CURRENT, (LessonPlace){0, at});
    record_step(
        lesson, (LessonLines){2, 6},
        MESSAGE("The live cell ({0}, {1}) adds 1 to the count of each of its eight neighbours.", at.y, at.x));
}

/* Returns how many were kept. */
static int32_t keep_the_living(Lesson *lesson, const MapOrder *order) {
    int32_t kept = 0;
    record_scope_end(lesson, "k");
    for (int32_t i = 0; i < order->count; i++) {
        const Cell at = order->cells[i];
        const int32_t entry = (int32_t)lesson_cell(lesson, (LessonPlace){0, at}).value;
        const bool lives = lives_on(entry % 2 != 0, entry / 2);
        record_touch(lesson, TOUCH_READ, (LessonPlace){0, at});
        if (lives) {
            record_write(lesson, (LessonPlace){1, at}, 1);
        }
        kept += lives;
        record_number(lesson, "kept", kept);
        record_number(lesson, "e->count", entry / 2);
        record_number(lesson, "e->alive", entry % 2);
        record_step(lesson, (LessonLines){10, lives ? 11 : 10}, describe_fate(at, entry % 2 != 0, entry / 2));
    }
    return kept;
}

static void add_live_cells(Lesson *lesson, const LessonInput *input) {
    record_grid(lesson, "map", PHRASE("the counts"), input->size, 1)->role = LESSON_GRID_TALLY;
    record_grid(lesson, "next", PHRASE("the live cells"), input->size, 1);
    int32_t size = 0;
    FOR_EACH_LESSON_CELL(at, input->size) {
        if (input->values[at.y][at.x]) {
            lesson_put(lesson, (LessonPlace){0, at}, (LessonCell){.value = 1, .origin = at});
            size++;
        }
    }
    record_number(lesson, "size", size);
}

static void record_infinite(Lesson *lesson, const LessonInput *input) {
    add_live_cells(lesson, input);
    record_start(lesson);
    MapOrder order = {0};
    int32_t k = 0;
    FOR_EACH_LESSON_CELL(at, input->size) {
        if (input->values[at.y][at.x]) {
            record_number(lesson, "k", k++);
            tally_around(lesson, &order, at);
        }
    }
    const int32_t kept = keep_the_living(lesson, &order);
    lesson->conclusion =
        MESSAGE("Only {0} {0|place was|places were} looked at, and {1} kept. The endless rest cost nothing.",
                order.count, kept);
}

const LessonMethod GENERATION_METHODS[GENERATION_METHOD_COUNT] = {
    [GENERATION_MISTAKE] = {.name = PHRASE("The usual mistake"),
                            .idea =
                                PHRASE("All cells must change at once. This code changes each as it goes, "
                                       "so later cells count neighbours from the wrong generation."),
                            .code = MISTAKE_CODE,
                            .variables = {"m", "n", "i", "j", "live"},
                            .example = EXAMPLE,
                            .record = record_mistake},
    [GENERATION_COPY] = {.name = PHRASE("Count from a copy"),
                         .idea = PHRASE("Copy the board first. Count in the copy and write to the board, so "
                                        "that no write can spoil a count."),
                         .code = COPY_CODE,
                         .variables = {"m", "n", "i", "j", "live"},
                         .example = EXAMPLE,
                         .record = record_copying},
    [GENERATION_COMPOSITE] = {.name = PHRASE("In place, with -1 and 2"),
                              .idea =
                                  PHRASE("One number holds both generations: -1 was alive and dies, and 2 "
                                         "was dead and is born. A second pass makes them 0 and 1."),
                              .code = COMPOSITE_CODE,
                              .variables = {"m", "n", "i", "j", "live"},
                              .example = EXAMPLE,
                              .record = record_composite},
    [GENERATION_INFINITE] = {.name = PHRASE("An infinite board"),
                             .idea = PHRASE("No array is large enough, but only a live cell or its neighbour "
                                            "can be alive next. So keep a list of the live cells. find() "
                                            "gives a place's entry in a hash map, and adds it if it is new."),
                             .code = INFINITE_CODE,
                             .variables = {"size", "k", "i", "j", "kept", "e->count", "e->alive"},
                             .example = EXAMPLE,
                             .record = record_infinite},
};
