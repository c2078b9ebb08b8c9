#include "platform/lock.h"

#include "platform/path.h"
#include "platform/windows/win32.h"

static HANDLE handle_of(Lock lock) {
    return (HANDLE)lock.handle; /* NOLINT(performance-no-int-to-ptr): a handle is a number */
}

/* The byte may lie past the end of the file. */
static bool lock_byte(Lock lock, int64_t number, DWORD flags) {
    OVERLAPPED place = {.Offset = (DWORD)number, .OffsetHigh = (DWORD)(number >> 32)};
    return LockFileEx(handle_of(lock), LOCKFILE_EXCLUSIVE_LOCK | flags, 0, 1, 0, &place);
}

Lock lock_open_claims(const char *path) {
    return (Lock){(intptr_t)open_shared(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS)};
}

/* A folder cannot be locked, so a file in it is. */
Lock lock_folder(const char *path) {
    Buffer file = {0};
    path_join(path, "lock", &file);
    const Lock lock = lock_open_claims(buffer_text(&file));
    buffer_free(&file);
    lock_byte(lock, 0, 0);
    return lock;
}

bool lock_claim(Lock claims, int64_t number) {
    return lock_byte(claims, number, LOCKFILE_FAIL_IMMEDIATELY) || GetLastError() != ERROR_LOCK_VIOLATION;
}

void lock_close(Lock lock) {
    CloseHandle(handle_of(lock));
}
