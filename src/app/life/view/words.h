/* Life's numbers and names, as the user reads them. */
#pragma once

#include "core/life/analysis/census/tally.h"
#include "core/life/rule/named_rules.h"
#include "ui/ui.h"

enum { EDGE_KINDS = TOPOLOGY_SPHERE + 1 };
extern const MessageId LIFE_EDGE_LABELS[EDGE_KINDS];

/* With its thousands marked, or as a power of ten above `largest_spelt_out`. */
const char *life_say_shortly(Ui *ui, Int128 count, int64_t largest_spelt_out);
const char *life_say_count(Ui *ui, Int128 count);
/* The rule's name if it has one, else its spelling without the grid. */
const char *life_say_rule(Ui *ui, const Rule *rule);
/* A file's name or author: translated if it is one of the library's, and otherwise just as it stands. */
const char *life_say_credit(Ui *ui, const Buffer *credit);
/* What `count` of the kind are called, without the number; and one of them, with a capital. */
const char *life_say_kind(Ui *ui, const ObjectKind *kind, int64_t count);
const char *life_say_kind_alone(Ui *ui, const ObjectKind *kind);
