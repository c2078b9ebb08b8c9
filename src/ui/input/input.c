#include "ui/input/input.h"

#include "core/base/span.h"

static bool is_chord(const Input *input, Span chord) {
    uint32_t modifiers = span_take(&chord, "Ctrl+") ? MODIFIER_CONTROL : 0;
    modifiers |= span_take(&chord, "Alt+") ? MODIFIER_ALT : 0;
    modifiers |= span_take(&chord, "Shift+") ? MODIFIER_SHIFT : 0;
    return modifiers == input->modifiers && span_equals(chord, input->key);
}

bool input_is_key(const Input *input, const char *keys) {
    Span rest = span_of(keys && input->kind == INPUT_KEY ? keys : "");
    for (Span chord; span_take_word(&rest, &chord);) {
        if (is_chord(input, chord)) {
            return true;
        }
    }
    return false;
}

Cell input_arrow(const Input *input) {
    const Span key = span_of(input->key);
    return (Cell){span_equals(key, "Right") - span_equals(key, "Left"),
                  span_equals(key, "Down") - span_equals(key, "Up")};
}
