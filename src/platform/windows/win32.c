#include "platform/windows/win32.h"

#include <errno.h>

#define FILE_TIME_OF_1970 116444736000000000

Wide widen(const char *text) {
    Wide wide;
    if (MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.text, WIDE_SIZE) == 0) {
        wide.text[0] = L'\0';
    }
    return wide;
}

bool add_narrowed(const wchar_t *wide, int count, Buffer *text) {
    count = count < 0 ? lstrlenW(wide) : count;
    const int size = WideCharToMultiByte(CP_UTF8, 0, wide, count, NULL, 0, NULL, NULL);
    char *room = buffer_extend(text, (size_t)size);
    if (room) {
        WideCharToMultiByte(CP_UTF8, 0, wide, count, room, size, NULL, NULL);
    }
    return WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, count, NULL, 0, NULL, NULL) == size;
}

int last_errno(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME: return ENOENT;
    case ERROR_ACCESS_DENIED: return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return EBUSY;
    case ERROR_DIRECTORY: return ENOTDIR;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return ENOSPC;
    case ERROR_FILE_TOO_LARGE: return EFBIG;
    case ERROR_WRITE_PROTECT: return EROFS;
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    case ERROR_INVALID_NAME: return EINVAL;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA: return EPIPE;
    case ERROR_NOT_ENOUGH_MEMORY: return ENOMEM;
    default: return EIO;
    }
}

int64_t microseconds_of(FILETIME time) {
    return ((int64_t)((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) - FILE_TIME_OF_1970) / 10;
}

FILETIME file_time_of(int64_t microseconds) {
    const uint64_t tenths = (uint64_t)microseconds * 10 + FILE_TIME_OF_1970;
    return (FILETIME){(DWORD)tenths, (DWORD)(tenths >> 32)};
}

HANDLE open_shared(const char *path, DWORD access, DWORD creation) {
    return CreateFileW(widen(path).text, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       creation, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

bool is_console(HANDLE handle) {
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode);
}

/* Returns how many of the bytes it has written; 0 on failure. */
static size_t write_some(HANDLE handle, Span bytes) {
    DWORD count = 0;
    if (!is_console(handle)) {
        return WriteFile(handle, bytes.data, (DWORD)MIN(bytes.size, 16 * MEBIBYTE), &count, NULL) ? count : 0;
    }
    const Span whole_characters = utf8_head(bytes, WIDE_SIZE);
    const size_t size = MAX(whole_characters.size, 1);
    Wide wide;
    const int units = MultiByteToWideChar(CP_UTF8, 0, bytes.data, (int)size, wide.text, WIDE_SIZE);
    return WriteConsoleW(handle, wide.text, (DWORD)units, &count, NULL) ? size : 0;
}

bool write_all(HANDLE handle, Span bytes) {
    for (size_t count = 1; bytes.size > 0 && count > 0; bytes = span_from(bytes, count)) {
        count = write_some(handle, bytes);
    }
    return bytes.size == 0;
}

/* It lets go of the console at once, since closing that would end the program. */
bool write_standard(DWORD which, Span bytes) {
    if (GetFileType(GetStdHandle(which)) != FILE_TYPE_UNKNOWN || !AttachConsole(ATTACH_PARENT_PROCESS)) {
        return write_all(GetStdHandle(which), bytes);
    }
    HANDLE console = open_shared("CONOUT$", GENERIC_READ | GENERIC_WRITE, OPEN_EXISTING);
    const bool done = write_all(console, bytes);
    CloseHandle(console);
    FreeConsole();
    return done;
}
