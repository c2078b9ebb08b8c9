/* A proof that supposes the opposite, and follows one equation at a time until one of them breaks. Where that
 * comes to a stop, it supposes something more, and disproves that first. */
#pragma once

#include "core/mines/solver/explain/equations.h"

/* Gives the step its groups, sentences and conclusion: the group `goal`. False, with the step unchanged, if
 * it finds no such proof. */
bool mine_supposition_word(const Equations *equations, int32_t goal, MineStep *step);
