/* The lesson that a document has open: which method, on which grid, and stepping or playing through it. */
#pragma once

#include "app/lesson/subject.h"

#define LESSON_STEP_SECONDS 0.24

typedef struct LessonPlayer {
    Document *document;
    const Subject *subject;
    Lesson *lesson; /* NULL while none is open */
    GridView grid;
    size_t method; /* the last chosen; SIZE_MAX before the first lesson */
    bool has_own_grid;
    bool on_own_grid; /* or else on the method's example */
    bool playing;
    int32_t direction; /* 1 or -1 after a single step, which is animated; otherwise 0 */
    double stepped_at;
} LessonPlayer;

LessonPlayer lesson_player_make(Document *document, const Subject *subject);

/* On the user's grid if that is instructive, else on the example. */
void lesson_player_open(LessonPlayer *player);
void lesson_player_close(LessonPlayer *player);
/* Starts again. It reports its own failure, and the old lesson then stays. */
void lesson_player_choose(LessonPlayer *player, size_t method, bool on_own_grid);
/* After the user's grid has changed. It keeps its step. */
void lesson_player_reload(LessonPlayer *player);

/* Pauses at that step, or the last. */
void lesson_player_go_to(LessonPlayer *player, size_t step);
void lesson_player_toggle_playing(LessonPlayer *player);
void lesson_player_tick(LessonPlayer *player, Ui *ui);
