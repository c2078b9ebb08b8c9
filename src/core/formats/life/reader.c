#include "core/formats/life/reader.h"

#include "core/life/rule/marks.h"

#include <string.h>

enum { REPORT_INTERVAL = 1 << 16 };

bool reader_continue(PatternReader *reader, size_t unread, Error *error) {
    const size_t left = reader->lines.rest.size + unread;
    if (left >= reader->next_report) {
        return true;
    }
    reader->next_report = left - MIN(left, REPORT_INTERVAL);
    return host_continue(reader->context->host, 1 - (double)left / (double)reader->size, error);
}

bool reader_take_rule(PatternReader *reader, Span text, Error *error) {
    const PatternContext *context = reader->context;
    Rule *rule = &reader->pattern.state.rule;
    if (!rule_load(&context->rules, text, reader->rule_files, rule, error)) {
        const Span name = span_trim(span_head(text, span_find(text, ':')));
        reader->drops_marks = span_ends_with_folded(name, "History") || span_ends_with_folded(name, "Super");
        return context->replacement && error->kind != ERROR_MEMORY;
    }
    reader->drops_marks = context->drops_marks && rule_has_marks(rule);
    *rule = reader->drops_marks ? rule_without_marks(rule) : *rule;
    return true;
}

/* A text with no rule of its own that has more states is read by the one that replaces it. */
int32_t reader_state_count(const PatternReader *reader) {
    const int32_t own = reader->pattern.state.rule.states;
    return own == 2 && reader->context->replacement ? reader->context->replacement->states : own;
}

bool reader_take_state(PatternReader *reader, int64_t written, uint8_t *state, Error *error) {
    const int32_t states = reader_state_count(reader);
    if (written >= states && !reader->drops_marks) {
        return states == 2
                   ? FAIL(error, "found a cell in state {0}, but the rule has only two states", written)
                   : FAIL(error, "found a cell in state {0}, but the rule's last state is {1}", written,
                          states - 1);
    }
    if (written == MARK_WALL && reader->drops_marks) {
        reader->context->warning =
            MESSAGE("wall cells (state 6) were left out, so the pattern may run differently");
    }
    *state = (uint8_t)(reader->drops_marks ? written % 2 : written);
    reader->highest_state = MAX(reader->highest_state, *state);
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
