/* What the window shows during practice. The functions are as in Mode. */
#pragma once

#include "app/mines/practice.h"

extern const MessageId MINES_DRILL_NAMES[DRILL_SET_COUNT];

void practice_panel(Practice *practice, Ui *ui, Rect *column);
void practice_draw(const Practice *practice, Ui *ui, Rect area);
void practice_pointer(Practice *practice, const GridPointer *pointer);
const char *practice_describe(const Practice *practice, Ui *ui);

/* Its accuracy and speed. */
const char *mines_say_skill(Ui *ui, Skill skill);
