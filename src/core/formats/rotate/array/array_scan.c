#include "core/formats/rotate/array/array_scan.h"

#include "core/formats/rotate/array/evidence.h"
#include "core/formats/source_text.h"

#include <string.h>

enum { MOST_ARRAYS = 65536, LEAST_TUPLE = 4, MOST_FILLING = 16 };

/* What has been seen of the statement that may turn out to declare an array. */
typedef struct Declaration {
    const char *start;
    Span name;
    int32_t word_bits;
    int64_t depth; /* of square brackets */
    bool is_named; /* what follows is its type or its value */
    bool has_length;
    bool has_value;
    bool is_directive;
    bool progmem;
} Declaration;

typedef struct Scanner {
    Span text;
    Tokens tokens;
    Token old;
    Declaration declaration;
    const char *preamble;
    Span counted; /* the text from line `line` on, so that lines are counted once */
    int64_t line;
    ByteArrays arrays;
    bool has_likely; /* an array with a stated width or with bit patterns, which outdoes any list of pins */
    Error rejected;  /* why the first list that was no picture was none */
} Scanner;

/* What a first walk through a list finds. */
typedef struct Survey {
    size_t count;
    bool has_bits;
    size_t entry_count;
    size_t in_entries;
    EntryShape longest;
    bool is_uneven;
    ListItem last;
} Survey;

static int64_t line_of(Scanner *scanner, Span at) {
    if (at.size == 0) {
        return source_line_of(scanner->text, at);
    }
    scanner->line += source_line_of(scanner->counted, at) - 1;
    scanner->counted = span_from(scanner->text, (size_t)(at.data - scanner->text.data));
    return scanner->line;
}

static void survey_entry(Survey *survey, EntryShape entry) {
    survey->is_uneven |= survey->entry_count++ > 0 && entry.count != survey->longest.count;
    survey->longest = entry.count > survey->longest.count ? entry : survey->longest;
}

static Survey survey_list(ValueList *list, int32_t word_bits) {
    const uint64_t most = word_bits > 0 ? UINT64_MAX >> (64 - word_bits) : UINT64_MAX;
    Survey survey = {0};
    for (;;) {
        const ListItem item = survey.last = value_list_next(list);
        survey.has_bits |= item.token.kind == TOKEN_BITS;
        if (item.kind == ITEM_END || item.kind == ITEM_BAD ||
            (item.kind == ITEM_VALUE && item.token.value > most)) {
            return survey;
        }
        survey.count += item.kind == ITEM_VALUE;
        survey.in_entries += item.kind == ITEM_VALUE && list->depth > 1;
        if (item.kind == ITEM_ENTRY_END) {
            survey_entry(&survey, item.entry);
        }
    }
}

/* A list of pins or of names may stand beside the pictures. One with a bit pattern in it was meant as one. */
static void reject(Scanner *scanner, const Survey *survey) {
    const Token token = survey->last.token;
    const int64_t line = line_of(scanner, token.text);
    const Span word = token.text.size > 1 ? utf8_head(token.text, 40) : source_word(scanner->counted);
    const int32_t bits = scanner->declaration.word_bits;
    Error error;
    if (token.kind == TOKEN_END) {
        FAIL_AT(&error, line, "found the end of the text; expected a closing brace");
    } else if (bits > 8) {
        FAIL_AT(&error, line, "found \"{0}\"; expected a number of {1} bits", word, bits);
    } else {
        FAIL_AT(&error, line, "found \"{0}\"; expected a byte, from 0 to 255", word);
    }
    Error *first = survey->has_bits ? &scanner->arrays.passed_over : &scanner->rejected;
    *first = first->message.id ? *first : error;
}

static int32_t digit_count(Token token) {
    return (int32_t)MIN(token.digits.size - span_count(token.digits, '_'), 64);
}

/* With no type to go by, the widest value or the longest literal gives the width. */
static int32_t widest_value(ValueList list) {
    int32_t bits = 8;
    for (ListItem item = value_list_next(&list); item.kind != ITEM_END; item = value_list_next(&list)) {
        const Token token = item.token;
        const int32_t spelt = token.base == 2    ? digit_count(token)
                              : token.base == 16 ? digit_count(token) / 2 * 8
                                                 : 0;
        while (item.kind == ITEM_VALUE && bits < 64 && (token.value >> bits != 0 || spelt > bits)) {
            bits *= 2;
        }
    }
    return bits;
}

