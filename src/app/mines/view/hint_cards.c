#include "app/mines/view/hint_cards.h"

#include "app/mines/view/icons.h"
#include "app/mines/view/words.h"
#include "ui/widgets/panel.h"

#include <string.h>

#define CARD_MARGIN 12.0F

/* With no-break spaces, so that a formula stays on one line. A long one may still break at a plus. */
static void add_sentence(Span sentence, Buffer *text) {
    static const char *const signs[] = {" = ", " ≤ ", " ≥ ", " − ", " + "};
    enum { MOST_PLUSES = 4 };
    const size_t count = COUNT_OF(signs) - (span_count(sentence, '+') > MOST_PLUSES);
    while (sentence.size > 0) {
        size_t taken = 1;
        for (size_t i = 0; i < count; i++) {
            taken = span_starts_with(sentence, signs[i]) ? strlen(signs[i]) : taken;
        }
        if (taken > 1) {
            buffer_printf(text, "\u00A0%.*s\u00A0", (int)taken - 2, sentence.data + 1);
        } else {
            buffer_add_byte(text, sentence.data[0]);
        }
        sentence = span_from(sentence, taken);
    }
}

static const char *say_sentences(Ui *ui, const MineStep *step, size_t first, size_t end) {
    Buffer text = {0};
    for (size_t i = first; i < end; i++) {
        buffer_add_text(&text, i > first ? "\n" : "");
        add_sentence(span_of(ui_say(ui, step->sentences[i].text)), &text);
    }
    return ui_keep(ui, &text);
}

static const char *say_step(Ui *ui, const MineStep *step) {
    Buffer text = {0};
    if (step->group_count > 0) {
        buffer_printf(&text, "%s\n", SAY(ui, "Each letter stands for the mines in its cells."));
    }
    buffer_add_text(&text, say_sentences(ui, step, 0, step->sentence_count));
    return ui_keep(ui, &text);
}

/* A folded one has only its title. */
static Card step_card(const Hints *hints, Ui *ui, const MineHint *hint, size_t index, bool is_folded) {
    const MineStep *step = &hint->steps[index];
    const char *title = ui_say(ui, step->title);
    return (Card){.tone = index == hints_step(hints) ? TONE_ACCENT : TONE_PLAIN,
                  .icon = hint->step_count > 1 ? NULL : &MINES_ICON_HINT,
                  .title = hint->step_count > 1 ? SAY(ui, "Step {0}: {1}", index + 1, title) : title,
                  .text = is_folded ? NULL : say_step(ui, step)};
}

/* Pointing at a sentence rings its number on the board. The card's text ends at its foot. */
static void follow_pointer(Hints *hints, Ui *ui, const MineStep *step, Rect box) {
    Rect rest = rect_inset(box, CARD_MARGIN, CARD_MARGIN - 2);
    float below = 0;
    hints->display.points_at_number = false;
    for (size_t i = step->sentence_count; i-- > 0 && ui_is_pointing_at(ui, box);) {
        const char *text = say_sentences(ui, step, i, step->sentence_count);
        const float height = ui_paragraph_height(ui, rest.width, text, text_style(ui, TEXT_BODY));
        const Rect line = rect_cut_bottom(&rest, height - below);
        below = height;
        if (step->sentences[i].has_number && ui_is_pointing_at(ui, line)) {
            canvas_outline(&ui->canvas, rect_inset(line, -4, 0), 4, 1, ui_color(ui, COLOR_TEXT_DIM));
            hints->display.points_at_number = true;
            hints->display.pointed_number = step->sentences[i].number;
        }
    }
}

