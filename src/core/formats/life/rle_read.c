/* Run-length encoded patterns, with Golly's extensions. */
#include "core/formats/life/reader.h"

#include <string.h>

enum { LONGEST_SHORT_RUN = 9, MOST_SETTINGS = 8 };

/* After more cells than this, a word may have no room for a short run. */
enum { MOST_BEFORE_RUN = 64 - LONGEST_SHORT_RUN };

typedef enum SymbolKind { SYMBOL_OTHER, SYMBOL_DIGIT, SYMBOL_CELL } SymbolKind;

/* What a byte of the body means. */
typedef struct Symbol {
    uint8_t kind;
    uint8_t alive;
    uint8_t advance; /* all ones for a cell */
    uint8_t length;  /* of a run that follows it */
} Symbol;

typedef struct Rle {
    PatternReader *reader;
    Symbol symbols[256];
    int64_t width; /* from the header, and only hints */
    int64_t height;
    bool placed;
    int64_t left;
    int64_t top;
    Int128 x;
    Int128 y;
    uint64_t count; /* the digits read since the last tag; they may carry over a line end */
    bool ended;
} Rle;

static bool take_key(Span *rest, const char *key) {
    Span after = *rest;
    const bool found = span_take_folded(&after, key) && span_take(&after, "=");
    *rest = found ? after : *rest;
    return found;
}

static bool read_extension(Rle *rle, Span rest, Error *error) {
    int64_t *generation = &rle->reader->pattern.state.generation;
    for (Span word; rest.size > 0;) {
        if (take_key(&rest, "Pos")) {
            rle->placed = span_take_integer(&rest, &rle->left) && span_take(&rest, ",") &&
                          span_take_integer(&rest, &rle->top);
            if (!rle->placed) {
                return FAIL(error, "expected two whole numbers after Pos=, as in Pos=-7,9");
            }
            continue;
        }
        const bool is_generation = take_key(&rest, "Gen");
        if (!span_take_word(&rest, &word)) {
            break;
        }
        if (is_generation && !generations_parse(word, ERROR_INPUT, generation, error)) {
            return false;
        }
    }
    return true;
}

/* `#P` and `#R` with two numbers are old position lines, which Golly ignores too. */
static bool read_hash_line(Rle *rle, Span line, Error *error) {
    if (span_starts_with_folded(line, "#CXRLE")) {
        return read_extension(rle, span_from(line, strlen("#CXRLE")), error);
    }
    const bool is_rule = span_starts_with_folded(line, "#r ");
    Span rest = span_from(line, 2);
    int64_t number = 0;
    if ((is_rule || span_starts_with(line, "#P ")) && span_take_integer(&rest, &number) &&
        span_take_integer(&rest, &number)) {
        return true;
    }
    if (is_rule) {
        return reader_take_rule(rle->reader, span_from(line, 2), error);
    }
    reader_take_hash_line(rle->reader, line);
    return true;
}

/* A word of the body, which a chat program may have joined to the header. A rule's `b3` ends in a digit. */
static bool is_body_word(Span word) {
    return span_find_any(word, "$!") < word.size ||
           (span_find_other(word, "0123456789bo") == word.size && !ascii_is_digit(word.data[word.size - 1]));
}

/* The words up to the next setting, the body or a remark. */
static Span take_value(Span *line) {
    Span value = {0};
    span_take_word(line, &value);
    Span ahead = *line;
    for (Span word; span_take_word(&ahead, &word); *line = ahead) {
        Span after = ahead;
        if (is_body_word(word) || span_find(word, '=') < word.size || span_take(&after, "=") ||
            word.data[0] == '#') {
            break;
        }
        value.size = (size_t)(ahead.data - value.data);
    }
    value = span_trim(span_head(value, span_find(value, '(')));
    span_drop_suffix(&value, ",");
    return value;
}

/* Leaves in `line` whatever follows, since a chat program may have joined the body to it. Other programs'
 * further settings are passed over. */
