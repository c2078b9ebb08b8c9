/* The help sheet, made from the command tables. */
#pragma once

#include "app/services/app.h"

void help_show(App *app, const CommandContext *mode_contexts, const CommandContext *shell_contexts);
