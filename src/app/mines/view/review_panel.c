#include "app/mines/view/review_panel.h"

#include "app/mines/view/hint_cards.h"
#include "app/mines/view/icons.h"
#include "app/mines/view/marks.h"
#include "ui/widgets/controls.h"

static void button_pair(App *app, Rect *column, const char *left, const char *right) {
    const Rect row = rect_next_row(column, CONTROL_HEIGHT);
    app_button(app, rect_part(row, 0, 2, SPACE), left);
    app_button(app, rect_part(row, 1, 2, SPACE), right);
}

static Card top_card(const PostGame *post_game, Ui *ui) {
    const MineSession *session = post_game->session;
    const MineNote *note = mine_session_reviewed_note(session);
    if (note) {
        return (Card){.tone = MINES_NOTE_LOOKS[note->kind].tone,
                      .title =
                          SAY(ui, "Move {0:,} of {1:,}", session->replay.played + 1, session->review.count)};
    }
    const char *win =
        post_game_is_best_time(post_game) ? SAY(ui, "Your best time yet!") : SAY(ui, "You won!");
    return mine_session_game_is(session, MINE_GAME_WON)
               ? (Card){TONE_GOOD, &MINES_ICON_CUP, .title = win}
               : (Card){TONE_BAD, &MINES_ICON_MINE, .title = SAY(ui, "You hit a mine")};
}

static void verdict(Ui *ui, Rect *column, Message message) {
    ui_paragraph(ui, column, ui_say(ui, message), text_style(ui, TEXT_BODY));
    rect_cut_top(column, SPACE);
}

static void loss_section(App *app, const MineReview *review, Rect *column) {
    if (review->count > 0) {
        verdict(&app->ui, column, mine_note_describe_loss(&review->notes[review->count - 1]));
    }
    button_pair(app, column, "mines.show-loss", "mines.go-on");
}

static void small_figure(Ui *ui, Rect rect, const char *name, const char *value) {
    ui_label(ui, rect_cut_top(&rect, 18), name, text_style(ui, TEXT_SMALL));
    ui_label(ui, rect, value, text_style(ui, TEXT_STRONG));
}

static void score_figures(const MineScore *score, Ui *ui, Rect *column) {
    Rect row = rect_next_row(column, 38);
    ui_tooltip(
        ui, ui_id("mines.score"), row,
        SAY(ui,
            "3BV is the fewest left clicks that clear the board. Efficiency is 3BV divided by your clicks."),
        NULL);
    small_figure(ui, rect_cut_right(&row, 64), SAY(ui, "Efficiency"),
                 SAY(ui, "{0:.0}%", score->efficiency * 100));
    small_figure(ui, rect_cut_right(&row, 56), SAY(ui, "3BV/s"), SAY(ui, "{0:.2}", score->per_second));
    small_figure(ui, row, SAY(ui, "3BV"),
                 score->solved_3bv == score->board_3bv
                     ? SAY(ui, "{0:,}", score->board_3bv)
                     : SAY(ui, "{0:,} of {1:,}", score->solved_3bv, score->board_3bv));
}

static void tallies(const MineReview *review, Ui *ui, Rect *column) {
    bool any = false;
    for (MineNoteKind kind = 0; kind < MINE_NOTE_KIND_COUNT; kind++) {
        const NoteLook look = MINES_NOTE_LOOKS[kind];
        if (look.plural && review->totals[kind] > 0) {
            Rect row = rect_cut_top(column, 24);
            ui_badge(ui, (Rect){row.x, row.y + 1, 18, 18}, look.sign, look.color);
            rect_cut_left(&row, 26);
            ui_fact(ui, &row, ui_phrase(ui, look.plural), SAY(ui, "{0:,}", review->totals[kind]));
            any = true;
        }
    }
    if (!any) {
        ui_paragraph(ui, column, SAY(ui, "No guesses, and no wrong flags."), text_style(ui, TEXT_DIM));
    }
    rect_cut_top(column, SPACE / 2);
}

static bool stepping_controls(App *app, const MineSession *session, Rect *column, size_t *move) {
    Ui *ui = &app->ui;
    int32_t place = (int32_t)mine_session_reviewed_move(session);
    ui_label(ui, rect_cut_top(column, 24), SAY(ui, "Review, move by move"), text_style(ui, TEXT_HEADING));
    Rect row = rect_next_row(column, CONTROL_HEIGHT);
    app_icon_button(app, rect_cut_left(&row, CONTROL_HEIGHT), "mines.review-back");
    const Rect next = rect_cut_right(&row, CONTROL_HEIGHT);
    const bool moved = ui_slider(ui, ui_id("mines.timeline"), rect_inset(row, SPACE, 0), 0,
                                 (int32_t)session->review.count, &place);
    app_icon_button(app, next, "mines.review-next");
    *move = (size_t)place;
    return moved;
}

static void reviewed_move(App *app, Hints *hints, Rect *column) {
    button_pair(app, column, "mines.review-notable", "mines.go-on");
    const MineNote *note = mine_session_reviewed_note(hints->session);
    if (note) { /* unless one of those buttons has just ended the review */
        verdict(&app->ui, column, mine_note_describe(note));
        mines_hint_cards(app, hints, column);
    }
}

/* Only a one-line card comes before the controls, so that they stay under the pointer from move to move. */
bool mines_review_panel(const PostGame *post_game, Hints *hints, Rect *column, size_t *move) {
    App *app = post_game->document->app;
    const MineSession *session = post_game->session;
    const Card card = top_card(post_game, &app->ui);
    ui_card(&app->ui, column, &card);
    const bool moved = stepping_controls(app, session, column, move);
    if (session->activity == MINE_REVIEWING) {
        reviewed_move(app, hints, column);
        return moved;
    }
    if (mine_session_game_is(session, MINE_GAME_LOST)) {
        loss_section(app, &session->review, column);
    }
    if (session->review.count > 0) {
        tallies(&session->review, &app->ui, column);
    }
    score_figures(&post_game->score, &app->ui, column);
    return moved;
}
