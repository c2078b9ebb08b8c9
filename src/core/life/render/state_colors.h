/* The colours of a rule's states. */
#pragma once

#include "core/base/color.h"
#include "core/life/rule/rule_file.h"

/* What a theme gives a board of two states. */
typedef struct BoardColors {
    Color dead;
    Color alive;
    Color gaps;
} BoardColors;

/* From the rule's file where it gives them, and otherwise to suit the theme. */
void state_colors(const Rule *rule, BoardColors theme, Color colors[MOST_STATES]);
/* For a board of two states: from dead to alive, by the density that each shade stands for. */
void shade_colors(BoardColors theme, Color colors[256]);
/* The theme's gaps would glare on a ground that a rule's file has chosen. */
Color state_gap_color(const Rule *rule, BoardColors theme, Color ground);

/* Black or white, whichever shows better on that colour. */
Color life_ink_on(Color color);
/* Of a cell that has just been born, where cells are coloured by age. */
Color life_newborn_color(Color ground);
