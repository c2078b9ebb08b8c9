/* Life's keys, buttons and menu items. Each is given a LifeState. */
#pragma once

#include "app/services/command.h"

extern const CommandContext LIFE_CONTEXTS[];
