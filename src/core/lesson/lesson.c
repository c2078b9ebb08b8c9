#include "core/lesson/lesson.h"

int32_t lesson_second_grid(const Lesson *lesson) {
    return lesson->width + 1 + lesson_side(lesson) / 8;
}

Cell lesson_board_size(const Lesson *lesson) {
    const int32_t side = lesson_side(lesson);
    return (Cell){lesson->method->in_place ? side : lesson_second_grid(lesson) + lesson->height, side};
}

Cell lesson_indices(const Lesson *lesson, Cell place) {
    const bool second = !lesson->method->in_place && place.x >= lesson_second_grid(lesson);
    return (Cell){second ? place.x - lesson_second_grid(lesson) : place.x, place.y};
}
