/* The system's own conversion of text to UTF-8, and back. */
#pragma once

#include "core/base/error.h"

typedef struct Charset {
    const char *name;   /* as iconv knows it */
    uint32_t code_page; /* as Windows does */
} Charset;

typedef enum CharsetResult { CHARSET_CONVERTED, CHARSET_BAD_BYTES, CHARSET_UNKNOWN } CharsetResult;

/* After bad bytes, it has appended all the lines before theirs. */
CharsetResult charset_convert(Span bytes, Charset charset, Buffer *text);
/* For text that came from that charset. */
CharsetResult charset_convert_back(Span text, Charset charset, Buffer *bytes);
