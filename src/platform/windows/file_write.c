#include "platform/folder.h"
#include "platform/reason.h"
#include "platform/system.h"
#include "platform/windows/win32.h"

#include <errno.h>
#include <inttypes.h>

/* A NULL `file` is standard output. */
static bool write_parts(HANDLE file, FileSource source, Error *error) {
    Span part = span_of("");
    for (size_t index = 0; index == 0 || part.size > 0; index++) {
        if (!source.part(source.data, index, &part, error)) {
            return false;
        }
        if (!(file ? write_all(file, part) : write_standard(STD_OUTPUT_HANDLE, part))) {
            return fail_writing(error, last_errno());
        }
    }
    return true;
}

static bool write_and_flush(HANDLE file, FileSource source, Error *error) {
    return write_parts(file, source, error) &&
           ((SetEndOfFile(file) && FlushFileBuffers(file)) || fail_writing(error, last_errno()));
}

static bool write_draft(const char *path, FileSource source, Buffer *name, Error *error) {
    buffer_add(name, path_folder(path));
    buffer_printf(name, ".gridplay-%016" PRIx64 ".part", system_random_seed());
    if (!buffer_check(name, error)) {
        return false;
    }
    HANDLE file = open_shared(name->data, GENERIC_WRITE, CREATE_NEW);
    const bool done = file == INVALID_HANDLE_VALUE ? fail_writing(error, last_errno())
                                                   : write_and_flush(file, source, error);
    CloseHandle(file);
    return done;
}

/* The draft shows that there is room, and holds the bytes while `overwritten`, if any, is half written. */
static bool replace(const char *path, FileSource source, HANDLE overwritten, Error *error) {
    Buffer target = {0};
    Buffer draft = {0};
    Error ignored;
    path = folder_resolve(path, &target, &ignored) ? target.data : path;
    const bool done =
        write_draft(path, source, &draft, error) &&
        (overwritten ? write_and_flush(overwritten, source, error) : file_move(draft.data, path, error));
    if ((overwritten || !done) && !draft.failed) {
        file_remove(draft.data);
    }
    buffer_free(&target);
    buffer_free(&draft);
    return done;
}

bool file_replace(const char *path, Span bytes, Error *error) {
    return replace(path, (FileSource){&bytes, file_part_of_span}, NULL, error);
}

static bool has_other_names(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION facts;
    return GetFileInformationByHandle(file, &facts) && facts.nNumberOfLinks > 1;
}

bool file_write_parts(const char *path, FileSource source, Error *error) {
    if (!path) {
        return write_parts(NULL, source, error);
    }
    if (folder_exists(path)) {
        return fail_writing(error, EISDIR);
    }
    HANDLE old = open_shared(path, GENERIC_WRITE, OPEN_EXISTING);
    if (old == INVALID_HANDLE_VALUE) {
        return last_errno() == ENOENT ? replace(path, source, NULL, error)
                                      : fail_writing(error, last_errno());
    }
    const bool is_device = GetFileType(old) != FILE_TYPE_DISK;
    if (!is_device && !has_other_names(old)) {
        CloseHandle(old);
        return replace(path, source, NULL, error);
    }
    const bool done = is_device ? write_parts(old, source, error) : replace(path, source, old, error);
    CloseHandle(old);
    return done;
}

bool file_write(const char *path, Span bytes, Error *error) {
    return file_write_parts(path, (FileSource){&bytes, file_part_of_span}, error);
}