static void add_value(ByteArray *array, Token token) {
    const int32_t digits = token.base == 2 ? digit_count(token) : 0;
    array->binary_digits = array->bytes.size == 0 || array->binary_digits == digits ? digits : 0;
    for (int32_t shift = array->word_bits - 8; shift >= 0; shift -= 8) {
        buffer_add_byte(&array->bytes, (char)(token.value >> shift));
    }
}

static bool add_note(ByteArray *array, NoteKind kind, Span text) {
    if (!ARRAY_RESERVE(array->notes, array->note_capacity, array->note_count + 1)) {
        return false;
    }
    array->notes[array->note_count++] = (ArrayNote){array->bytes.size, kind, text};
    return true;
}

static bool collect(ByteArray *array) {
    ValueList list = array->list;
    bool done = true;
    for (ListItem item = value_list_next(&list); done && item.kind != ITEM_END;
         item = value_list_next(&list)) {
        if (item.kind == ITEM_VALUE || item.kind == ITEM_ZERO) {
            add_value(array, item.token);
        } else if (item.kind == ITEM_KEY || item.kind == ITEM_COMMENT) {
            const NoteKind comment =
                item.token.starts_line || array->bytes.size == 0 ? NOTE_BEFORE : NOTE_AFTER;
            done = add_note(array, item.kind == ITEM_KEY ? NOTE_KEY : comment, item.token.text);
        }
    }
    return done && !array->bytes.failed;
}

/* Only a declared length makes short entries whole; without one, uneven entries are just brackets. */
static EntryShape entry_shape(const Survey *survey, const Declaration *declaration) {
    const bool may_fill = declaration->has_length &&
                          survey->entry_count * survey->longest.count <= MOST_FILLING * survey->count;
    return survey->in_entries == survey->count && (!survey->is_uneven || may_fill) ? survey->longest
                                                                                   : (EntryShape){0};
}

static bool keep(Scanner *scanner, ByteArray *array, const Survey *survey, Error *error) {
    const Declaration *declaration = &scanner->declaration;
    ByteArrays *arrays = &scanner->arrays;
    if (arrays->count == MOST_ARRAYS) {
        return FAIL_AT(error, array->line, "there are more arrays than the limit of {0:,}", MOST_ARRAYS);
    }
    const char *start = declaration->start ? declaration->start : array->text.data;
    array->name = declaration->name;
    array->declaration = (Span){start, (size_t)(array->text.data - start)};
    array->preamble = (Span){scanner->preamble, (size_t)(array->text.data - scanner->preamble)};
    array->label.progmem = declaration->progmem;
    array_label_set_name(&array->label, array->name);
    array->is_in_bits = survey->has_bits;
    array->list.shape = entry_shape(survey, declaration);
    array->word_bits = declaration->word_bits > 0 ? declaration->word_bits : widest_value(array->list);
    array->entry_bytes = array->list.shape.count * (size_t)array->word_bits / 8;
    if (!collect(array) || !ARRAY_RESERVE(arrays->items, arrays->capacity, arrays->count + 1)) {
        byte_array_free(array);
        return error_out_of_memory(error);
    }
    arrays->items[arrays->count++] = *array;
    scanner->preamble = array->text.data + array->text.size;
    return true;
}

/* True unless the list is outdone by others. It may outdo all those before it. */
static bool admit(Scanner *scanner, bool is_likely) {
    if (is_likely && !scanner->has_likely) {
        while (scanner->arrays.count > 0) {
            byte_array_free(&scanner->arrays.items[--scanner->arrays.count]);
        }
        scanner->preamble = scanner->text.data;
        scanner->has_likely = true;
    }
    return is_likely == scanner->has_likely;
}

