/* The folders in which Life's rule files are looked for. */
#pragma once

#include "core/life/rule/rule_loader.h"

enum { MOST_RULE_FOLDERS = 32 };

/* Its loader points into it, so it stays where it is opened. */
typedef struct RuleFolders {
    RuleLoader loader;
    const char *folders[1 + MOST_RULE_FOLDERS + 2];
    Buffer beside;
    Buffer own;
} RuleFolders;

/* In order: beside the pattern at `path`, unless that is NULL; the `given` folders; the user's own; and an
 * installed Golly's. It is to be closed whatever the outcome. */
bool rule_folders_open(RuleFolders *rules, const char *path, const char *const given[], size_t count,
                       Error *error);
void rule_folders_close(RuleFolders *rules);

/* The process has one, since rules pass freely between its documents and threads. */
RuleCache *rule_folders_cache(void);
