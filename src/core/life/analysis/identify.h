/* What a pattern turns into: nothing, a still life, an oscillator or a spaceship. */
#pragma once

#include "core/life/engine/universe.h"

typedef enum IdentityKind {
    IDENTITY_UNKNOWN, /* it does not repeat within the generations allowed */
    IDENTITY_DIES,
    IDENTITY_STILL_LIFE,
    IDENTITY_OSCILLATOR,
    IDENTITY_SPACESHIP,
} IdentityKind;

typedef struct Identity {
    IdentityKind kind;
    int64_t from;   /* how many generations pass before it is so */
    int64_t period; /* 0 if it is unknown or dies */
    int64_t dx;     /* per period */
    int64_t dy;
} Identity;

/* Looks `generations` ahead, which must cover `from` and one period. Unless `apgcode` is NULL it gets the
 * canonical code of whatever repeats, if it has two states and is of a size to have one. Collects, but keeps
 * `start`. */
bool identify(NodeStore *store, const UniverseState *start, int64_t generations, const Host *host,
              Identity *identity, Buffer *apgcode, Error *error);
