/* All that decides a pattern's future. A plain value. */
#pragma once

#include "core/life/rule/rule.h"
#include "core/life/store/tree.h"

typedef struct UniverseState {
    Tree tree;
    Rule rule;
    int64_t generation; /* from 0 to LIFE_LIMIT */
} UniverseState;
