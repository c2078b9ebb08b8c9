#include "platform/file.h"
#include "platform/reason.h"
#include "platform/windows/win32.h"

bool file_exists(const char *path) {
    return GetFileAttributesW(widen(path).text) != INVALID_FILE_ATTRIBUTES;
}

/* The file's index is left out of the stamp, since on FAT it changes with a move. */
FileStatus file_status(const char *path) {
    HANDLE file = open_shared(path, 0, OPEN_EXISTING);
    BY_HANDLE_FILE_INFORMATION facts;
    const bool is_regular = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &facts) &&
                            !(facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY);
    CloseHandle(file);
    return is_regular
               ? file_status_make((int64_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow,
                                  (int64_t)((uint64_t)microseconds_of(facts.ftLastWriteTime) * 1000), 0)
               : (FileStatus){0};
}

/* A file that is open cannot be replaced, and virus scanners open each new one for a moment. */
bool file_move(const char *from, const char *to, Error *error) {
    enum { TRIES = 20, PAUSE_MILLISECONDS = 50 };
    for (int32_t tries = 1;; tries++) {
        if (MoveFileExW(widen(from).text, widen(to).text,
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
            return true;
        }
        if (tries == TRIES ||
            (GetLastError() != ERROR_SHARING_VIOLATION && GetLastError() != ERROR_ACCESS_DENIED)) {
            return fail_writing(error, last_errno());
        }
        Sleep(PAUSE_MILLISECONDS);
    }
}

void file_remove(const char *path) {
    DeleteFileW(widen(path).text);
}
