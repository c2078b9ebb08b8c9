#include "core/formats/matrix/rows.h"

#include "core/formats/matrix/row_scanner.h"
#include "core/formats/source_text.h"

/* Detection looks at the start of a text alone. */
enum { MOST_TITLE_LINES = 4, ROWS_LOOKED_AT = 16, BYTES_LOOKED_AT = 4096, LONGEST_LABEL = 80 };

typedef struct Table {
    RowScanner rows; /* from the first row of cells on */
    MatrixLayout layout;
    char separator;
    Span title;       /* the first line that was left out and is no label; may be empty */
    Span unsure_size; /* a first line that may be the size or a row; may be empty */
    bool has_size;
} Table;

/* As in `A = [1 2; 3 4]`: one pair of brackets around all the rows. */
static bool find_matlab_rows(Span text, Span *inside) {
    const size_t opening = span_find(span_head(text, BYTES_LOOKED_AT), '[');
    const Span label = span_trim(span_head(text, opening));
    if (!span_starts_with(span_from(text, opening), "[") ||
        (label.size > 0 && !span_ends_with_folded(label, "="))) {
        return false;
    }
    const Span rest = span_from(text, opening + 1);
    *inside = span_head(rest, span_find(rest, ']'));
    const Span after = span_from(rest, inside->size + 1);
    return inside->size < rest.size && span_find_other(after, "; \t\n") == after.size;
}

/* By length, so that a sentence or a declaration with a few numbers in it is no row. */
static bool is_mostly_numbers(Span cells) {
    cells = span_head(cells, BYTES_LOOKED_AT);
    const char separator = table_row_separator(cells);
    int64_t balance = 0;
    for (Span word; table_row_take_word(&cells, separator, &word);) {
        const bool is_number = matrix_starts_cell(word) && !span_starts_with_folded(word, "0x");
        balance += is_number ? (int64_t)word.size : -(int64_t)word.size - (word.size > 0);
    }
    return balance > 0;
}

static bool is_label(Span line) {
    return line.size <= LONGEST_LABEL &&
           (span_ends_with_folded(line, "=") || span_ends_with_folded(line, ":") ||
            span_ends_with_folded(line, "："));
}

static bool has_word(Span line) {
    for (size_t i = 0; i < line.size; i++) {
        if (ascii_is_letter(line.data[i]) || (uint8_t)line.data[i] >= 0x80) {
            return true;
        }
    }
    return false;
}

/* Such as `NaN,20,30` from a spreadsheet. */
static bool is_row_but_for_first_cell(Span line) {
    line = span_head(line, BYTES_LOOKED_AT);
    const char separator = table_row_separator(line);
    Span word;
    int32_t numbers = 0;
    if (separator == ' ' || !table_row_take_word(&line, separator, &word)) {
        return false;
    }
    for (; table_row_take_word(&line, separator, &word); numbers++) {
        if (!matrix_starts_cell(word)) {
            return false;
        }
    }
    return numbers > 1;
}

/* A line that starts with a number is a row, however broken, so that no cells are ever left out. */
static void skip_titles(Table *table) {
    RowScanner ahead = table->rows;
    TableRow row;
    for (int32_t i = 0; i < MOST_TITLE_LINES && row_scanner_next(&ahead, &row); i++) {
        const Span line = span_trim(row.cells);
        if (!is_label(line) && (matrix_starts_cell(line) || is_mostly_numbers(line) ||
                                is_row_but_for_first_cell(line) || !has_word(line))) {
            return;
        }
        table->title = table->title.size > 0 || is_label(line) ? table->title : line;
        table->rows = ahead;
    }
}

static bool is_binary_word(Span word) {
    return word.size > 1 && span_find_other(word, "01") == word.size;
}

static bool has_digit_rows(RowScanner rows) {
    int32_t count = 0;
    for (TableRow row; count < ROWS_LOOKED_AT && row_scanner_next(&rows, &row); count++) {
        if (row.opening || rows.is_matlab || !is_binary_word(span_trim(row.cells))) {
            return false;
        }
    }
    return count > 1;
}

static int64_t count_cells(Span cells, bool of_digits) {
    const char separator = table_row_separator(cells);
    int64_t count = 0;
    for (Span word; table_row_take_word(&cells, separator, &word);) {
        count += of_digits ? (int64_t)word.size : word.size > 0;
    }
    return count;
}

static bool parse_size(Span line, int64_t sides[2]) {
    if (!span_take_integer(&line, &sides[0])) {
        return false;
    }
    sides[1] = sides[0];
    span_take(&line, ",");
    return (line.size == 0 || span_to_integer(line, 1, INT32_MAX, &sides[1])) && MAX(sides[0], sides[1]) > 1;
}

/* A judge's first line: `N`, or the two sides in either order. Over rows of two it may be a row itself, and
 * is the size only if all the rest is 0 and 1. */
