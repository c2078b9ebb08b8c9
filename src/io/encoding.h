/* Text as people save it, to the one form that the parsers read. */
#pragma once

#include "core/base/error.h"

typedef enum Encoding {
    ENCODING_UTF_8,
    ENCODING_UTF_16_LITTLE,
    ENCODING_UTF_16_BIG,
    ENCODING_LATIN_1,
    ENCODING_GBK,
} Encoding;

/* Answers ENCODING_LATIN_1 for whatever is not Unicode. */
Encoding encoding_detect(Span bytes);

/* Fills an empty `text` with tidied UTF-8. Fails on bytes that do not belong to `encoding`. */
bool encoding_convert(Span bytes, Encoding encoding, Buffer *text, Error *error);

/* In place, on valid UTF-8: line ends become LF and odd spaces plain ones; invisible marks go. */
void encoding_tidy(Buffer *text);
/* Consumes and returns the start of `rest` that tidying would make `size` bytes long. */
Span encoding_take_untidied(Span *rest, size_t size);

/* To UTF-8 and back, with nothing tidied. Both append. */
bool encoding_decode(Span bytes, Encoding encoding, Buffer *text, Error *error);
bool encoding_encode(Span text, Encoding encoding, Buffer *bytes, Error *error);
