#include "core/formats/matrix/cells.h"

enum { LONGEST_QUOTED = 40 };

/* Past every 64-bit value, and small enough to be multiplied by ten. */
#define SATURATED ((Int128)1 << 100)

static bool is_quote(char byte) {
    return byte == '"' || byte == '\'';
}

/* True for a minus, which web pages write as U+2212. */
static bool take_sign(Span *rest) {
    return !span_take(rest, "+") && (span_take(rest, "-") || span_take(rest, "−"));
}

bool matrix_starts_cell(Span text) {
    text = span_from(text, text.size > 0 && is_quote(text.data[0]));
    if (span_starts_with_folded(text, "true") || span_starts_with_folded(text, "false")) {
        return true;
    }
    take_sign(&text);
    return text.size > 0 && ascii_is_digit(text.data[0]);
}

/* A number is `digits` times ten to the `exponent`. Zeros at the end of the digits count in the exponent. */
typedef struct Decimal {
    Int128 digits;
    int64_t exponent;
} Decimal;

static Int128 scaled(Int128 digits, int64_t exponent) {
    for (; exponent > 0 && digits > 0 && digits < SATURATED; exponent--) {
        digits *= 10;
    }
    return MIN(digits, SATURATED);
}

static int64_t take_digits(Span *rest, Decimal *number) {
    size_t count = 0;
    for (; count < rest->size && ascii_is_digit(rest->data[count]); count++) {
        number->exponent++;
        if (rest->data[count] != '0') {
            *number = (Decimal){scaled(number->digits, number->exponent) + (rest->data[count] - '0'), 0};
        }
    }
    *rest = span_from(*rest, count);
    return (int64_t)count;
}

static bool parse_whole(Span word, Int128 *value) {
    const bool negative = take_sign(&word);
    Decimal number = {0};
    int64_t power = 0;
    if (take_digits(&word, &number) == 0) {
        return false;
    }
    const int64_t decimals = span_take(&word, ".") ? take_digits(&word, &number) : 0;
    if (word.size > 0 &&
        !(ascii_lower(word.data[0]) == 'e' && span_to_integer(span_from(word, 1), -999, 999, &power))) {
        return false;
    }
    number.exponent += power - decimals;
    *value = scaled(number.digits, number.exponent) * (negative ? -1 : 1);
    return number.digits == 0 || number.exponent >= 0;
}

static bool parse_cell(Span word, Int128 *value) {
    if (word.size > 2 && is_quote(word.data[0]) && word.data[word.size - 1] == word.data[0]) {
        word = (Span){word.data + 1, word.size - 2};
    }
    if (word.size == 1) {
        *value = word.data[0] - '0';
        return ascii_is_digit(word.data[0]);
    }
    if (parse_whole(word, value)) {
        return true;
    }
    *value = span_equals_folded(word, "true");
    return *value || span_equals_folded(word, "false");
}

static bool fail_expecting(Span word, MessageId expected, Error *error) {
    return FAIL(error, "found \"{0}\"; expected {1}", utf8_head(word, LONGEST_QUOTED),
                argument_phrase(expected));
}

bool matrix_cells_add(MatrixCells *cells, Span word, Error *error) {
    Int128 value = 0;
    if (!parse_cell(word, &value)) {
        return fail_expecting(word, PHRASE("a whole number or the end of the row"), error);
    }
    if (cells->only_bits && (Uint128)value > 1) {
        cells->met_other_value = true;
        return fail_expecting(word, PHRASE("0 or 1"), error);
    }
    if (value < INT64_MIN || value > INT64_MAX) {
        return fail_expecting(word, PHRASE("a number that fits in 64 bits"), error);
    }
    if (MAX(cells->row_count, cells->height) == cells->side_limit) {
        return FAIL(error, "the matrix is larger than the limit of {0:,} cells a side", cells->side_limit);
    }
    if (cells->bits) {
        bit_grid_set(cells->bits, cells->row_count, cells->height, value != 0);
    } else if (cells->values) {
        value_grid_row(cells->values, cells->height)[cells->row_count] = (int64_t)value;
    }
    cells->row_count++;
    return true;
}

bool matrix_cells_end_row(MatrixCells *cells, Error *error) {
    if (cells->height == cells->side_limit) {
        return FAIL(error, "the matrix is larger than the limit of {0:,} cells a side", cells->side_limit);
    }
    if (cells->height > 0 && cells->row_count != cells->width) {
        return FAIL(error, "row {0} has {1} {1|value|values}; expected {2}, as in the first row",
                    cells->height + 1, cells->row_count, cells->width);
    }
    cells->width = cells->row_count;
    cells->row_count = 0;
    cells->height++;
    return true;
}
