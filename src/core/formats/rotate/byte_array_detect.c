/* Telling a picture's bytes from the other lists that programs and pages hold. */
#include "core/formats/rotate/byte_array.h"
#include "core/formats/rotate/c_tokens.h"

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

static bool is_qualifier(Span name) {
    static const char *const names[] = {"static", "const", "constexpr", "extern", "volatile", "unsigned",
                                        "signed", "long",  "int",       "code",   "final",    "PROGMEM"};
    bool found = token_is_byte_type(name);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        found = found || span_equals(name, names[i]);
    }
    return found;
}

static void note_prose(Detection *state, Token token) {
    const bool is_word = token.kind == TOKEN_NAME && state->old.kind != TOKEN_END;
    const bool same_line = is_word && token.text.data == state->old.text.data + state->old.text.size + 1 &&
                           token.text.data[-1] == ' ';
    state->words = same_line ? state->words + !is_qualifier(token.text) : 0;
    state->foreign_bytes = (uint8_t)token.text.data[0] >= 0x80 ? state->foreign_bytes + 1 : 0;
    state->evidence.has_prose |= state->words >= SENTENCE_WORDS || state->foreign_bytes >= SENTENCE_BYTES;
}

/* `{0}` only clears an array. */
static bool starts_decimals(const Detection *state, Token token, Span rest) {
    const bool starts = state->older.kind == TOKEN_END;
    return token_is_number(token) && token_is(state->old, '{') &&
           (starts ||
            (token_is(state->older, '=') && (token.value != 0 || !token_is(token_take_code(&rest), '}'))));
}

static void note_lists(Detection *state, Token token, Span rest) {
    Evidence *evidence = &state->evidence;
    const Token old = state->old;
    const bool starts = state->older.kind == TOKEN_END;
    const bool listed = old.kind == TOKEN_BITS && (state->in_list || starts) &&
                        (token_is(token, ',') || token_is(token, '}'));
    const bool dump = starts && old.kind == TOKEN_BITS && token.kind == TOKEN_BITS && old.text.data[0] == '0';
    const bool decimals = starts_decimals(state, token, rest);
    state->patterns = listed ? state->patterns + 1 : token.kind == TOKEN_BITS ? state->patterns : 0;
    evidence->has_patterns |= listed;
    evidence->has_decimals |= decimals;
    evidence->has_picture |=
        dump || state->patterns >= PICTURE_BYTES || ((listed || decimals) && (starts || state->of_bytes));
    evidence->has_program |= token_is(token, '{') && (token_is(old, ')') || token_is(old, '{'));
    state->in_list |= token_is(token, '{') || token_is(token, '[');
}

static void note_names(Detection *state, Token token) {
    const Token old = state->old;
    state->evidence.has_width |= token.kind == TOKEN_DECIMAL && span_ends_with_folded(old.text, "_width");
    state->evidence.has_bits |=
        token_is(token, '[') && old.kind == TOKEN_NAME && span_ends_with_folded(old.text, "_bits");
    const bool names_bytes = token.kind == TOKEN_NAME &&
                             (token_is_byte_type(token.text) || span_ends_with_folded(token.text, "PROGMEM"));
    const bool ends_bytes = token_is(token, ';') || span_equals(token.text, "int") ||
                            (token_is(token, '{') && token_is(old, ')'));
    state->of_bytes = (state->of_bytes && !ends_bytes) || names_bytes;
}

Format byte_array_detect(Span text) {
    if (span_find_any(text, "0123456789") == text.size) {
        return FORMAT_TEXT; /* a large drawing need not be cut into tokens */
    }
    Detection state = {.older.kind = TOKEN_END, .old.kind = TOKEN_END};
    const Evidence *evidence = &state.evidence;
    for (Token token = token_take_code(&text); token.kind != TOKEN_END && !evidence->has_picture;
         token = token_take_code(&text)) {
        note_names(&state, token);
        note_prose(&state, token);
        note_lists(&state, token, text);
        state.older = state.old;
        state.old = token;
    }
    const bool stands_alone = evidence->has_patterns || (evidence->has_decimals && !evidence->has_program);
    if (evidence->has_picture || (stands_alone && !evidence->has_prose)) {
        return evidence->has_width && evidence->has_bits ? FORMAT_XBM : FORMAT_BYTE_ARRAY;
    }
    return evidence->has_patterns || evidence->has_decimals ? FORMAT_PAGE : FORMAT_TEXT;
}
