#include "core/rotate/character.h"

enum { CODEPOINT_BITS = 21, MOST_CODEPOINTS = 3 };

/* Accents, kana voicing, variation selectors and skin tones. */
static bool is_mark(Codepoint point) {
    static const Codepoint ranges[][2] = {{0x300, 0x36F},   {0x1AB0, 0x1AFF},  {0x1DC0, 0x1DFF},
                                          {0x20D0, 0x20FF}, {0x3099, 0x309A},  {0xFE00, 0xFE0F},
                                          {0xFE20, 0xFE2F}, {0x1F3FB, 0x1F3FF}};
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(ranges) && point >= ranges[i][0]; i++) {
        found = point <= ranges[i][1];
    }
    return found;
}

Character character_take(Span *rest) {
    Character character = utf8_take(rest);
    for (int32_t i = 1; i < MOST_CODEPOINTS && rest->size > 0 && (uint8_t)rest->data[0] >= 0x80; i++) {
        Span after = *rest;
        const Codepoint next = utf8_take(&after);
        if (!is_mark(next)) {
            break;
        }
        character |= (Character)next << (CODEPOINT_BITS * i);
        *rest = after;
    }
    return character == '\t' ? ' ' : character;
}

Codepoint character_base(Character character) {
    return (Codepoint)(character & ((1 << CODEPOINT_BITS) - 1));
}

bool character_is_printable(Character character) {
    const Codepoint base = character_base(character);
    bool valid =
        character > 0 && !codepoint_is_control(base) && base <= 0x10FFFF && (base < 0xD800 || base > 0xDFFF);
    for (character >>= CODEPOINT_BITS; valid && character > 0; character >>= CODEPOINT_BITS) {
        valid = is_mark(character_base(character));
    }
    return valid;
}

Span character_text(Character character, char text[CHARACTER_TEXT_SIZE]) {
    size_t size = 0;
    for (; character > 0; character >>= CODEPOINT_BITS) {
        size += utf8_encode(character_base(character), text + size);
    }
    text[size] = '\0';
    return (Span){text, size};
}

void character_write(Character character, Buffer *out) {
    char text[CHARACTER_TEXT_SIZE];
    buffer_add(out, character_text(character, text));
}
