/* What the readers of the pattern formats share. */
#pragma once

#include "core/formats/life/drawing.h"
#include "core/formats/life/pattern.h"
#include "core/life/engine/generations.h"
#include "core/life/store/tree_builder.h"

typedef struct PatternReader {
    PatternContext *context;
    Pattern pattern;
    TreeBuilder *builder;
    LineScanner lines;     /* an error without a line of its own gets this one's */
    size_t size;           /* of the whole text */
    size_t next_report;    /* progress is due once fewer bytes than this are left */
    Span rule_files;       /* that came with the text */
    bool drops_marks;      /* the text has more states than the rule, of which the odd are alive */
    uint8_t highest_state; /* so far */
    Drawing drawing;       /* how to read rows of cells */
} PatternReader;

bool rle_read(PatternReader *reader, Error *error);
bool cells_read(PatternReader *reader, Error *error);
bool life105_read(PatternReader *reader, Error *error);
bool life106_read(PatternReader *reader, Error *error);
bool macrocell_read(PatternReader *reader, Error *error);
bool life_matrix_read(PatternReader *reader, Error *error);
bool mcell_read(PatternReader *reader, Error *error);
bool apgcode_read(PatternReader *reader, Error *error);

/* Whether the first row is one of cells, so that the plaintext reader can say what is wrong with the rest. */
bool cells_resemble(Span text);

/* A line without what a forum or a chat program puts before code: `[code]`, `>`, backticks and the like. */
Span rle_unquote(Span line);
/* Where the header of an RLE text starts, if it has one. Whatever a forum put before it is passed over. */
bool rle_find_header(Span text, const char **header);

/* Reports progress now and then, and fails if asked to stop. `unread` is what is left of the present line. */
bool reader_continue(PatternReader *reader, size_t unread, Error *error);

bool reader_take_rule(PatternReader *reader, Span text, Error *error);
/* How many states a cell may have, once any marks are dropped. */
int32_t reader_state_count(const PatternReader *reader);

/* The state that a cell of the text gets. */
bool reader_take_state(PatternReader *reader, int64_t written, uint8_t *state, Error *error);

/* A line that starts with #: `#N` names the pattern, `#O` its author, and the rest are comments. */
void reader_take_hash_line(PatternReader *reader, Span line);
/* A comment, in which `Name:` and `Author:` are understood. */
void reader_take_labelled(PatternReader *reader, Span text);
void reader_take_comment(PatternReader *reader, Span text);

/* Learns the marks of all the rows, for `reader_take_row`. A row is a line with its indent. */
bool reader_survey_rows(PatternReader *reader, DrawingRows rows, CommentTest *is_comment, Error *error);
bool reader_take_row(PatternReader *reader, Span row, Int128 x, Int128 y, Error *error);
