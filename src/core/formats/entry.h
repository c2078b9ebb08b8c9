/* What the stored formats share: a heading with a version, then lines of words and numbers, in any case. */
#pragma once

#include "core/base/error.h"
#include "core/formats/format.h"

/* Small enough that counting on from a stored number never overflows. */
#define ENTRY_MAX_NUMBER ((int64_t)1 << 53)

/* What is left to read of one line. */
typedef struct Entry {
    Span rest;
    int64_t line;
} Entry;

/* The next line that is not blank. */
bool entry_next(LineScanner *lines, Entry *entry);
/* Consumes the next words if they are those of `words`. */
bool entry_take(Entry *entry, const char *words);
/* Consumes the next word, which is empty at the end of the line. */
Span entry_word(Entry *entry);
bool entry_has_more(const Entry *entry);

/* Each of these consumes what it names, or fails on the entry's line. */
bool entry_expect(Entry *entry, const char *words, Error *error);
bool entry_number(Entry *entry, int64_t least, int64_t most, int64_t *value, Error *error);
bool entry_choice(Entry *entry, const char *const names[], size_t count, size_t *choice, Error *error);
bool entry_format(Entry *entry, const Format choices[], size_t count, Format *format, Error *error);
bool entry_end(const Entry *entry, Error *error);

/* The next line, which must start with `words`. */
bool entry_line(LineScanner *lines, const char *words, Entry *entry, Error *error);
/* The line `TITLE VERSION`. */
bool entry_heading(LineScanner *lines, const char *title, int64_t newest, Error *error);
/* Refuses a version past `newest`. */
bool entry_check_version(int64_t version, int64_t newest, int64_t line, Error *error);
