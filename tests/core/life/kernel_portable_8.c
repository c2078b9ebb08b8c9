/* The kernel of 8 lanes, compiled for the baseline so that every processor tests it. */
#define KERNEL_NAME KERNEL_PORTABLE_8
#define KERNEL_COST 60
#define LANES 8

#include "core/life/kernel/kernel_body.h"
