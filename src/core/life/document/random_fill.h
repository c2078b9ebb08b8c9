/* Random cells. */
#pragma once

#include "core/life/analysis/census/soup.h"
#include "core/life/document/pattern.h"

enum { RANDOM_FILL_LIMIT = 1 << 28 };

typedef struct RandomFill {
    uint64_t seed;
    int32_t percent; /* of the cells are alive; 0 for what suits the rule */
    size_t symmetry; /* an index into SOUP_SYMMETRIES */
} RandomFill;

/* What suits the rule, rounded. */
int32_t random_fill_usual_percent(const Rule *rule);

/* Under a table the cells take any state, unless there is a symmetry. */
bool random_fill(NodeStore *store, const Rule *rule, Box box, RandomFill fill, Tree *tree, Error *error);

/* A soup of a size that shows what the rule does. */
PatternDocument *random_fill_document(const Rule *rule, uint64_t seed, const Host *host, Error *error);
