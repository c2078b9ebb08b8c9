#include "core/formats/rotate/array/evidence.h"

#include "core/formats/rotate/array/evidence_table.h"
#include "core/formats/rotate/array/stated_sizes.h"

#include <string.h>

enum { MOST_ARGUMENTS = 12, LCD_WIDTH = 5, LCD_HEIGHT = 8 };

typedef struct Gatherer {
    ByteArrays *arrays;
    ByteArray **by_name;
    Constants constants;
    bool applies[MOST_CLUES]; /* the source has what the clue needs */
    Tokens tokens;
    size_t next_array;
    ByteArray *met; /* the array that the last token names or starts; or NULL */
    bool failed;
} Gatherer;

static void add_size(Gatherer *gatherer, ByteArray *array, StatedSize size, SizeOrigin origin) {
    if (size.width.value > 0 &&
        (size.height.value > 0 || origin == SIZE_IN_CALL || origin == SIZE_AMONG_VALUES)) {
        gatherer->failed |= !ARRAY_RESERVE(array->sizes, array->size_capacity, array->size_count + 1);
        if (!gatherer->failed) {
            size.origin = origin;
            array->sizes[array->size_count++] = size;
        }
    }
}

static void add_sizes_in(Gatherer *gatherer, ByteArray *array, Span text, SizeOrigin origin) {
    for (StatedSize size = {0}; stated_size_take(&text, &size);) {
        add_size(gatherer, array, size, origin);
    }
}

/* Where clues disagree, the later one wins: the call that draws an array is read after its comments. */
static void allow(ByteArray *array, PackingSet packings) {
    if (packings != 0) {
        array->packings = array->packings & packings ? array->packings & packings : packings;
    }
}

static void apply(ByteArray *array, const Clue *clue) {
    allow(array, clue->packings);
    array->traits |= clue->traits;
    array->foreign = array->foreign ? array->foreign : clue->foreign;
}

static Span find_folded(Span text, const char *word) {
    for (size_t i = 0; i < text.size; i++) {
        if (ascii_lower(text.data[i]) == ascii_lower(word[0]) &&
            span_starts_with_folded(span_from(text, i), word)) {
            return span_head(span_from(text, i), strlen(word));
        }
    }
    return (Span){0};
}

/* A text that names packings which rule each other out lists them, and says nothing of this array. */
static void read_words(const Gatherer *gatherer, ByteArray *array, Span text) {
    PackingSet packings = PACKINGS_ALL;
    const PackingSet before = array->packings;
    for (size_t i = 0; CLUES[i].text; i++) {
        if (CLUES[i].place == CLUE_WORD && gatherer->applies[i] &&
            find_folded(text, CLUES[i].text).size > 0) {
            apply(array, &CLUES[i]);
            packings &= CLUES[i].packings ? CLUES[i].packings : PACKINGS_ALL;
        }
    }
    array->packings = packings == 0 ? before : array->packings;
    for (Packing packing = 0; packing < PACKING_COUNT; packing++) {
        const Span name = find_folded(text, PACKING_NAMES[packing]);
        if (name.size > 0) {
            allow(array, (PackingSet)(1 << packing));
            array->packing_name = name;
        }
    }
}

static void read_comment(Gatherer *gatherer, ByteArray *array, Span comment, StatedSize *labelled) {
    read_words(gatherer, array, comment);
    stated_size_find_labelled(comment, labelled);
    add_sizes_in(gatherer, array, comment, SIZE_IN_COMMENT);
}