/* `start` stands before `first`. The scan goes on from wherever the list ends or fails. */
static bool read_list(Scanner *scanner, Tokens start, Token first, ListKind kind, Error *error) {
    ByteArray array = {.line = line_of(scanner, first.text),
                       .list = {.tokens = start, .kind = kind, .depth = kind == LIST_BARE}};
    ValueList list = array.list;
    const Survey survey = survey_list(&list, scanner->declaration.word_bits);
    const bool is_tuple = token_is(first, '(');
    scanner->tokens = list.tokens;
    const bool is_whole = survey.last.kind == ITEM_END;
    if (survey.count < (!is_tuple ? is_whole : is_whole && survey.has_bits ? 2 : LEAST_TUPLE)) {
        return true;
    }
    if (!is_whole) {
        reject(scanner, &survey);
        return true;
    }
    array.text = (Span){first.text.data, span_through(first.text, span_head(list.tokens.rest, 0)).size};
    const bool is_likely = survey.has_bits || scanner->declaration.word_bits > 0 || kind == LIST_DATA;
    return !admit(scanner, is_likely) || keep(scanner, &array, &survey, error);
}

static bool starts_bracketed(const Scanner *scanner, Token token) {
    const Declaration *declaration = &scanner->declaration;
    const Token old = scanner->old;
    const bool follows_type = token_type_bits(old) > 0;
    if (token_is(token, '{')) {
        const bool is_filled = token_is(old, ']') || (old.kind == TOKEN_NAME && declaration->is_named);
        return (declaration->has_value && !token_is(old, ')')) || (is_filled && declaration->word_bits > 0);
    }
    const bool starts_value = token_is(old, '=') || token_is(old, '&') || token_is(old, '!') ||
                              token_is(old, '(') || token_is(old, ',') || token_is(old, '\\');
    if (!token_opens(token) || !(declaration->has_value || declaration->word_bits > 0)) {
        return false;
    }
    Tokens ahead = scanner->tokens;
    const Token next = token_take_code(&ahead);
    if (token_is(token, '(')) {
        return starts_value &&
               (token_is_number(next) || token_is(next, '(') || next.kind == TOKEN_BYTES_START);
    }
    /* Go's `[8]byte` and Rust's `[0; 8]` are no lists. */
    const Token third = token_take_code(&ahead);
    return starts_value && !follows_type && !token_is(next, ']') && !token_is(next, '.') &&
           (next.kind != TOKEN_NAME || token_type_bits(next) > 0) && !token_is(third, ';') &&
           !(token_is(third, ']') &&
             (token_type_bits(token_peek(ahead)) > 0 || token_is(token_peek(ahead), '[')));
}

static bool is_attribute(Span name) {
    return span_ends_with_folded(name, "PROGMEM") || span_starts_with(name, "__");
}

/* An array may be called `word` or `bytes`, and what follows it then shows that it is no type. */
static void note_name(Declaration *declaration, Token token, Span rest) {
    const Span next = span_head(span_trim_left(rest), 1);
    const bool is_declared = !declaration->is_named && span_find_any(next, "[=:") < next.size;
    const int32_t bits = is_declared ? 0 : token_type_bits(token);
    const bool is_long_long = bits == 32 && declaration->word_bits == 32 && span_equals(token.text, "long");
    if (span_equals(token.text, "int")) {
        declaration->word_bits = declaration->word_bits > 8 ? declaration->word_bits : 0;
    } else if (bits > 0 && declaration->depth == 0) {
        declaration->word_bits = is_long_long ? 64 : bits;
    } else if (bits > 0 && declaration->word_bits == 0) {
        declaration->word_bits = bits;
    }
    declaration->progmem |= span_ends_with_folded(token.text, "PROGMEM");
    if (token.kind == TOKEN_NAME && !declaration->is_named && !is_attribute(token.text)) {
        declaration->name = token.text;
    }
}

static void note_mark(Scanner *scanner, Token token) {
    Declaration *declaration = &scanner->declaration;
    const bool is_scope = token_is(scanner->old, ':') || span_starts_with(scanner->tokens.rest, ":");
    if (token_is(token, '[') || token_is(token, ']')) {
        declaration->has_length |= token_is(token, '[') && token_is(scanner->old, ']');
        declaration->depth += token_is(token, '[') ? 1 : -1;
    }
    declaration->is_named |=
        token_is(token, '[') || token_is(token, '=') || (token_is(token, ':') && !is_scope);
    declaration->has_value |= token_is(token, '=');
    declaration->is_directive |= token_is(token, '#');
    if (token_is(token, '{') || token_is(token, '}') || (token_is(token, ';') && declaration->depth <= 0)) {
        *declaration = (Declaration){0};
    }
}

