/* What the life commands share: their options, and the pattern that they start from. */
#pragma once

#include "cli/command.h"
#include "core/formats/life/pattern.h"

/* clang-format off */
#define LIFE_INPUT_OPTIONS                                                                          \
    {"rule", 0, "R", "use this rule, such as B36/S23 or B3/S23:T64,64"},                            \
    {"edges", 0, "E", "what lies beyond a matrix or a grid: dead (the default), wrap or infinite"}, \
    {"memory", 0, "MiB", "the memory budget (1024)"}
/* clang-format on */

typedef struct LifeInput {
    PatternContext context;
    Pattern pattern;
} LifeInput;

/* Leaves `generations` alone if -g was not given. */
bool life_input_generations(const CliCall *call, int64_t *generations, Error *error);

/* `input` starts zeroed, and is to be freed whatever the outcome. */
bool life_input_read(CliCall *call, LifeInput *input, Error *error);
/* Prints the context's warning, if there is one. */
void life_input_warn(LifeInput *input);
void life_input_free(LifeInput *input);
