#include "platform/file.h"
#include "platform/reason.h"
#include "platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static bool write_all(int file, Span bytes, Error *error) {
    while (bytes.size > 0) {
        const ssize_t count = write(file, bytes.data, bytes.size);
        if (count < 0 && errno != EINTR) {
            return fail_writing(error, errno);
        }
        bytes = span_from(bytes, (size_t)MAX(count, 0));
    }
    return true;
}

/* Writes those of the source's bytes that lie from `first` up to `end`. */
static bool write_parts(int file, FileSource source, size_t first, size_t end, Error *error) {
    Span part = span_of("");
    for (size_t index = 0, place = 0; index == 0 || (part.size > 0 && place < end);
         index++, place += part.size) {
        if (!source.part(source.data, index, &part, error) ||
            !write_all(file, span_from(span_head(part, end - place), first - MIN(first, place)), error)) {
            return false;
        }
    }
    return true;
}

static bool write_directly(const char *path, FileSource source, Error *error) {
    const int file = open(path, O_WRONLY | O_CLOEXEC);
    if (file < 0) {
        return fail_writing(error, errno);
    }
    const bool done = write_parts(file, source, 0, SIZE_MAX, error);
    close(file);
    return done;
}

/* For /dev/fd/1, to which /dev/stdout leads, and the like; else -1. */
static int descriptor_named(Span path) {
    int64_t number = 0;
    const bool is_named = (span_take(&path, "/dev/fd/") || span_take(&path, "/proc/self/fd/")) &&
                          span_to_integer(path, 0, INT_MAX, &number);
    return is_named ? (int)number : -1;
}

/* Where `path` leads, even if the last link dangles, which realpath refuses. It stops at an open descriptor.
 */
static bool follow_links(const char *path, Buffer *target, Error *error) {
    enum { MAX_LINKS = 40 };
    buffer_add_text(target, path);
    for (int32_t links = 0; links < MAX_LINKS; links++) {
        char next[PATH_MAX];
        const ssize_t size = readlink(buffer_text(target), next, sizeof next);
        if (size <= 0 || descriptor_named(buffer_span(target)) >= 0) {
            return buffer_check(target, error);
        }
        buffer_truncate(target, next[0] == '/' ? 0 : path_folder(target->data).size);
        buffer_add(target, (Span){next, (size_t)size});
    }
    return fail_writing(error, ELOOP);
}

/* What is to take the place of `path`. */
typedef struct Draft {
    const char *path;
    const struct stat *old; /* of the file being replaced; NULL if there is none */
    FileSource source;
    off_t size;     /* once it has been written */
    Buffer name;    /* beside `path` */
    bool has_owner; /* it belongs to whom the old one did */
} Draft;

static bool fill(int file, Draft *draft, Error *error) {
    if (draft->old) {
        draft->has_owner = fchown(file, draft->old->st_uid, draft->old->st_gid) == 0;
        fchmod(file, draft->old->st_mode & 0777);
    }
    const bool is_written = write_parts(file, draft->source, 0, SIZE_MAX, error);
    draft->size = lseek(file, 0, SEEK_CUR);
    return is_written && (fsync(file) == 0 || fail_writing(error, errno));
}

/* The file gets its name only once it is whole, so a kill leaves nothing. Not every system allows this. */
static bool write_nameless(Draft *draft) {
#ifdef O_TMPFILE
    const Span folder = path_folder(draft->path);
    char place[PATH_MAX];
    snprintf(place, sizeof place, "%.*s.", (int)folder.size, folder.data);
    const int file = open(place, O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666);
    if (file >= 0) {
        snprintf(place, sizeof place, "/proc/self/fd/%d", file);
        Error ignored;
        const bool done = fill(file, draft, &ignored) &&
                          linkat(AT_FDCWD, place, AT_FDCWD, draft->name.data, AT_SYMLINK_FOLLOW) == 0;
        close(file);
        return done;
    }
#endif
    (void)draft;
    return false;
}

static bool write_named(Draft *draft, Error *error) {
    const int file = open(draft->name.data, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0) {
        return fail_writing(error, errno);
    }
    const bool done = fill(file, draft, error);
    close(file);
    return done;
}

static bool write_draft(Draft *draft, Error *error) {
    if (draft->old && access(draft->path, W_OK) != 0) {
        return fail_writing(error, errno);
    }
    buffer_add(&draft->name, path_folder(draft->path));
    buffer_printf(&draft->name, ".gridplay-%016" PRIx64 ".part", system_random_seed());
    return buffer_check(&draft->name, error) && (write_nameless(draft) || write_named(draft, error));
}

static bool write_at(int file, FileSource source, off_t offset, size_t end, Error *error) {
    return (lseek(file, offset, SEEK_SET) == offset || fail_writing(error, errno)) &&
           write_parts(file, source, (size_t)offset, end, error);
}

/* What goes past the old end is written first, so a full disk leaves the old bytes as they were. */
static bool overwrite(const Draft *draft, Error *error) {
    const int file = open(draft->path, O_WRONLY | O_CLOEXEC);
    if (file < 0) {
        return fail_writing(error, errno);
    }
    const off_t old_size = draft->old->st_size;
    const bool done = write_at(file, draft->source, old_size, SIZE_MAX, error) &&
                      write_at(file, draft->source, 0, (size_t)old_size, error);
    const bool is_cut = ftruncate(file, done ? draft->size : old_size) == 0 && fsync(file) == 0;
    const int problem = errno;
    close(file);
    return done && (is_cut || fail_writing(error, problem));
}

static bool replace(Draft draft, bool may_overwrite, Error *error) {
    bool done = write_draft(&draft, error);
    const bool in_place = may_overwrite && draft.old && (draft.old->st_nlink > 1 || !draft.has_owner);
    done = done && (in_place ? overwrite(&draft, error) : file_move(draft.name.data, draft.path, error));
    if ((in_place || !done) && draft.name.size > 0 && !draft.name.failed) {
        unlink(draft.name.data);
    }
    buffer_free(&draft.name);
    return done;
}

static bool write_target(const char *target, FileSource source, bool may_overwrite, Error *error) {
    const int descriptor = descriptor_named(span_of(target));
    if (descriptor >= 0) {
        return write_parts(descriptor, source, 0, SIZE_MAX, error);
    }
    struct stat status;
    const bool exists = stat(target, &status) == 0;
    if (exists && !S_ISREG(status.st_mode)) {
        return write_directly(target, source, error);
    }
    return replace((Draft){.path = target, .old = exists ? &status : NULL, .source = source}, may_overwrite,
                   error);
}

static bool write_path(const char *path, FileSource source, bool may_overwrite, Error *error) {
    Buffer target = {0};
    const bool done =
        follow_links(path, &target, error) && write_target(target.data, source, may_overwrite, error);
    buffer_free(&target);
    return done;
}

bool file_replace(const char *path, Span bytes, Error *error) {
    return write_path(path, (FileSource){&bytes, file_part_of_span}, false, error);
}

bool file_write_parts(const char *path, FileSource source, Error *error) {
    return path ? write_path(path, source, true, error)
                : write_parts(STDOUT_FILENO, source, 0, SIZE_MAX, error);
}

bool file_write(const char *path, Span bytes, Error *error) {
    return file_write_parts(path, (FileSource){&bytes, file_part_of_span}, error);
}
