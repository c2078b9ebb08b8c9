/* The kernel of 4 lanes, compiled for the baseline so that every processor tests it. */
#define KERNEL_NAME KERNEL_PORTABLE_4
#define KERNEL_WORK 60
#define LANES 4
#define UNROLLED /* it would only slow the compiler */

#include "core/life/engine/kernel/kernel_body.h"