static void skip_size(Table *table) {
    RowScanner ahead = table->rows;
    TableRow first;
    int64_t sides[2];
    if (ahead.is_matlab || !row_scanner_next(&ahead, &first) || first.opening ||
        !parse_size(first.cells, sides)) {
        return;
    }
    const RowScanner rest = ahead;
    int64_t width = 0;
    int64_t height = 0;
    for (TableRow row; row_scanner_next(&ahead, &row); height++) {
        width = height == 0 ? count_cells(row.cells, has_digit_rows(rest)) : width;
    }
    if (width < 2 || MIN(width, height) != MIN(sides[0], sides[1]) ||
        MAX(width, height) != MAX(sides[0], sides[1])) {
        return;
    }
    const bool may_be_row = count_cells(first.cells, false) == width && !has_digit_rows(rest);
    table->unsure_size = may_be_row && height > 1 ? span_trim(first.cells) : (Span){0};
    table->has_size = !may_be_row || (height > 1 && span_find_other(rest.rest, "01, \t\n") == rest.rest.size);
    table->rows = table->has_size ? rest : table->rows;
}

static bool is_aligned(RowScanner rows) {
    TableRow row;
    for (int32_t i = 0; i < ROWS_LOOKED_AT && row_scanner_next(&rows, &row); i++) {
        if (span_contains_folded(span_head(span_trim(row.cells), BYTES_LOOKED_AT), "  ")) {
            return true;
        }
    }
    return false;
}

static MatrixLayout layout_of(const Table *table, TableRow first) {
    if (table->rows.is_matlab || first.opening) {
        return table->rows.is_matlab ? MATRIX_MATLAB : first.opening == '|' ? MATRIX_BARS : MATRIX_LISTS;
    }
    const Span comma = span_from(first.cells, span_find(first.cells, ','));
    switch (table->separator) {
    case ';': return MATRIX_SEMICOLONS;
    case '|': return MATRIX_BARS;
    case '\t': return MATRIX_TABS;
    case ',': return span_starts_with(comma, ", ") ? MATRIX_SPACED_COMMAS : MATRIX_COMMAS;
    default:
        return has_digit_rows(table->rows) ? MATRIX_DIGITS
               : is_aligned(table->rows)   ? MATRIX_ALIGNED
                                           : MATRIX_SPACES;
    }
}

static Table find_table(Span text) {
    Table table = {.rows.rest = text};
    Span inside;
    if (find_matlab_rows(text, &inside)) {
        table.rows = (RowScanner){inside, true};
    } else {
        skip_titles(&table);
    }
    skip_size(&table);
    RowScanner ahead = table.rows;
    TableRow first = {0};
    row_scanner_next(&ahead, &first);
    table.separator = table_row_separator(first.cells);
    table.layout = layout_of(&table, first);
    return table;
}

/* What the first rows hold. */
typedef struct Glimpse {
    int32_t rows;
    int32_t number_rows; /* of two or more cells, mostly numbers */
    bool rows_differ;
    bool has_long_word;
    bool has_bit_group; /* such as 00111100 */
    bool has_other_word;
    uint32_t digits; /* a bit for each that occurs */
} Glimpse;

static void note_words(Glimpse *glimpse, Span cells) {
    for (Span word; span_take_word(&cells, &word);) {
        Span after = word;
        utf8_take(&after);
        glimpse->has_long_word |= after.size > 0;
        glimpse->has_bit_group |= word.size >= 4 && word.data[0] == '0' && is_binary_word(word);
        for (size_t i = 0; i < word.size; i++) {
            glimpse->digits |= ascii_is_digit(word.data[i]) ? 1U << (word.data[i] - '0') : 0;
            glimpse->has_other_word |= !ascii_is_digit(word.data[i]);
        }
    }
}

static Glimpse glimpse_of(RowScanner rows) {
    Glimpse glimpse = {0};
    Span first = {0};
    for (TableRow row; glimpse.rows < ROWS_LOOKED_AT && row_scanner_next(&rows, &row); glimpse.rows++) {
        const Span cells = span_head(row.cells, BYTES_LOOKED_AT);
        first = glimpse.rows == 0 ? cells : first;
        glimpse.rows_differ |= !spans_equal_folded(span_trim(first), span_trim(cells));
        glimpse.number_rows += is_mostly_numbers(cells) && count_cells(cells, false) > 1;
        note_words(&glimpse, cells);
    }
    return glimpse;
}

/* One digit on spaces, groups of bits, or single characters that are not all digits. */
static bool is_drawing(const Glimpse *glimpse) {
    const bool one_digit = __builtin_popcount(glimpse->digits) == 1 && !glimpse->has_other_word;
    return (one_digit && glimpse->rows_differ) || glimpse->has_bit_group ||
           (glimpse->has_other_word && !glimpse->has_long_word);
}

