/* The kernel of 8 lanes, compiled for the baseline so that every processor tests it. */
#define KERNEL_NAME KERNEL_PORTABLE_8
#define KERNEL_WORK 60
#define LANES 8
#define UNROLLED /* it would only slow the compiler */
#define LOOK_UP_BYTES look_up_bytes
#define ADD_WHERE_SHARED add_where_shared

#include "core/life/engine/kernel/lanes.h"

typedef uint8_t Bytes __attribute__((vector_size(sizeof(Lanes))));

static Lanes look_up_bytes(Lanes table, Lanes at) {
    Bytes found = {0};
    for (size_t i = 0; i < sizeof found; i++) {
        found[i] = ((Bytes)table)[((Bytes)at)[i] & 63];
    }
    return (Lanes)found;
}

static Lanes add_where_shared(Lanes sum, Lanes more, Lanes a, Lanes b) {
    return (Lanes)((Bytes)sum + ((Bytes)more & (Bytes)((Bytes)(a & b) != 0)));
}

#include "core/life/engine/kernel/kernel_body.h"
