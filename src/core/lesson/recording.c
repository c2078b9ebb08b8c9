#include "core/lesson/recording.h"

#include <string.h>

LessonGrid *record_grid(Lesson *lesson, const char *name, MessageId title, Cell size, int32_t margin) {
    LessonGrid *grid = &lesson->grids[lesson->grid_count++];
    *grid = (LessonGrid){.name = name, .title = title, .size = size, .margin = margin};
    for (size_t y = 0; y < LESSON_MAX_GRID_SIDE; y++) {
        for (size_t x = 0; x < LESSON_MAX_GRID_SIDE; x++) {
            grid->cells[y][x] = (LessonCell){.value = lesson_blank(lesson->kind), .is_empty = true};
        }
    }
    return grid;
}

void record_input(Lesson *lesson, int32_t grid, const LessonInput *input) {
    FOR_EACH_LESSON_CELL(at, input->size) {
        lesson_put(lesson, (LessonPlace){grid, at},
                   (LessonCell){.value = input->values[at.y][at.x], .origin = at});
    }
}

static void add_step(Lesson *lesson, size_t index) {
    lesson->failed = lesson->failed || !ARRAY_RESERVE(lesson->steps, lesson->step_capacity, index + 1);
    if (!lesson->failed) {
        lesson->next.touch_count = lesson->touch_count - lesson->next.first_touch;
        lesson->steps[index] = lesson->next;
        lesson->length = index;
    }
    lesson->next.first_touch = lesson->touch_count;
    lesson->next.changes = false;
}

void record_start(Lesson *lesson) {
    add_step(lesson, 0);
}

void record_step(Lesson *lesson, LessonLines lines, Message description) {
    lesson->next.lines = lines;
    lesson->next.description = description;
    add_step(lesson, lesson->length + 1);
}

static size_t variable_index(const Lesson *lesson, const char *name) {
    size_t index = 0;
    while (strcmp(lesson->method->variables[index], name) != 0) {
        index++;
    }
    return index;
}

static void unset_from(Lesson *lesson, size_t first) {
    for (size_t i = first; i < LESSON_MAX_VARIABLES; i++) {
        lesson->next.variables[i] = (LessonVariable){VARIABLE_UNSET, 0};
    }
}

void record_number(Lesson *lesson, const char *name, int64_t value) {
    lesson->next.variables[variable_index(lesson, name)] = (LessonVariable){VARIABLE_NUMBER, value};
}

void record_cell_variable(Lesson *lesson, const char *name, LessonPlace holder) {
    lesson->next.variables[variable_index(lesson, name)] =
        (LessonVariable){VARIABLE_CELL, lesson_cell(lesson, holder).value};
}

void record_scope_end(Lesson *lesson, const char *name) {
    unset_from(lesson, variable_index(lesson, name));
}

void record_loop_indices(Lesson *lesson, Cell cell) {
    record_number(lesson, "i", cell.y);
    record_number(lesson, "j", cell.x);
    unset_from(lesson, variable_index(lesson, "j") + 1);
}

void record_size(Lesson *lesson, Cell size) {
    record_number(lesson, "m", size.y);
    record_number(lesson, "n", size.x);
}

static void add_touch(Lesson *lesson, LessonTouch touch) {
    lesson->failed =
        lesson->failed || !ARRAY_RESERVE(lesson->touches, lesson->touch_capacity, lesson->touch_count + 1);
    if (!lesson->failed) {
        lesson->touches[lesson->touch_count++] = touch;
    }
}

void record_touch(Lesson *lesson, LessonTouchKind kind, LessonPlace place) {
    add_touch(lesson, (LessonTouch){.kind = kind, .place = place});
}

static void add_write(Lesson *lesson, LessonTouch touch, LessonCell cell) {
    touch.other = lesson_cell(lesson, touch.place);
    lesson->next.changes |= cell.value != touch.other.value;
    cell.is_written = true;
    lesson_put(lesson, touch.place, cell);
    add_touch(lesson, touch);
}

void record_write(Lesson *lesson, LessonPlace place, int64_t value) {
    add_write(lesson, (LessonTouch){.kind = TOUCH_WRITTEN, .place = place},
              (LessonCell){.value = value, .origin = place.cell});
}

static void add_move(Lesson *lesson, LessonPlace from, LessonPlace to, LessonCell cell) {
    add_write(lesson, (LessonTouch){.kind = TOUCH_MOVED, .place = to, .source = from}, cell);
}

void record_copy(Lesson *lesson, LessonPlace from, LessonPlace to) {
    record_touch(lesson, TOUCH_READ, from);
    add_move(lesson, from, to, lesson_cell(lesson, from));
}

void record_cycle(Lesson *lesson, const LessonPlace places[], size_t count) {
    const LessonCell last = lesson_cell(lesson, places[count - 1]);
    for (size_t i = count - 1; i > 0; i--) {
        add_move(lesson, places[i - 1], places[i], lesson_cell(lesson, places[i - 1]));
    }
    add_move(lesson, places[count - 1], places[0], last);
}
