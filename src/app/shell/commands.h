/* The commands that every mode has. */
#pragma once

#include "app/documents/workspace.h"
#include "app/shell/preferences.h"

/* The state that they are given. */
typedef struct ShellCommands {
    Workspace *workspace;
    Preferences *preferences;
    Rect menu_anchor;
    bool quitting;
} ShellCommands;

extern const CommandContext SHELL_CONTEXTS[];

/* For the shown document's commands, and then these. */
Dispatcher shell_commands_dispatcher(ShellCommands *commands, Ui *ui);
/* On every pass: acts on what was chosen from the menus that these open. */
void shell_commands_run_menus(ShellCommands *commands);
