#include "platform/file.h"

#include "platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdatomic.h>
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
        const ssize_t count = read(file, room, wanted);
        buffer_truncate(bytes, before + (size_t)MAX(count, 0));
        if (count == 0) {
            return true;
        }
        if (count < 0 && errno != EINTR) {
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
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return fail_reading(error);
    }
    const bool done = read_all(file, limit, host, bytes, error);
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
        buffer_truncate(target, next[0] == '/' ? 0 : (size_t)(path_name(target->data) - target->data));
        buffer_add(target, (Span){next, (size_t)size});
    }
    errno = ELOOP;
    return fail_writing(error);
}

static int create_beside(const char *path, Buffer *name) {
    static atomic_uint serial;
    int file = -1;
    do {
        buffer_truncate(name, 0);
        buffer_add(name, (Span){path, (size_t)(path_name(path) - path)});
        buffer_printf(name, ".gridplay-%d-%u.part", getpid(), atomic_fetch_add(&serial, 1));
        errno = ENOMEM;
        file = name->failed ? -1 : open(name->data, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    } while (file < 0 && errno == EEXIST);
    return file;
}

/* `old` describes the file being replaced, if there is one. */
static bool replace(const char *path, const struct stat *old, Span bytes, Error *error) {
    if (old && access(path, W_OK) != 0) {
        return fail_writing(error);
    }
    Buffer temporary = {0};
    const int file = create_beside(path, &temporary);
    bool done = file >= 0 || fail_writing(error);
    if (done) {
        if (old) {
            fchmod(file, old->st_mode & 0777);
        }
        done = write_all(file, bytes, error) && (fsync(file) == 0 || fail_writing(error));
        close(file);
        done = done && (rename(temporary.data, path) == 0 || fail_writing(error));
        if (!done) {
            unlink(temporary.data);
        }
    }
    buffer_free(&temporary);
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
        follow_links(path, &target, error) && replace(target.data, exists ? &status : NULL, bytes, error);
    buffer_free(&target);
    return done;
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool file_set_aside(const char *path, Buffer *new_path, Error *error) {
    const size_t start = new_path->size;
    uint32_t serial = 0;
    do {
        buffer_truncate(new_path, start);
        buffer_printf(new_path, "%s.kept-%u", path, ++serial);
    } while (!new_path->failed && file_exists(new_path->data + start));
    return buffer_check(new_path, error) &&
           (rename(path, new_path->data + start) == 0 || fail_writing(error));
}

const char *path_name(const char *path) {
    const char *separator = strrchr(path, '/');
    return separator ? separator + 1 : path;
}

Span path_stem(const char *path) {
    const size_t name_start = (size_t)(path_name(path) - path);
    Span stem = span_of(path);
    stem.size -= span_ends_with_folded(stem, ".gz") ? 3 : 0;
    for (size_t end = stem.size; end > name_start + 1; end--) {
        if (path[end - 1] == '.') {
            return span_head(stem, end - 1);
        }
    }
    return stem;
}
