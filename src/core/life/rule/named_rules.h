/* The well-known rules, which a user or a file may ask for by name. */
#pragma once

#include "core/life/rule/rule.h"

typedef struct NamedRule {
    MessageId name;
    const char *spelling; /* as `rule_write` has it */
    MessageId remark;
    RuleFamily family;
} NamedRule;

enum { NAMED_RULE_COUNT = 30 };
/* Those of a family stand together. */
extern const NamedRule NAMED_RULES[NAMED_RULE_COUNT];

/* NULL if no rule has that name. Its case, spaces and punctuation do not matter. */
const char *named_rule_spelling(Span name);
/* Writes the rule without its grid into the empty `spelling`. NULL if that has no name. */
const NamedRule *named_rule_find(const Rule *rule, Buffer *spelling);
