/* From the name or spelling of a rule to the rule, by way of its file if it has one. */
#pragma once

#include "core/life/rule/rule_file.h"

#include <stdatomic.h>

#define RULE_CACHE_LIMIT (512 * MEBIBYTE)

/* The files that have been read, each once. A Rule only points at its file, which therefore stays until the
 * cache is freed. Any thread may use it. Zeroed, it is empty. */
typedef struct RuleCache {
    _Atomic(const RuleFile *) newest;
} RuleCache;

void rule_cache_free(RuleCache *cache);

/* The user's folders go before the built-in rules, and those before an installed Golly's. */
typedef enum RulePlace { RULE_PLACE_USER, RULE_PLACE_GOLLY } RulePlace;

typedef struct RuleLoader RuleLoader;
struct RuleLoader {
    RuleCache *cache; /* without one, no rule has a file */
    /* Appends the text of NAME.rule, or nothing if there is none. The name has no dot or separator. It may be
     * NULL. */
    bool (*read)(const RuleLoader *loader, RulePlace place, Span name, Buffer *text, Error *error);
    const char *const *folders; /* for `read`; it ends with NULL */
    const char *user_folder;    /* where to put a file that is missing */
};

/* `text` is a spelling, the name of a file or a well-known name, and perhaps a grid. `own` may hold rule
 * files, which go before all others. */
bool rule_load(const RuleLoader *loader, Span text, Span own, Rule *rule, Error *error);
