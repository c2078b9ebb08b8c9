/* What the life commands share: their options, and the pattern that they start from. */
#pragma once

#include "cli/command.h"
#include "core/formats/life/pattern.h"
#include "io/rule_folders.h"

/* clang-format off */
#define LIFE_INPUT_OPTIONS                                                                          \
    {"rule", 0, "R", "use this rule, such as B36/S23, /2/3, WireWorld or B3/S23:T64,64"},           \
    {"rules", 0, "DIR", "one more folder to search for NAME.rule; may be repeated"},                \
    {"history", 0, NULL, "keep the marks of a History or Super pattern"},                           \
    {"edges", 0, "E", "what lies beyond a matrix or a grid: dead (the default), wrap or infinite"}, \
    {"memory", 0, "MiB", "the memory budget (1024)"}
/* clang-format on */

typedef struct LifeInput {
    RuleFolders rules;
    Rule replacement;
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
