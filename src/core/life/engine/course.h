/* One advance of a universe, as the code that drives the engines sees it. */
#pragma once

#include "core/life/engine/stepper.h"
#include "core/life/universe.h"

typedef struct Course {
    NodeStore *store;
    const Stepper *stepper;
    Meter meter;
    UniverseState *state; /* the last generation that is safely a tree, which is held */
    int64_t start;
    int64_t goal;
} Course;

static inline int64_t course_remaining(const Course *course) {
    return course->goal - course->state->generation;
}

static inline void course_report(Course *course, int64_t generation) {
    course->meter.fraction = (double)(generation - course->start) / (double)(course->goal - course->start);
}

static inline Outcome course_reach(Course *course, Tree tree, int64_t generation) {
    Error ignored;
    if (!node_hold(course->store, tree.root, &ignored)) {
        return OUTCOME_NO_MEMORY;
    }
    node_release(course->store, course->state->tree.root);
    course->state->tree = tree;
    course->state->generation = generation;
    course_report(course, generation);
    return OUTCOME_DONE;
}
