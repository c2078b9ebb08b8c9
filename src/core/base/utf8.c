#include "core/base/utf8.h"

#include <string.h>

static bool is_continuation(char byte) {
    return ((uint8_t)byte & 0xC0) == 0x80;
}

/* Returns the size of the first character, or 0 if it is malformed. */
static size_t decode(Span text, Codepoint *character) {
    static const Codepoint least[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t lead = (uint8_t)text.data[0];
    if (lead < 0x80) {
        *character = lead;
        return 1;
    }
    const size_t size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || lead > 0xF4 || size > text.size) {
        return 0;
    }
    Codepoint value = lead & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if (!is_continuation(text.data[i])) {
            return 0;
        }
        value = value << 6 | ((uint8_t)text.data[i] & 0x3FU);
    }
    if (value < least[size] || value > 0x10FFFF || (value >= 0xD800 && value < 0xE000)) {
        return 0;
    }
    *character = value;
    return size;
}

Codepoint utf8_take(Span *rest) {
    Codepoint character = CODEPOINT_REPLACEMENT;
    const size_t size = decode(*rest, &character);
    *rest = span_from(*rest, MAX(size, 1));
    return character;
}

size_t utf8_encode(Codepoint character, char bytes[UTF8_MAX_SIZE]) {
    static const uint8_t leads[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const size_t size = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    for (size_t i = size - 1; i > 0; i--, character >>= 6) {
        bytes[i] = (char)(0x80 | (character & 0x3F));
    }
    bytes[0] = (char)(leads[size] | character);
    return size;
}

static bool starts_with_ascii_word(Span text) {
    uint64_t word = 0;
    if (text.size < sizeof word) {
        return false;
    }
    memcpy(&word, text.data, sizeof word);
    return (word & 0x8080808080808080U) == 0;
}

bool utf8_is_valid(Span text) {
    while (text.size > 0) {
        Codepoint character = 0;
        const size_t size = starts_with_ascii_word(text) ? sizeof(uint64_t) : decode(text, &character);
        if (size == 0) {
            return false;
        }
        text = (Span){text.data + size, text.size - size};
    }
    return true;
}

Span utf8_head(Span text, size_t size) {
    while (size > 0 && size < text.size && is_continuation(text.data[size])) {
        size--;
    }
    return span_head(text, size);
}