static void run_step(Hints *hints, Ui *ui, Rect *column, const MineHint *hint, size_t index, bool is_folded) {
    const bool is_shown = index == hints_step(hints);
    const Card card = step_card(hints, ui, hint, index, is_folded);
    Rect box = *column;
    ui_card(ui, column, &card);
    box.height = column->y - box.y - SPACE;
    if (is_shown) {
        follow_pointer(hints, ui, &hint->steps[index], box);
    }
    if (hint->step_count > 1) {
        const Interaction interaction = ui_interact(ui, ui_id_at(ui_id("mines.step"), index), box);
        ui_focus_ring(ui, interaction, box, CONTROL_RADIUS);
        if (interaction.clicked) {
            hints_choose_step(hints, index);
        }
    }
}

static float step_height(const Hints *hints, Ui *ui, float width, const MineHint *hint, size_t index,
                         bool is_folded) {
    const Card card = step_card(hints, ui, hint, index, is_folded);
    return ui_card_height(ui, width, &card) + SPACE;
}

/* The height that writing a step out takes. */
static float step_growth(const Hints *hints, Ui *ui, float width, const MineHint *hint, size_t index) {
    return step_height(hints, ui, width, hint, index, false) -
           step_height(hints, ui, width, hint, index, true);
}

/* What is left with every step folded. Negative unless there is then room to write out any one of them. */
static float spare_height(const Hints *hints, Ui *ui, Rect room, const MineHint *hint) {
    float spare = room.height + SPACE;
    float most_growth = 0;
    for (size_t i = 0; i < hint->step_count && spare >= 0; i++) {
        spare -= step_height(hints, ui, room.width, hint, i, true);
        most_growth = MAX(most_growth, step_growth(hints, ui, room.width, hint, i));
    }
    return spare >= most_growth ? spare : -1;
}

/* A reader begins at the first step. One who only points or watches gets the most telling one. */
static void one_step_at_a_time(App *app, Hints *hints, Rect *column, const MineHint *hint) {
    if (!hints->display.step_chosen && !mine_session_is_watching(hints->session) &&
        hints->display.stage != HINT_POINTED) {
        hints_choose_step(hints, 0);
    }
    mines_pager(app, column, SAY(&app->ui, "Step {0} of {1}", hints_step(hints) + 1, hint->step_count),
                "mines.previous-step", "mines.next-step");
    run_step(hints, &app->ui, column, hint, hints_step(hints), false);
}

/* `kept` is the height to leave free below. */
static void proof_cards(App *app, Hints *hints, Rect *column, const MineHint *hint, float kept) {
    Ui *ui = &app->ui;
    if (hint->kind == MINE_HINT_WRONG_FLAG) {
        ui_card(ui, column, &(Card){.tone = TONE_WARNING, .text = ui_say(ui, hint->summary)});
    }
    Rect room = *column;
    rect_cut_bottom(&room, kept);
    float spare = spare_height(hints, ui, room, hint);
    if (hint->step_count > 1 && spare < 0) {
        one_step_at_a_time(app, hints, column, hint);
        return;
    }
    const size_t shown = hints_step(hints);
    spare -= step_growth(hints, ui, room.width, hint, shown);
    for (size_t i = 0; i < hint->step_count; i++) {
        const float growth = i == shown ? 0 : step_growth(hints, ui, room.width, hint, i);
        const bool is_folded = i != shown && growth > spare;
        spare -= is_folded ? 0 : growth;
        run_step(hints, ui, column, hint, i, is_folded);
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
    const Message sentences[] = {hint->summary, hint->comparison, hint->reason};
    Buffer joined = {0};
    for (size_t i = 0; i < COUNT_OF(sentences); i++) {
        if (sentences[i].id) {
            buffer_printf(&joined, "%s%s", joined.size > 0 ? "\n" : "", ui_say(ui, sentences[i]));
        }
    }
    const char *text = ui_keep(ui, &joined);
    if (hint->kind == MINE_HINT_GUESS) {
        ui_card(ui, column,
                &(Card){TONE_WARNING, &ICON_HELP,
                        hint->is_coin_toss ? SAY(ui, "A coin toss") : SAY(ui, "A guess is needed"), text});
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
