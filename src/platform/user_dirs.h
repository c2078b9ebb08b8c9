/* The file in which a Linux desktop names the user's folders, in the user's language. */
#pragma once

#include "core/base/buffer.h"

enum { USER_DIRS_LIMIT = 1 << 20 };

/* Appends the path from a line such as XDG_DESKTOP_DIR="$HOME/桌面". False if `variable` has no such line. */
bool user_dirs_find(Span text, const char *variable, const char *home, Buffer *path);
