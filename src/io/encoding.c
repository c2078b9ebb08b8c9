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

static bool check_conversion(CharsetResult result, Charset charset, const Buffer *text, Error *error) {
    if (result == CHARSET_UNKNOWN) {
        return FAIL_AS(error, ERROR_SYSTEM, "this system cannot read {0} text", charset.name);
    }
    return buffer_check(text, error) &&
           (result == CHARSET_CONVERTED || FAIL_AT(error, 1 + (int64_t)span_count(buffer_span(text), '\n'),
                                                   "found bytes that are not {0} text", charset.name));
}

bool encoding_convert(Span bytes, Encoding encoding, Buffer *text, Error *error) {
    const CharsetResult result = charset_convert(bytes, CHARSETS[encoding], text);
    encoding_tidy(text);
    return check_conversion(result, CHARSETS[encoding], text, error);
}

bool encoding_decode(Span bytes, Encoding encoding, Buffer *text, Error *error) {
    return check_conversion(charset_convert(bytes, CHARSETS[encoding], text), CHARSETS[encoding], text,
                            error);
}

bool encoding_encode(Span text, Encoding encoding, Buffer *bytes, Error *error) {
    return check_conversion(charset_convert_back(text, CHARSETS[encoding], bytes), CHARSETS[encoding], bytes,
                            error);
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

/* The length of the start that needs no change: ASCII other than CR. Eight bytes are tested at once: only
 * a CR, made zero, borrows. */
static size_t plain_prefix(Span text) {
    const uint64_t each_byte = 0x0101010101010101;
    size_t size = 0;
    for (uint64_t word; size + sizeof word <= text.size; size += sizeof word) {
        memcpy(&word, text.data + size, sizeof word);
        if ((word | ((word ^ '\r' * each_byte) - each_byte)) & 0x80 * each_byte) {
            break;
        }
    }
    while (size < text.size && (uint8_t)text.data[size] < 0x80 && text.data[size] != '\r') {
        size++;
    }
    return size;
}

/* Consumes one character or line end, and returns how many bytes it has become. */
static size_t take_tidied(Span *rest, char bytes[UTF8_MAX_SIZE]) {
    const Codepoint character = utf8_take(rest);
    *rest = span_from(*rest, character == '\r' && span_starts_with(*rest, "\n"));
    const Codepoint plain = character == '\r' ? '\n' : is_odd_space(character) ? ' ' : character;
    return is_invisible(character) ? 0 : utf8_encode(plain, bytes);
}

void encoding_tidy(Buffer *text) {
    Span rest = buffer_span(text);
    size_t size = 0;
    while (rest.size > 0) {
        const size_t plain = plain_prefix(rest);
        memmove(text->data + size, rest.data, plain);
        size += plain;
        rest = span_from(rest, plain);
        size += rest.size > 0 ? take_tidied(&rest, text->data + size) : 0;
    }
    buffer_truncate(text, size);
}

Span encoding_take_untidied(Span *rest, size_t size) {
    const Span start = *rest;
    for (Span after = *rest; after.size > 0; *rest = after) {
        char bytes[UTF8_MAX_SIZE];
        const size_t count = take_tidied(&after, bytes);
        if (count > size) {
            break;
        }
        size -= count;
    }
    return span_head(start, start.size - rest->size);
}
