#include "app/mines/looks.h"

#include "ui/widgets/controls.h"

NoteLook mines_note_look(MineNoteKind kind) {
    static const NoteLook looks[MINE_NOTE_KIND_COUNT] = {
        [MINE_NOTE_FORCED_GUESS] = {PHRASE("Forced guesses"), "?", COLOR_ACCENT_TEXT, TONE_ACCENT},
        [MINE_NOTE_NEEDLESS_GUESS] = {PHRASE("Needless guesses"), "!", COLOR_WARNING, TONE_WARNING},
        [MINE_NOTE_KNOWN_MINE] = {PHRASE("Provable mines opened"), "!!", COLOR_BAD, TONE_BAD},
        [MINE_NOTE_WRONG_FLAG] = {PHRASE("Wrong flags"), "×", COLOR_WARNING, TONE_WARNING},
    };
    return looks[kind];
}

static void outcome_card(const Mines *mines, Ui *ui, Rect *column) {
    const char *win = mines->afterword.set_record ? SAY(ui, "Your best time yet!") : SAY(ui, "You won!");
    const Card card =
        mines_in_state(mines, MINE_GAME_WON)
            ? (Card){.tone = TONE_GOOD, .icon = &MINES_ICON_CUP, .title = win}
            : (Card){.tone = TONE_BAD, .icon = &MINES_ICON_MINE, .title = SAY(ui, "You hit a mine")};
    ui_card(ui, column, &card);
}

static void verdict(Ui *ui, Rect *column, Message message) {
    ui_paragraph(ui, column, ui_say(ui, message), text_style(ui, TEXT_BODY));
    rect_cut_top(column, SPACE);
}

static void loss_section(Mines *mines, Ui *ui, Rect *column) {
    const MineReview *review = &mines->afterword.review;
    if (review->count > 0) {
        verdict(ui, column, mine_note_describe_loss(&review->notes[review->count - 1]));
    }
    mines_button_pair(mines, column, "mines.show-loss", "mines.go-on");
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
        const NoteLook look = mines_note_look(kind);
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

static void stepping_controls(Mines *mines, Ui *ui, Rect *column) {
    const size_t count = mines->afterword.review.count;
    int32_t move = (int32_t)(mines->afterword.stepping ? mines->afterword.replay.played : count);
    ui_label(ui, rect_cut_top(column, 24), SAY(ui, "Review, move by move"), text_style(ui, TEXT_HEADING));
    Rect row = rect_next_row(column, CONTROL_HEIGHT);
    app_icon_button(mines->app, rect_cut_left(&row, CONTROL_HEIGHT), "mines.review-back");
    const Rect next = rect_cut_right(&row, CONTROL_HEIGHT);
    if (ui_slider(ui, ui_id("mines.timeline"), rect_inset(row, SPACE, 0), 0, (int32_t)count, &move)) {
        mines_review_move(mines, (size_t)move);
    }
    app_icon_button(mines->app, next, "mines.review-next");
}

static void move_card(const Afterword *afterword, const MineNote *note, Ui *ui, Rect *column) {
    const char *title = SAY(ui, "Move {0:,} of {1:,}", afterword->replay.played + 1, afterword->review.count);
    ui_card(ui, column, &(Card){.tone = mines_note_look(note->kind).tone, .title = title});
}

static void reviewed_move(Mines *mines, Ui *ui, Rect *column) {
    mines_button_pair(mines, column, "mines.review-notable", "mines.go-on");
    const MineNote *note = mines_reviewed_note(mines);
    if (note) { /* unless one of those buttons has just ended the review */
        verdict(ui, column, mine_note_describe(note));
        mines_hint_cards(mines, ui, column);
    }
}

/* Only a one-line card comes before the controls, so that they stay under the pointer from move to move. */
void mines_review_panel(Mines *mines, Ui *ui, Rect *column) {
    const MineNote *note = mines_reviewed_note(mines);
    if (note) {
        move_card(&mines->afterword, note, ui, column);
    } else {
        outcome_card(mines, ui, column);
    }
    stepping_controls(mines, ui, column);
    if (mines->afterword.stepping) {
        reviewed_move(mines, ui, column);
        return;
    }
    if (mines_in_state(mines, MINE_GAME_LOST)) {
        loss_section(mines, ui, column);
    }
    if (mines->afterword.review.count > 0) {
        tallies(&mines->afterword.review, ui, column);
    }
    score_figures(&mines->afterword.score, ui, column);
}