/* Once a statement has ended, a size in the comments before it may be the screen's. */
static void read_comments(Gatherer *gatherer, ByteArray *array) {
    Tokens tokens = {.rest = array->preamble};
    StatedSize labelled = {0};
    size_t distant = 0;
    for (Token token = token_take(&tokens); token.kind != TOKEN_END; token = token_take(&tokens)) {
        const bool is_remark = array->list.kind == LIST_DATA && token_is(token, ';');
        tokens.in_data_line |= is_remark;
        if (is_remark) {
            token.text = span_through(token.text, span_head(tokens.rest, span_find(tokens.rest, '\n')));
            tokens.rest = span_from(tokens.rest, token.text.size - 1);
        }
        if (token.kind == TOKEN_COMMENT || is_remark) {
            read_comment(gatherer, array, token.text, &labelled);
        } else if (token_is(token, ';') && token.text.data < array->declaration.data) {
            add_size(gatherer, array, labelled, SIZE_IN_COMMENT);
            labelled = (StatedSize){0};
            distant = array->size_count;
        }
    }
    for (size_t i = 0; i < distant; i++) {
        array->sizes[i].origin = SIZE_NEARBY;
    }
    for (const ArrayNote *note = array->notes; note && note < array->notes + array->note_count; note++) {
        StatedSize own = {0};
        if (note->kind != NOTE_KEY && note->place <= PALETTE_BYTES / 2) {
            read_comment(gatherer, array, note->text, &labelled);
        } else if (note->kind != NOTE_KEY) {
            stated_size_find_labelled(note->text, &own);
            add_size(gatherer, array, own, SIZE_AMONG_VALUES);
            add_sizes_in(gatherer, array, note->text, SIZE_AMONG_VALUES);
        }
    }
    add_size(gatherer, array, labelled, labelled.height.value > 0 ? SIZE_IN_COMMENT : SIZE_AMONG_VALUES);
}

/* C's `[4][32]`, and Rust's `[[u8; 32]; 4]`, which has them the other way round. */
static void read_lengths(const Gatherer *gatherer, ByteArray *array) {
    Tokens tokens = {.rest = array->declaration};
    for (Token token = token_take_code(&tokens); token.kind != TOKEN_END; token = token_take_code(&tokens)) {
        Tokens ahead = tokens;
        const Token first = token_take_code(&ahead);
        const bool is_length = (token_is(token, '[') || token_is(token, ';')) && !token_is(first, '[') &&
                               token_type_bits(first) == 0;
        if (is_length && array->length_count < ARRAY_MOST_LENGTHS) {
            StatedNumber length = {.text =
                                       span_head(first.text, !token_is(first, ']') && !token_is(first, '.'))};
            if (token_is(token_take_code(&ahead), ']')) {
                const StatedNumber known = constants_value(&gatherer->constants, first);
                length = known.text.size > 0 ? known : length;
            }
            const size_t place = token_is(token, ';') ? 0 : array->length_count;
            memmove(array->lengths + place + 1, array->lengths + place,
                    (array->length_count++ - place) * sizeof length);
            array->lengths[place] = length;
        }
    }
}

static void read_surroundings(Gatherer *gatherer, ByteArray *array) {
    array->packings = PACKINGS_ALL;
    read_comments(gatherer, array);
    read_words(gatherer, array, array->declaration);
    read_lengths(gatherer, array);
    StatedSize sizes[MOST_NAMED_SIZES];
    const size_t count = constants_sizes(&gatherer->constants, array, sizes);
    for (size_t i = 0; i < count; i++) {
        /* Others are kept only if they could be this array's. */
        const size_t cells = (size_t)sizes[i].width.value * (size_t)sizes[i].height.value;
        if (sizes[i].origin != SIZE_NEARBY || cells <= 8 * array->bytes.size) {
            add_size(gatherer, array, sizes[i], sizes[i].origin);
        }
    }
}

static int compare_arrays(const void *one, const void *other) {
    const ByteArray *first = *(ByteArray *const *)one;
    const ByteArray *second = *(ByteArray *const *)other;
    const int order = span_compare(first->name, second->name);
    return order != 0 ? order : (first > second) - (first < second);
}

