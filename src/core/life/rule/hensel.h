/* Hensel's letters, which name the ways to arrange a number of neighbours, up to turning and mirroring. */
#pragma once

#include "core/life/rule/rule.h"

/* The letters of `count` neighbours, in alphabetical order. There are none for 0 and 8. */
const char *hensel_letters(int32_t count);

/* One arrangement with a dead centre that the `index`th of those letters names; index 0 for 0 and 8. */
uint32_t hensel_example(int32_t count, size_t index);

/* Sets an arrangement in all its eight orientations. */
void hensel_set(RuleTable *table, uint32_t arrangement);

/* The letter of an arrangement's neighbours, or 0 if there is none. */
char hensel_letter_of(uint32_t arrangement);
