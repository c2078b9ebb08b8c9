/* Many squares have cells in only a few rows. Those rows are stacked, to go through the kernel together. */
#pragma once

#include "core/life/engine/kernel/kernel.h"

/* Advances the squares, and returns how many times it ran the kernel. As ever, their rims are spoilt. */
size_t square_stack_step(const Kernel *kernel, const KernelPass *pass, KernelSquare squares[], size_t count);