static bool read_header(Rle *rle, Span *line, Error *error) {
    bool read = take_key(line, "x") && span_take_integer(line, &rle->width);
    span_take(line, ",");
    read = read && take_key(line, "y") && span_take_integer(line, &rle->height);
    if (!read) {
        return FAIL(error, "expected a header such as x = 3, y = 3, rule = B3/S23");
    }
    span_take(line, ",");
    for (size_t i = 0; i < MOST_SETTINGS && span_find(*line, '=') < span_find(*line, '!'); i++) {
        const bool is_rule = take_key(line, "rule");
        *line = is_rule ? *line : span_from(*line, span_find(*line, '=') + 1);
        const Span value = take_value(line);
        if (is_rule && value.size > 0 && !reader_take_rule(rle->reader, value, error)) {
            return false;
        }
    }
    return true;
}

/* On a bounded grid Golly centres a body that fits, and starts any other at the corner. */
static void place(Rle *rle) {
    const Topology *grid = &rle->reader->pattern.state.rule.topology;
    if (!rle->placed && grid->kind != TOPOLOGY_INFINITE) {
        const bool fits = rle->width > 0 && rle->height > 0 &&
                          (grid->width == 0 || rle->width <= grid->width) &&
                          (grid->height == 0 || rle->height <= grid->height);
        rle->left = fits ? -(rle->width / 2) : topology_left(grid);
        rle->top = fits ? -(rle->height / 2) : topology_top(grid);
    }
    rle->x = rle->left;
    rle->y = rle->top;
}

static void learn_symbols(Rle *rle, Span body) {
    for (int32_t digit = 1; digit <= LONGEST_SHORT_RUN; digit++) {
        rle->symbols['0' + digit] = (Symbol){.kind = SYMBOL_DIGIT, .length = (uint8_t)digit};
    }
    rle->symbols['b'] = rle->symbols['.'] = (Symbol){SYMBOL_CELL, false, UINT8_MAX, 1};
    rle->symbols['o'] = rle->symbols['A'] = (Symbol){SYMBOL_CELL, true, UINT8_MAX, 1};
    /* B and O are states 2 and 15, unless the whole text was merely put in capitals. */
    body = span_head(body, span_find(body, '!'));
    if (!rle->reader->drops_marks && reader_state_count(rle->reader) == 2 &&
        span_find(body, 'A') == body.size && span_find(body, '.') == body.size) {
        rle->symbols['B'] = rle->symbols['b'];
        rle->symbols['O'] = rle->symbols['o'];
    }
}

/* Takes a word's worth of runs shorter than ten, which is nearly all of a dense pattern. A digit only sets
 * the length for the next byte, so there is no branch for the processor to guess. */
static bool take_short_runs(Rle *rle, Span *rest, Error *error) {
    uint64_t cells = 0;
    uint64_t used = 0;
    uint64_t length = 1;
    uint64_t last = SYMBOL_CELL;
    size_t at = 0;
    for (const size_t end = rle->count == 0 ? rest->size : 0; at < end && used <= MOST_BEFORE_RUN; at++) {
        const Symbol *symbol = &rle->symbols[(uint8_t)rest->data[at]];
        if (symbol->kind == SYMBOL_OTHER || (symbol->kind & last & SYMBOL_DIGIT)) {
            break;
        }
        cells |= (((uint64_t)symbol->alive << length) - symbol->alive) << used;
        used += length & symbol->advance;
        length = symbol->length;
        last = symbol->kind;
    }
    *rest = span_from(*rest, at - (last == SYMBOL_DIGIT));
    rle->x += used;
    return tree_builder_add(rle->reader->builder, rle->x - used, rle->y, cells, error);
}

static bool is_state_letter(Span text) {
    return text.size > 0 && text.data[0] >= 'A' && text.data[0] <= 'X';
}

/* `p` to `y` are prefixes of high states, and on their own are live cells in old files. */
static bool take_cell_tag(Rle *rle, Span *rest, uint8_t *state, Error *error) {
    const char tag = rest->data[0];
    const Symbol *symbol = &rle->symbols[(uint8_t)tag];
    const bool prefixed = tag >= 'p' && tag <= 'y' && is_state_letter(span_from(*rest, 1));
    if (symbol->kind == SYMBOL_CELL || (!prefixed && tag >= 'p' && tag <= 'z')) {
        *state = symbol->kind != SYMBOL_CELL || symbol->alive;
        *rest = span_from(*rest, 1);
        return true;
    }
    if (!prefixed && !is_state_letter(*rest)) {
        return FAIL(error, "found {0} among the cells; expected a count, b, o, $ or !",
                    argument_character(utf8_take(rest)));
    }
    const int64_t written = (prefixed ? (tag - 'o') * STATE_LETTERS : 0) + rest->data[prefixed] - 'A' + 1;
    *rest = span_from(*rest, 1U + prefixed);
    return reader_take_state(rle->reader, written, state, error);
}

