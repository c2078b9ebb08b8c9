#include "core/formats/rotate/byte_array.h"

#include "core/formats/rotate/c_tokens.h"
#include "core/formats/source_text.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ARRAYS = 65536 };

/* What has been seen of the statement that may turn out to declare an array. */
typedef struct Declaration {
    Span name;
    bool has_brackets;
    bool has_value;
    bool of_bytes;
    bool progmem;
} Declaration;

typedef struct SketchReader {
    Span text;
    Span rest;
    bool only_byte_types;
    Span counted; /* the text from line `line` on, so that lines are counted once */
    int64_t line;
    ArrayHints hints;
    ByteArrays arrays;
    Error passed_over; /* why the first list that was no picture was none */
} SketchReader;

static bool opens(Token token) {
    return token_is(token, '{') || token_is(token, '[');
}

static bool closes(Token token) {
    return token_is(token, '}') || token_is(token, ']');
}

static int64_t line_of(SketchReader *reader, Span at) {
    reader->line += source_line_of(reader->counted, at) - 1;
    reader->counted =
        at.size > 0 ? span_from(reader->text, (size_t)(at.data - reader->text.data)) : (Span){0};
    return reader->line;
}

typedef enum ListOutcome { LIST_READ, LIST_NO_PICTURE, LIST_BROKEN } ListOutcome;

/* A list of pins or of names may stand beside the pictures. One with a bit pattern in it was meant as one. */
static ListOutcome reject(SketchReader *reader, Token token, bool has_bits, Error *error) {
    const int64_t line = line_of(reader, token.text);
    if (token.kind == TOKEN_END) {
        FAIL_AT(error, line, "found the end of the text; expected a closing brace");
        return LIST_BROKEN;
    }
    const Span word = token.text.size > 1 ? utf8_head(token.text, 40) : source_word(reader->counted);
    FAIL_AT(error, line, "found \"{0}\"; expected a byte, from 0 to 255", word);
    return has_bits || token.kind == TOKEN_BITS ? LIST_BROKEN : LIST_NO_PICTURE;
}

/* A comma, a macro's backslash, or part of a cast to a byte. */
static bool is_filler(Token token) {
    return token.kind == TOKEN_COMMENT || token_is(token, ',') || token_is(token, '\\') ||
           token_is(token, '(') || token_is(token, ')') || token_is_byte_type(token.text);
}

/* Reads up to the brace that closes `depth` open ones; with none open, up to the end. */
static ListOutcome read_list(SketchReader *reader, int64_t depth, Buffer *bytes, Error *error) {
    const bool bare = depth == 0;
    bool has_bits = false;
    while (bare || depth > 0) {
        const Token token = token_take(&reader->rest);
        if (token_is_number(token) && token.value <= UINT8_MAX) {
            buffer_add_byte(bytes, (char)token.value);
            has_bits |= token.kind == TOKEN_BITS;
        } else if (token.kind == TOKEN_COMMENT && bytes->size == 0) {
            array_hints_note_comment(&reader->hints, token.text);
        } else if (opens(token) || closes(token)) {
            depth += opens(token) ? 1 : -1;
        } else if (bare && token.kind == TOKEN_END) {
            break;
        } else if (!is_filler(token) && !(bare && token_is(token, ';'))) {
            return reject(reader, token, has_bits, error);
        }
    }
    return LIST_READ;
}

static bool keep(SketchReader *reader, ByteArray *array, Span name, Error *error) {
    ByteArrays *arrays = &reader->arrays;
    if (arrays->count == MOST_ARRAYS) {
        return FAIL_AT(error, array->line, "there are more arrays than the limit of {0:,}", MOST_ARRAYS);
    }
    if (array->bytes.failed || !ARRAY_RESERVE(arrays->items, arrays->capacity, arrays->count + 1)) {
        return error_out_of_memory(error);
    }
    for (size_t i = 0; i < MIN(name.size, sizeof array->label.name - 1); i++) {
        array->label.name[i] = name.data[i];
    }
    array->hint = array_hints_take(&reader->hints, name, array->bytes.size);
    arrays->items[arrays->count++] = *array;
    array->bytes = (Buffer){0};
    return true;
}

static bool read_array(SketchReader *reader, Declaration declaration, Span start, int64_t depth,
                       Error *error) {
    ByteArray array = {.label.progmem = declaration.progmem, .line = line_of(reader, start)};
    const ListOutcome outcome = read_list(reader, depth, &array.bytes, error);
    if (outcome == LIST_NO_PICTURE && !reader->passed_over.message.id) {
        reader->passed_over = *error;
    }
    const bool wanted = outcome == LIST_READ && (array.bytes.size > 0 || array.bytes.failed);
    const bool done = wanted ? keep(reader, &array, declaration.name, error) : outcome != LIST_BROKEN;
    buffer_free(&array.bytes);
    return done;
}

