/* The kernel of 8 lanes, compiled for the baseline so that every processor tests it. */
#define KERNEL_NAME KERNEL_PORTABLE_8
#define KERNEL_WORK 60
#define LANES 8
#define UNROLLED /* it would only slow the compiler */
#define LOOK_UP_BYTES look_up_bytes

#include "core/life/engine/kernel/lanes.h"

static Bytes look_up_bytes(Bytes table, Bytes at) {
    Bytes found = {0};
    for (size_t i = 0; i < sizeof found; i++) {
        found[i] = table[at[i] & 63];
    }
    return found;
}

#include "core/life/engine/kernel/kernel_body.h"
