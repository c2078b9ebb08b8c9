#include "ui/input/keyboard.h"

#include <stdio.h>
#include <string.h>

typedef struct NamedKey {
    SDL_Keycode code;
    const char *name;
} NamedKey;

static const NamedKey NAMED_KEYS[] = {
    {SDLK_SPACE, "Space"}, {SDLK_RETURN, "Enter"},  {SDLK_KP_ENTER, "Enter"},      {SDLK_ESCAPE, "Esc"},
    {SDLK_TAB, "Tab"},     {SDLK_DELETE, "Delete"}, {SDLK_BACKSPACE, "Backspace"}, {SDLK_LEFT, "Left"},
    {SDLK_RIGHT, "Right"}, {SDLK_UP, "Up"},         {SDLK_DOWN, "Down"},           {SDLK_HOME, "Home"},
    {SDLK_END, "End"},     {SDLK_PAGEUP, "PageUp"}, {SDLK_PAGEDOWN, "PageDown"},   {SDLK_KP_PLUS, "+"},
    {SDLK_KP_MINUS, "-"},
};

/* The symbols that commands use, where a layout has them in a place of its own. */
typedef struct PlacedSymbol {
    KeyboardLayout layout;
    SDL_Scancode place;
    char plain; /* either may be 0 */
    char shifted;
} PlacedSymbol;

static const PlacedSymbol PLACED_SYMBOLS[] = {
    {KEYBOARD_EUROPEAN, SDL_SCANCODE_MINUS, 0, '?'}, {KEYBOARD_EUROPEAN, SDL_SCANCODE_0, 0, '='},
    {KEYBOARD_FRENCH, SDL_SCANCODE_6, '-', '6'},     {KEYBOARD_FRENCH, SDL_SCANCODE_M, ',', '?'},
    {KEYBOARD_FRENCH, SDL_SCANCODE_COMMA, 0, '.'},
};

KeyboardLayout keyboard_layout(void) {
    return SDL_GetKeyFromScancode(SDL_SCANCODE_Q) == SDLK_a           ? KEYBOARD_FRENCH
           : SDL_GetKeyFromScancode(SDL_SCANCODE_SLASH) == SDLK_MINUS ? KEYBOARD_EUROPEAN
                                                                      : KEYBOARD_AMERICAN;
}

uint32_t keyboard_modifiers(uint32_t sdl_modifiers) {
#ifdef __APPLE__
    const uint32_t control = KMOD_GUI;
#else
    const uint32_t control = KMOD_CTRL;
#endif
    return (sdl_modifiers & control ? MODIFIER_CONTROL : 0U) |
           (sdl_modifiers & KMOD_LALT ? MODIFIER_ALT : 0U) |
           (sdl_modifiers & KMOD_SHIFT ? MODIFIER_SHIFT : 0U);
}

/* What a US keyboard has in this place, or 0. */
static char us_character(SDL_Scancode place) {
    static const char from_a[] = "abcdefghijklmnopqrstuvwxyz1234567890\0\0\0\0\0-=[]\\\\;'`,./";
    static const char keypad[] = "1234567890";
    if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_SLASH) {
        return from_a[place - SDL_SCANCODE_A];
    }
    return (char)(place >= SDL_SCANCODE_KP_1 && place <= SDL_SCANCODE_KP_0 ? keypad[place - SDL_SCANCODE_KP_1]
                                                                           : 0);
}

/* A key that is not Latin goes by its place. So do the first digits, which a French keyboard shifts. */
static char key_character(SDL_Keysym key) {
    const bool is_ascii = key.sym > ' ' && key.sym < 0x7F;
    const bool is_first_digit = key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_5;
    return (char)(is_ascii && !is_first_digit ? key.sym : us_character(key.scancode));
}

/* The symbol or digit that the key types, where that is not the character by which SDL names it; else 0. */
static char typed_symbol(SDL_Keysym key, KeyboardLayout layout) {
    static const char plain[] = "=/,.<-8";
    static const char shifted[] = "+?<>>_*";
    const bool shift = key.mod & KMOD_SHIFT;
    for (const PlacedSymbol *symbol = PLACED_SYMBOLS; symbol < PLACED_SYMBOLS + COUNT_OF(PLACED_SYMBOLS);
         symbol++) {
        if (symbol->layout == layout && symbol->place == key.scancode) {
            return (char)(shift ? symbol->shifted : symbol->plain);
        }
    }
    if (shift && layout == KEYBOARD_FRENCH && key.scancode >= SDL_SCANCODE_1 &&
        key.scancode <= SDL_SCANCODE_0) {
        return us_character(key.scancode);
    }
    const char *found = shift && key_character(key) ? strchr(plain, key_character(key)) : NULL;
    return (char)(found ? shifted[found - plain] : 0);
}

static bool name_character(SDL_Keysym key, KeyboardLayout layout, Input *input) {
    const char symbol = typed_symbol(key, layout);
    if (symbol) {
        input->modifiers &= ~(uint32_t)MODIFIER_SHIFT;
    }
    snprintf(input->key, sizeof input->key, "%c", SDL_toupper(symbol ? symbol : key_character(key)));
    return input->key[0] != '\0';
}

bool keyboard_translate(SDL_Keysym key, KeyboardLayout layout, Input *input) {
    input->modifiers = keyboard_modifiers(key.mod);
    for (size_t i = 0; i < COUNT_OF(NAMED_KEYS); i++) {
        if (NAMED_KEYS[i].code == key.sym) {
            snprintf(input->key, sizeof input->key, "%s", NAMED_KEYS[i].name);
            return true;
        }
    }
    if (key.sym >= SDLK_F1 && key.sym <= SDLK_F12) {
        snprintf(input->key, sizeof input->key, "F%d", key.sym - SDLK_F1 + 1);
        return true;
    }
    return name_character(key, layout, input);
}
