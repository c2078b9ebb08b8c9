/* Sizes as a source spells them: in running text, and as named constants. */
#pragma once

#include "core/formats/rotate/array/byte_array.h"

StatedNumber stated_number_of(Token token);

/* Consumes `text` up to the end of its next size, such as "16x32px" or "16 × 32". */
bool stated_size_take(Span *text, StatedSize *size);
/* Fills in the sides that `comment` gives as "width: 16", "Height = 32" or "7 pixels wide". */
void stated_size_find_labelled(Span comment, StatedSize *size);

/* `#define NAME 16`, or `NAME = 16`. */
typedef struct Constant {
    Span name;
    StatedNumber number;
} Constant;

typedef struct Constants {
    Constant *by_place;
    Constant *by_name;
    size_t count;
    size_t capacity;
} Constants;

/* It leaves the lists of `arrays` out. False if there is no memory; free it either way. */
bool constants_find(Span text, const ByteArrays *arrays, Constants *constants);
void constants_free(Constants *constants);

/* The value of a number or of a constant's name. */
StatedNumber constants_value(const Constants *constants, Token token);

enum { MOST_NAMED_SIZES = 64 };
/* The pairs near the array, such as LOGO_WIDTH and LOGO_HEIGHT, the nearest last. Returns how many. */
size_t constants_sizes(const Constants *constants, const ByteArray *array,
                       StatedSize sizes[MOST_NAMED_SIZES]);

/* An order for sorting names. */
int span_compare(Span one, Span other);
/* The next token outside the arrays' lists. A list counts as its first token, and makes `*next` go up by one.
 */
Token token_take_outside(Tokens *tokens, const ByteArrays *arrays, size_t *next);
