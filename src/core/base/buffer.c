#include "core/base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool array_reserve(void *items_address, size_t *capacity, size_t count, size_t item_size) {
    if (count <= *capacity) {
        return true;
    }
    const size_t wanted = MAX(count, *capacity + *capacity / 2 + 16);
    if (wanted > PTRDIFF_MAX / item_size) {
        return false;
    }
    void *items = NULL;
    memcpy(&items, items_address, sizeof items);
    items = realloc(items, wanted * item_size);
    if (!items) {
        return false;
    }
    memcpy(items_address, &items, sizeof items);
    *capacity = wanted;
    return true;
}

void buffer_free(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){0};
}

void buffer_truncate(Buffer *buffer, size_t size) {
    if (size < buffer->size) {
        buffer->size = size;
        buffer->data[size] = '\0';
    }
}

char *buffer_extend(Buffer *buffer, size_t count) {
    if (buffer->failed || count >= PTRDIFF_MAX - buffer->size ||
        !ARRAY_RESERVE(buffer->data, buffer->capacity, buffer->size + count + 1)) {
        buffer->failed = true;
        return NULL;
    }
    char *added = buffer->data + buffer->size;
    buffer->size += count;
    added[count] = '\0';
    return added;
}

void buffer_add(Buffer *buffer, Span bytes) {
    char *added = buffer_extend(buffer, bytes.size);
    if (added && bytes.size > 0) {
        memcpy(added, bytes.data, bytes.size);
    }
}

void buffer_add_text(Buffer *buffer, const char *text) {
    buffer_add(buffer, span_of(text));
}

void buffer_add_byte(Buffer *buffer, char byte) {
    char *added = buffer_extend(buffer, 1);
    if (added) {
        *added = byte;
    }
}

void buffer_add_repeated(Buffer *buffer, char byte, size_t count) {
    char *added = buffer_extend(buffer, count);
    if (added) {
        memset(added, byte, count);
    }
}

void buffer_add_codepoint(Buffer *buffer, Codepoint character) {
    char bytes[UTF8_MAX_SIZE];
    buffer_add(buffer, (Span){bytes, utf8_encode(character, bytes)});
}

void buffer_add_integer(Buffer *buffer, Int128 value) {
    char digits[40];
    size_t start = sizeof digits;
    Uint128 magnitude = value < 0 ? -(Uint128)value : (Uint128)value;
    do {
        digits[--start] = (char)('0' + magnitude % 10);
        magnitude /= 10;
    } while (magnitude > 0);
    if (value < 0) {
        digits[--start] = '-';
    }
    buffer_add(buffer, (Span){digits + start, sizeof digits - start});
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int size = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *added = buffer_extend(buffer, (size_t)size);
    if (added) {
        va_start(arguments, format);
        vsnprintf(added, (size_t)size + 1, format, arguments);
        va_end(arguments);
    }
}

void buffer_add_printable(Buffer *buffer, Span text) {
    while (text.size > 0) {
        Codepoint character = utf8_take(&text);
        if (codepoint_is_control(character)) {
            character = character == '\t' || character == '\n' ? ' ' : CODEPOINT_REPLACEMENT;
        }
        buffer_add_codepoint(buffer, character);
    }
}

void buffer_add_json_string(Buffer *buffer, Span text) {
    buffer_add_byte(buffer, '"');
    while (text.size > 0) {
        const Codepoint character = utf8_take(&text);
        if (codepoint_is_control(character)) {
            buffer_printf(buffer, "\\u%04x", character);
            continue;
        }
        if (character == '"' || character == '\\') {
            buffer_add_byte(buffer, '\\');
        }
        buffer_add_codepoint(buffer, character);
    }
    buffer_add_byte(buffer, '"');
}

Span buffer_span(const Buffer *buffer) {
    return (Span){buffer_text(buffer), buffer->size};
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->data ? buffer->data : "";
}

void buffer_capitalize(Buffer *buffer, size_t offset) {
    if (offset < buffer->size && ascii_is_letter(buffer->data[offset])) {
        buffer->data[offset] = (char)(ascii_lower(buffer->data[offset]) - 'a' + 'A');
    }
}
