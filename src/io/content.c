#include "io/content.h"

#include "core/formats/detect/detect.h"
#include "io/encoding.h"
#include "io/gzip.h"
#include "platform/file.h"

/* Text that is not Unicode is Latin-1 in a Life pattern and GBK elsewhere: the bytes cannot tell. */
static bool decode_legacy(Span bytes, Buffer *text, Error *error) {
    if (!encoding_convert(bytes, ENCODING_LATIN_1, text, error)) {
        return false;
    }
    if (format_is_life_pattern(format_detect_text(buffer_span(text)))) {
        return true;
    }
    Buffer chinese = {0};
    if (!encoding_convert(bytes, ENCODING_GBK, &chinese, error)) {
        buffer_free(&chinese);
        return error->kind != ERROR_MEMORY;
    }
    buffer_free(text);
    *text = chinese;
    return true;
}

static bool decode_text(Buffer *data, Error *error) {
    const Span bytes = buffer_span(data);
    const Encoding encoding = encoding_detect(bytes);
    if (encoding == ENCODING_UTF_8) {
        encoding_tidy(data);
        return true;
    }
    Buffer text = {0};
    const bool done = encoding == ENCODING_LATIN_1 ? decode_legacy(bytes, &text, error)
                                                   : encoding_convert(bytes, encoding, &text, error);
    buffer_free(data);
    *data = text;
    return done;
}

static bool unpack(Buffer *data, const Host *host, Error *error) {
    Buffer packed = *data;
    *data = (Buffer){0};
    const bool done = gzip_expand(buffer_span(&packed), CONTENT_LIMIT, host, data, error);
    buffer_free(&packed);
    return done;
}

static bool recognise(Content *content, const Host *host, Error *error) {
    if (gzip_detect(buffer_span(&content->data)) && !unpack(&content->data, host, error)) {
        return false;
    }
    content->format = format_detect_binary(buffer_span(&content->data));
    if (content->format != FORMAT_TEXT) {
        return true;
    }
    if (!decode_text(&content->data, error)) {
        return false;
    }
    content->format = format_detect_text(buffer_span(&content->data));
    return true;
}

/* Hands `read` over to `content` if all is well, and frees it if not. */
static bool finish(bool filled, Content *read, const Host *host, Content *content, Error *error) {
    if (!filled || !recognise(read, host, error)) {
        content_free(read);
        return false;
    }
    *content = *read;
    return true;
}

bool content_load(const char *path, const Host *host, Content *content, Error *error) {
    Content read = {0};
    return finish(file_read(path, CONTENT_LIMIT, host, &read.data, error), &read, host, content, error);
}

bool content_from_bytes(Span bytes, const Host *host, Content *content, Error *error) {
    Content read = {0};
    buffer_add(&read.data, bytes);
    return finish(buffer_check(&read.data, error), &read, host, content, error);
}

void content_free(Content *content) {
    buffer_free(&content->data);
}

bool content_save(const char *path, Span bytes, Error *error) {
    if (!path || !span_ends_with_folded(span_of(path), ".gz")) {
        return file_write(path, bytes, error);
    }
    Buffer packed = {0};
    const bool done = gzip_compress(bytes, &packed, error) && file_write(path, buffer_span(&packed), error);
    buffer_free(&packed);
    return done;
}
