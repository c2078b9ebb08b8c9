/* One of Golly's .rule files, read and compiled. It never changes, so any thread may use it. */
#pragma once

#include "core/life/rule/rule.h"
#include "core/life/rule/transitions.h"

#define RULE_FILE_LIMIT (16 * MEBIBYTE)

struct RuleFile {
    Buffer text; /* from @RULE on; the spans lie in it */
    Span name;
    DecisionTree tree;
    Transitions table; /* empty if the file gives the tree */
    Neighbourhood neighbourhood;
    bool has_colors;
    uint32_t colors[MOST_STATES]; /* as 0xFFRRGGBB, or 0 where it gives none */
    Span names[MOST_STATES];
    const RuleFile *next; /* in its cache */
};

/* Of the rule files that `text` holds one after another, the one of that name; empty if there is none. */
Span rule_file_find(Span text, Span name);

/* Where the first of them starts; or the size of the text. */
size_t rule_file_start(Span text);

/* An error's line is that of the file. */
RuleFile *rule_file_read(Span name, Span text, Error *error);
void rule_file_free(RuleFile *file);

size_t rule_file_bytes(const RuleFile *file);
