/* One generation of the awake part of a block, by the method that suits its rule and size. */
#pragma once

#include "core/life/engine/bytes/window.h"

/* Overwrites the generation before the present one, and shrinks the part to the cells that differ from
 * that, which may be none. It writes only within the block and the scratch, so threads can take different
 * blocks. */
void part_step(const ByteWindow *window, const Stepper *stepper, int64_t parity, BlockScratch scratch,
               AwakePart *part);

double part_work(const Stepper *stepper, int32_t width, int32_t height);
/* Of a cell in a large part. */
double part_cell_work(const Stepper *stepper);
