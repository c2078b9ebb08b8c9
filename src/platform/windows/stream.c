#include "platform/stream.h"

#include "platform/reason.h"
#include "platform/windows/win32.h"

#include <errno.h>

static HANDLE handle_of(Stream stream) {
    return (HANDLE)stream.handle; /* NOLINT(performance-no-int-to-ptr): a handle is a number */
}

bool stream_open(const char *path, Stream *stream, Error *error) {
    HANDLE file = path ? open_shared(path, GENERIC_READ, OPEN_EXISTING) : GetStdHandle(STD_INPUT_HANDLE);
    if (file == INVALID_HANDLE_VALUE) {
        return fail_reading(error, last_errno());
    }
    BY_HANDLE_FILE_INFORMATION facts = {0};
    const bool is_stored = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &facts);
    *stream = (Stream){(intptr_t)file, !path,
                       is_stored ? (int64_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow : 0};
    if (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) {
        stream_close(*stream);
        return fail_reading(error, EISDIR);
    }
    return true;
}

void stream_close(Stream stream) {
    if (!stream.is_standard_input) {
        CloseHandle(handle_of(stream));
    }
}

/* It gives a line at a time. One that starts with Ctrl+Z ends the input. */
static bool read_console(HANDLE console, char *room, size_t size, DWORD *count) {
    enum { CONTROL_Z = 0x1A };
    Wide line;
    const bool done = ReadConsoleW(console, line.text, (DWORD)MIN(size / 3, WIDE_SIZE), count, NULL);
    *count = done && *count > 0 && line.text[0] != CONTROL_Z
                 ? (DWORD)WideCharToMultiByte(CP_UTF8, 0, line.text, (int)*count, room, (int)size, NULL, NULL)
                 : 0;
    return done;
}

/* Nothing cancels a wait for standard input, so that may block. */
static bool is_silent_pipe(Stream stream) {
    DWORD waiting = 0;
    return !stream.is_standard_input && GetFileType(handle_of(stream)) == FILE_TYPE_PIPE &&
           PeekNamedPipe(handle_of(stream), NULL, 0, NULL, &waiting, NULL) && waiting == 0;
}

StreamResult stream_read(Stream stream, char *room, size_t *size, Error *error) {
    enum { PATIENCE_MILLISECONDS = 10 };
    if (is_silent_pipe(stream)) {
        Sleep(PATIENCE_MILLISECONDS);
        *size = 0;
        return STREAM_GOES_ON;
    }
    HANDLE file = handle_of(stream);
    DWORD count = 0;
    const bool done = is_console(file) ? read_console(file, room, *size, &count)
                                       : ReadFile(file, room, (DWORD)*size, &count, NULL);
    *size = count;
    if (!done && GetLastError() != ERROR_BROKEN_PIPE && GetLastError() != ERROR_HANDLE_EOF) {
        fail_reading(error, last_errno());
        return STREAM_FAILED;
    }
    return count == 0 ? STREAM_ENDED : STREAM_GOES_ON;
}
