/* A pattern in motion: the one interface to the engines.
 *
 * Between calls a universe is just its state. The engines are caches behind it: they keep what they have
 * learnt across calls and edits, and which one runs never changes a cell. */
#pragma once

#include "core/life/engine/stepping/engine.h"
#include "core/life/rule/state.h"

typedef struct Universe Universe;
typedef struct Kernel Kernel;

/* It starts empty, under Conway's rule. The store must outlive it. */
Universe *universe_create(NodeStore *store, Error *error);
void universe_free(Universe *universe);

/* The universe holds this tree until the next `universe_set` or `universe_advance`. */
const UniverseState *universe_state(const Universe *universe);
Uint128 universe_population(const Universe *universe);

/* Cheap: on the plane, the next advance looks only at the nodes that differ. Cells outside a bounded grid die
 * in its first step. */
bool universe_set(Universe *universe, const UniverseState *state, Error *error);

void universe_prefer(Universe *universe, Engine engine);
/* For tests: by itself a universe takes the widest kernel that the processor has. */
void universe_use_kernel(Universe *universe, const Kernel *kernel);
/* The one that ran last. */
Engine universe_engine(const Universe *universe);

/* Collects. After a stop, or at a limit of memory, coordinates or generations, it fails and the state is the
 * last whole generation that it reached. A power of two, 8 or more, is the cheapest count to repeat. */
bool universe_advance(Universe *universe, int64_t generations, const Host *host, Error *error);
