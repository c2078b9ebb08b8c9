/* What the pointed cell means. */
#pragma once

#include "app/mines/hints.h"

Message mines_status_line(const GridView *grid, const Hints *hints);
