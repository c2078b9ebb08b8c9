/* Rotate: turning a figure, and seeing where every cell goes. */
#pragma once

#include "app/mode.h"

extern const Mode ROTATE_MODE;
