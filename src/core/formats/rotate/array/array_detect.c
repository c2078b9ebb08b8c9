/* Telling a picture's bytes from the other lists that programs and pages hold. */
#include "core/formats/rotate/array/array_scan.h"

/* So many words in a row, or bytes of Chinese, are a sentence. So many bit patterns in a row are a picture.
 */
enum { SENTENCE_WORDS = 5, SENTENCE_BYTES = 18, PICTURE_BYTES = 4 };

typedef struct Evidence {
    bool has_width; /* the two names of an XBM */
    bool has_bits;
    bool has_picture;  /* a list that is bytes wherever it stands */
    bool has_patterns; /* a shorter list of bit patterns */
    bool has_decimals; /* a list of decimals that is not declared as bytes */
    bool has_prose;
    bool has_program; /* a function's body, or a matrix */
} Evidence;

typedef struct Detection {
    Token older;
    Token old;
    bool in_list;
    bool of_bytes;    /* the present statement names a byte type */
    int64_t patterns; /* these three count the present run */
    int64_t words;
    int64_t foreign_bytes;
    Evidence evidence;
} Detection;

static bool is_qualifier(Token token) {
    static const char *const names[] = {"static", "const", "constexpr", "extern", "volatile", "unsigned",
                                        "signed", "long",  "int",       "code",   "final",    "PROGMEM"};
    bool found = token_type_bits(token) > 0;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        found = found || span_equals(token.text, names[i]);
    }
    return found;
}

static void note_prose(Detection *state, Token token) {
    const bool is_word = token.kind == TOKEN_NAME && state->old.kind != TOKEN_END;
    const bool same_line = is_word && token.text.data == state->old.text.data + state->old.text.size + 1 &&
                           token.text.data[-1] == ' ';
    state->words = same_line ? state->words + !is_qualifier(token) : 0;
    state->foreign_bytes = (uint8_t)token.text.data[0] >= 0x80 ? state->foreign_bytes + 1 : 0;
    state->evidence.has_prose |= state->words >= SENTENCE_WORDS || state->foreign_bytes >= SENTENCE_BYTES;
}

/* `{0}` only clears an array. */
static bool starts_decimals(const Detection *state, Token token, Tokens rest) {
    const bool starts = state->older.kind == TOKEN_END;
    return token_is_number(token) && token_is(state->old, '{') &&
           (starts ||
            (token_is(state->older, '=') && (token.value != 0 || !token_is(token_peek(rest), '}'))));
}

static void note_lists(Detection *state, Token token, Tokens rest) {
    Evidence *evidence = &state->evidence;
    const Token old = state->old;
    const bool starts = state->older.kind == TOKEN_END;
    const bool listed =
        old.kind == TOKEN_BITS && (state->in_list || starts) &&
        (token_is(token, ',') || token_is(token, '}') || (token_closes(token) && state->patterns > 0));
    const bool dump = starts && old.kind == TOKEN_BITS && token.kind == TOKEN_BITS && old.text.data[0] == '0';
    const bool decimals = starts_decimals(state, token, rest);
    state->patterns = listed ? state->patterns + 1 : token.kind == TOKEN_BITS ? state->patterns : 0;
    evidence->has_patterns |= listed;
    evidence->has_decimals |= decimals;
    evidence->has_picture |=
        dump || state->patterns >= PICTURE_BYTES || ((listed || decimals) && (starts || state->of_bytes));
    evidence->has_program |= token_is(token, '{') && (token_is(old, ')') || token_is(old, '{'));
    state->in_list |=
        token_is(token, '{') || token_is(token, '[') ||
        (token_is(token, '(') && (token_is(old, '=') || old.kind == TOKEN_END || token_is(old, '(')));
}

/* Python's `b'\x00'` and `bytes([24, 60])`, Go's `[]byte{24, 60}`, Rust's `[u8; 2] = [24, 60]`, and `DB 18H`.
 */
static void note_other_languages(Detection *state, Token token, Tokens rest) {
    const Token old = state->old;
    const Token older = state->older;
    const bool is_escape = token.kind == TOKEN_BITS && span_starts_with(token.text, "\\x");
    const bool is_bytes =
        token.kind == TOKEN_BYTES_START && token_is(old, '(') && token_type_bits(older) == 8;
    const bool is_data = older.kind == TOKEN_DATA && (token_is(token, ',') || token.kind == TOKEN_BITS);
    const bool is_listed =
        state->of_bytes && token_is_number(token) &&
        ((token_is(old, '{') && token_type_bits(older) == 8) ||
         (token_is(old, '(') && token_is(older, '(')) ||
         (token_is(old, '[') && (token_is(older, '(') || token_is(older, '=') || token_is(older, '&')))) &&
        token_is(token_peek(rest), ',');
    state->evidence.has_picture |=
        is_escape || is_bytes || is_data || is_listed || (old.kind == TOKEN_DATA && token.kind == TOKEN_BITS);
}

static void note_names(Detection *state, Token token) {
    const Token old = state->old;
    state->evidence.has_width |= token.kind == TOKEN_DECIMAL && span_ends_with_folded(old.text, "_width");
    state->evidence.has_bits |=
        token_is(token, '[') && old.kind == TOKEN_NAME && span_ends_with_folded(old.text, "_bits");
    const bool names_bytes = token.kind == TOKEN_NAME &&
                             (token_type_bits(token) == 8 || span_ends_with_folded(token.text, "PROGMEM"));
    const bool ends_bytes = (token_is(token, ';') && token_type_bits(old) == 0) ||
                            span_equals(token.text, "int") || (token_is(token, '{') && token_is(old, ')'));
    state->of_bytes = (state->of_bytes && !ends_bytes) || names_bytes;
}

Format byte_array_detect(Span text) {
    if (span_find_any(text, "0123456789") == text.size) {
        return FORMAT_TEXT; /* a large drawing need not be cut into tokens */
    }
    Detection state = {.older.kind = TOKEN_END, .old.kind = TOKEN_END};
    const Evidence *evidence = &state.evidence;
    Tokens tokens = {.rest = text};
    for (Token token = token_take_code(&tokens); token.kind != TOKEN_END && !evidence->has_picture;
         token = token_take_code(&tokens)) {
        note_names(&state, token);
        note_prose(&state, token);
        note_lists(&state, token, tokens);
        note_other_languages(&state, token, tokens);
        state.older = state.old;
        state.old = token;
    }
    const bool stands_alone = evidence->has_patterns || (evidence->has_decimals && !evidence->has_program);
    if (evidence->has_picture || (stands_alone && !evidence->has_prose)) {
        return evidence->has_width && evidence->has_bits ? FORMAT_XBM : FORMAT_BYTE_ARRAY;
    }
    return evidence->has_patterns || evidence->has_decimals ? FORMAT_PAGE : FORMAT_TEXT;
}
