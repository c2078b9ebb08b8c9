/* What the saved game and the records share: a heading with a version, then lines of words and numbers. */
#pragma once

#include "core/mines/game.h"

/* Small enough that counting on from a stored number never overflows. */
#define MINE_ENTRY_MAX_NUMBER ((int64_t)1 << 53)

extern const char *const MINE_KIND_NAMES[MINE_KIND_COUNT];

/* What is left to read of one line. */
typedef struct MineEntry {
    Span rest;
    int64_t line;
} MineEntry;

/* The next line that is not blank. */
bool mine_entry_next(LineScanner *lines, MineEntry *entry);
/* Consumes the next words, in any case, if they are those of `words`. */
bool mine_entry_take(MineEntry *entry, const char *words);
bool mine_entry_has_more(const MineEntry *entry);

/* Each of these consumes what it names, or fails on the entry's line. */
bool mine_entry_expect(MineEntry *entry, const char *words, Error *error);
bool mine_entry_number(MineEntry *entry, int64_t most, int64_t *value, Error *error);
bool mine_entry_choice(MineEntry *entry, const char *const names[], size_t count, size_t *choice,
                       Error *error);
/* `WIDTHxHEIGHTxMINES KIND`. */
bool mine_entry_board(MineEntry *entry, MineSize *size, MineKind *kind, Error *error);
bool mine_entry_end(const MineEntry *entry, Error *error);

/* The next line, which must start with `words`. */
bool mine_entry_line(LineScanner *lines, const char *words, MineEntry *entry, Error *error);
/* The line `TITLE VERSION`. Refuses a version past `newest`. */
bool mine_entry_heading(LineScanner *lines, const char *title, int64_t newest, Error *error);

void mine_entry_write_board(MineSize size, MineKind kind, Buffer *out);