/* Of several with one name, the last before this place; or else the first. */
static ByteArray *array_named(const Gatherer *gatherer, Span name) {
    size_t low = 0;
    for (size_t high = gatherer->arrays->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        const ByteArray *array = gatherer->by_name[middle];
        const int order = span_compare(array->name, name);
        const bool is_before = order < 0 || (order == 0 && array->name.data <= name.data);
        *(is_before ? &low : &high) = middle + is_before;
    }
    for (size_t i = low - MIN(low, 1); i <= low && i < gatherer->arrays->count; i++) {
        if (span_compare(gatherer->by_name[i]->name, name) == 0) {
            return gatherer->by_name[i];
        }
    }
    return NULL;
}

/* A size in a name is noted wherever the name stands, since all must change together. */
static Token take(Gatherer *gatherer) {
    Token token = {.kind = TOKEN_COMMENT};
    const size_t next = gatherer->next_array;
    while (token.kind == TOKEN_COMMENT) {
        token = token_take_outside(&gatherer->tokens, gatherer->arrays, &gatherer->next_array);
    }
    gatherer->met = gatherer->next_array > next ? &gatherer->arrays->items[next]
                    : token.kind == TOKEN_NAME  ? array_named(gatherer, token.text)
                                                : NULL;
    if (gatherer->met && token.kind == TOKEN_NAME) {
        add_sizes_in(gatherer, gatherer->met, token.text, SIZE_IN_NAME);
    }
    return token;
}

typedef struct Call {
    Span name;
    Span text;
    StatedNumber arguments[MOST_ARGUMENTS];
    int32_t count;
    ByteArray *array;
    int32_t array_at;
} Call;

static bool names_call(const Gatherer *gatherer, size_t clue, Span name) {
    return CLUES[clue].place == CLUE_CALL && gatherer->applies[clue] &&
           span_ends_with_folded(name, CLUES[clue].text);
}

static bool is_known_call(const Gatherer *gatherer, Token token) {
    bool found = false;
    const bool is_call =
        token.kind == TOKEN_NAME && span_starts_with(span_trim_left(gatherer->tokens.rest), "(");
    for (size_t i = 0; is_call && CLUES[i].text; i++) {
        found |= names_call(gatherer, i, token.text);
    }
    return found;
}

/* An argument has a value only if it is one number or one constant. */
static Call take_call(Gatherer *gatherer, Token name) {
    Call call = {.name = name.text, .count = 1};
    Token token = take(gatherer);
    bool starts_argument = true;
    for (int64_t depth = 1; depth > 0 && (token = take(gatherer)).kind != TOKEN_END;) {
        depth += token_opens(token) - token_closes(token);
        const bool ends_argument = depth == 0 || (depth == 1 && token_is(token, ','));
        if (!ends_argument) {
            call.arguments[call.count - 1] =
                starts_argument ? constants_value(&gatherer->constants, token) : (StatedNumber){0};
        }
        if (gatherer->met && !call.array) {
            call.array = gatherer->met;
            call.array_at = call.count - 1;
        }
        call.count += depth > 0 && ends_argument && call.count < MOST_ARGUMENTS;
        starts_argument = ends_argument;
        call.text = span_through(name.text, token.text);
    }
    return call;
}

static bool suits(const Clue *clue, const Call *call) {
    return clue->width_at < 0 ? call->array_at + 1 == call->count && call->array_at + clue->width_at >= 0
                              : call->array_at + MAX(clue->width_at, clue->height_at) < call->count;
}

static StatedSize size_in_call(const Clue *clue, const Call *call) {
    StatedSize size = {
        {.value = clue->size.x}, {.value = clue->size.y}, .width_is_in_bytes = clue->width_is_in_bytes};
    size.width = clue->width_at ? call->arguments[call->array_at + clue->width_at] : size.width;
    size.height = clue->height_at ? call->arguments[call->array_at + clue->height_at] : size.height;
    size.width.value = MIN(size.width.value, INT32_MAX / 8) * (clue->width_is_in_bytes ? 8 : 1);
    return size;
}

