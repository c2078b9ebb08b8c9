#include "app/lesson/commands.h"

#include "app/lesson/board_layout.h"
#include "app/lesson/samples_dialog.h"

typedef enum Move {
    MOVE_NEXT,
    MOVE_NEXT_CHANGE,
    MOVE_LAST,
    MOVE_BACK,
    MOVE_PREVIOUS_CHANGE,
    MOVE_FIRST
} Move;
typedef enum Action { ACTION_OPEN, ACTION_LEAVE, ACTION_PLAY, ACTION_SAMPLES } Action;

static const Icon ICON_LESSON = {.lines =
                                     "M2.5 9.5 12 5 21.5 9.5 12 14 Z M6.5 12 6.5 17 12 19.5 17.5 17 17.5 12"};
static const Icon ICON_SKIP = {.lines = "M5 6 11 12 5 18 M13 6 19 12 13 18"};

static size_t goal_of(const Lesson *lesson, Move move) {
    switch (move) {
    case MOVE_NEXT: return MIN(lesson->done + 1, lesson->length);
    case MOVE_NEXT_CHANGE: return lesson_next_change(lesson);
    case MOVE_LAST: return lesson->length;
    case MOVE_BACK: return MAX(lesson->done, 1) - 1;
    case MOVE_PREVIOUS_CHANGE: return lesson_previous_change(lesson);
    default: return 0;
    }
}

/* Where the user has zoomed in, the view follows the step. */
static void step(void *state, int32_t move) {
    LessonPlayer *player = &((Tutor *)state)->player;
    const Lesson *lesson = player->lesson;
    lesson_player_go_to(player, goal_of(lesson, (Move)move));
    const LessonStep *reached = &lesson->steps[lesson->done];
    if (reached->touch_count > 0 && !player->grid.fitted) {
        grid_view_reveal(&player->grid, board_cell_of(lesson, lesson->touches[reached->first_touch].place));
    }
}

static bool can_step(const void *state, int32_t move) {
    const Lesson *lesson = ((const Tutor *)state)->player.lesson;
    return goal_of(lesson, (Move)move) != lesson->done;
}

static void change_method(void *state, int32_t by) {
    LessonPlayer *player = &((Tutor *)state)->player;
    lesson_player_choose(player, player->method + (size_t)by, player->on_own_grid);
}

static bool can_change_method(const void *state, int32_t by) {
    const LessonPlayer *player = &((const Tutor *)state)->player;
    return player->method + (size_t)by < player->subject->method_count;
}

static void act(void *state, int32_t action) {
    LessonPlayer *player = &((Tutor *)state)->player;
    switch ((Action)action) {
    case ACTION_OPEN: lesson_player_open(player); break;
    case ACTION_LEAVE: lesson_player_close(player); break;
    case ACTION_PLAY: lesson_player_toggle_playing(player); break;
    case ACTION_SAMPLES: samples_dialog_show(player->document); break;
    }
}

#define COMMAND(id, words, chords, ...) \
    { .name = (id), .label = (words), .keys = (chords), __VA_ARGS__ }
#define STEP(move) .run = step, .enabled = can_step, .argument = (move), .repeats = true
#define METHOD(by) .run = change_method, .enabled = can_change_method, .argument = (by)
#define ACT(action) .run = act, .argument = (action)

const Command LESSON_COMMANDS[] = {
    COMMAND("lesson.next", PHRASE("Next{#step}"), "N Right", STEP(MOVE_NEXT),
            .tip = PHRASE("Next step of the lesson"), .icon = &ICON_NEXT),
    COMMAND("lesson.back", PHRASE("Back{#step}"), "B Left", STEP(MOVE_BACK),
            .tip = PHRASE("Previous step of the lesson"), .icon = &ICON_PREVIOUS),
    COMMAND("lesson.next-change", PHRASE("Next change"), "Shift+N Shift+Right", STEP(MOVE_NEXT_CHANGE),
            .tip = PHRASE("Skip to the next step that changes a cell"), .icon = &ICON_SKIP),
    COMMAND("lesson.previous-change", PHRASE("Back to the last step that changed a cell"),
            "Shift+B Shift+Left", STEP(MOVE_PREVIOUS_CHANGE)),
    COMMAND("lesson.play", PHRASE("Play{#lesson}"), "Space Enter", ACT(ACTION_PLAY),
            .tip = PHRASE("Play or pause"), .icon = &ICON_PLAY),
    COMMAND("lesson.first", PHRASE("Go to the start"), "Home", STEP(MOVE_FIRST)),
    COMMAND("lesson.last", PHRASE("Go to the end"), "End", STEP(MOVE_LAST)),
    COMMAND("lesson.next-method", PHRASE("Next method"), "PageDown Down", METHOD(1)),
    COMMAND("lesson.previous-method", PHRASE("Previous method"), "PageUp Up", METHOD(-1)),
    COMMAND("lesson.leave", PHRASE("Leave the lesson"), "Esc L", ACT(ACTION_LEAVE), .icon = &ICON_CLOSE,
            .in_menu = true),
    {0},
};

static bool is_outside_lesson(const void *state, int32_t unused) {
    (void)unused;
    return !tutor_in_lesson(state);
}

const Command LEARNING_COMMANDS[] = {
    COMMAND("lesson", PHRASE("Lesson"), "L", ACT(ACTION_OPEN), .enabled = is_outside_lesson,
            .tip = PHRASE("Follow the code for this grid, step by step"), .icon = &ICON_LESSON,
            .in_menu = true),
    COMMAND("lesson.samples", PHRASE("Sample exercises…"), NULL, ACT(ACTION_SAMPLES), .in_menu = true),
    {0},
};
