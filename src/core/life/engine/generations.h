/* Counts of generations: reading them as people type them, and running them in one go. */
#pragma once

#include "core/life/engine/universe.h"

/* Reads 1000, 1,000, 1e9, 2.5e6 or 2^40, from 0 to LIFE_LIMIT. A count past that is an ERROR_INPUT. */
bool generations_parse(Span text, ErrorKind if_malformed, int64_t *generations, Error *error);

/* Advances `state` in a universe made for the purpose. Collects, and leaves the new tree for the caller to
 * hold. */
bool generations_run(NodeStore *store, UniverseState *state, int64_t generations, Engine engine,
                     const Host *host, Error *error);
