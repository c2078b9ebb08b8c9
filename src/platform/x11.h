/* What SDL leaves undone for a window on X11. Where that is not built in, these give 1 and false. */
#pragma once

#include "core/base/buffer.h"

/* The desktop's scale factor. */
float x11_scale(void);
/* Appends the clipboard's text, even if it comes in parts. False if its owner offers no UTF-8. It calls
 * `answer` while it waits, since this program may be that owner. */
bool x11_add_clipboard(size_t limit, void (*answer)(void), Buffer *text);
