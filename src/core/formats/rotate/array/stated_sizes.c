#include "core/formats/rotate/array/stated_sizes.h"

#include <string.h>

enum { CONSTANTS_BEFORE = 56, CONSTANTS_AFTER = MOST_NAMED_SIZES - CONSTANTS_BEFORE };

StatedNumber stated_number_of(Token token) {
    return token_is_number(token) ? (StatedNumber){(int32_t)MIN(token.value, INT32_MAX), token.text}
                                  : (StatedNumber){0};
}

static bool take_number(Span *rest, StatedNumber *number) {
    const Span start = span_trim_left(*rest);
    int64_t value = 0;
    if (start.size == 0 || !ascii_is_digit(start.data[0]) || !span_take_integer(rest, &value)) {
        return false;
    }
    *number = (StatedNumber){(int32_t)MIN(value, INT32_MAX), span_head(start, start.size - rest->size)};
    return true;
}

/* A width of 0 is the start of a hexadecimal number. */
bool stated_size_take(Span *text, StatedSize *size) {
    while (text->size > 0) {
        if (!ascii_is_digit(text->data[0]) || !take_number(text, &size->width)) {
            *text = span_from(*text, 1);
        } else if ((span_take_times(text) || span_take(text, "*")) && take_number(text, &size->height) &&
                   size->width.value > 0 && size->height.value > 0) {
            return true;
        }
    }
    return false;
}

static void find_side(Span comment, const char *label, const char *unit, StatedNumber *side) {
    for (size_t i = 0; i < comment.size; i++) {
        Span rest = span_from(comment, i);
        StatedNumber number = {0};
        const bool starts_number = ascii_is_digit(rest.data[0]) && (i == 0 || !ascii_is_digit(rest.data[-1]));
        const bool found = starts_number
                               ? take_number(&rest, &number) && span_take_folded(&rest, unit)
                               : ascii_lower(rest.data[0]) == label[0] && span_take_folded(&rest, label) &&
                                     (span_take(&rest, ":") || span_take(&rest, "=")) &&
                                     take_number(&rest, &number);
        if (found) {
            *side = number;
            return;
        }
    }
}

void stated_size_find_labelled(Span comment, StatedSize *size) {
    find_side(comment, "width", "pixels wide", &size->width);
    find_side(comment, "height", "pixels high", &size->height);
}

int span_compare(Span one, Span other) {
    return one.size != other.size ? (one.size > other.size) - (one.size < other.size)
           : one.size > 0         ? memcmp(one.data, other.data, one.size)
                                  : 0;
}

static int compare_names(const void *one, const void *other) {
    return span_compare(((const Constant *)one)->name, ((const Constant *)other)->name);
}

Token token_take_outside(Tokens *tokens, const ByteArrays *arrays, size_t *next) {
    Token token = token_take(tokens);
    if (*next < arrays->count && token.kind != TOKEN_END &&
        token.text.data >= arrays->items[*next].text.data) {
        const size_t end = span_through(tokens->rest, arrays->items[(*next)++].text).size;
        *tokens = (Tokens){span_from(tokens->rest, end <= tokens->rest.size ? end : 0), .previous = '}'};
        token.kind = TOKEN_STRING;
    }
    return token;
}

/* After the name. It passes over Rust's `: u32` and MicroPython's `const(`, and takes no part of an
 * expression. */
static Token value_after(Tokens ahead, bool is_macro) {
    Token token = token_take(&ahead);
    if (token_is(token, ':') && token_take(&ahead).kind == TOKEN_NAME) {
        token = token_take(&ahead);
    }
    if (!is_macro && !token_is(token, '=')) {
        return (Token){0};
    }
    token = is_macro ? token : token_take(&ahead);
    token = span_equals(token.text, "const") ? token_take(&ahead) : token;
    token = token_is(token, '(') ? token_take(&ahead) : token;
    const Token next = token_take(&ahead);
    const bool is_whole = next.starts_line || next.kind != TOKEN_OTHER || token_is(next, ';') ||
                          token_is(next, ',') || token_closes(next);
    return is_whole ? token : (Token){0};
}

