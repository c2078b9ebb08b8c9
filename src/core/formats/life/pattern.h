/* Life patterns, read from any format and written to any. */
#pragma once

#include "core/formats/matrix.h"
#include "core/life/document/pattern.h"

/* What reading and writing work with. */
typedef struct PatternContext {
    NodeStore *store;
    const Host *host;
    bool rule_is_replaced; /* so a rule that cannot be read is no error */
    size_t size_limit;     /* in bytes; a longer text is refused, not written */
    Message warning;       /* set when something was read or written only in part */
} PatternContext;

/* What can be written, PNG last. */
enum { PATTERN_FORMAT_COUNT = 8, PATTERN_TEXT_FORMAT_COUNT = PATTERN_FORMAT_COUNT - 1 };
extern const Format PATTERN_FORMATS[PATTERN_FORMAT_COUNT];

/* One of the pattern formats, or FORMAT_TEXT. */
Format pattern_detect(Span text);
/* FORMAT_CELLS for rows in other marks than plaintext's, or in a list of strings; else FORMAT_TEXT. */
Format pattern_detect_drawing(Span text);
/* The format to write the pattern in, unless the user names one. */
Format pattern_usual_format(const PatternNotes *notes);

/* `format` is what was detected; any that is no pattern is refused. A matrix gets dead edges. Collects, and
 * leaves the new tree for the caller to hold. */
bool pattern_read(PatternContext *context, Format format, Span text, Pattern *pattern, Error *error);
/* The same, into a store of its own. */
PatternDocument *pattern_read_document(Format format, Span text, const Host *host, Error *error);

/* Appends the text of any of PATTERN_FORMATS but PNG. */
bool pattern_write(PatternContext *context, Format format, const Pattern *pattern, Buffer *out, Error *error);
/* A pixel for each cell. */
bool pattern_draw(PatternContext *context, const Pattern *pattern, BitGrid *picture, Error *error);
