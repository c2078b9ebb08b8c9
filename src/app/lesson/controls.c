#include "app/lesson/controls.h"

#include "app/lesson/board_view.h"
#include "ui/widgets/panel.h"

enum { MOST_METHODS = 8 };

void lesson_run_toolbar(const LessonPlayer *player, Toolbar *toolbar) {
    toolbar_button(toolbar, "lesson.back");
    Button next = app_command_look(toolbar->app, "lesson.next");
    next.look = BUTTON_PRIMARY;
    const Rect place = toolbar_place(toolbar, &next);
    app_button_as(toolbar->app, place, "lesson.next", &next);
    toolbar_button(toolbar, "lesson.next-change");
    toolbar_play_button(toolbar, "lesson.play", BUTTON_NORMAL, player->playing);
}

static void run_method_choice(LessonPlayer *player, Ui *ui, Rect *column) {
    const Subject *subject = player->subject;
    MessageId names[MOST_METHODS];
    const size_t count = MIN(subject->method_count, COUNT_OF(names));
    for (size_t i = 0; i < count; i++) {
        names[i] = subject->methods[i].name;
    }
    size_t chosen = player->method;
    if (count > 1 && ui_dropdown(ui, ui_id("lesson.method"), rect_next_row(column, CONTROL_HEIGHT), names,
                                 count, &chosen)) {
        lesson_player_choose(player, chosen, player->on_own_grid);
    }
}

static void run_grid_choice(LessonPlayer *player, Ui *ui, Rect *column) {
    static const MessageId labels[] = {PHRASE("Example"), PHRASE("My grid")};
    size_t chosen = player->on_own_grid;
    if (player->has_own_grid && ui_segments(ui, ui_id("lesson.grid"), rect_next_row(column, CONTROL_HEIGHT),
                                            labels, COUNT_OF(labels), &chosen)) {
        lesson_player_choose(player, player->method, chosen != 0);
    }
}

static void run_slider(LessonPlayer *player, Ui *ui, Rect *column) {
    int32_t done = (int32_t)player->lesson->done;
    const int32_t length = (int32_t)player->lesson->length;
    const Rect row = rect_next_row(column, CONTROL_HEIGHT - SPACE);
    if (length > 0 && ui_slider(ui, ui_id("lesson.step"), row, 0, length, &done)) {
        lesson_player_go_to(player, (size_t)done);
    }
}

static void show_step(const Lesson *lesson, Ui *ui, Rect *column) {
    Card card = {.tone = TONE_ACCENT};
    if (lesson->done == 0) {
        card.title = SAY(ui, "{0:,} {0|step|steps}", lesson->length);
        card.text = lesson->length > 0 ? SAY(ui, "Press N for the next step, and B to go back.")
                                       : SAY(ui, "This grid leaves the method nothing to do.");
    } else {
        card.title = SAY(ui, "Step {0:,} of {1:,}", lesson->done, lesson->length);
        card.text = ui_say(ui, lesson->steps[lesson->done].description);
    }
    ui_card(ui, column, &card);
}

static void run_ending(const LessonPlayer *player, Ui *ui, Rect *column) {
    const Lesson *lesson = player->lesson;
    ui_card(ui, column,
            &(Card){lesson->ends_wrong ? TONE_BAD : TONE_GOOD,
                    lesson->ends_wrong ? &ICON_WARNING : &ICON_CHECK,
                    lesson->ends_wrong ? SAY(ui, "Wrong answer") : SAY(ui, "Done"),
                    ui_say(ui, lesson->conclusion)});
    if (player->method + 1 < player->subject->method_count) {
        app_button(player->document->app, rect_next_row(column, CONTROL_HEIGHT), "lesson.next-method");
    }
}

static void show_idea(const LessonPlayer *player, Ui *ui, Rect *column) {
    const char *idea = ui_phrase(ui, player->lesson->method->idea);
    const char *rule = player->has_own_grid ? "" : ui_phrase(ui, player->subject->own_grid_rule);
    const TextStyle style = text_style(ui, TEXT_DIM);
    ui_paragraph(ui, column, idea, style);
    if (*rule) {
        rect_cut_top(column, SPACE);
        ui_paragraph(ui, column, rule, text_style(ui, TEXT_SMALL));
    }
}

void lesson_run_panel(LessonPlayer *player, Ui *ui, Rect *column) {
    Rect head = rect_next_row(column, CONTROL_HEIGHT);
    const Rect close = rect_cut_right(&head, CONTROL_HEIGHT);
    ui_label(ui, head, ui_phrase(ui, player->subject->lesson_title), text_style(ui, TEXT_STRONG));
    run_method_choice(player, ui, column);
    run_grid_choice(player, ui, column);
    run_slider(player, ui, column);
    const Lesson *lesson = player->lesson;
    const bool has_ended = lesson->done == lesson->length;
    if (!has_ended) {
        board_draw_legend(ui, column);
    }
    show_step(lesson, ui, column);
    if (has_ended && lesson->length > 0) {
        run_ending(player, ui, column);
    } else {
        show_idea(player, ui, column);
    }
    app_icon_button(player->document->app, close, "lesson.leave");
}
