#include "platform/file.h"
#include "platform/reason.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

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
    return file_status_make(status.st_size, (int64_t)nanoseconds, status.st_ino);
}

bool file_move(const char *from, const char *to, Error *error) {
    return rename(from, to) == 0 || fail_writing(error, errno);
}

void file_remove(const char *path) {
    unlink(path);
}
