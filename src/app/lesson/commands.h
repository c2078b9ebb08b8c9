/* The commands that every mode has for teaching. Their state starts with a Tutor. */
#pragma once

#include "app/lesson/tutor.h"

extern const Command LESSON_COMMANDS[];
extern const Command LEARNING_COMMANDS[];

/* Rows for a mode's table of contexts. The first goes first; `modal` switches the others off in a lesson. */
#define LESSON_CONTEXT(modal)                                                                     \
    {                                                                                             \
        .title = PHRASE("In the lesson"), .active = tutor_in_lesson, .commands = LESSON_COMMANDS, \
        .is_modal = (modal)                                                                       \
    }
#define LEARNING_CONTEXT \
    { .title = PHRASE("Learning"), .commands = LEARNING_COMMANDS }
