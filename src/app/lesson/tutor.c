#include "app/lesson/tutor.h"

#include "app/lesson/board_layout.h"
#include "app/lesson/board_view.h"
#include "app/lesson/card.h"
#include "app/lesson/code_view.h"
#include "app/lesson/controls.h"

Tutor tutor_make(Document *document, const Subject *subject, const Screen *screen) {
    return (Tutor){.screen = screen, .player = lesson_player_make(document, subject)};
}

void tutor_free(Tutor *tutor) {
    lesson_player_close(&tutor->player);
    sheet_keeper_free(&tutor->keeper);
}

void tutor_leave_lesson(Tutor *tutor) {
    lesson_player_close(&tutor->player);
}

void tutor_pause(Tutor *tutor) {
    tutor->player.playing = false;
}

bool tutor_in_lesson(const void *state) {
    return ((const Tutor *)state)->player.lesson != NULL;
}

bool tutor_find_own_cell(const Tutor *tutor, GridCell place, Cell *cell) {
    const Lesson *lesson = tutor->player.lesson;
    LessonPlace found;
    if (!tutor->player.on_own_grid || !board_find_place(lesson, place, &found)) {
        return false;
    }
    *cell = lesson_cell(lesson, found).origin;
    return !lesson_cell(lesson, found).is_empty;
}

bool tutor_run_card(const Tutor *tutor, Rect *column) {
    const LessonPlayer *player = &tutor->player;
    ExerciseFacts facts = {0};
    const bool is_exercise = player->subject->exercise(player->document->state, &facts);
    if (is_exercise) {
        exercise_card_run(player->document, player->subject, &facts, &tutor->keeper.sheet, column);
    }
    return is_exercise;
}

static const Screen *screen_of(const void *state) {
    return ((const Tutor *)state)->screen;
}

static LessonPlayer *player_of(void *state) {
    return &((Tutor *)state)->player;
}

void tutor_tick(void *state, Ui *ui) {
    Tutor *tutor = state;
    const Subject *subject = tutor->player.subject;
    if (tutor->screen->tick) {
        tutor->screen->tick(state, ui);
    }
    if (tutor->revision != subject->revision(state)) {
        tutor->revision = subject->revision(state);
        tutor->keeper.is_current = false;
        lesson_player_reload(&tutor->player);
    }
    ExerciseFacts facts = {0};
    if (subject->exercise(state, &facts)) {
        sheet_keeper_update(&tutor->keeper, tutor->player.document, subject, &facts);
    }
    lesson_player_tick(&tutor->player, ui);
}

void tutor_toolbar(void *state, Toolbar *toolbar) {
    if (tutor_in_lesson(state)) {
        lesson_run_toolbar(player_of(state), toolbar);
    } else {
        screen_of(state)->toolbar(state, toolbar);
    }
}

void tutor_panel(void *state, Ui *ui, Rect *column) {
    if (tutor_in_lesson(state)) {
        lesson_run_panel(player_of(state), ui, column);
    } else {
        screen_of(state)->panel(state, ui, column);
    }
}

GridView *tutor_view(void *state) {
    return tutor_in_lesson(state) ? &player_of(state)->grid : screen_of(state)->view(state);
}

void tutor_pointer(void *state, const GridPointer *pointer) {
    if (!tutor_in_lesson(state) || screen_of(state)->edits_in_lesson) {
        screen_of(state)->pointer(state, pointer);
    }
}

void tutor_draw(void *state, Ui *ui, Rect area) {
    LessonPlayer *player = player_of(state);
    if (player->lesson) {
        board_fit(player->lesson, &player->grid, area, code_view_height(player->lesson, area));
        board_draw(player, ui);
    } else {
        screen_of(state)->draw(state, ui, area);
    }
}

const char *tutor_describe(void *state, Ui *ui) {
    return tutor_in_lesson(state) ? board_describe(player_of(state), ui)
                                  : screen_of(state)->describe(state, ui);
}

void tutor_overlay(void *state, Ui *ui, Rect area) {
    if (tutor_in_lesson(state)) {
        code_view_run(player_of(state), ui, area);
    } else if (screen_of(state)->overlay) {
        screen_of(state)->overlay(state, ui, area);
    }
}
