#include "app/mines/view/hint_cards.h"

#include "app/mines/view/icons.h"
#include "app/mines/view/words.h"
#include "ui/widgets/panel.h"

static const char *say_sentences(Ui *ui, const Message sentences[], size_t count) {
    Buffer text = {0};
    for (size_t i = 0; i < count && sentences[i].id; i++) {
        buffer_printf(&text, "%s%s", i > 0 ? "\n" : "", ui_say(ui, sentences[i]));
    }
    return ui_keep(ui, &text);
}

/* A step's words are left out while its shading is not on the board. */
static Card step_card(const Hints *hints, Ui *ui, const MineHint *hint, size_t index) {
    static const Icon ROOM_FOR_BADGE = {0};
    const MineStep *step = &hint->steps[index];
    const bool shown = index == hints_step(hints);
    return (Card){.tone = shown ? TONE_ACCENT : TONE_PLAIN,
                  .icon = hint->step_count > 1 ? &ROOM_FOR_BADGE : &MINES_ICON_HINT,
                  .title = ui_say(ui, step->title),
                  .text = shown || step->shaded.count == 0
                              ? say_sentences(ui, step->sentences, step->sentence_count)
                              : SAY(ui, "Click to see this step.")};
}

static void run_step(Hints *hints, Ui *ui, Rect *column, const MineHint *hint, size_t index) {
    const Card card = step_card(hints, ui, hint, index);
    Rect box = *column;
    ui_card(ui, column, &card);
    box.height = column->y - box.y - SPACE;
    if (hint->step_count > 1) {
        const Interaction interaction = ui_interact(ui, ui_id_at(ui_id("mines.step"), index), box);
        ui_badge(ui, (Rect){box.x + 12, box.y + 11, 18, 18}, mines_say_step(ui, index), COLOR_TEXT);
        ui_focus_ring(ui, interaction, box, CONTROL_RADIUS);
        if (interaction.clicked) {
            hints_choose_step(hints, index);
        }
    }
}

/* Whichever step is chosen, so that choosing one never changes the layout. */
static bool all_steps_fit(const Hints *hints, Ui *ui, Rect room, const MineHint *hint) {
    float most_growth = 0;
    for (size_t i = 0; i < hint->step_count && room.height >= 0; i++) {
        const MineStep *step = &hint->steps[i];
        Card card = step_card(hints, ui, hint, i);
        card.text = say_sentences(ui, step->sentences, step->sentence_count);
        const float written = ui_card_height(ui, room.width, &card);
        card.text = step->shaded.count > 0 ? SAY(ui, "Click to see this step.") : card.text;
        const float folded = rect_next_row(&room, ui_card_height(ui, room.width, &card)).height;
        most_growth = MAX(most_growth, written - folded);
    }
    return room.height + SPACE >= most_growth;
}

/* A reader begins at the first step. One who only points or watches gets the most telling one. */
static void one_step_at_a_time(App *app, Hints *hints, Rect *column, const MineHint *hint) {
    if (!hints->display.step_chosen && !mine_session_is_watching(hints->session) &&
        hints->display.stage != HINT_POINTED) {
        hints_choose_step(hints, 0);
    }
    mines_pager(app, column, SAY(&app->ui, "Step {0} of {1}", hints_step(hints) + 1, hint->step_count),
                "mines.previous-step", "mines.next-step");
    run_step(hints, &app->ui, column, hint, hints_step(hints));
}

/* `kept` is the height to leave free below. */
static void proof_cards(App *app, Hints *hints, Rect *column, const MineHint *hint, float kept) {
    Ui *ui = &app->ui;
    if (hint->kind == MINE_HINT_WRONG_FLAG) {
        ui_card(ui, column, &(Card){.tone = TONE_WARNING, .text = ui_say(ui, hint->summary)});
    }
    Rect room = *column;
    rect_cut_bottom(&room, kept);
    if (hint->step_count > 1 && !all_steps_fit(hints, ui, room, hint)) {
        one_step_at_a_time(app, hints, column, hint);
        return;
    }
    for (size_t i = 0; i < hint->step_count; i++) {
        run_step(hints, ui, column, hint, i);
    }
}

static void where_card(Ui *ui, Rect *column, const MineHint *hint) {
    size_t numbers = 0;
    for (size_t i = 0; i < hint->step_count; i++) {
        numbers += hint->steps[i].numbers.count;
    }
    Card card = {.tone = TONE_ACCENT, .icon = &MINES_ICON_HINT, .title = SAY(ui, "Look here")};
    if (hint->kind == MINE_HINT_WRONG_FLAG) {
        card = (Card){TONE_WARNING, &ICON_WARNING, SAY(ui, "A wrong flag"),
                      SAY(ui, "The ringed flag cannot be right. Can you see why?")};
    } else if (hint->steps[hint->step_count - 1].kind == MINE_STEP_MINE_COUNT) {
        card.title = SAY(ui, "Count the mines");
        card.text = SAY(ui, "Think about how many mines are left. That shows a safe cell. Can you find it?");
    } else {
        card.text =
            SAY(ui, "The marked {0|number shows|numbers show} that a cell nearby is safe. Can you find it?",
                numbers);
    }
    ui_card(ui, column, &card);
}

static void plain_card(Ui *ui, Rect *column, const MineHint *hint) {
    const char *text = say_sentences(ui, (Message[]){hint->summary, hint->reason}, 2);
    if (hint->kind == MINE_HINT_GUESS) {
        ui_card(ui, column, &(Card){TONE_WARNING, &ICON_HELP, SAY(ui, "A guess is needed"), text});
    } else {
        ui_card(ui, column, &(Card){.tone = TONE_ACCENT, .text = text});
    }
}

/* What another press of the hint's key would do; NULL for nothing. */
static const char *next_stage_label(const Hints *hints, Ui *ui, const MineHint *hint) {
    const HintStage stage = hints->display.stage;
    if ((stage != HINT_WHERE && stage != HINT_PROOF) || mine_session_is_watching(hints->session)) {
        return NULL;
    }
    if (stage == HINT_WHERE && hint->step_count > 0) {
        return SAY(ui, "Show me why (H)");
    }
    if (hints->session->document->kind != MINE_DOCUMENT_GAME || hint->kind == MINE_HINT_NONE ||
        hint->kind == MINE_HINT_GUESS) {
        return NULL;
    }
    const size_t safe = hint->step_count > 0 ? hint->steps[hint->step_count - 1].safe.count : 1;
    return hint->kind == MINE_HINT_WRONG_FLAG ? SAY(ui, "Unflag and open it (H)")
                                              : SAY(ui, "Open the safe {0|cell|cells} (H)", safe);
}

void mines_hint_cards(App *app, Hints *hints, Rect *column) {
    Ui *ui = &app->ui;
    const MineHint *hint = hints_shown(hints);
    if (!hint) {
        return;
    }
    const Button next = {.label = next_stage_label(hints, ui, hint), .look = BUTTON_PRIMARY};
    if (hint->step_count == 0) {
        plain_card(ui, column, hint);
    } else if (hints->display.stage == HINT_WHERE) {
        where_card(ui, column, hint);
    } else {
        proof_cards(app, hints, column, hint, next.label ? CONTROL_HEIGHT + SPACE : 0);
    }
    if (next.label &&
        ui_button(ui, ui_id("mines.next-stage"), rect_next_row(column, CONTROL_HEIGHT), &next)) {
        app_run(app, "mines.hint");
    }
}
