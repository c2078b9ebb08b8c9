#include "core/lesson/answer_text.h"

enum { LONGEST_QUOTE = 24 };

typedef struct RowReader {
    const AnswerSyntax *syntax;
    Span rest;
    Span line;
    bool is_heading;
    size_t headings; /* so far */
    int32_t rows;    /* since the last heading, with this one */
} RowReader;

static size_t part_of(const RowReader *reader) {
    return MAX(reader->headings, 1) - 1;
}

/* The cell's text is empty past the end of the row, where its value is a space. */
static int64_t take_cell(const AnswerSyntax *syntax, Span *row, Span *text) {
    *row = syntax->cells ? span_from(*row, span_find_any(*row, syntax->cells)) : *row;
    *text = span_head(*row, 1);
    if (row->size == 0) {
        return ' ';
    }
    if (syntax->cells) {
        *row = span_from(*row, 1);
        return text->data[0];
    }
    const int64_t character = syntax->take_character(row);
    text->size = (size_t)(row->data - text->data);
    return character;
}

/* The next heading or row. Past the last, the line is empty. */
static bool next_line(RowReader *reader) {
    const AnswerSyntax *syntax = reader->syntax;
    while (reader->rest.size > 0) {
        const Span line = span_head(reader->rest, span_find_any(reader->rest, syntax->row_ends));
        reader->rest = span_from(reader->rest, line.size + 1);
        reader->is_heading = syntax->heading && span_starts_with_folded(span_trim(line), syntax->heading);
        if (reader->is_heading || !syntax->cells || span_find_any(line, syntax->cells) < line.size) {
            reader->line = line;
            reader->headings += reader->is_heading;
            reader->rows = reader->is_heading ? 0 : reader->rows + 1;
            return true;
        }
    }
    reader->line = reader->rest;
    reader->is_heading = false;
    return false;
}

static bool next_row_of_part(RowReader *reader, size_t part) {
    while (next_line(reader) && part_of(reader) <= part) {
        if (!reader->is_heading && part_of(reader) == part) {
            return true;
        }
    }
    return false;
}

/* Counts to one past the limit at most. */
static Cell measure(RowReader reader, size_t part) {
    Cell size = {0, 0};
    for (; size.y <= ANSWER_GRID_MAX_SIDE && next_row_of_part(&reader, part); size.y++) {
        Span text = reader.line;
        for (int32_t x = 0; text.size > 0 && x <= ANSWER_GRID_MAX_SIDE; x++) {
            take_cell(reader.syntax, &reader.line, &text);
            size.x = text.size > 0 ? MAX(size.x, x + 1) : size.x;
        }
    }
    return size;
}

bool answer_read_grid(Span text, const AnswerSyntax *syntax, size_t part, ValueGrid *grid, Error *error) {
    RowReader reader = {.syntax = syntax, .rest = text};
    const Cell size = measure(reader, part);
    *grid = (ValueGrid){0};
    if (size.x == 0 || MAX(size.x, size.y) > ANSWER_GRID_MAX_SIDE) {
        return true;
    }
    if (!value_grid_create(grid, size.x, size.y, error)) {
        return false;
    }
    for (int32_t y = 0; y < size.y && next_row_of_part(&reader, part); y++) {
        for (int32_t x = 0; x < size.x; x++) {
            value_grid_row(grid, y)[x] = take_cell(syntax, &reader.line, &(Span){0});
        }
    }
    return true;
}

/* Passes over the empty rows at the top of a part. */
static bool next_line_to_compare(RowReader *reader) {
    const bool at_top = reader->rows == 0;
    bool found = next_line(reader);
    while (found && at_top && span_trim(reader->line).size == 0) {
        found = next_line(reader);
    }
    return found;
}

static Argument quoted(Span text) {
    return span_trim(text).size > 0 ? argument_span(utf8_head(span_trim(text), LONGEST_QUOTE))
                                    : argument_phrase(PHRASE("nothing"));
}

static bool headings_agree(Span one, Span other) {
    for (;; one = span_from(one, 1), other = span_from(other, 1)) {
        one = span_trim_left(one);
        other = span_trim_left(other);
        if (one.size == 0 || other.size == 0 || one.data[0] != other.data[0]) {
            return one.size == 0 && other.size == 0;
        }
    }
}

static AnswerDifference compare_headings(const RowReader *ours, const RowReader *expected) {
    if (headings_agree(ours->line, expected->line)) {
        return (AnswerDifference){0};
    }
    return (AnswerDifference){.description = MESSAGE("A line of the answer is {0}, but {1} is expected.",
                                                     quoted(ours->line), quoted(expected->line)),
                              .part = part_of(ours)};
}

/* `row` is from 0. */
static AnswerDifference compare_rows(RowReader *ours, RowReader *expected, int32_t row) {
    for (int32_t x = 0; ours->line.size > 0 || expected->line.size > 0; x += x < INT32_MAX - 1) {
        Span our_cell;
        Span their_cell;
        if (take_cell(ours->syntax, &ours->line, &our_cell) !=
            take_cell(ours->syntax, &expected->line, &their_cell)) {
            return (AnswerDifference){MESSAGE("At ({0}, {1}) the answer has {2}, but {3} is expected.", row,
                                              x, quoted(our_cell), quoted(their_cell)),
                                      part_of(ours), true, (Cell){x, row}};
        }
    }
    return (AnswerDifference){0};
}

AnswerDifference answer_compare(Span ours, Span expected, const AnswerSyntax *syntax) {
    RowReader our_rows = {.syntax = syntax, .rest = ours};
    RowReader their_rows = {.syntax = syntax, .rest = expected};
    AnswerDifference difference = {0};
    while (!difference.description.id) {
        const bool we_have_more = next_line_to_compare(&our_rows);
        if (!next_line_to_compare(&their_rows) && !we_have_more) {
            break;
        }
        our_rows.rows += !we_have_more;
        difference = our_rows.is_heading || their_rows.is_heading
                         ? compare_headings(&our_rows, &their_rows)
                         : compare_rows(&our_rows, &their_rows, our_rows.rows - 1);
    }
    return difference;
}
