#include "io/gzip.h"

#define ZLIB_CONST
#include <zlib.h>

enum { GZIP_WINDOW = 16 + MAX_WBITS, MEMORY_LEVEL = 8, CHUNK_SIZE = 1 << 16 };

bool gzip_detect(Span bytes) {
    return span_starts_with(bytes, "\x1F\x8B");
}

/* Runs `code`, which is inflate or deflate, for one chunk of output. Consumes from `rest`. */
static int pump(z_stream *stream, int (*code)(z_stream *, int), int flush, Span *rest, Buffer *out) {
    const size_t before = out->size;
    stream->next_out = (Bytef *)buffer_extend(out, CHUNK_SIZE);
    if (!stream->next_out) {
        return Z_MEM_ERROR;
    }
    const uInt offered = (uInt)MIN(rest->size, 16 * MEBIBYTE);
    stream->avail_out = CHUNK_SIZE;
    stream->next_in = (const Bytef *)rest->data;
    stream->avail_in = offered;
    const int status = code(stream, offered == rest->size ? flush : Z_NO_FLUSH);
    *rest = span_from(*rest, offered - stream->avail_in);
    buffer_truncate(out, before + CHUNK_SIZE - stream->avail_out);
    return status;
}

static bool expand_members(z_stream *stream, Span rest, size_t limit, const Host *host, Buffer *bytes,
                           Error *error) {
    const double total = (double)rest.size;
    while (host_continue(host, 1 - (double)rest.size / total, error)) {
        const int status = pump(stream, inflate, Z_NO_FLUSH, &rest, bytes);
        if (bytes->size > limit) {
            return FAIL(error, "the input is larger than the limit of {0} MiB", limit / MEBIBYTE);
        }
        if (status == Z_STREAM_END && !gzip_detect(rest)) {
            return true;
        }
        switch (status) {
        case Z_OK: break;
        case Z_STREAM_END: inflateReset(stream); break;
        case Z_MEM_ERROR: return error_out_of_memory(error);
        case Z_BUF_ERROR: return FAIL(error, "the gzip data is cut off before its end");
        default: return FAIL(error, "the gzip data is damaged");
        }
    }
    return false;
}

bool gzip_expand(Span packed, size_t limit, const Host *host, Buffer *bytes, Error *error) {
    z_stream stream = {0};
    if (inflateInit2(&stream, GZIP_WINDOW) != Z_OK) {
        return error_out_of_memory(error);
    }
    const bool done = expand_members(&stream, packed, limit, host, bytes, error);
    inflateEnd(&stream);
    return done;
}

bool gzip_compress(Span bytes, Buffer *packed, Error *error) {
    z_stream stream = {0};
    int status = deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW, MEMORY_LEVEL,
                              Z_DEFAULT_STRATEGY);
    while (status == Z_OK) {
        status = pump(&stream, deflate, Z_FINISH, &bytes, packed);
    }
    deflateEnd(&stream);
    return status == Z_STREAM_END || error_out_of_memory(error);
}