static void read_call(Gatherer *gatherer, Token name) {
    const Call call = take_call(gatherer, name);
    for (size_t i = 0; call.array && CLUES[i].text; i++) {
        if (names_call(gatherer, i, call.name) && suits(&CLUES[i], &call)) {
            apply(call.array, &CLUES[i]);
            read_words(gatherer, call.array, call.text);
            call.array->traits |= TRAIT_DRAWN;
            add_size(gatherer, call.array, size_in_call(&CLUES[i], &call), SIZE_IN_CALL);
            return;
        }
    }
}

/* A struct that points to an array. */
typedef struct Descriptor {
    ByteArray *array;
    StatedSize named;
    StatedNumber data_size;
    StatedNumber unnamed[2];
    size_t unnamed_count;
} Descriptor;

static void note_field(Descriptor *descriptor, Span field, StatedNumber number) {
    if (span_equals_folded(field, "w") || span_ends_with_folded(field, "width")) {
        descriptor->named.width = number;
    } else if (span_equals_folded(field, "h") || span_ends_with_folded(field, "height")) {
        descriptor->named.height = number;
    } else if (span_equals(field, "data_size")) {
        descriptor->data_size = number;
    } else if (field.size == 0 && descriptor->unnamed_count < COUNT_OF(descriptor->unnamed)) {
        descriptor->unnamed[descriptor->unnamed_count++] = number;
    }
}

static void end_descriptor(Gatherer *gatherer, Descriptor *descriptor, Span type, Span text) {
    ByteArray *array = descriptor->array;
    read_words(gatherer, array, type);
    read_words(gatherer, array, text);
    add_size(gatherer, array, descriptor->named, SIZE_IN_DESCRIPTOR);
    add_size(gatherer, array,
             (StatedSize){descriptor->unnamed[0], descriptor->unnamed[1], .origin = SIZE_IN_FIELDS},
             SIZE_IN_FIELDS);
    array->data_size = descriptor->data_size.value > 0 ? descriptor->data_size : array->data_size;
    *descriptor = (Descriptor){0};
}

/* After `type = {`. There may be a list of them. */
static void read_descriptors(Gatherer *gatherer, Span type, Token brace) {
    Descriptor descriptor = {0};
    Span start = brace.text;
    Token older = brace;
    Token old = brace;
    Token token;
    for (int64_t depth = 1; depth > 0 && (token = take(gatherer)).kind != TOKEN_END;
         older = old, old = token) {
        depth += token_is(token, '{') - token_is(token, '}');
        const StatedNumber number = constants_value(&gatherer->constants, token);
        if (gatherer->met) {
            descriptor.array = descriptor.array ? descriptor.array : gatherer->met;
        } else if (number.value > 0) {
            note_field(&descriptor, token_is(old, '=') || token_is(old, ':') ? older.text : (Span){0},
                       number);
        } else if (token_is(token, '}') && descriptor.array) {
            end_descriptor(gatherer, &descriptor, type, span_through(start, token.text));
            start = token.text;
        }
    }
}

static void read_uses(Gatherer *gatherer) {
    enum { LONGEST_TYPE = 200 };
    Token old = {0};
    Span statement = {0};
    for (Token token = take(gatherer); token.kind != TOKEN_END; old = token, token = take(gatherer)) {
        statement = !statement.data || token_is(old, ';') || (token.starts_line && !token_is(token, '{'))
                        ? token.text
                        : statement;
        if (token_is(token, '{') && token_is(old, '=')) {
            read_descriptors(gatherer, span_head(span_through(statement, old.text), LONGEST_TYPE), token);
        } else if (is_known_call(gatherer, token)) {
            read_call(gatherer, token);
        }
    }
}

