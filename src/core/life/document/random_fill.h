/* Random cells. */
#pragma once

#include "core/life/document/pattern.h"

enum { RANDOM_FILL_LIMIT = 1 << 28 };

/* Three cells in eight are alive, which is about where Life lasts longest; Larger than Life wants half. Under
 * a table they take any state. */
bool random_fill(NodeStore *store, const Rule *rule, Box box, uint64_t seed, Tree *tree, Error *error);

/* A soup of a size that shows what the rule does. */
PatternDocument *random_fill_document(const Rule *rule, uint64_t seed, const Host *host, Error *error);
