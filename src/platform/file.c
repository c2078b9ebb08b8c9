/* What is the same on every system. */
#include "platform/file.h"

#include "platform/stream.h"

static StreamResult add_some(Stream stream, size_t size, Buffer *bytes, Error *error) {
    const size_t before = bytes->size;
    char *room = buffer_extend(bytes, size);
    if (!room) {
        error_out_of_memory(error);
        return STREAM_FAILED;
    }
    const StreamResult result = stream_read(stream, room, &size, error);
    buffer_truncate(bytes, before + size);
    return result;
}

static bool add_all(Stream stream, size_t limit, const Host *host, Buffer *bytes, Error *error) {
    const size_t start = bytes->size;
    while (bytes->size - start <= limit && (uint64_t)stream.size <= limit) {
        const StreamResult result =
            add_some(stream, CLAMP(bytes->size - start, MEBIBYTE / 16, MEBIBYTE), bytes, error);
        if (result != STREAM_GOES_ON) {
            return result == STREAM_ENDED;
        }
        if (host_should_stop(host)) {
            return error_cancelled(error);
        }
    }
    return FAIL(error, "the input is larger than the limit of {0} MiB", limit / MEBIBYTE);
}

bool file_read(const char *path, size_t limit, const Host *host, Buffer *bytes, Error *error) {
    Stream stream;
    if (!stream_open(path, &stream, error)) {
        return false;
    }
    const bool done = add_all(stream, limit, host, bytes, error);
    stream_close(stream);
    return done;
}

bool file_read_start(const char *path, size_t size, Buffer *bytes, Error *error) {
    Stream stream;
    if (!stream_open(path, &stream, error)) {
        return false;
    }
    const bool done = add_some(stream, size, bytes, error) != STREAM_FAILED;
    stream_close(stream);
    return done;
}

bool file_set_aside(const char *path, Buffer *new_path, Error *error) {
    const size_t start = new_path->size;
    uint32_t serial = 0;
    do {
        buffer_truncate(new_path, start);
        buffer_printf(new_path, "%s.kept-%u", path, ++serial);
    } while (!new_path->failed && file_exists(new_path->data + start));
    return buffer_check(new_path, error) && file_move(path, new_path->data + start, error);
}
