/* The front door for everything read, and the back door for everything written. */
#pragma once

#include "core/base/host.h"
#include "core/formats/format.h"
#include "io/encoding.h"
#include "platform/file.h"

#define CONTENT_LIMIT (256 * MEBIBYTE)
#define CONTENT_ORIGINAL_LIMIT (16 * MEBIBYTE)

typedef struct Content {
    Format format;
    const char *path; /* as it was given to the call that loaded it; NULL if there is no file */
    /* A binary format's bytes, or text as UTF-8 with LF line ends, plain spaces and no byte-order mark.
     * Nothing is trimmed: that is each parser's choice. */
    Buffer data;
    /* Of an exercise's sample that came with headings, `data` is the input alone. This is the expected output
     * as it was written, without empty lines before and after; or empty, if the text gave none. */
    Buffer expected;
    int64_t lines_before; /* those of the text that stood before `data` */
    Message notice;       /* what the user should know about the part that was taken; its id may be NULL */

    /* A text as it came, for writing back into; empty past its limit, and for a Life pattern. */
    Buffer original;
    Encoding encoding;
    size_t bytes_before; /* as `lines_before` */
} Content;

/* A NULL `path` is standard input. */
bool content_load(const char *path, const Host *host, Content *content, Error *error);
/* For the clipboard, and anything else already in memory. */
bool content_from_bytes(Span bytes, const Host *host, Content *content, Error *error);
/* These leave a text whole, and refuse no kind of file: for stored files, and where the user names the
 * format. */
bool content_load_whole(const char *path, const Host *host, Content *content, Error *error);
bool content_from_bytes_whole(Span bytes, const Host *host, Content *content, Error *error);
/* For a plain text whose format is known, which spares the time to detect it. It keeps no original. */
bool content_load_text(const char *path, Content *content, Error *error);
void content_free(Content *content);

/* Whole or not at all, and compressed if the name ends in `.gz`. A NULL `path` is standard output. */
bool content_save(const char *path, Span bytes, Error *error);
bool content_save_parts(const char *path, FileSource source, Error *error);
