/* The one way of reporting failure: a function returns false or NULL, and fills its last parameter.
 *
 * An error's message starts in lower case and has no full stop, since it follows a file's name. It says what
 * was found and what was expected, or names the limit. */
#pragma once

#include "core/base/message.h"

#include <stdlib.h>

typedef enum ErrorKind {
    ERROR_INPUT,     /* bad input, or a limit */
    ERROR_MEMORY,    /* the system's memory, or a budget */
    ERROR_SYSTEM,    /* a file or a thread */
    ERROR_CANCELLED, /* the host asked to stop */
    ERROR_USAGE,     /* a wrong command line */
} ErrorKind;

typedef struct Error {
    ErrorKind kind;
    int64_t line; /* from 1; 0 when no line is to blame */
    Message message;
} Error;

/* Each fills `error` and yields false, as in `return FAIL(error, "found {0} rows", rows)`. */
#define FAIL(error, ...) error_set(error, ERROR_INPUT, 0, MESSAGE(__VA_ARGS__))
#define FAIL_AT(error, line, ...) error_set(error, ERROR_INPUT, line, MESSAGE(__VA_ARGS__))
#define FAIL_AS(error, kind, ...) error_set(error, kind, 0, MESSAGE(__VA_ARGS__))

/* Inline, so that compilers and analysers see that these yield false. */
static inline bool error_set(Error *error, ErrorKind kind, int64_t line, Message message) {
    *error = (Error){kind, line, message};
    return false;
}

/* Blames a line for an error that has been filled without one. */
static inline bool error_at_line(Error *error, int64_t line) {
    error->line = line;
    return false;
}

static inline bool error_out_of_memory(Error *error) {
    return FAIL_AS(error, ERROR_MEMORY, "there is not enough memory");
}

/* Like `malloc`, but it fills `error` when it gives NULL. */
static inline void *malloc_or_fail(size_t size, Error *error) {
    void *block = malloc(size);
    if (!block) {
        error_out_of_memory(error);
    }
    return block;
}

static inline bool error_cancelled(Error *error) {
    return FAIL_AS(error, ERROR_CANCELLED, "cancelled");
}

/* True if everything added to `buffer` is there. */
static inline bool buffer_check(const Buffer *buffer, Error *error) {
    return !buffer->failed || error_out_of_memory(error);
}