/* Only C marks the end of a statement, so one also ends with its line once it has a value or a colon. */
static bool ends_before(const Scanner *scanner, Token token) {
    const Declaration *declaration = &scanner->declaration;
    const Token old = scanner->old;
    const bool goes_on = token_is(old, '=') || token_is(old, '\\') || token_opens(old) ||
                         token_is(token, '{') || token_is(token, '=') || token.kind == TOKEN_DATA;
    return token.starts_line && !goes_on && (declaration->is_named || declaration->is_directive);
}

static bool scan_token(Scanner *scanner, Tokens before, Token token, Error *error) {
    Declaration *declaration = &scanner->declaration;
    *declaration = ends_before(scanner, token) ? (Declaration){0} : *declaration;
    declaration->start = declaration->start ? declaration->start : token.text.data;
    const bool is_bracketed = starts_bracketed(scanner, token);
    if (is_bracketed || token.kind == TOKEN_BYTES_START || token.kind == TOKEN_DATA) {
        const ListKind kind = is_bracketed               ? LIST_BRACKETED
                              : token.kind == TOKEN_DATA ? LIST_DATA
                                                         : LIST_BYTES;
        declaration->word_bits = is_bracketed ? declaration->word_bits : MAX(token_type_bits(token), 8);
        const bool done = read_list(scanner, before, token, kind, error);
        *declaration = (Declaration){
            .word_bits = token_is(token_peek(scanner->tokens), ',') ? declaration->word_bits : 0};
        return done;
    }
    if (token.kind == TOKEN_OTHER) {
        note_mark(scanner, token);
    } else if (token.kind == TOKEN_NAME || (token.kind == TOKEN_STRING && token_is(scanner->old, '('))) {
        note_name(declaration, token, scanner->tokens.rest);
    }
    return true;
}

static bool scan_declarations(Scanner *scanner, Error *error) {
    for (;;) {
        const Tokens before = scanner->tokens;
        const Token token = token_take(&scanner->tokens);
        if (token.kind == TOKEN_END) {
            return true;
        }
        if (token.kind != TOKEN_COMMENT) {
            if (!scan_token(scanner, before, token, error)) {
                return false;
            }
            scanner->old = token;
        }
    }
}

/* Numbers that nothing assigns, as in a macro: all from the first brace on, or else the whole text. */
static bool scan_unassigned(Scanner *scanner, Error *error) {
    Tokens start = {.rest = scanner->text};
    Tokens ahead = start;
    Token token = token_take(&ahead);
    for (; token.kind != TOKEN_END && !token_is(token, '{') && token.kind != TOKEN_BITS;
         token = token_take(&ahead)) {
        start = ahead;
    }
    start = token_is(token, '{') ? start : (Tokens){.rest = scanner->text};
    ahead = start;
    Token first = token_take(&ahead);
    first.kind = TOKEN_NAME; /* so that round brackets are not held to a tuple's length */
    scanner->declaration = (Declaration){0};
    scanner->counted = scanner->text;
    scanner->line = 1;
    if (token_is(token, '{') && !token_is(token_peek(ahead), '{')) {
        /* Entries that were copied out of a table have no braces round them all. */
        ValueList one = {.tokens = start};
        survey_list(&one, 0);
        Tokens after = one.tokens;
        if (!token_is(token_take_code(&after), ',')) {
            return read_list(scanner, start, first, LIST_BRACKETED, error);
        }
    }
    return first.text.size == 0 || read_list(scanner, start, first, LIST_BARE, error);
}

static bool scan(Scanner *scanner, Error *error) {
    const Error *broken = &scanner->arrays.passed_over;
    if (!scan_declarations(scanner, error) ||
        (scanner->arrays.count == 0 && !broken->message.id && !scan_unassigned(scanner, error))) {
        return false;
    }
    if (scanner->arrays.count > 0 && (scanner->has_likely || !broken->message.id)) {
        return evidence_gather(scanner->text, &scanner->arrays, error);
    }
    *error = broken->message.id ? *broken : scanner->rejected;
    return error->message.id ? false : FAIL(error, "found no bytes; expected an array such as {{0x18, 0x3c}");
}

bool byte_arrays_read(Span text, ByteArrays *arrays, Error *error) {
    Scanner scanner = {text, {.rest = text}, .preamble = text.data, .counted = text, .line = 1};
    if (!scan(&scanner, error)) {
        byte_arrays_free(&scanner.arrays);
        return false;
    }
    *arrays = scanner.arrays;
    return true;
}
