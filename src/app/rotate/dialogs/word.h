/* Drawing a character or a short word as a bitmap. */
#pragma once

#include "app/rotate/editing.h"
#include "ui/widgets/text_field.h"

/* `word` is the dialog's own field, which the caller keeps from one time to the next. */
void word_dialog_show(Editing *editing, TextField *word);
/* If the figure is a short line of writing that some font has, it becomes a bitmap of the size last chosen.
 */
void word_draw_if_pasted(App *app, TurnedFigure *figure);