static bool take_digits(Rle *rle, Span *rest, Error *error) {
    Uint128 count = rle->count;
    size_t at = 0;
    for (; at < rest->size && ascii_is_digit(rest->data[at]) && count <= INT64_MAX; at++) {
        count = count * 10U + (uint8_t)(rest->data[at] - '0');
    }
    *rest = span_from(*rest, at);
    rle->count = (uint64_t)count;
    return count <= INT64_MAX || FAIL(error, "a run is past the limit of 2^62 cells");
}

static bool take_tag(Rle *rle, Span *rest, Error *error) {
    const char byte = rest->data[0];
    if (ascii_is_blank(byte) || byte == '!') {
        *rest = span_from(*rest, 1);
        rle->ended = byte == '!';
        return true;
    }
    const int64_t length = (int64_t)MAX(rle->count, 1);
    uint8_t state = 0;
    rle->count = 0;
    if (byte == '$') {
        *rest = span_from(*rest, 1);
        rle->x = rle->left;
        rle->y += length;
        return true;
    }
    rle->x += length;
    return take_cell_tag(rle, rest, &state, error) &&
           (state == 0 ||
            tree_builder_add_run(rle->reader->builder, rle->x - length, rle->y, length, state, error));
}

static bool take_run(Rle *rle, Span *rest, Error *error) {
    return take_digits(rle, rest, error) && (rest->size == 0 || take_tag(rle, rest, error)) &&
           reader_continue(rle->reader, rest->size, error);
}

static bool read_body_line(Rle *rle, Span *line, Error *error) {
    while (line->size > 0 && !rle->ended) {
        const Int128 x = rle->x;
        if (!take_short_runs(rle, line, error) ||
            (rle->x - x <= MOST_BEFORE_RUN && !take_run(rle, line, error))) {
            return false;
        }
    }
    return reader_continue(rle->reader, line->size, error);
}

static void read_trailing_text(PatternReader *reader, Span line) {
    const Span text = span_trim(line);
    const bool ends_quotation = span_starts_with_folded(text, "[/code]") || span_starts_with(text, "`");
    if (span_starts_with(text, "#")) {
        reader_take_hash_line(reader, text);
    } else if (text.size > 0 && !ends_quotation) {
        reader_take_comment(reader, line);
    }
}

/* Reads up to the body, whose start it leaves in `line`. */
static bool read_preamble(Rle *rle, Span *line, Error *error) {
    const char *header = NULL;
    rle_find_header(rle->reader->lines.rest, &header);
    while (lines_next_filled(&rle->reader->lines, line)) {
        *line = header ? rle_unquote(*line) : *line;
        if (span_starts_with(*line, "#")) {
            if (!read_hash_line(rle, *line, error)) {
                return false;
            }
        } else if (!header) {
            return true;
        } else if (header < line->data + line->size) {
            *line = span_from(*line, (size_t)(header - line->data));
            return read_header(rle, line, error);
        }
    }
    *line = rle->reader->lines.rest;
    return true;
}

bool rle_read(PatternReader *reader, Error *error) {
    Rle rle = {.reader = reader};
    const char *end = reader->lines.rest.data + reader->lines.rest.size;
    Span line;
    if (!read_preamble(&rle, &line, error)) {
        return false;
    }
    place(&rle);
    learn_symbols(&rle, (Span){line.data, (size_t)(end - line.data)});
    do {
        while (span_take(&line, ">")) {
        }
        if (!rle.ended && !span_starts_with(line, "#") && !read_body_line(&rle, &line, error)) {
            return false;
        }
        read_trailing_text(reader, line);
    } while (lines_next_filled(&reader->lines, &line));
    if (!rle.ended && (rle.count > 0 || rle.y - rle.top + 1 < rle.height)) {
        reader->context->warning = MESSAGE("the pattern ends early, so it may have been cut off");
    }
    return true;
}
