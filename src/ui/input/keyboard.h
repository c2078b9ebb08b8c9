/* SDL's keys to ours. */
#pragma once

#include "ui/input/input.h"

#include <SDL_keyboard.h>

uint32_t keyboard_modifiers(uint32_t sdl_modifiers);
/* SDL names a key by what it types without Shift, and on a French keyboard not even that. What Shift makes of
 * it depends on the family of the layout. */
typedef enum KeyboardLayout {
    KEYBOARD_AMERICAN,
    KEYBOARD_EUROPEAN, /* the minus is beside the right Shift: German, Spanish, Italian, Nordic and others */
    KEYBOARD_FRENCH,
} KeyboardLayout;

KeyboardLayout keyboard_layout(void);

/* Sets `key` and `modifiers`. False for a key that has no name here, such as Shift alone. */
bool keyboard_translate(SDL_Keysym key, KeyboardLayout layout, Input *input);
