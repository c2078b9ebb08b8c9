#include "platform/terminal.h"

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

/* NOLINTNEXTLINE(readability-non-const-parameter): Windows sets it */
void terminal_start(int *count, char ***words) {
    (void)count, (void)words;
    signal(SIGXFSZ, SIG_IGN);
}

static void raise_terminate(int number) {
    (void)number;
    raise(SIGTERM);
}

/* Under nohup the signal stays ignored. */
void terminal_quit_on_hangup(void) {
    struct sigaction old;
    if (sigaction(SIGHUP, NULL, &old) == 0 && old.sa_handler == SIG_DFL) {
        sigaction(SIGHUP, &(struct sigaction){.sa_handler = raise_terminate}, NULL);
    }
}

void terminal_printf(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
}

bool terminal_is_watched(void) {
    return isatty(STDERR_FILENO);
}
