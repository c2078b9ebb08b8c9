#include "core/formats/matrix/row_scanner.h"

#include "core/formats/matrix/cells.h"

/* A spreadsheet's error in the first cell of a row, as in `#N/A,20,30`. */
static bool starts_with_error_cell(Span line) {
    line = span_head(span_trim_left(line), 64);
    const size_t end = span_find_any(line, ",;\t");
    return span_starts_with(line, "#") && end > 1 && span_find(line, ' ') > end &&
           !matrix_starts_cell(span_from(line, 1)) &&
           matrix_starts_cell(span_trim_left(span_from(line, end + 1)));
}

/* A line of `#` alone may be a row of a drawing, so a comment has something else in it. */
static bool is_comment(Span line) {
    const Span whole = line;
    return (span_take(&line, "#") || span_take(&line, "[,") || span_take(&line, "%") ||
            span_take(&line, "//")) &&
           span_find_other(line, "#%/. ") < line.size && !starts_with_error_cell(whole);
}

static bool is_ruling(Span line) {
    return line.size > 0 && !ascii_is_digit(line.data[0]) && span_find_other(line, "-+=|:,; \t") == line.size;
}

static Span without_end(Span row) {
    do {
        row = span_trim_right(row);
    } while (span_drop_suffix(&row, ",") || span_drop_suffix(&row, ";") || span_drop_suffix(&row, "，"));
    return row;
}

/* R prints `[1,]` before a row, and `[,1]` over a column. */
static Span without_row_number(Span line) {
    Span rest = line;
    int64_t number = 0;
    return span_take(&rest, "[") && span_take_integer(&rest, &number) && span_take(&rest, ",]") ? rest : line;
}

static TableRow unwrap(Span line) {
    static const char *const pairs[][2] = {{"[", "]"}, {"(", ")"}, {"|", "|"}};
    line = without_end(line);
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        Span inside = line;
        if (span_take(&inside, pairs[i][0]) && span_drop_suffix(&inside, pairs[i][1])) {
            return (TableRow){.cells = without_end(inside), .opening = pairs[i][0][0]};
        }
    }
    return (TableRow){.cells = without_row_number(line)};
}

static Span take_line(RowScanner *scanner) {
    size_t end = 0;
    const Span rest = scanner->rest;
    if (!scanner->is_matlab || span_starts_with(span_trim_left(span_head(rest, 64)), "%")) {
        end = span_find(rest, '\n');
    }
    while (end < rest.size && rest.data[end] != '\n' && rest.data[end] != ';' && rest.data[end] != '%') {
        end++;
    }
    scanner->rest = span_from(rest, end + (end == rest.size || rest.data[end] != '%'));
    return span_head(rest, end);
}

bool row_scanner_next(RowScanner *scanner, TableRow *row) {
    bool met_empty_line = false;
    while (scanner->rest.size > 0) {
        const Span line = take_line(scanner);
        met_empty_line |= !scanner->is_matlab && span_trim(line).size == 0;
        if (line.size > 0 && !is_comment(line) && !is_ruling(line)) {
            *row = unwrap(line);
            row->follows_empty_line = met_empty_line;
            return true;
        }
    }
    return false;
}

char table_row_separator(Span cells) {
    cells = span_trim(cells);
    const size_t comma = span_find(cells, ',');
    const bool tab_follows_comma = span_starts_with(span_from(cells, comma), ",\t");
    for (const char *mark = ";|\t,"; *mark; mark++) {
        if (span_find(cells, *mark) < cells.size && !(*mark == '\t' && tab_follows_comma)) {
            return *mark;
        }
    }
    return span_contains_folded(span_head(cells, 64), "，") ? ',' : ' ';
}

bool table_row_take_word(Span *cells, char separator, Span *word) {
    if (separator == ' ' || cells->size == 0) {
        return span_take_word(cells, word);
    }
    size_t end = 0;
    size_t gap = 1;
    for (; end < cells->size && cells->data[end] != separator; end++) {
        if (separator == ',' && cells->data[end] == "，"[0] &&
            span_starts_with(span_from(*cells, end), "，")) {
            gap = sizeof "，" - 1;
            break;
        }
    }
    *word = span_trim(span_head(*cells, end));
    *cells = span_from(*cells, end + gap);
    return true;
}
