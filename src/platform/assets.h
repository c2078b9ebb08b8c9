/* The fonts, icons, patterns and translations that are built into the window's executable. */
#pragma once

#include "core/base/span.h"

/* `name` is a path below assets/, such as "fonts/Inter-Regular.otf". Empty if there is no such file.
 * The build generates this function: see assets/CMakeLists.txt. */
Span asset_find(const char *name);