bool matrix_rows_detect(Span text) {
    const Table table = find_table(text);
    if (table.layout == MATRIX_DIGITS) {
        return table.title.size == 0 || glimpse_of(table.rows).rows > 2;
    }
    const Glimpse glimpse = glimpse_of(table.rows);
    if (table.layout == MATRIX_MATLAB) {
        /* [1,2,3] alone is a flat list, and may be bytes. */
        return matrix_starts_cell(span_trim_left(table.rows.rest)) &&
               (glimpse.rows > 1 || table.separator == ' ');
    }
    if (table.layout == MATRIX_LISTS) {
        return glimpse.rows > 1 && matrix_starts_cell(span_from(span_trim_left(table.rows.rest), 1));
    }
    const bool on_spaces = table.layout == MATRIX_SPACES || table.layout == MATRIX_ALIGNED;
    return glimpse.number_rows > (table.title.size > 0) && 2 * glimpse.number_rows >= glimpse.rows &&
           !(on_spaces && is_drawing(&glimpse));
}

bool matrix_rows_are_drawing(Span text) {
    const Table table = find_table(text);
    return table.layout == MATRIX_DIGITS && table.rows.rest.size == text.size;
}

Message matrix_rows_notice(Span text) {
    const Table table = find_table(text);
    const int64_t line = table.unsure_size.size > 0 ? source_line_of(text, table.unsure_size) : 0;
    if (line > 0) {
        return table.has_size ? MESSAGE("Line {0} was taken as the size, and not as a row.", line)
                              : MESSAGE("Line {0} was taken as a row. If it is the size, remove it.", line);
    }
    return table.title.size > 0
               ? MESSAGE("\"{0}\" was taken as a title, and left out.", utf8_head(table.title, 40))
               : (Message){0};
}

/* Spreadsheets that part cells with semicolons or tabs may mark thousands with a point. */
static bool may_be_thousands(Span word, char separator) {
    return (separator == ';' || separator == '\t') && span_ends_with_folded(word, ".000") &&
           word.data[0] != '0';
}

static bool add_digits(Span row, MatrixCells *cells, Error *error) {
    for (Span rest = span_trim(row); rest.size > 0;) {
        const Span start = rest;
        utf8_take(&rest);
        if (!matrix_cells_add(cells, span_head(start, start.size - rest.size), error)) {
            return false;
        }
    }
    return true;
}

/* Empty columns before the table are an indent, if every row has as many. */
static bool add_words(Span row, char separator, int64_t *indent, MatrixCells *cells, Error *error) {
    int64_t column = 0;
    for (Span word; table_row_take_word(&row, separator, &word); column++) {
        *indent = *indent < 0 && word.size > 0 ? column : *indent;
        const bool in_indent = *indent < 0 || column < *indent;
        if (in_indent != (word.size == 0)) {
            return FAIL(error, "row {0} has an empty cell; expected a number in each",
                        in_indent ? 1 : cells->height + 1);
        }
        if (may_be_thousands(word, separator)) {
            return FAIL(error, "\"{0}\" may have thousands or decimals; write it without the point", word);
        }
        if (!in_indent && !matrix_cells_add(cells, word, error)) {
            return false;
        }
    }
    return true;
}

/* Typed rows may have spaces where others have tabs. A space before three digits may mark thousands. */
static char separator_of(const Table *table, Span row) {
    row = span_trim(row);
    const Span after = span_trim_left(span_from(row, span_find(row, ' ')));
    const bool may_be_grouped = span_find(row, '\t') < row.size && span_find_other(after, "0123456789") == 3;
    if (table->layout == MATRIX_MATLAB) {
        return table_row_separator(row);
    }
    return table->separator == '\t' && after.size > 0 && !may_be_grouped ? ' ' : table->separator;
}

static bool add_row(const Table *table, Span row, int64_t *indent, MatrixCells *cells, Error *error) {
    const char separator = separator_of(table, row);
    const bool added =
        table->layout == MATRIX_DIGITS
            ? add_digits(row, cells, error)
            : add_words(row, separator, separator == ' ' ? &(int64_t){0} : indent, cells, error);
    return added && matrix_cells_end_row(cells, error);
}

bool matrix_rows_walk(Span text, MatrixCells *cells, MatrixLayout *layout, Error *error) {
    Table table = find_table(text);
    int64_t indent = -1;
    bool is_double_spaced = false;
    for (TableRow row; row_scanner_next(&table.rows, &row);) {
        is_double_spaced = cells->height == 1 ? row.follows_empty_line : is_double_spaced;
        const bool starts_another = cells->height > 0 && row.follows_empty_line && !is_double_spaced;
        if ((starts_another &&
             !FAIL(error, "found a second matrix after an empty line; expected only one")) ||
            !add_row(&table, row.cells, &indent, cells, error)) {
            return error_at_line(error, source_line_of(text, (Span){row.cells.data, 1}));
        }
    }
    *layout = table.layout;
    return cells->width > 0 || FAIL_AT(error, 1, "found no numbers; expected a matrix");
}
