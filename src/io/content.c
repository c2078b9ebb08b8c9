#include "io/content.h"

#include "core/formats/detect/detect.h"
#include "core/formats/detect/foreign.h"
#include "core/formats/detect/sample.h"
#include "io/gzip.h"
#include "platform/file.h"

#include <string.h>

/* Text that is not Unicode is Latin-1 in a Life pattern and GBK elsewhere: the bytes cannot tell. */
static bool decode_legacy(Span bytes, Buffer *text, Encoding *encoding, Error *error) {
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
    *encoding = ENCODING_GBK;
    return true;
}

static bool decode_text(Content *content, Error *error) {
    Buffer *data = &content->data;
    const Span bytes = buffer_span(data);
    const Encoding encoding = content->encoding = encoding_detect(bytes);
    if (encoding == ENCODING_UTF_8) {
        encoding_tidy(data);
        return true;
    }
    Buffer text = {0};
    const bool done = encoding == ENCODING_LATIN_1 ? decode_legacy(bytes, &text, &content->encoding, error)
                                                   : encoding_convert(bytes, encoding, &text, error);
    buffer_free(data);
    *data = text;
    return done;
}

static bool keep_original(Content *content, Error *error) {
    if (content->data.size <= CONTENT_ORIGINAL_LIMIT) {
        buffer_add(&content->original, buffer_span(&content->data));
    }
    return buffer_check(&content->original, error);
}

static bool unpack(Buffer *data, const Host *host, Error *error) {
    Buffer packed = *data;
    *data = (Buffer){0};
    const bool done = gzip_expand(buffer_span(&packed), CONTENT_LIMIT, host, data, error);
    buffer_free(&packed);
    return done;
}

static bool keep_sample(Content *content, Error *error) {
    const Span text = buffer_span(&content->data);
    Sample sample;
    if (!sample_find(text, &sample)) {
        return true;
    }
    if (sample.count > 1) {
        content->notice = MESSAGE("The text holds {0} samples. This is the first.", sample.count);
    }
    content->bytes_before = (size_t)(sample.input.data - text.data);
    content->lines_before = (int64_t)span_count(span_head(text, content->bytes_before), '\n');
    buffer_add(&content->expected, sample.expected);
    memmove(content->data.data, sample.input.data, sample.input.size);
    buffer_truncate(&content->data, sample.input.size);
    return buffer_check(&content->expected, error);
}

typedef enum TextPart { TEXT_WHOLE, TEXT_SAMPLE } TextPart;

static bool recognise(Content *content, TextPart part, const Host *host, Error *error) {
    if (gzip_detect(buffer_span(&content->data)) && !unpack(&content->data, host, error)) {
        return false;
    }
    content->format = format_detect_binary(buffer_span(&content->data));
    if (content->format != FORMAT_TEXT) {
        return true;
    }
    const bool is_brought = part == TEXT_SAMPLE;
    if ((is_brought && !foreign_check_signature(buffer_span(&content->data), error)) ||
        !keep_original(content, error) || !decode_text(content, error) ||
        (is_brought && !keep_sample(content, error))) {
        return false;
    }
    content->format = format_detect_text(buffer_span(&content->data));
    if (is_brought && format_is_life_pattern(content->format)) {
        buffer_free(&content->original);
    }
    return !is_brought || foreign_check_text(buffer_span(&content->data), content->format, error);
}

/* Hands `read` over to `content` if all is well, and frees it if not. */
static bool finish(bool done, Content *read, Content *content) {
    if (done) {
        *content = *read;
    } else {
        content_free(read);
    }
    return done;
}

static bool load(const char *path, TextPart part, const Host *host, Content *content, Error *error) {
    Content read = {.path = path};
    return finish(file_read(path, CONTENT_LIMIT, host, &read.data, error) &&
                      recognise(&read, part, host, error),
                  &read, content);
}

static bool from_bytes(Span bytes, TextPart part, const Host *host, Content *content, Error *error) {
    Content read = {0};
    buffer_add(&read.data, bytes);
    return finish(buffer_check(&read.data, error) && recognise(&read, part, host, error), &read, content);
}

bool content_load(const char *path, const Host *host, Content *content, Error *error) {
    return load(path, TEXT_SAMPLE, host, content, error);
}

bool content_from_bytes(Span bytes, const Host *host, Content *content, Error *error) {
    return from_bytes(bytes, TEXT_SAMPLE, host, content, error);
}

bool content_load_whole(const char *path, const Host *host, Content *content, Error *error) {
    return load(path, TEXT_WHOLE, host, content, error);
}

bool content_load_text(const char *path, Content *content, Error *error) {
    Content read = {.format = FORMAT_TEXT, .path = path};
    return finish(file_read(path, CONTENT_LIMIT, NULL, &read.data, error) && decode_text(&read, error), &read,
                  content);
}

bool content_from_bytes_whole(Span bytes, const Host *host, Content *content, Error *error) {
    return from_bytes(bytes, TEXT_WHOLE, host, content, error);
}

void content_free(Content *content) {
    buffer_free(&content->data);
    buffer_free(&content->expected);
    buffer_free(&content->original);
}

/* Each part becomes a member of one gzip file. */
typedef struct Packer {
    FileSource source;
    Buffer packed;
} Packer;

static bool pack_part(void *data, size_t index, Span *bytes, Error *error) {
    Packer *packer = data;
    Span part;
    buffer_truncate(&packer->packed, 0);
    const bool done = packer->source.part(packer->source.data, index, &part, error) &&
                      ((part.size == 0 && index > 0) || gzip_compress(part, &packer->packed, error));
    *bytes = buffer_span(&packer->packed);
    return done;
}

bool content_save_parts(const char *path, FileSource source, Error *error) {
    Packer packer = {.source = source};
    const bool packs = path && span_ends_with_folded(span_of(path), ".gz");
    const bool done = file_write_parts(path, packs ? (FileSource){&packer, pack_part} : source, error);
    buffer_free(&packer.packed);
    return done;
}

bool content_save(const char *path, Span bytes, Error *error) {
    return content_save_parts(path, (FileSource){&bytes, file_part_of_span}, error);
}
