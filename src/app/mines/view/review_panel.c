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
        return (Card){.tone = session->playback.runs ? TONE_PLAIN : MINES_NOTE_LOOKS[note->kind].tone,
                      .title =
                          SAY(ui, "Move {0:,} of {1:,}", session->replay.played + 1, session->review.count)};
    }
    const char *win =
        post_game_is_best_time(post_game) ? SAY(ui, "Your best time yet!") : SAY(ui, "You won!");
    if (mine_game_is_forfeited(&session->document->game)) {
        return (Card){TONE_BAD, &ICON_WARNING, .title = SAY(ui, "A needless guess loses")};
    }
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

/* The scrubber goes by time, and the buttons beside it by moves. */
static void stepping_controls(MinesTab *tab, Ui *ui, Rect *column) {
    enum { SCRUBBER_STEPS = 500 };
    App *app = tab->document->app;
    const MineSession *session = &tab->session;
    const MineGame *game = &session->document->game;
    const int64_t length = MAX(game->moves[game->played - 1].milliseconds, 1);
    int32_t place = session->activity == MINE_REVIEWING
                        ? (int32_t)(MIN(session->playback.milliseconds, length) * SCRUBBER_STEPS / length)
                        : SCRUBBER_STEPS;
    ui_label(ui, rect_cut_top(column, 24), SAY(ui, "Replay and review"), text_style(ui, TEXT_HEADING));
    Rect row = rect_next_row(column, CONTROL_HEIGHT);
    Button play = app_command_look(app, "mines.replay");
    play.label = NULL;
    play.icon = session->playback.runs ? &ICON_PAUSE : &ICON_PLAY;
    app_button_as(app, rect_cut_left(&row, CONTROL_HEIGHT), "mines.replay", &play);
    const Rect steps = rect_cut_right(&row, 2 * CONTROL_HEIGHT + SPACE / 2);
    if (ui_slider(ui, ui_id("mines.timeline"), rect_inset(row, SPACE, 0), 0, SCRUBBER_STEPS, &place) &&
        session->review.count > 0) {
        mines_tab_review_time(tab, length * place / SCRUBBER_STEPS);
    }
    app_icon_button(app, rect_part(steps, 0, 2, SPACE / 2), "mines.review-back");
    app_icon_button(app, rect_part(steps, 1, 2, SPACE / 2), "mines.review-next");
}

static void reviewed_move(MinesTab *tab, Ui *ui, Rect *column) {
    App *app = tab->document->app;
    const MineSession *session = &tab->session;
    button_pair(app, column, "mines.review-notable", "mines.go-on");
    const MineNote *note = mine_session_reviewed_note(session);
    if (!note || session->playback.runs) { /* one of those buttons may just have ended the review */
        return;
    }
    const size_t move = mine_session_reviewed_move(session);
    const MinePause *pause = mine_review_pause_before(&session->review, move);
    if (tab->hints.display.stage != HINT_FLAG) {
        verdict(ui, column, mine_note_describe(note, move));
        if (pause) {
            verdict(ui, column,
                    MESSAGE("It came after a pause of {0:.1} s.", (double)pause->milliseconds / 1000));
        }
        if (note->is_proved && note->proved_at > move) {
            app_button(app, rect_next_row(column, CONTROL_HEIGHT), "mines.prove-flag");
        }
    }
    mines_hint_cards(app, &tab->hints, column);
}

/* Each pause is a row that leads to its move. */
static void time_section(MinesTab *tab, Ui *ui, Rect *column) {
    const MineReview *review = &tab->session.review;
    const MineScore *score = &tab->post_game.score;
    if (review->pause_count == 0 && score->idle_clicks + score->flag_clicks == 0) {
        return;
    }
    ui_heading(ui, column, SAY(ui, "Where the time went"));
    for (size_t i = 0; i < review->pause_count; i++) {
        const MinePause *pause = &review->pauses[i];
        const Rect place = rect_inset(rect_cut_top(column, 24), -SPACE / 2, 0);
        const Interaction interaction = ui_interact(ui, ui_id_at(ui_id("mines.pause-row"), i), place);
        Rect row = rect_inset(place, SPACE / 2, 0);
        if (interaction.hovered) {
            canvas_round(&ui->canvas, place, 4, ui_color(ui, COLOR_CONTROL));
        }
        ui_focus_ring(ui, interaction, place, 4);
        ui_label(ui, rect_cut_right(&row, 52), SAY(ui, "{0:.1} s", (double)pause->milliseconds / 1000),
                 text_aligned(text_style(ui, TEXT_BODY), ALIGN_RIGHT));
        ui_label(ui, row, ui_say(ui, pause->pattern), text_colored(ui, TEXT_BODY, COLOR_ACCENT_TEXT));
        if (interaction.clicked) {
            mines_tab_review(tab, pause->move);
        }
    }
    rect_cut_top(column, SPACE / 4);
    ui_fact(ui, column, SAY(ui, "Clicks that did nothing"), SAY(ui, "{0:,}", score->idle_clicks));
    ui_fact(ui, column, SAY(ui, "Clicks on unused flags"), SAY(ui, "{0:,}", score->flag_clicks));
    rect_cut_top(column, SPACE / 2);
}

/* Only a one-line card comes before the controls, so that they stay under the pointer from move to move. */
void mines_review_panel(MinesTab *tab, Rect *column) {
    App *app = tab->document->app;
    Ui *ui = &app->ui;
    const MineSession *session = &tab->session;
    const Card card = top_card(&tab->post_game, ui);
    ui_card(ui, column, &card);
    stepping_controls(tab, ui, column);
    if (session->activity == MINE_REVIEWING) {
        reviewed_move(tab, ui, column);
        return;
    }
    if (mine_session_game_is(session, MINE_GAME_LOST)) {
        loss_section(app, &session->review, column);
    }
    if (session->review.count > 0) {
        tallies(&session->review, ui, column);
    }
    score_figures(&tab->post_game.score, ui, column);
    if (mine_session_is_over(session)) {
        time_section(tab, ui, column);
    }
}
