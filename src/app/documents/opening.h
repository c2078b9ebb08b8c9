/* Opening and pasting. A job loads the content, chooses the mode that it suits, and reads it. */
#pragma once

#include "app/documents/workspace.h"

/* Into a tab of its own, unless the present one is untouched. */
void open_file(Workspace *workspace, const char *path);
/* Into the shown document if it suits that mode; otherwise it opens as a file does. */
void open_text(Workspace *workspace, Span text);
/* Like a file, it gets a tab of its own: one of `tabs`, if it suits their mode. */
void open_text_in_tab(Workspace *workspace, Tabs *tabs, Span text);
