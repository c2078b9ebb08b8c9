#include "core/formats/life/reader.h"

#include "core/life/rule/named_rules.h"

#include <string.h>

enum { REPORT_INTERVAL = 1 << 16, WALL_STATE = 6 };

bool reader_continue(PatternReader *reader, size_t unread, Error *error) {
    const size_t left = reader->lines.rest.size + unread;
    if (left >= reader->next_report) {
        return true;
    }
    reader->next_report = left - MIN(left, REPORT_INTERVAL);
    return host_continue(reader->context->host, 1 - (double)left / (double)reader->size, error);
}

bool reader_take_rule(PatternReader *reader, Span text, Error *error) {
    reader->has_history = rule_has_history(text);
    return named_rule_parse(text, &reader->pattern.state.rule, error) ||
           (reader->context->rule_is_replaced && error->kind != ERROR_MEMORY);
}

bool reader_take_state(PatternReader *reader, int64_t state, bool *alive, Error *error) {
    if (state > 1 && !reader->has_history) {
        return FAIL(error, "found a cell in state {0}, but the rule has only two states", state);
    }
    if (state == WALL_STATE) {
        reader->context->warning =
            MESSAGE("wall cells (state 6) were left out, so the pattern may run differently");
    }
    *alive = state % 2 != 0;
    return true;
}

void reader_take_comment(PatternReader *reader, Span text) {
    Buffer *comments = &reader->pattern.notes.comments;
    text = span_trim_right(span_from(text, span_starts_with(text, " ")));
    if (text.size > 0 || comments->size > 0) {
        buffer_add_printable(comments, text);
        buffer_add_byte(comments, '\n');
    }
}

/* Only the first name or author is taken as one. */
static bool take_field(Buffer *field, Span text, const char *label) {
    if (field->size > 0 || !span_starts_with_folded(text, label)) {
        return false;
    }
    buffer_add_printable(field, span_trim(span_from(text, strlen(label))));
    return true;
}

void reader_take_labelled(PatternReader *reader, Span text) {
    PatternNotes *notes = &reader->pattern.notes;
    const Span trimmed = span_trim(text);
    if (!take_field(&notes->name, trimmed, "Name:") && !take_field(&notes->author, trimmed, "Author:")) {
        reader_take_comment(reader, text);
    }
}

void reader_take_hash_line(PatternReader *reader, Span line) {
    PatternNotes *notes = &reader->pattern.notes;
    const bool tagged =
        line.size > 1 && ascii_is_letter(line.data[1]) && (line.size == 2 || !ascii_is_letter(line.data[2]));
    if (!tagged || (!take_field(&notes->name, line, "#N") && !take_field(&notes->author, line, "#O"))) {
        reader_take_comment(reader, span_from(line, tagged ? 2 : 1));
    }
}

bool reader_survey_rows(PatternReader *reader, DrawingRows rows, CommentTest *is_comment, Error *error) {
    if (!drawing_survey(rows, is_comment, &reader->drawing, error)) {
        return false;
    }
    if (reader->drawing.warning.id) {
        reader->context->warning = reader->drawing.warning;
    }
    return true;
}

bool reader_take_row(PatternReader *reader, Span row, Int128 x, Int128 y, Error *error) {
    for (row = drawing_start_row(&reader->drawing, row); row.size > 0; x += 64) {
        if (!tree_builder_add(reader->builder, x, y, drawing_take_cells(&reader->drawing, &row), error)) {
            return false;
        }
    }
    return reader_continue(reader, 0, error);
}
