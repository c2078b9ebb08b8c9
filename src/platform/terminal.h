/* The terminal that the program was started from, if any. */
#pragma once

#include <stdbool.h>

/* Call it first. It makes the arguments UTF-8, and has the system report a file that is too large as an
 * error. */
void terminal_start(int *count, char ***words);
/* From now on the closing of the terminal asks the program to quit, as the system does at shutdown. */
void terminal_quit_on_hangup(void);

/* Writes UTF-8 to standard error, with no memory from the heap. A very long text may be cut. */
void terminal_printf(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* Whether that is a terminal, and no file or pipe. */
bool terminal_is_watched(void);
