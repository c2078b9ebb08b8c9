/* Locks between programs, which the system lets go of however a program ends. Where locks do not work, each
 * is granted and holds nothing. */
#pragma once

#include "core/base/numbers.h"

typedef struct Lock {
    intptr_t handle; /* -1 if there is none */
} Lock;

/* Waits for any other holder. */
Lock lock_folder(const char *path);

/* A file, made if it is missing, in which numbers can be claimed. */
Lock lock_open_claims(const char *path);
/* False if another holder has claimed it. `number` is not negative. */
bool lock_claim(Lock claims, int64_t number);

void lock_close(Lock lock);