bool constants_find(Span text, const ByteArrays *arrays, Constants *constants) {
    Tokens tokens = {.rest = text};
    size_t next = 0;
    Token old = {0};
    for (Token token; (token = token_take_outside(&tokens, arrays, &next)).kind != TOKEN_END; old = token) {
        const bool is_name = token.kind == TOKEN_NAME && !token_is(old, '.');
        const Token value = is_name ? value_after(tokens, span_equals(old.text, "define")) : (Token){0};
        if (token_is_number(value)) {
            if (!ARRAY_RESERVE(constants->by_place, constants->capacity, constants->count + 1)) {
                return false;
            }
            constants->by_place[constants->count++] = (Constant){token.text, stated_number_of(value)};
        }
    }
    constants->by_name = malloc((constants->count + 1) * sizeof(Constant));
    if (constants->by_name && constants->count > 0) {
        memcpy(constants->by_name, constants->by_place, constants->count * sizeof(Constant));
        qsort(constants->by_name, constants->count, sizeof(Constant), compare_names);
    }
    return constants->by_name != NULL;
}

void constants_free(Constants *constants) {
    free(constants->by_place);
    free(constants->by_name);
}

/* The screen keeps its size when a picture that fills it is turned. */
static StatedNumber number_of(const Constant *constant) {
    static const char *const screens[] = {"screen_", "display_", "oled_", "lcd_", "tft_", "epd_"};
    StatedNumber number = constant->number;
    for (size_t i = 0; i < COUNT_OF(screens); i++) {
        Span rest = constant->name;
        const bool is_screen = span_take_folded(&rest, screens[i]) && span_find(rest, '_') == rest.size;
        number.text.size = is_screen ? 0 : number.text.size;
    }
    return number;
}

StatedNumber constants_value(const Constants *constants, Token token) {
    if (token.kind != TOKEN_NAME) {
        return stated_number_of(token);
    }
    const Constant *found = bsearch(&(Constant){.name = token.text}, constants->by_name, constants->count,
                                    sizeof *found, compare_names);
    const Constant *end = constants->by_name + constants->count;
    const bool is_only = found && (found == constants->by_name || compare_names(found - 1, found) != 0) &&
                         (found + 1 == end || compare_names(found + 1, found) != 0);
    return is_only ? number_of(found) : (StatedNumber){0};
}

static bool drop_side(Span *name, const char *word, const char *letter) {
    const bool dropped = span_drop_suffix(name, word) || span_drop_suffix(name, letter);
    span_drop_suffix(name, "_");
    return dropped;
}

/* The height that stands next to this width, with the same start to its name. */
static const Constant *height_beside(const Constants *constants, size_t width, Span prefix) {
    for (size_t i = width - MIN(width, 2); i < MIN(width + 3, constants->count); i++) {
        Span name = constants->by_place[i].name;
        if (drop_side(&name, "height", "_h") && spans_equal_folded(name, prefix)) {
            return &constants->by_place[i];
        }
    }
    return NULL;
}

static size_t count_before(const Constants *constants, const char *place) {
    size_t low = 0;
    for (size_t high = constants->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        const bool is_before = constants->by_place[middle].name.data < place;
        *(is_before ? &low : &high) = middle + is_before;
    }
    return low;
}

size_t constants_sizes(const Constants *constants, const ByteArray *array,
                       StatedSize sizes[MOST_NAMED_SIZES]) {
    const size_t before = count_before(constants, array->text.data);
    const size_t first = before - MIN(before, CONSTANTS_BEFORE);
    const size_t after = MIN(constants->count - before, CONSTANTS_AFTER);
    size_t count = 0;
    for (size_t step = 0; step < after + before - first; step++) {
        const size_t i = step < after ? before + after - 1 - step : first + step - after;
        Span prefix = constants->by_place[i].name;
        const Constant *height =
            drop_side(&prefix, "width", "_w") ? height_beside(constants, i, prefix) : NULL;
        if (height) {
            const bool is_own =
                prefix.size > 0 && spans_equal_folded(span_head(array->name, prefix.size), prefix);
            sizes[count++] = (StatedSize){number_of(&constants->by_place[i]), number_of(height),
                                          .origin = is_own ? SIZE_IN_CONSTANTS : SIZE_NEARBY};
        }
    }
    return count;
}
