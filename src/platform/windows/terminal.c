#include "platform/terminal.h"

#include "platform/windows/win32.h"

#include <shellapi.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* The new arguments last as long as the program. Without the memory for them, the old ones serve. */
void terminal_start(int *count, char ***words) {
    SetErrorMode(SEM_FAILCRITICALERRORS); /* an empty drive is an error, and no message box */
    int wide_count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &wide_count);
    char **narrow = wide ? calloc((size_t)wide_count + 1, sizeof *narrow) : NULL;
    bool done = narrow != NULL;
    for (int i = 0; done && i < wide_count; i++) {
        Buffer word = {0};
        add_narrowed(wide[i], lstrlenW(wide[i]) + 1, &word);
        narrow[i] = word.data;
        done = !word.failed;
    }
    if (done) {
        *count = wide_count;
        *words = narrow;
    }
    LocalFree(wide);
}

/* The window's program belongs to no console, so none can take it along. */
void terminal_quit_on_hangup(void) {
}

void terminal_printf(const char *format, ...) {
    char text[4 * WIDE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    write_standard(STD_ERROR_HANDLE, span_of(text));
}

bool terminal_is_watched(void) {
    return is_console(GetStdHandle(STD_ERROR_HANDLE));
}
