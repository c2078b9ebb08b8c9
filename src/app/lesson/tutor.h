/* The teaching part of a document: its lesson, and the card of its exercise.
 *
 * A Tutor is the first member of a mode's state, so the functions and commands here serve every mode. */
#pragma once

#include "app/lesson/answer_sheet.h"
#include "app/lesson/player.h"

/* The mode's own screen, for which a lesson stands in while it is open. The functions are as in Mode. */
typedef struct Screen {
    void (*tick)(void *state, Ui *ui); /* it runs under a lesson too; may be NULL */
    void (*toolbar)(void *state, Toolbar *toolbar);
    void (*panel)(void *state, Ui *ui, Rect *column);
    GridView *(*view)(void *state);
    void (*pointer)(void *state, const GridPointer *pointer);
    void (*draw)(void *state, Ui *ui, Rect area);
    const char *(*describe)(void *state, Ui *ui);
    void (*overlay)(void *state, Ui *ui, Rect area); /* may be NULL */
    bool edits_in_lesson;                            /* `pointer` is given the lesson's clicks too */
} Screen;

typedef struct Tutor {
    const Screen *screen;
    LessonPlayer player;
    SheetKeeper keeper;
    uint64_t revision; /* the subject's, as of the last tick */
} Tutor;

Tutor tutor_make(Document *document, const Subject *subject, const Screen *screen);
void tutor_free(Tutor *tutor);

/* For when other work takes the place of what the lesson was about. */
void tutor_leave_lesson(Tutor *tutor);
/* For when the document goes out of sight. */
void tutor_pause(Tutor *tutor);
bool tutor_in_lesson(const void *state);
/* The cell of the user's grid that stands at a place of the lesson's board. False if there is none. */
bool tutor_find_own_cell(const Tutor *tutor, GridCell place, Cell *cell);

/* For the mode's panel. It draws nothing, and returns false, unless the document is an exercise. */
bool tutor_run_card(const Tutor *tutor, Rect *column);

/* A Mode's own functions: each shows the lesson if one is open, and else the subject's screen. */
void tutor_tick(void *state, Ui *ui);
void tutor_toolbar(void *state, Toolbar *toolbar);
void tutor_panel(void *state, Ui *ui, Rect *column);
GridView *tutor_view(void *state);
void tutor_pointer(void *state, const GridPointer *pointer);
void tutor_draw(void *state, Ui *ui, Rect area);
const char *tutor_describe(void *state, Ui *ui);
void tutor_overlay(void *state, Ui *ui, Rect area);

#define TUTOR_SCREEN                                                                        \
    .tick = tutor_tick, .toolbar = tutor_toolbar, .panel = tutor_panel, .view = tutor_view, \
    .pointer = tutor_pointer, .draw = tutor_draw, .describe = tutor_describe, .overlay = tutor_overlay
