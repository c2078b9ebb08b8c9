#include "platform/file.h"

#include "core/base/random.h"
#include "platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail_reading(Error *error) {
    return FAIL_AS(error, ERROR_SYSTEM, "cannot be read: {0}", system_reason(errno));
}

static bool fail_writing(Error *error) {
    return FAIL_AS(error, ERROR_SYSTEM, "cannot be written: {0}", system_reason(errno));
}

/* Gives up with EAGAIN after a moment, so that waiting for a pipe can be cancelled. */
static ssize_t read_soon(int file, char *room, size_t size) {
    enum { PATIENCE_MILLISECONDS = 50 };
    if (poll(&(struct pollfd){.fd = file, .events = POLLIN}, 1, PATIENCE_MILLISECONDS) > 0) {
        return read(file, room, size);
    }
    errno = EAGAIN;
    return -1;
}

static bool read_all(int file, size_t limit, const Host *host, Buffer *bytes, Error *error) {
    struct stat status;
    const size_t expected = fstat(file, &status) == 0 && S_ISREG(status.st_mode) ? (size_t)status.st_size : 0;
    for (size_t total = 0; total <= limit && expected <= limit;) {
        const size_t wanted = CLAMP(total, MEBIBYTE / 16, MEBIBYTE);
        const size_t before = bytes->size;
        char *room = buffer_extend(bytes, wanted);
        if (!room) {
            return error_out_of_memory(error);
        }
        const ssize_t count = read_soon(file, room, wanted);
        buffer_truncate(bytes, before + (size_t)MAX(count, 0));
        if (count == 0) {
            return true;
        }
        if (count < 0 && errno != EINTR && errno != EAGAIN) {
            return fail_reading(error);
        }
        if (host_should_stop(host)) {
            return error_cancelled(error);
        }
        total += bytes->size - before;
    }
    return FAIL(error, "the input is larger than the limit of {0} MiB", limit / MEBIBYTE);
}

bool file_read(const char *path, size_t limit, const Host *host, Buffer *bytes, Error *error) {
    if (!path) {
        return read_all(STDIN_FILENO, limit, host, bytes, error);
    }
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) {
        return fail_reading(error);
    }
    const bool done = read_all(file, limit, host, bytes, error);
    close(file);
    return done;
}

bool file_read_start(const char *path, size_t size, Buffer *bytes, Error *error) {
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) {
        return fail_reading(error);
    }
    const size_t before = bytes->size;
    char *room = buffer_extend(bytes, size);
    const ssize_t count = room ? read(file, room, size) : 0;
    const bool done = buffer_check(bytes, error) && (count >= 0 || fail_reading(error));
    buffer_truncate(bytes, before + (size_t)MAX(count, 0));
    close(file);
    return done;
}

static bool write_all(int file, Span bytes, Error *error) {
    while (bytes.size > 0) {
        const ssize_t count = write(file, bytes.data, bytes.size);
        if (count < 0 && errno != EINTR) {
            return fail_writing(error);
        }
        bytes = span_from(bytes, (size_t)MAX(count, 0));
    }
    return true;
}

static bool write_directly(const char *path, Span bytes, Error *error) {
    const int file = open(path, O_WRONLY | O_CLOEXEC);
    if (file < 0) {
        return fail_writing(error);
    }
    const bool done = write_all(file, bytes, error);
    close(file);
    return done;
}

/* Where `path` leads, even if the last link dangles, which realpath refuses. */
static bool follow_links(const char *path, Buffer *target, Error *error) {
    enum { MAX_LINKS = 40 };
    buffer_add_text(target, path);
    for (int32_t links = 0; links < MAX_LINKS; links++) {
        char next[PATH_MAX];
        const ssize_t size = readlink(buffer_text(target), next, sizeof next);
        if (size <= 0) {
            return buffer_check(target, error);
        }
        buffer_truncate(target, next[0] == '/' ? 0 : path_folder(target->data).size);
        buffer_add(target, (Span){next, (size_t)size});
    }
    errno = ELOOP;
    return fail_writing(error);
}

