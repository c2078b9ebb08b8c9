/* SDL's keys to ours. */
#pragma once

#include "ui/input/input.h"

#include <SDL_keyboard.h>

uint32_t keyboard_modifiers(uint32_t sdl_modifiers);
/* Sets `key` and `modifiers`. False for a key that has no name here, such as Shift alone. */
bool keyboard_translate(SDL_Keysym key, Input *input);
