/* The window: it takes inputs, and draws frames. */
#pragma once

#include "app/shell/commands.h"
#include "app/shell/layout.h"
#include "app/shell/preferences.h"

typedef struct Shell {
    App app;
    Workspace workspace;
    Preferences preferences;
    ShellCommands commands;
    Layout layout;
    double clock_offset; /* lets a test skip ahead */
} Shell;

typedef struct Launch {
    const Mode *const *modes; /* ends with NULL */
    const Mode *mode;         /* NULL for the one last used */
    const char *const *paths;
    size_t path_count;
} Launch;

Shell *shell_create(Launch launch, Error *error);
/* Stores all work first. */
void shell_destroy(Shell *shell);

double shell_now(const Shell *shell);
void shell_handle(Shell *shell, const Input *input);
void shell_draw(Shell *shell);
