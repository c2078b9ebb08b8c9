/* What the user did, in the toolkit's own terms. */
#pragma once

#include "core/grid/bit_grid.h"
#include "ui/draw/geometry.h"

typedef enum InputKind {
    INPUT_NONE, /* only time has passed */
    INPUT_MOVE,
    INPUT_LEAVE,
    INPUT_PRESS,
    INPUT_RELEASE,
    INPUT_WHEEL,
    INPUT_KEY,
    INPUT_TEXT,
    INPUT_COMPOSE, /* an input method's unfinished text */
    INPUT_DROP_FILE,
    INPUT_DROP_TEXT,
    INPUT_FOCUS_LOST,
    INPUT_QUIT,
} InputKind;

/* Both are bits, so that they can be joined. */
typedef enum MouseButton { MOUSE_LEFT = 1, MOUSE_MIDDLE = 2, MOUSE_RIGHT = 4 } MouseButton;
typedef enum Modifier { MODIFIER_CONTROL = 1, MODIFIER_ALT = 2, MODIFIER_SHIFT = 4 } Modifier;

enum { KEY_NAME_SIZE = 16 };

typedef struct Input {
    InputKind kind;
    uint32_t modifiers;
    Point point; /* of a move, press or release */
    MouseButton button;
    int32_t clicks; /* 2 on a double click's second press */
    float notches;  /* of the wheel, away from the user */
    /* "A" to "Z", a digit, a symbol as typed ("?", with no Shift), "F1", "Space", "Enter", "Esc", "Tab",
     * "Left", "Home", "PageUp", "Delete", "Backspace" and so on. */
    char key[KEY_NAME_SIZE];
    bool repeated;
    const char *text; /* borrowed */
} Input;

/* `keys` lists alternatives with spaces between, modifiers in this order: "Ctrl+Alt+Shift+Z Ctrl+Y". */
bool input_is_key(const Input *input, const char *keys);

/* One step the way that the key points; no step unless it is an arrow. */
Cell input_arrow(const Input *input);
