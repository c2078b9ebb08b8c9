/* The well-known rules, which a user or a file may ask for by name. */
#pragma once

#include "core/life/rule/rule.h"

typedef struct NamedRule {
    MessageId name;
    const char *spelling; /* as `rule_write` has it */
    MessageId remark;
} NamedRule;

enum { NAMED_RULE_COUNT = 14 };
extern const NamedRule NAMED_RULES[NAMED_RULE_COUNT];

/* Like `rule_parse`, but a name may stand for its spelling. Its case, spaces and punctuation do not matter.
 */
bool named_rule_parse(Span text, Rule *rule, Error *error);
/* Writes the rule without its grid into the empty `spelling`. NULL if that has no name. */
const NamedRule *named_rule_find(const Rule *rule, Buffer *spelling);
