/* The baseline's width, with an instruction that looks bytes up. */
#include "core/life/engine/kernel/kernel.h"

#ifdef __x86_64__
#define KERNEL_NAME KERNEL_SSSE3
#define KERNEL_WORK 72
#define KERNEL_TARGET __attribute__((target("ssse3")))
#define LANES 2

typedef char Bytes __attribute__((vector_size(16)));

#define LOOK_UP_NIBBLES(table, at) ((Lanes)__builtin_ia32_pshufb128((Bytes)(table), (Bytes)(at)))

#include "core/life/engine/kernel/kernel_body.h"
#endif
