/* Life patterns, read from any format and written to any. */
#pragma once

#include "core/formats/matrix.h"
#include "core/life/document/pattern.h"
#include "core/life/rule/rule_loader.h"

/* What reading and writing work with. */
typedef struct PatternContext {
    NodeStore *store;
    const Host *host;
    RuleLoader rules;
    Span rule_files;         /* that came with a text, if it does not hold them itself */
    const Rule *replacement; /* for the text's rule, so one that cannot be read is no error; or NULL */
    bool drops_marks;        /* a History or Super pattern is read as its live cells */
    size_t size_limit;       /* in bytes; a longer text is refused, not written */
    Message warning;         /* set when something was read or written only in part */
} PatternContext;

/* RLE and MCell write states as the letters `A` to `X`, and each prefix adds as many. */
enum { STATE_LETTERS = 24 };

/* What can be written, PNG last. */
enum { PATTERN_FORMAT_COUNT = 8, PATTERN_TEXT_FORMAT_COUNT = PATTERN_FORMAT_COUNT - 1 };
extern const Format PATTERN_FORMATS[PATTERN_FORMAT_COUNT];

/* One of the pattern formats, or FORMAT_TEXT. */
Format pattern_detect(Span text);
/* FORMAT_CELLS for rows in other marks than plaintext's, or in a list of strings; else FORMAT_TEXT. */
Format pattern_detect_drawing(Span text);
/* The format to write a pattern in, unless the user names one. */
Format pattern_usual_format(const PatternNotes *notes, const Rule *rule);

/* `format` is what was detected; any that is no pattern is refused. A matrix gets dead edges. Collects, and
 * leaves the new tree for the caller to hold. */
bool pattern_read(PatternContext *context, Format format, Span text, Pattern *pattern, Error *error);
/* The same, into a store of its own. `rules` may be NULL. */
PatternDocument *pattern_read_document(Format format, Span text, const RuleLoader *rules, const Host *host,
                                       Error *error);

/* Appends the text of any of PATTERN_FORMATS but PNG. Cells above state 1 are refused unless the format holds
 * them. */
bool pattern_write(PatternContext *context, Format format, const Pattern *pattern, Buffer *out, Error *error);
/* The cells that are black in a picture. It warns if that leaves states out. */
Tree pattern_pictured_cells(PatternContext *context, const UniverseState *state);

/* A pixel for each cell. */
bool pattern_draw(PatternContext *context, const Pattern *pattern, BitGrid *picture, Error *error);
