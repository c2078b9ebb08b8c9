/* Plaintext: comments after `!`, and a line for each row. Any other drawing of cells is read as plaintext
 * too. */
#include "core/formats/life/reader.h"
#include "core/formats/life/writer.h"

/* `#` starts a row as well, but not one such as `#N Glider` or `# a glider`. */
static bool is_hash_comment(Span line) {
    return line.size > 2 && line.data[0] == '#' && (line.data[1] == ' ' || ascii_is_letter(line.data[1])) &&
           span_find_any(line, ".") > 3 && !drawing_is_row(line);
}

static bool is_comment(Span line) {
    return line.data[0] == '!' || is_hash_comment(line);
}

bool cells_resemble(Span text) {
    DrawingRows rows = drawing_rows(text);
    for (Span row; drawing_next_row(&rows, &row);) {
        row = span_trim(row);
        if (row.size > 0 && !is_comment(row)) {
            return drawing_is_row(row);
        }
    }
    return false;
}

/* Rows of 0 and 1 are a matrix, and `@` on spaces is a figure to turn. */
Format pattern_detect_drawing(Span text) {
    const DrawingRows rows = drawing_rows(utf8_head(text, DRAWING_START_SIZE));
    Drawing drawing;
    Error ignored;
    const bool found =
        drawing_survey(rows, is_comment, &drawing, &ignored) && drawing.live != 0 &&
        (rows.is_quoted || (drawing.live != '1' && !(drawing.live == '@' && drawing.dead == ' ')));
    return found && (drawing.rows > 1 || span_trim(text).size > 2) ? FORMAT_CELLS : FORMAT_TEXT;
}

bool cells_read(PatternReader *reader, Error *error) {
    DrawingRows rows = drawing_rows(reader->lines.rest);
    if (!reader_survey_rows(reader, rows, is_comment, error)) {
        return false;
    }
    /* Empty lines are dead rows, but not those before the text starts. */
    bool started = rows.is_quoted;
    int64_t y = 0;
    for (Span line; drawing_next_row(&rows, &line);) {
        const Span trimmed = span_trim(line);
        reader->lines = rows.lines;
        started = started || trimmed.size > 0;
        if (span_starts_with(trimmed, "!")) {
            reader_take_labelled(reader, span_from(trimmed, 1));
        } else if (is_hash_comment(trimmed)) {
            reader_take_hash_line(reader, trimmed);
        } else if (started && !reader_take_row(reader, line, 0, y++, error)) {
            return false;
        }
    }
    return true;
}

bool cells_write(const PatternWriter *writer, Error *error) {
    writer_add_notes(writer, "!Name: ", "!Author: ", "! ");
    return writer_add_rows(writer, box_is_empty(writer->box) ? box_of_cell(0, 0) : writer->box, 'O', true,
                           error);
}