/* A sprite starts with its width and height, and a UTFT font with those, its first code and its count. */
static void read_header(Gatherer *gatherer, ByteArray *array) {
    const uint8_t *bytes = (const uint8_t *)array->bytes.data;
    const size_t size = array->bytes.size;
    if (array->word_bits > 8 || size <= SPRITE_HEADER || array->entry_bytes > 0) {
        return;
    }
    const size_t frame = (size_t)bytes[0] * ((bytes[1] + 7U) / 8);
    const size_t glyph = (size_t)bytes[1] * ((bytes[0] + 7U) / 8);
    if (array->traits & TRAIT_PALETTE) {
        array->header_bytes = size > PALETTE_BYTES ? PALETTE_BYTES : 0;
        return;
    }
    if (frame > 0 && (array->traits & TRAIT_SPRITE ? (size - SPRITE_HEADER) % frame == 0
                                                   : size == SPRITE_HEADER + frame)) {
        array->header_bytes = SPRITE_HEADER;
    } else if (size > FONT_HEADER && bytes[3] > 1 && MIN(bytes[0], bytes[1]) >= LCD_WIDTH &&
               (size == FONT_HEADER + frame * bytes[3] || size == FONT_HEADER + glyph * bytes[3])) {
        array->header_bytes = FONT_HEADER;
        array->traits |= TRAIT_FONT;
    }
    if (array->header_bytes > 0) {
        add_size(gatherer, array,
                 (StatedSize){{.value = bytes[0]}, {.value = bytes[1]}, .origin = SIZE_IN_HEADER},
                 SIZE_IN_HEADER);
    }
}

/* What the values show by themselves. */
static void read_values(Gatherer *gatherer, ByteArray *array) {
    read_header(gatherer, array);
    size_t inner = array->length_count > 1 ? (size_t)array->word_bits / 8 : 0;
    for (size_t i = 1; i < array->length_count; i++) {
        inner = MIN(inner * (size_t)array->lengths[i].value, array->bytes.size);
    }
    if (array->entry_bytes == 0) {
        array->entry_bytes = inner > 0                ? inner
                             : array->word_bits == 64 ? 8
                                                      : byte_array_note_period(array, NOTE_KEY);
    }
    if (array->binary_digits > 0 && array->binary_digits < array->word_bits) {
        array->traits |= TRAIT_LOW_BITS;
    }
    if (array->binary_digits == LCD_WIDTH &&
        (array->entry_bytes > 0 ? array->entry_bytes : array->bytes.size) == LCD_HEIGHT) {
        add_size(gatherer, array,
                 (StatedSize){{.value = LCD_WIDTH}, {.value = LCD_HEIGHT}, .origin = SIZE_IN_DIGITS},
                 SIZE_IN_DIGITS);
        array->packings = array->packings == PACKINGS_ALL ? 1 << PACKING_ROWS_MSB : array->packings;
    }
}

static void gather(Gatherer *gatherer, Span text) {
    ByteArrays *arrays = gatherer->arrays;
    for (size_t i = 0; CLUES[i].text; i++) {
        gatherer->applies[i] = !CLUES[i].needs || find_folded(text, CLUES[i].needs).size > 0;
    }
    for (size_t i = 0; i < arrays->count; i++) {
        gatherer->by_name[i] = &arrays->items[i];
        read_surroundings(gatherer, &arrays->items[i]);
    }
    qsort(gatherer->by_name, arrays->count, sizeof *gatherer->by_name, compare_arrays);
    read_uses(gatherer);
    for (size_t i = 0; i < arrays->count; i++) {
        read_values(gatherer, &arrays->items[i]);
    }
}

bool evidence_gather(Span text, ByteArrays *arrays, Error *error) {
    Gatherer gatherer = {arrays, malloc(arrays->count * sizeof *gatherer.by_name), .tokens.rest = text};
    gatherer.failed = !gatherer.by_name || !constants_find(text, arrays, &gatherer.constants);
    if (!gatherer.failed) {
        gather(&gatherer, text);
    }
    constants_free(&gatherer.constants);
    free(gatherer.by_name);
    return !gatherer.failed || error_out_of_memory(error);
}
