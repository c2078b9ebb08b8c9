#include "io/encoding.h"

#include "platform/charset.h"

#include <string.h>

static const Charset CHARSETS[] = {
    [ENCODING_UTF_8] = {"UTF-8", 65001},        [ENCODING_UTF_16_LITTLE] = {"UTF-16LE", 1200},
    [ENCODING_UTF_16_BIG] = {"UTF-16BE", 1201}, [ENCODING_LATIN_1] = {"ISO-8859-1", 28591},
    [ENCODING_GBK] = {"GB18030", 54936},
};

/* UTF-16 without a mark shows in its ASCII: every other byte is zero. */
static bool zero_at_every_other(Span bytes, size_t first) {
    const Span start = span_head(bytes, 256);
    size_t zeros = 0;
    for (size_t i = 0; i + 1 < start.size; i += 2) {
        zeros += start.data[i + first] == '\0' && start.data[i + 1 - first] != '\0';
    }
    return bytes.size % 2 == 0 && zeros * 4 > start.size;
}

Encoding encoding_detect(Span bytes) {
    if (span_starts_with(bytes, "\xFF\xFE") || zero_at_every_other(bytes, 1)) {
        return ENCODING_UTF_16_LITTLE;
    }
    if (span_starts_with(bytes, "\xFE\xFF") || zero_at_every_other(bytes, 0)) {
        return ENCODING_UTF_16_BIG;
    }
    return utf8_is_valid(bytes) ? ENCODING_UTF_8 : ENCODING_LATIN_1;
}

bool encoding_convert(Span bytes, Encoding encoding, Buffer *text, Error *error) {
    const Charset charset = CHARSETS[encoding];
    const CharsetResult result = charset_convert(bytes, charset, text);
    if (result == CHARSET_UNKNOWN) {
        return FAIL_AS(error, ERROR_SYSTEM, "this system cannot read {0} text", charset.name);
    }
    encoding_tidy(text);
    return buffer_check(text, error) &&
           (result == CHARSET_CONVERTED || FAIL_AT(error, 1 + (int64_t)span_count(buffer_span(text), '\n'),
                                                   "found bytes that are not {0} text", charset.name));
}

static bool is_odd_space(Codepoint character) {
    return character == 0xA0 || (character >= 0x2000 && character <= 0x200A) || character == 0x202F ||
           character == 0x205F || character == 0x3000;
}

/* A byte-order mark, a zero-width space, a word joiner or a direction mark. */
static bool is_invisible(Codepoint character) {
    return character == 0xFEFF || character == 0x200B || character == 0x2060 || character == 0x200E ||
           character == 0x200F;
}

/* The length of the start that needs no change: ASCII other than CR. */
static size_t plain_prefix(Span text) {
    size_t size = 0;
    while (size < text.size && (uint8_t)text.data[size] < 0x80 && text.data[size] != '\r') {
        size++;
    }
    return size;
}

void encoding_tidy(Buffer *text) {
    Span rest = buffer_span(text);
    size_t size = 0;
    while (rest.size > 0) {
        const size_t plain = plain_prefix(rest);
        memmove(text->data + size, rest.data, plain);
        size += plain;
        rest = span_from(rest, plain);
        if (rest.size == 0) {
            break;
        }
        const Codepoint character = utf8_take(&rest);
        if (character == '\r') {
            rest = span_from(rest, span_starts_with(rest, "\n"));
            text->data[size++] = '\n';
        } else if (!is_invisible(character)) {
            size += utf8_encode(is_odd_space(character) ? ' ' : character, text->data + size);
        }
    }
    buffer_truncate(text, size);
}
