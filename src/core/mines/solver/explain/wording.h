/* Puts deductions into words. The grid must be as it was when the deduction was made. */
#pragma once

#include "core/mines/solver/explain/deduction_log.h"
#include "core/mines/solver/explain/step.h"

/* Fills an empty step. */
void mine_word_entry(const SolverGrid *grid, const LogEntry *entry, MineStep *step);
/* Adds a one-number deduction to a step of others. */
void mine_word_another(const SolverGrid *grid, const LogEntry *entry, MineStep *step);
/* For a step that has its numbers, where neither a sum nor a supposition is short enough to tell. */
void mine_word_too_long(const SolverGrid *grid, MineStep *step);
