/* A fuzz target for each reader. Whatever a reader accepts is also written, and must read back the same. */
#pragma once

#include "io/content.h"

/* Returns whether the reader accepted the input, and aborts on a fault. */
typedef bool FuzzRun(const Content *content, Error *error);

typedef struct FuzzTarget {
    const char *name; /* also its folder in corpus/ */
    Format format;    /* what the input is read as, whatever it looks like */
    FuzzRun *run;
} FuzzTarget;

/* Ends with a NULL name. */
extern const FuzzTarget FUZZ_TARGETS[];

/* Brings the bytes in by the front door, as both programs do. */
bool fuzz_target_run(const FuzzTarget *target, Span bytes);

/* Larger grids are read, but not written back: that would only slow the search. */
enum { FUZZ_MOST_CELLS = 1 << 14 };

#define FUZZ_REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))
_Noreturn void fuzz_fail(const char *condition, const char *file, int line);

/* Requires that the two hold the same bytes, and frees them. */
void fuzz_require_same(Buffer *first, Buffer *second);

/* Reads `text`, and writes what it read. A second rewriting must change nothing. */
typedef bool FuzzRewriter(Span text, Buffer *out, Error *error);
bool fuzz_rewrite_twice(FuzzRewriter *rewrite, const Content *content, Error *error);

FuzzRun fuzz_figure, fuzz_stored_figure, fuzz_stored_source, fuzz_pattern, fuzz_rule, fuzz_rule_file,
    fuzz_stored_life;
FuzzRun fuzz_mine_fields, fuzz_mine_position, fuzz_mine_game, fuzz_mine_document, fuzz_mbf, fuzz_mine_records,
    fuzz_mine_replay, fuzz_mine_history, fuzz_mine_practice, fuzz_stored_mines;
