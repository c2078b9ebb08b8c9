#include "core/formats/matrix/brackets.h"

#include "core/formats/source_text.h"

#include <string.h>

#define OPENINGS "[{("
#define CLOSINGS "]})"

typedef struct BracketWalk {
    Span text;
    Span rest;
    MatrixCells *cells;
} BracketWalk;

static bool starts_with_any(Span text, const char *bytes) {
    return text.size > 0 && text.data[0] != '\0' && strchr(bytes, text.data[0]) != NULL;
}

/* Blanks, comments, and the `vec!` that Rust puts before a bracket. */
static size_t filler_size(Span text) {
    switch (text.size > 0 ? text.data[0] : '\0') {
    case ' ':
    case '\t':
    case '\n': return 1;
    case '/': return source_comment_size(text);
    case '#': return span_find(text, '\n');
    case 'v': return span_starts_with(text, "vec!") ? 4 : 0;
    default: return 0;
    }
}

static Span skip_filler(Span text) {
    for (size_t size = filler_size(text); size > 0; size = filler_size(text)) {
        text = span_from(text, size);
    }
    return text;
}

/* What follows the quotes and punctuation that may close a matrix. */
static Span skip_trailer(Span text) {
    static const char *const marks[] = {",", ";", "\"", "'", "`", ")", "，", "；", "”", "’"};
    for (size_t i = 0; i < COUNT_OF(marks);) {
        text = skip_filler(text);
        i = span_take(&text, marks[i]) ? 0 : i + 1;
    }
    return text;
}

/* Tells `board = []` from the brackets of `int board[]` or of a drawing. */
static bool is_label(Span before) {
    static const char *const endings[] = {"=", ":", "：", "\"", "'", "`", "“", "‘", "("};
    before = span_trim_right(before);
    bool found = before.size == 0;
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        found = found || span_ends_with_folded(before, endings[i]);
    }
    return found;
}

bool matrix_brackets_resemble(Span text) {
    text = span_trim(text);
    return span_starts_with(text, "[") && span_ends_with_folded(text, "]") &&
           span_find(text, ',') < text.size;
}

/* Parentheses hold much else, as in `array([[`, so they count only around a row such as `(0, 1)`. */
static bool starts_rows(Span outer, Span inside, bool labelled) {
    const Span first = skip_filler(span_from(inside, 1));
    if (span_starts_with(inside, "(")) {
        Span after = first;
        int64_t number = 0;
        return span_take_integer(&after, &number) && span_take(&after, ",");
    }
    return outer.data[0] != '(' && starts_with_any(inside, "[{") &&
           ((matrix_starts_cell(first) && !(inside.data[0] == '{' && first.data[0] == '"')) ||
            (labelled && starts_with_any(first, "]}")));
}

/* The text from the matrix's outer bracket on; empty if there is no matrix. */
static Span find_matrix(Span text) {
    Span empty_matrix = {0};
    Span after_empty = {0};
    for (Span rest = text; rest.size > 0;) {
        if (rest.data[0] != '[' && rest.data[0] != '{' && rest.data[0] != '(') {
            rest = (Span){rest.data + 1, rest.size - 1};
            continue;
        }
        const bool labelled = is_label(span_head(text, text.size - rest.size));
        const Span inside = skip_filler(span_from(rest, 1));
        if (starts_rows(rest, inside, labelled)) {
            return rest;
        }
        if (labelled && rest.data[0] != '(' && starts_with_any(inside, "]}")) {
            empty_matrix = rest;
            after_empty = span_from(inside, 1);
        }
        rest = inside;
    }
    return skip_trailer(after_empty).size == 0 ? empty_matrix : (Span){0};
}

bool matrix_brackets_detect(Span text) {
    return find_matrix(text).size > 0;
}

static int64_t current_line(const BracketWalk *walk) {
    return source_line_of(walk->text, walk->rest);
}

static bool fail_expecting(const BracketWalk *walk, MessageId expected, Error *error) {
    if (walk->rest.size == 0) {
        return FAIL_AT(error, current_line(walk), "found the end of the text; expected {0}",
                       argument_phrase(expected));
    }
    return FAIL_AT(error, current_line(walk), "found \"{0}\"; expected {1}", source_word(walk->rest),
                   argument_phrase(expected));
}

static void advance(BracketWalk *walk, size_t count) {
    walk->rest = skip_filler(span_from(walk->rest, count));
}

