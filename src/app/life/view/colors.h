/* The colours of a rule's states. */
#pragma once

#include "core/life/rule/rule_file.h"
#include "ui/ui.h"

/* From the rule's file where it gives them, and otherwise to suit the theme. */
void life_state_colors(const Rule *rule, const Ui *ui, Color colors[MOST_STATES]);

/* Black or white, whichever shows better on that colour. */
Color life_ink_on(Color color);
/* Of a cell that has just been born, where cells are coloured by age. */
Color life_newborn_color(Color ground);
