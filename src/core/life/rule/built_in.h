/* The rule files that Gridplay has of its own. */
#pragma once

#include "core/life/rule/rule_file.h"

typedef struct BuiltInRule {
    const char *text;
    uint8_t brush; /* the state that people draw first */
    MessageId states[10];
    MessageId reasons[10]; /* why a cell in each state changes */
    MessageId rests[10];   /* and why it does not */
} BuiltInRule;

/* Both give NULL if there is none. */
const BuiltInRule *built_in_named(Span name);
const BuiltInRule *built_in_of(const Rule *rule);
