/* Measuring and drawing text. */
#pragma once

#include "ui/ui.h"

typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct TextStyle {
    float size; /* of the em, in points */
    bool bold;
    bool tabular; /* digits of one width, for numbers that change */
    Align align;
    Color color;
} TextStyle;

typedef enum TextRole {
    TEXT_BODY,
    TEXT_STRONG,
    TEXT_DIM,
    TEXT_SMALL,   /* dim too */
    TEXT_HEADING, /* of a section in the panel */
    TEXT_TITLE,
    TEXT_STAT, /* a large number */
} TextRole;

/* A style to use as it is, or to adjust. */
TextStyle text_style(const Ui *ui, TextRole role);
TextStyle text_colored(const Ui *ui, TextRole role, ColorRole color);
TextStyle text_aligned(TextStyle style, Align align);

float text_width(Ui *ui, Span text, TextStyle style);
float text_line_height(TextStyle style);
/* The longest start of `text` that is no wider than `width`. */
Span text_fitting(Ui *ui, Span text, TextStyle style, float width);

/* One line, centred top to bottom in `rect`, and ended with an ellipsis if too wide. */
void ui_label(Ui *ui, Rect rect, const char *text, TextStyle style);
void ui_label_span(Ui *ui, Rect rect, Span text, TextStyle style);

/* Wraps to the column's width, and cuts what it takes off the top. */
void ui_paragraph(Ui *ui, Rect *column, const char *text, TextStyle style);
float ui_paragraph_height(Ui *ui, float width, const char *text, TextStyle style);