static void skip_comma(BracketWalk *walk) {
    advance(walk, 0);
    if (span_take(&walk->rest, ",") || span_take(&walk->rest, "，")) {
        advance(walk, 0);
    }
}

static Span cell_word(Span rest) {
    size_t size = 1;
    for (; size < rest.size; size++) {
        const char byte = rest.data[size];
        if (byte == ',' || (!ascii_is_digit(byte) &&
                            starts_with_any(span_from(rest, size), " \t\n;/#\xEF" OPENINGS CLOSINGS))) {
            break;
        }
    }
    return span_head(rest, rest.data[0] == ',' ? 1 : size);
}

static bool take_cell(BracketWalk *walk, Error *error) {
    if (walk->rest.size == 0) {
        return fail_expecting(walk, PHRASE("a whole number or the end of the row"), error);
    }
    const Span word = cell_word(walk->rest);
    if (!matrix_cells_add(walk->cells, word, error)) {
        return error_at_line(error, current_line(walk));
    }
    walk->rest = span_from(walk->rest, word.size);
    return true;
}

static bool walk_row(BracketWalk *walk, Error *error) {
    if (!starts_with_any(walk->rest, OPENINGS)) {
        return fail_expecting(walk, PHRASE("a row in brackets or the end of the matrix"), error);
    }
    const Span start = walk->rest;
    for (advance(walk, 1); !starts_with_any(walk->rest, CLOSINGS); skip_comma(walk)) {
        if (!take_cell(walk, error)) {
            return false;
        }
    }
    walk->rest = span_from(walk->rest, 1);
    return matrix_cells_end_row(walk->cells, error) ||
           error_at_line(error, source_line_of(walk->text, start));
}

/* Words may follow, as in `, dtype=uint8)` or the rest of a JSON object. More cells may not, nor what changes
 * the matrix, as `* 3` and `.T` do. */
static bool check_end(BracketWalk *walk, Error *error) {
    const Span rest = skip_trailer(walk->rest);
    const Span second = find_matrix(rest);
    if (second.size > 0) {
        return FAIL_AT(error, source_line_of(walk->text, second), "found a second matrix; expected only one");
    }
    walk->rest = rest;
    const bool is_member = rest.size > 1 && rest.data[0] == '.' && ascii_is_letter(rest.data[1]);
    return !(is_member || matrix_starts_cell(rest) || starts_with_any(rest, "*+[{(")) ||
           fail_expecting(walk, PHRASE("nothing after the matrix"), error);
}

bool matrix_brackets_walk(Span text, MatrixCells *cells, MatrixLayout *layout, Error *error) {
    const Span found = find_matrix(text);
    const Span start = found.size > 0 ? found : span_trim_left(text);
    BracketWalk walk = {text, start, cells};
    if (found.size == 0 && !matrix_brackets_resemble(text)) {
        return fail_expecting(&walk, PHRASE("a matrix such as [[0,1],[1,1]]"), error);
    }
    for (advance(&walk, 1); !starts_with_any(walk.rest, CLOSINGS); skip_comma(&walk)) {
        if (!walk_row(&walk, error)) {
            return false;
        }
    }
    *layout = span_find(start, '\n') > start.size - walk.rest.size ? MATRIX_ONE_LINE : MATRIX_ROW_PER_LINE;
    walk.rest = span_from(walk.rest, 1);
    return check_end(&walk, error);
}

/* The text after the bracket that closes the one it starts with. */
static Span skip_brackets(Span text) {
    size_t end = 0;
    for (int64_t depth = 0; end < text.size && (end == 0 || depth > 0); end++) {
        const char byte = text.data[end];
        depth +=
            ((byte == '[') | (byte == '{') | (byte == '(')) - ((byte == ']') | (byte == '}') | (byte == ')'));
    }
    return span_from(text, end);
}

/* In a program it may be a table of offsets, and not the board that the user has in mind. */
Message matrix_brackets_notice(Span text) {
    const Span start = find_matrix(text);
    const Span after = skip_brackets(start);
    const Span later_lines = skip_trailer(span_from(after, span_find(after, '\n')));
    const bool is_json =
        starts_with_any(span_trim_left(text), "[{") && start.size < span_trim_left(text).size;
    return later_lines.size == 0 || is_json
               ? (Message){0}
               : MESSAGE("The matrix on line {0} was taken, and the text around it left out.",
                         source_line_of(text, start));
}
