/* The usual rows of a panel or a dialog. Each cuts itself, and the space after it, off the top of `column`.
 */
#pragma once

#include "ui/widgets/label.h"

/* Both start a section, with a line above it. */
void ui_divider(Ui *ui, Rect *column);
void ui_heading(Ui *ui, Rect *column, const char *title);

/* A name at the left and its value at the right; on a line of its own if it is long. */
void ui_fact(Ui *ui, Rect *column, const char *name, const char *value);

/* Draws a name at the left, and returns the rest of the row for a control. */
Rect ui_labelled_row(Ui *ui, Rect *column, const char *name, float control_width);

/* What is wrong with what was typed. */
void ui_problem(Ui *ui, Rect *column, const Message *problem);

typedef enum Tone { TONE_PLAIN, TONE_ACCENT, TONE_GOOD, TONE_BAD, TONE_WARNING } Tone;

/* Wrapped text in a tinted box. Any of `icon`, `title` and `text` may be NULL. */
typedef struct Card {
    Tone tone;
    const Icon *icon; /* stands before the title */
    const char *title;
    const char *text;
} Card;

void ui_card(Ui *ui, Rect *column, const Card *card);
/* Without the SPACE after it. */
float ui_card_height(Ui *ui, float width, const Card *card);

/* A large number under its name, in a rectangle STAT_HEIGHT high. It shrinks to fit. */
#define STAT_HEIGHT 52.0F
void ui_stat(Ui *ui, Rect rect, const char *name, const char *value);