/* Either `#define NAME 16` or `NAME = 16`. */
static void note_name(SketchReader *reader, Span name, Declaration *declaration) {
    Span ahead = reader->rest;
    Token value = token_take(&ahead);
    value = token_is(value, '=') || token_is(value, '(') ? token_take(&ahead) : value;
    if (token_is_number(value)) {
        array_hints_note_constant(&reader->hints, name, value.value);
        *declaration = (Declaration){0};
    } else if (span_ends_with_folded(name, "PROGMEM")) {
        declaration->progmem = true;
    } else if (!declaration->has_brackets && !declaration->has_value) {
        declaration->of_bytes |= token_is_byte_type(name);
        declaration->name = name;
    }
}

static bool read_declarations(SketchReader *reader, Error *error) {
    Declaration declaration = {0};
    for (Token token = token_take(&reader->rest); token.kind != TOKEN_END;
         token = token_take(&reader->rest)) {
        if (opens(token) && declaration.has_value && (declaration.of_bytes || !reader->only_byte_types)) {
            if (!read_array(reader, declaration, token.text, 1, error)) {
                return false;
            }
            declaration = (Declaration){.of_bytes = declaration.of_bytes};
        } else if (token.kind == TOKEN_COMMENT) {
            array_hints_note_comment(&reader->hints, token.text);
        } else if (token.kind == TOKEN_NAME) {
            note_name(reader, token.text, &declaration);
        } else if (token_is(token, ';') || token_is(token, '{') || token_is(token, '}') ||
                   token_is(token, '#')) {
            reader->hints.comment_is_distant |= token_is(token, ';');
            declaration = (Declaration){0};
        } else if (token_is(token, '=') || token_is(token, '[')) {
            declaration.has_value |=
                token_is(token, '=') && (declaration.has_brackets || !reader->only_byte_types);
            declaration.has_brackets = true;
        }
    }
    return true;
}

static void restart(SketchReader *reader, Span text, bool only_byte_types) {
    *reader = (SketchReader){.text = text,
                             .rest = text,
                             .only_byte_types = only_byte_types,
                             .counted = text,
                             .line = 1,
                             .passed_over = reader->passed_over};
}

/* Bytes that nothing assigns, as in a macro: all from the first brace on, or else the whole text. */
static bool read_unassigned(SketchReader *reader, Error *error) {
    Token token = token_take(&reader->rest);
    for (; token.kind != TOKEN_END && !token_is(token, '{') && token.kind != TOKEN_BITS;
         token = token_take(&reader->rest)) {
        if (token.kind == TOKEN_COMMENT) {
            array_hints_note_comment(&reader->hints, token.text);
        }
    }
    if (!token_is(token, '{')) {
        restart(reader, reader->text, false);
    }
    return read_array(reader, (Declaration){0}, span_trim_left(reader->rest), 0, error);
}

/* Arrays declared as bytes; failing those, any list that is assigned; failing those, any list. */
static bool read_sketch(SketchReader *reader, Span text, Error *error) {
    for (int32_t attempt = 0; attempt < 3; attempt++) {
        restart(reader, text, attempt == 0);
        if (!(attempt < 2 ? read_declarations : read_unassigned)(reader, error)) {
            return false;
        }
        if (reader->arrays.count > 0) {
            return true;
        }
    }
    *error = reader->passed_over;
    return error->message.id ? false : FAIL(error, "found no bytes; expected an array such as {{0x18, 0x3c}");
}

bool byte_arrays_read(Span text, ByteArrays *arrays, Error *error) {
    SketchReader reader = {0};
    if (!read_sketch(&reader, text, error)) {
        byte_arrays_free(&reader.arrays);
        return false;
    }
    *arrays = reader.arrays;
    return true;
}

void byte_arrays_free(ByteArrays *arrays) {
    for (size_t i = 0; i < arrays->count; i++) {
        buffer_free(&arrays->items[i].bytes);
    }
    free(arrays->items);
    *arrays = (ByteArrays){0};
}

bool byte_array_check(const ByteArray *array, ArrayLayout layout, Error *error) {
    const size_t expected = array_layout_byte_count(layout);
    return array->bytes.size == expected ||
           FAIL_AT(error, array->line, "found {0} {0|byte|bytes}; expected {1} for {2}x{3} as {4}",
                   array->bytes.size, expected, layout.width, layout.height, PACKING_NAMES[layout.packing]);
}

bool byte_array_unpack(const ByteArray *array, ArrayLayout layout, Figure *figure, Error *error) {
    Figure read;
    if (!figure_create(&read, FIGURE_BITMAP, layout.width, layout.height, error)) {
        return false;
    }
    if (!byte_array_check(array, layout, error)) {
        figure_free(&read);
        return false;
    }
    packing_unpack(buffer_span(&array->bytes), layout.packing, &read.bits);
    *figure = read;
    return true;
}
