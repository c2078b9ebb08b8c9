#include "platform/charset.h"

#include <errno.h>
#include <iconv.h>

/* Returns false at the first bytes that `converter` cannot read. */
static bool convert_all(iconv_t converter, Span bytes, Buffer *text) {
    char *input = (char *)bytes.data; /* iconv's prototype lacks the const */
    while (bytes.size > 0) {
        char chunk[4096];
        char *output = chunk;
        size_t room = sizeof chunk;
        const bool stuck =
            iconv(converter, &input, &bytes.size, &output, &room) == SIZE_MAX && errno != E2BIG;
        buffer_add(text, (Span){chunk, sizeof chunk - room});
        if (stuck) {
            return false;
        }
    }
    return true;
}

static CharsetResult convert(Span bytes, const char *from, const char *to, Buffer *text) {
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1) {
        return CHARSET_UNKNOWN;
    }
    const bool whole = convert_all(converter, bytes, text);
    iconv_close(converter);
    return whole ? CHARSET_CONVERTED : CHARSET_BAD_BYTES;
}

CharsetResult charset_convert(Span bytes, Charset charset, Buffer *text) {
    return convert(bytes, charset.name, "UTF-8", text);
}

CharsetResult charset_convert_back(Span text, Charset charset, Buffer *bytes) {
    return convert(text, "UTF-8", charset.name, bytes);
}
