/* A Life pattern as files hold it, read from any format and written to any. */
#pragma once

#include "core/formats/matrix.h"
#include "core/life/bounds.h"

/* All that a file says beside the cells, the rule and the generation. */
typedef struct PatternNotes {
    Buffer name;
    Buffer author;
    Buffer comments; /* each line ends in LF */
    Format format;   /* the one it came in; an apgcode counts as RLE */
    /* A matrix on the infinite plane is written at least as large as it came. */
    int32_t matrix_width;
    int32_t matrix_height;
    MatrixLayout matrix_layout;
} PatternNotes;

typedef struct Pattern {
    UniverseState state;
    PatternNotes notes;
} Pattern;

/* What reading and writing work with. */
typedef struct PatternContext {
    NodeStore *store;
    const Host *host;
    bool rule_is_replaced; /* so a rule that cannot be read is no error */
    size_t size_limit;     /* in bytes; a longer text is refused, not written */
    Message warning;       /* set when something was read or written only in part */
} PatternContext;

/* What can be written, PNG last. */
enum { PATTERN_FORMAT_COUNT = 7, PATTERN_TEXT_FORMAT_COUNT = PATTERN_FORMAT_COUNT - 1 };
extern const Format PATTERN_FORMATS[PATTERN_FORMAT_COUNT];

/* One of the pattern formats, or FORMAT_TEXT. */
Format pattern_detect(Span text);

/* `format` is what was detected; any that is no pattern is refused. A matrix gets dead edges. Collects, and
 * leaves the new tree for the caller to hold. */
bool pattern_read(PatternContext *context, Format format, Span text, Pattern *pattern, Error *error);

/* Appends the text of any of PATTERN_FORMATS but PNG. */
bool pattern_write(PatternContext *context, Format format, const Pattern *pattern, Buffer *out, Error *error);
/* A pixel for each cell. */
bool pattern_draw(PatternContext *context, const Pattern *pattern, BitGrid *picture, Error *error);

/* The grid that other edges would go around: the present one, else the matrix or the cells. False if none. */
bool pattern_frame(NodeStore *store, const Pattern *pattern, Box *frame);

bool pattern_notes_copy(const PatternNotes *notes, PatternNotes *copy, Error *error);
void pattern_notes_free(PatternNotes *notes);
