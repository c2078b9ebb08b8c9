/* What a mode supplies to be taught: its methods, how its cells look, and its exercise. `state` is the
 * mode's. */
#pragma once

#include "app/documents/document.h"
#include "core/lesson/answer_text.h"
#include "core/lesson/lesson.h"

typedef struct TileLook {
    Color fill;
    Color ink;
    const char *label; /* either may be NULL */
    const Icon *icon;
} TileLook;

/* Of a document that is an exercise, as it is now. */
typedef struct ExerciseFacts {
    const AnswerSyntax *syntax; /* of the input, the answer and the expected output */
    Span expected;              /* the output that came with it; or empty */
    size_t part;                /* of the answer, that belongs to the grid on show */
    bool is_too_large;          /* for the card to draw */
    const char *uncover;        /* while the grids would spoil a game: the command that shows them; or NULL */
} ExerciseFacts;

typedef struct Subject {
    /* It differs after any change to the user's grid or to the exercise's answer. */
    uint64_t (*revision)(const void *state);

    MessageId lesson_title;
    const LessonMethod *methods;
    size_t method_count;
    size_t exercise_method; /* that an exercise's first lesson opens on */
    /* False if there is none that a lesson can use. */
    bool (*own_grid)(const void *state, LessonInput *input);
    MessageId own_grid_rule;            /* says which grids a lesson can use */
    void (*before_lesson)(void *state); /* stops whatever is going on */
    TileLook (*lesson_tile)(Ui *ui, const Lesson *lesson, int32_t grid, LessonCell cell);

    /* False unless the document is an exercise. */
    bool (*exercise)(const void *state, ExerciseFacts *facts);
    SnapshotTaker *input; /* the rows of the grid on show */
    SnapshotTaker *answer;
    const char *copy_answer;                          /* the command */
    TileLook (*text_tile)(Ui *ui, int64_t character); /* of the input or the answer */
} Subject;
