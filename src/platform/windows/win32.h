/* The Windows API, and what every file here needs to call it: its UTF-16, and its errors as an `errno`. */
#pragma once

#include "core/base/buffer.h"

#define WIN32_LEAN_AND_MEAN
#define NOMINMAX
#include <windows.h>

enum { WIDE_SIZE = 4096 };

typedef struct Wide {
    wchar_t text[WIDE_SIZE];
} Wide;

/* Empty if it does not fit. `widen(path).text` lasts until the end of its statement. */
Wide widen(const char *text);
/* Appends UTF-8. A `count` of -1 goes up to the NUL. False for half a surrogate pair, which it replaces. */
bool add_narrowed(const wchar_t *wide, int count, Buffer *text);

/* Of the last call that failed on this thread. */
int last_errno(void);
/* Microseconds since 1970 are the FILETIME's tenths of them since 1601. */
int64_t microseconds_of(FILETIME time);
FILETIME file_time_of(int64_t microseconds);

/* Shares it in every way, so that it holds up no other program. INVALID_HANDLE_VALUE on failure. */
HANDLE open_shared(const char *path, DWORD access, DWORD creation);
bool is_console(HANDLE handle);
/* A console is given UTF-16, and anything else the bytes as they are. */
bool write_all(HANDLE handle, Span bytes);
/* To standard output or error. The window's program has neither, and borrows its parent's console. */
bool write_standard(DWORD which, Span bytes);
