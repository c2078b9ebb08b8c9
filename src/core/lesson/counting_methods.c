#include "core/lesson/counting_methods.h"

#include "core/lesson/recording.h"

static const char CODE[] = "for (int i = 0; i < m; i++)\n"
                           "  for (int j = 0; j < n; j++) {\n"
                           "    if (a[i][j] == '*') continue;\n"
                           "    int count = 0;\n"
                           "    for (int di = -1; di <= 1; di++)\n"
                           "      for (int dj = -1; dj <= 1; dj++) {\n"
                           "        int r = i + di, c = j + dj;\n"
                           "        if (r < 0 || r >= m || c < 0 || c >= n) continue;\n"
                           "        if (a[r][c] == '*') count++;\n"
                           "      }\n"
                           "    a[i][j] = '0' + count;\n"
                           "  }\n";

static const LessonLines SKIP_MINE = {3, 3};
static const LessonLines START_COUNT = {4, 4};
static const LessonLines SKIP_OFFSET = {8, 8};
static const LessonLines TEST_OFFSET = {9, 9};
static const LessonLines WRITE_COUNT = {11, 11};

static bool is_mine(const Lesson *lesson, LessonPlace place) {
    return lesson_cell(lesson, place).value == '*';
}

static Message describe_test(Cell tried, Cell centre, bool found, int32_t count) {
    if (found) {
        return MESSAGE("a[{0}][{1}] is a mine, so count becomes {2}.", tried.y, tried.x, count);
    }
    return cell_equals(tried, centre)
               ? MESSAGE("Offset (0, 0) is the cell itself. It is no mine, so it adds nothing.")
               : MESSAGE("a[{0}][{1}] is no mine, so count stays {2}.", tried.y, tried.x, count);
}

/* Returns the new count. */
static int32_t try_offset(Lesson *lesson, Cell centre, Cell offset, int32_t count) {
    const LessonPlace tried = lesson_at(0, centre.y + offset.y, centre.x + offset.x);
    record_number(lesson, "di", offset.y);
    record_number(lesson, "dj", offset.x);
    record_number(lesson, "r", tried.cell.y);
    record_number(lesson, "c", tried.cell.x);
    record_touch(lesson, TOUCH_CURRENT, (LessonPlace){0, centre});
    if (!lesson_has_place(lesson, tried)) {
        record_touch(lesson, TOUCH_OFF_GRID, tried);
        record_step(lesson, SKIP_OFFSET,
                    MESSAGE("Offset ({0}, {1}) leads to a[{2}][{3}], which is off the field. Skip it.",
                            offset.y, offset.x, tried.cell.y, tried.cell.x));
        return count;
    }
    const bool found = is_mine(lesson, tried);
    record_number(lesson, "count", count + found);
    record_touch(lesson, found ? TOUCH_COUNTED : TOUCH_READ, tried);
    record_step(lesson, TEST_OFFSET, describe_test(tried.cell, centre, found, count + found));
    return count + found;
}

static void count_around(Lesson *lesson, Cell at) {
    int32_t count = 0;
    record_number(lesson, "count", count);
    record_touch(lesson, TOUCH_CURRENT, (LessonPlace){0, at});
    record_step(lesson, START_COUNT,
                MESSAGE("a[{0}][{1}] is safe. Start at 0, and try the nine offsets around it.", at.y, at.x));
    for (int32_t di = -1; di <= 1; di++) {
        for (int32_t dj = -1; dj <= 1; dj++) {
            count = try_offset(lesson, at, (Cell){dj, di}, count);
        }
    }
    record_scope_end(lesson, "di");
    record_write(lesson, (LessonPlace){0, at}, '0' + count);
    record_step(lesson, WRITE_COUNT,
                MESSAGE("Write the count, {2}, into a[{0}][{1}] as a digit.", at.y, at.x, count));
}

static void record_counting(Lesson *lesson, const LessonInput *input) {
    record_grid(lesson, "a", PHRASE("the field"), input->size, 0);
    FOR_EACH_LESSON_CELL(at, input->size) {
        lesson_put(lesson, (LessonPlace){0, at},
                   (LessonCell){.value = input->values[at.y][at.x] ? '*' : '.', .origin = at});
    }
    record_size(lesson, input->size);
    record_start(lesson);
    FOR_EACH_LESSON_CELL(at, input->size) {
        record_loop_indices(lesson, at);
        if (is_mine(lesson, (LessonPlace){0, at})) {
            record_touch(lesson, TOUCH_READ, (LessonPlace){0, at});
            record_step(lesson, SKIP_MINE, MESSAGE("a[{0}][{1}] is a mine, so it keeps its *.", at.y, at.x));
        } else {
            count_around(lesson, at);
        }
    }
    lesson->conclusion = MESSAGE("Every safe cell has its number. The rows can now be printed.");
}

const LessonMethod COUNTING_METHODS[COUNTING_METHOD_COUNT] = {
    {.name = PHRASE("Count the neighbours"),
     .idea = PHRASE("Visit each safe cell, and count the mines around it. At an edge some offsets fall off "
                    "the field. Reading those is the usual bug, so test first."),
     .code = CODE,
     .variables = {"m", "n", "i", "j", "count", "di", "dj", "r", "c"},
     .example = "#...\n"
                "..#.\n"
                "#...\n",
     .looks_around = true,
     .record = record_counting},
};
