/* Opening and pasting. A job loads the content, chooses the mode that it suits, and reads it. */
#pragma once

#include "app/documents/workspace.h"

/* Into a tab of its own, unless the present one is untouched. */
void open_file(Workspace *workspace, const char *path);
/* Into the shown document if it suits that mode; otherwise it opens as a file does. */
void open_text(Workspace *workspace, Span text);
