/* Plaintext: comments after `!`, and a line for each row. */
#include "core/formats/life/reader.h"
#include "core/formats/life/writer.h"

bool cells_read(PatternReader *reader, Error *error) {
    /* Empty lines are dead rows, but not those before the text starts. */
    bool started = false;
    int64_t y = 0;
    for (Span line; lines_next(&reader->lines, &line);) {
        line = span_trim(line);
        started = started || line.size > 0;
        if (span_starts_with(line, "!")) {
            reader_take_labelled(reader, span_from(line, 1));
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
