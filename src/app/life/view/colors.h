/* The colours of a rule's states. */
#pragma once

#include "core/life/rule/rule_file.h"
#include "ui/ui.h"

/* From the rule's file where it gives them, and otherwise to suit the theme. */
void life_state_colors(const Rule *rule, const Ui *ui, Color colors[MOST_STATES]);

/* Black or white, whichever shows better on that colour. */
Color life_ink_on(Color color);
