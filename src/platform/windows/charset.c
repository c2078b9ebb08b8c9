#include "platform/charset.h"

#include "platform/windows/win32.h"

#include <stdlib.h>

enum { UTF_16_LITTLE = 1200, UTF_16_BIG = 1201, GBK = 936, GB_18030 = 54936 };

/* Each of these fills `wide` from the first line of `rest`, and consumes it. It returns the number of units,
 * or 0 for bad bytes. */

static int take_utf16_line(Span *rest, bool big, wchar_t *wide) {
    int count = 0;
    while (rest->size >= 2 && (count == 0 || wide[count - 1] != L'\n')) {
        wide[count++] = (wchar_t)((uint8_t)rest->data[!big] << 8 | (uint8_t)rest->data[big]);
        *rest = span_from(*rest, 2);
    }
    return count;
}

static int take_line(Span *rest, UINT code_page, wchar_t *wide) {
    if (code_page == UTF_16_LITTLE || code_page == UTF_16_BIG) {
        return take_utf16_line(rest, code_page == UTF_16_BIG, wide);
    }
    const Span line = span_head(*rest, span_find(*rest, '\n') + 1);
    *rest = span_from(*rest, line.size);
    return MultiByteToWideChar(code_page, MB_ERR_INVALID_CHARS, line.data, (int)line.size, wide,
                               (int)line.size);
}

/* Wine has only the older part of GB 18030. */
static UINT code_page_of(Charset charset) {
    return charset.code_page == GB_18030 && !IsValidCodePage(GB_18030) ? GBK : charset.code_page;
}

/* It goes a line at a time, since Windows does not say where the bad bytes are. */
CharsetResult charset_convert(Span bytes, Charset charset, Buffer *text) {
    const UINT code_page = code_page_of(charset);
    wchar_t *wide = malloc((bytes.size + 1) * sizeof *wide);
    text->failed = text->failed || !wide;
    bool whole = true;
    while (wide && whole && bytes.size > 0) {
        const size_t before = text->size;
        const int count = take_line(&bytes, code_page, wide);
        whole = count > 0 && add_narrowed(wide, count, text);
        buffer_truncate(text, whole ? text->size : before);
    }
    free(wide);
    return whole ? CHARSET_CONVERTED : CHARSET_BAD_BYTES;
}

static void add_encoded(const wchar_t *wide, int count, UINT code_page, Buffer *bytes) {
    if (code_page == UTF_16_LITTLE || code_page == UTF_16_BIG) {
        for (int i = 0; i < 2 * count; i++) {
            buffer_add_byte(bytes, (char)(wide[i / 2] >> (i % 2 == (code_page == UTF_16_BIG) ? 0 : 8)));
        }
        return;
    }
    const int size = WideCharToMultiByte(code_page, 0, wide, count, NULL, 0, NULL, NULL);
    char *place = buffer_extend(bytes, (size_t)size);
    if (place) {
        WideCharToMultiByte(code_page, 0, wide, count, place, size, NULL, NULL);
    }
}

CharsetResult charset_convert_back(Span text, Charset charset, Buffer *bytes) {
    wchar_t *wide = malloc((text.size + 1) * sizeof *wide);
    bytes->failed = bytes->failed || !wide;
    if (wide) {
        add_encoded(wide, MultiByteToWideChar(CP_UTF8, 0, text.data, (int)text.size, wide, (int)text.size),
                    code_page_of(charset), bytes);
    }
    free(wide);
    return CHARSET_CONVERTED;
}
