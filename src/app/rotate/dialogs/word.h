/* Drawing typed text as a bitmap, or as a table of glyphs. */
#pragma once

#include "app/rotate/editing.h"
#include "ui/widgets/text_field.h"

/* What the dialog shows when it is opened again. Zeroed at first. */
typedef struct LastWord {
    TextField text;
    bool is_table;
    char font[FIGURE_NAME_SIZE];
} LastWord;

void word_dialog_show(Editing *editing, LastWord *last);
/* Replaces a figure that is only a short line of writing with a drawing of it. */
void word_draw_if_pasted(App *app, TurnedFigure *figure);
