/* Catagolue's codes: bands five rows high, with a character for each column. */
#include "core/formats/life/reader.h"
#include "core/life/analysis/apgcode.h"

enum { TWO_BLANKS = 32, THREE_BLANKS, MANY_BLANKS, NEXT_BAND };

static bool take_digit(Span *rest, size_t *digit, Error *error) {
    if (rest->size == 0) {
        return FAIL(error, "the apgcode ends after y; expected a digit or a letter");
    }
    *digit = (size_t)ascii_digit_value(rest->data[0]);
    const Codepoint found = utf8_take(rest);
    if (found == '_') {
        return FAIL(error, "this apgcode has more than two states, which is not supported");
    }
    return *digit != ASCII_NO_DIGIT ||
           FAIL(error, "found {0} in an apgcode; expected a digit or a letter", argument_character(found));
}

static bool add_column(PatternReader *reader, size_t cells, int64_t x, int64_t y, Error *error) {
    for (int32_t row = 0; row < APGCODE_BAND_HEIGHT; row++) {
        if (!tree_builder_add(reader->builder, x, y + row, cells >> row & 1, error)) {
            return false;
        }
    }
    return true;
}

static bool read_bands(PatternReader *reader, Span rest, Error *error) {
    for (int64_t x = 0, y = 0; rest.size > 0;) {
        size_t digit = 0;
        size_t more = 0;
        if (!take_digit(&rest, &digit, error) || (digit == MANY_BLANKS && !take_digit(&rest, &more, error)) ||
            (digit < TWO_BLANKS && !add_column(reader, digit, x, y, error))) {
            return false;
        }
        x += digit < TWO_BLANKS ? 1 : (int64_t)(2 + digit - TWO_BLANKS + more);
        if (digit == NEXT_BAND) {
            x = 0;
            y += APGCODE_BAND_HEIGHT;
        }
    }
    return true;
}

bool apgcode_read(PatternReader *reader, Error *error) {
    Span line = {0};
    lines_next_filled(&reader->lines, &line);
    return read_bands(reader, span_from(line, span_find(line, '_') + 1), error) &&
           (!lines_next_filled(&reader->lines, &line) ||
            FAIL(error, "found \"{0}\" after the apgcode; expected nothing more", utf8_head(line, 40)));
}
