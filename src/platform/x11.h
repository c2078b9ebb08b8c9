/* What SDL leaves undone for a window on X11. Where that is not built in, these do nothing. */
#pragma once

#include "core/base/buffer.h"

/* Xlib would end the program when SDL sends something to a window that has just gone: another program's that
 * asked for the clipboard, or our own while it closes. Call it before SDL starts, since SDL goes back to what
 * it found then. */
void x11_ignore_errors(void);
/* The desktop's scale factor, or 1. */
float x11_scale(void);
/* Appends the clipboard's text, even if it comes in parts. False if its owner offers no UTF-8. It calls
 * `answer` while it waits, since this program may be that owner. */
bool x11_add_clipboard(size_t limit, void (*answer)(void), Buffer *text);