/* What is to take the place of `path`. */
typedef struct Draft {
    const char *path;
    const struct stat *old; /* of the file being replaced; NULL if there is none */
    Span bytes;
    Buffer name; /* beside `path` */
} Draft;

static bool choose_name(Draft *draft, Error *error) {
    buffer_add(&draft->name, path_folder(draft->path));
    buffer_printf(&draft->name, ".gridplay-%016" PRIx64 ".part", system_random_seed());
    return buffer_check(&draft->name, error);
}

static bool fill(int file, const Draft *draft, Error *error) {
    if (draft->old) {
        fchmod(file, draft->old->st_mode & 0777);
    }
    return write_all(file, draft->bytes, error) && (fsync(file) == 0 || fail_writing(error));
}

/* The file gets its name only once it is whole, so a kill leaves nothing. Not every system allows this. */
static bool write_nameless(const Draft *draft) {
    const Span folder = path_folder(draft->path);
    char place[PATH_MAX];
    snprintf(place, sizeof place, "%.*s.", (int)folder.size, folder.data);
    const int file = open(place, O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666);
    if (file < 0) {
        return false;
    }
    snprintf(place, sizeof place, "/proc/self/fd/%d", file);
    Error ignored;
    const bool done = fill(file, draft, &ignored) &&
                      linkat(AT_FDCWD, place, AT_FDCWD, draft->name.data, AT_SYMLINK_FOLLOW) == 0;
    close(file);
    return done;
}

static bool write_named(const Draft *draft, Error *error) {
    const int file = open(draft->name.data, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0) {
        return fail_writing(error);
    }
    const bool done = fill(file, draft, error);
    close(file);
    return done;
}

static bool replace(Draft draft, Error *error) {
    if (draft.old && access(draft.path, W_OK) != 0) {
        return fail_writing(error);
    }
    const bool done = choose_name(&draft, error) && (write_nameless(&draft) || write_named(&draft, error)) &&
                      file_move(draft.name.data, draft.path, error);
    if (!done && !draft.name.failed) {
        unlink(draft.name.data);
    }
    buffer_free(&draft.name);
    return done;
}

bool file_write(const char *path, Span bytes, Error *error) {
    if (!path) {
        return write_all(STDOUT_FILENO, bytes, error);
    }
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode)) {
        return write_directly(path, bytes, error);
    }
    Buffer target = {0};
    const bool done =
        follow_links(path, &target, error) &&
        replace((Draft){.path = target.data, .old = exists ? &status : NULL, .bytes = bytes}, error);
    buffer_free(&target);
    return done;
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

FileStatus file_status(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return (FileStatus){0};
    }
    const uint64_t nanoseconds =
        (uint64_t)status.st_mtim.tv_sec * 1000000000 + (uint64_t)status.st_mtim.tv_nsec;
    Random mixer = random_stream(nanoseconds, (uint64_t)status.st_size);
    mixer = random_stream(random_next(&mixer), status.st_ino);
    return (FileStatus){true, status.st_size, (int64_t)(nanoseconds / 1000),
                        (int64_t)(random_next(&mixer) >> 11)};
}

bool file_move(const char *from, const char *to, Error *error) {
    return rename(from, to) == 0 || fail_writing(error);
}

void file_remove(const char *path) {
    unlink(path);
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

const char *path_name(const char *path) {
    const char *separator = strrchr(path, '/');
    return separator ? separator + 1 : path;
}

Span path_folder(const char *path) {
    return (Span){path, (size_t)(path_name(path) - path)};
}

Span path_stem(const char *path) {
    const size_t name_start = path_folder(path).size;
    Span stem = span_of(path);
    span_drop_suffix(&stem, ".gz");
    for (size_t end = stem.size; end > name_start + 1; end--) {
        if (path[end - 1] == '.') {
            return span_head(stem, end - 1);
        }
    }
    return stem;
}
