#include "core/lesson/lesson.h"

enum { LARGEST_INSTRUCTIVE_SIDE = 10 };

Lesson *lesson_create(const LessonMethod *method, const LessonInput *input, Error *error) {
    Lesson *lesson = calloc(1, sizeof *lesson);
    if (lesson) {
        lesson->method = method;
        lesson->kind = input->kind;
        method->record(lesson, input);
    }
    if (!lesson || lesson->failed) {
        lesson_free(lesson);
        error_out_of_memory(error);
        return NULL;
    }
    lesson->done = lesson->length;
    lesson_seek(lesson, 0);
    return lesson;
}

void lesson_free(Lesson *lesson) {
    if (lesson) {
        free(lesson->steps);
        free(lesson->touches);
        free(lesson);
    }
}

void lesson_input_of_example(const LessonMethod *method, LessonInput *input) {
    *input = (LessonInput){.kind = method->example_kind};
    LineScanner lines = {.rest = span_of(method->example)};
    for (Span row; lines_next(&lines, &row); input->size.y++) {
        input->size.x = (int32_t)row.size;
        for (size_t x = 0; x < row.size; x++) {
            input->values[input->size.y][x] = input->kind == LESSON_BITS ? row.data[x] == '#' : row.data[x];
        }
    }
}

bool lesson_input_of_bits(const BitGrid *bits, LessonInput *input) {
    if (MIN(bits->width, bits->height) < 1 || MAX(bits->width, bits->height) > LESSON_MAX_SIDE) {
        return false;
    }
    *input = (LessonInput){.kind = LESSON_BITS, .size = {bits->width, bits->height}};
    for (int32_t y = 0; y < bits->height; y++) {
        for (int32_t x = 0; x < bits->width; x++) {
            input->values[y][x] = bit_grid_get(bits, x, y);
        }
    }
    return true;
}

bool lesson_input_is_instructive(const LessonInput *input) {
    bool is_blank = true;
    for (int32_t y = 0; y < input->size.y; y++) {
        for (int32_t x = 0; x < input->size.x; x++) {
            is_blank &= input->values[y][x] == lesson_blank(input->kind);
        }
    }
    return !is_blank && MAX(input->size.x, input->size.y) <= LARGEST_INSTRUCTIVE_SIDE;
}

/* A step writes no cell twice, so this makes its writes and takes them back alike. */
static void swap_writes(Lesson *lesson, const LessonStep *step) {
    for (size_t i = 0; i < step->touch_count; i++) {
        LessonTouch *touch = &lesson->touches[step->first_touch + i];
        if (lesson_touch_writes(touch)) {
            const LessonCell present = lesson_cell(lesson, touch->place);
            lesson_put(lesson, touch->place, touch->other);
            touch->other = present;
        }
    }
}

void lesson_seek(Lesson *lesson, size_t step) {
    while (lesson->done > step) {
        swap_writes(lesson, &lesson->steps[lesson->done--]);
    }
    while (lesson->done < MIN(step, lesson->length)) {
        swap_writes(lesson, &lesson->steps[++lesson->done]);
    }
}

size_t lesson_next_change(const Lesson *lesson) {
    size_t step = MIN(lesson->done + 1, lesson->length);
    while (step < lesson->length && !lesson->steps[step].changes) {
        step++;
    }
    return step;
}

size_t lesson_previous_change(const Lesson *lesson) {
    size_t step = MAX(lesson->done, 1) - 1;
    while (step > 0 && !lesson->steps[step].changes) {
        step--;
    }
    return step;
}

bool lesson_has_place(const Lesson *lesson, LessonPlace place) {
    const LessonGrid *grid = &lesson->grids[place.grid];
    return MIN(place.cell.x, place.cell.y) >= -grid->margin && place.cell.x < grid->size.x + grid->margin &&
           place.cell.y < grid->size.y + grid->margin;
}

bool lesson_is_wrong(const Lesson *lesson, LessonPlace place) {
    const LessonCell cell = lesson_cell(lesson, place);
    return lesson->grids[1].role == LESSON_GRID_REFERENCE && cell.is_written &&
           cell.value != lesson_cell(lesson, (LessonPlace){1, place.cell}).value;
}
