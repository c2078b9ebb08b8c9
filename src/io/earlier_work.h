/* The bound on each mode's earlier work. */
#pragma once

#include "io/document_store.h"

enum {
    EARLIER_WORK_MOST = 100,
    EARLIER_WORK_RECENT = 10, /* so many of the newest stay whatever their status, to be reopened */
};
#define EARLIER_WORK_BYTES (512 * MEBIBYTE)

/* Call it when `added` has joined the earlier work. It removes any older twin, and what is not worth keeping.
 * Past the bound it removes the oldest of what is finished, and then the oldest of the rest. It never removes
 * `added`, or a file whose header it cannot read. */
void earlier_work_prune(DocumentStore *store, const StoredDocument *added);
