#include "core/formats/life/drawing.h"

#include "core/formats/cell_marks.h"

enum { EMOJI_SELECTOR = 0xFE0F, BOTH_PARITIES = 3 };

/* Emoji may carry a selector, which is no cell. */
static inline Codepoint take_mark(Span *rest) {
    const uint8_t byte = (uint8_t)rest->data[0];
    if (byte < 0x80) {
        *rest = (Span){rest->data + 1, rest->size - 1};
        return byte;
    }
    const Codepoint mark = utf8_take(rest);
    Span after = *rest;
    *rest = after.size > 0 && utf8_take(&after) == EMOJI_SELECTOR ? after : *rest;
    return mark;
}

static bool is_blank(Codepoint mark) {
    return (mark == ' ') | (mark == '\t');
}

bool drawing_is_row(Span line) {
    line = span_trim(line);
    bool is_row = line.size > 0;
    while (is_row && line.size > 0) {
        const Codepoint mark = take_mark(&line);
        is_row = is_blank(mark) || mark_usual_on(mark) || mark_is_live(mark);
    }
    return is_row;
}

static bool next_string(LineScanner *lines, Span *string) {
    const size_t gap = span_find_other(lines->rest, ", \t\n");
    const Span rest = span_from(lines->rest, gap);
    if (!span_starts_with(rest, "\"") && !span_starts_with(rest, "'")) {
        return false;
    }
    *string = span_head(span_from(rest, 1), span_find(span_from(rest, 1), rest.data[0]));
    lines->number += (int64_t)span_count(span_head(lines->rest, gap), '\n');
    lines->rest = span_from(rest, string->size + 2);
    return true;
}

static bool is_label(Span line) {
    return line.data[0] != '!' && line.data[0] != '#' &&
           (span_drop_suffix(&line, ":") || span_drop_suffix(&line, "："));
}

static bool is_size(Span line) {
    Span rest = line;
    int64_t side = 0;
    return span_take_integer(&rest, &side) && span_to_integer(rest, 1, INT32_MAX, &side) &&
           !drawing_is_row(line);
}

static void skip_line_if(LineScanner *lines, CommentTest *test) {
    LineScanner ahead = *lines;
    Span line;
    *lines = lines_next_filled(&ahead, &line) && test(line) ? ahead : *lines;
}

DrawingRows drawing_rows(Span text) {
    for (size_t start = 1; start < MIN(text.size, DRAWING_START_SIZE); start++) {
        if (text.data[start - 1] != '[' && text.data[start - 1] != '{') {
            continue;
        }
        LineScanner ahead = {.rest = span_from(text, start)};
        Span first;
        Span second;
        if (next_string(&ahead, &first) && next_string(&ahead, &second) && first.size > 1 &&
            (drawing_is_row(first) || drawing_is_row(second))) {
            return (DrawingRows){
                {span_from(text, start), 1 + (int64_t)span_count(span_head(text, start), '\n')}, true};
        }
        start = text.size - ahead.rest.size;
    }
    DrawingRows rows = {.lines.rest = text};
    skip_line_if(&rows.lines, is_label);
    skip_line_if(&rows.lines, is_size);
    return rows;
}

bool drawing_next_row(DrawingRows *rows, Span *row) {
    return (rows->is_quoted ? next_string : lines_next)(&rows->lines, row);
}

/* Where the marks of the rows stand among their blanks. */
typedef struct Spacing {
    size_t indent;
    size_t first_tabs;   /* that the first row starts with */
    size_t first_count;  /* of its marks */
    int64_t tab_line;    /* the first with a tab that is not part of an indent common to all; or 0 */
    int64_t mixed_line;  /* the first with blanks between some marks and not between others; or 0 */
    uint32_t run_starts; /* a bit for even columns and one for odd */
    uint32_t run_ends;
    bool counts_differ;
    bool has_space;
    bool has_neighbours; /* two marks side by side */
    bool has_narrow_gap; /* of one blank */
} Spacing;

static void note_run(Spacing *spacing, size_t start, size_t end) {
    spacing->run_starts |= 1U << start % 2;
    spacing->run_ends |= 1U << end % 2;
    spacing->has_neighbours |= end - start > 1;
}

/* The row ends in a mark. */
static void note_spacing(Spacing *spacing, Span row, int64_t line, bool is_first) {
    const size_t indent = row.size - span_trim_left(row).size;
    const size_t tabs = span_count(span_head(row, indent), '\t');
    const bool has_inner_tab = span_find(span_from(row, tabs), '\t') < row.size - tabs;
    spacing->has_space |= span_find(row, ' ') < row.size;
    size_t runs = 0;
    size_t count = 0;
    size_t column = 0;
    for (Span word; span_take_word(&row, &word); runs++) {
        const size_t start = runs == 0 ? indent : column;
        for (column = start; word.size > 0; column++, count++) {
            take_mark(&word);
        }
        note_run(spacing, start, column);
        const size_t gap = row.size - span_trim_left(row).size;
        spacing->has_narrow_gap |= gap == 1;
        column += gap;
    }
    spacing->indent = is_first ? indent : MIN(spacing->indent, indent);
    spacing->first_tabs = is_first ? tabs : spacing->first_tabs;
    spacing->first_count = is_first ? count : spacing->first_count;
    spacing->counts_differ |= count != spacing->first_count;
    if (spacing->tab_line == 0 && (has_inner_tab || tabs != spacing->first_tabs)) {
        spacing->tab_line = line;
    }
    if (spacing->mixed_line == 0 && runs > 1 && runs < count) {
        spacing->mixed_line = line;
    }
}

/* Plaintext has three ways to write a live cell, and a text may have them all. */
static bool is_plaintext_mark(Codepoint mark) {
    return (mark == 'O') | (mark == 'o') | (mark == '*');
}

static bool note_mark(Drawing *drawing, Codepoint mark, Error *error) {
    if (!mark_is_live(mark) && !mark_usual_on(mark)) {
        return FAIL(error, "found {0} in a row of cells; expected a dot, O or *", argument_character(mark));
    }
    if (mark_usual_on(mark) && (drawing->dead == 0 || mark_is_fainter(mark, drawing->dead))) {
        const Codepoint bolder = drawing->dead;
        drawing->dead = mark;
        mark = bolder;
    }
    if (drawing->live == 0 || mark == 0) {
        drawing->live = mark != 0 ? mark : drawing->live;
        return true;
    }
    const bool same_letter =
        mark < 0x80 && drawing->live < 0x80 && ascii_lower((char)mark) == ascii_lower((char)drawing->live);
    return same_letter ||
           (drawing->dead != 0 && is_plaintext_mark(mark) && is_plaintext_mark(drawing->live)) ||
           FAIL(error, "found both {0} and {1}; expected one mark for live cells, on dots or spaces",
                argument_character(drawing->live), argument_character(mark));
}

static bool note_marks(Drawing *drawing, Span row, Error *error) {
    while (row.size > 0) {
        const Codepoint mark = take_mark(&row);
        const bool is_known =
            ((mark == drawing->live) | (mark == drawing->dead) | is_blank(mark)) & (mark != 0);
        if (!is_known && !note_mark(drawing, mark, error)) {
            return false;
        }
    }
    return true;
}

/* A program that prints a space after each cell, or two blocks for one, leaves every other column unused. */
static void choose_step(Drawing *drawing, const Spacing *spacing) {
    const bool is_spaced =
        spacing->run_starts != BOTH_PARITIES && !spacing->has_neighbours && spacing->has_narrow_gap;
    const bool is_doubled =
        drawing->live == U'█' && (spacing->run_starts | spacing->run_ends) != BOTH_PARITIES;
    if (is_spaced || is_doubled) {
        drawing->step = 2;
        drawing->warning =
            MESSAGE("each cell was taken to be two characters wide; if not, draw dead cells as dots");
    }
}

static bool settle_blanks(Drawing *drawing, const Spacing *spacing, Error *error) {
    if (drawing->dead != 0) {
        return spacing->mixed_line == 0 || !spacing->counts_differ ||
               FAIL_AT(
                   error, spacing->mixed_line,
                   "found spaces as well as {0}, so they may or may not be dead cells; use one of the two",
                   argument_character(drawing->dead));
    }
    if (spacing->tab_line > 0) {
        drawing->dead = '\t';
        return !(spacing->has_space || spacing->has_neighbours) ||
               FAIL_AT(error, spacing->tab_line,
                       "found a tab, which may stand for any number of dead cells; use spaces or dots");
    }
    drawing->dead = ' ';
    drawing->indent = spacing->indent;
    choose_step(drawing, spacing);
    return true;
}

bool drawing_survey(DrawingRows rows, CommentTest *is_comment, Drawing *drawing, Error *error) {
    Spacing spacing = {0};
    *drawing = (Drawing){.step = 1};
    for (Span row; drawing_next_row(&rows, &row);) {
        row = span_trim_right(row);
        if (row.size == 0 || is_comment(span_trim_left(row))) {
            continue;
        }
        if (!note_marks(drawing, row, error)) {
            return error_at_line(error, rows.lines.number);
        }
        note_spacing(&spacing, row, rows.lines.number, drawing->rows++ == 0);
    }
    if (drawing->live == 0 && drawing->dead != 0 && drawing->dead != '.') {
        return FAIL_AT(error, rows.lines.number, "found no mark but {0}, which stands for a dead cell",
                       argument_character(drawing->dead));
    }
    return settle_blanks(drawing, &spacing, error);
}

Span drawing_start_row(const Drawing *drawing, Span line) {
    return span_from(span_trim_right(line), drawing->indent);
}

static bool take_cell_among_blanks(const Drawing *drawing, Span *row) {
    const bool alive = !is_blank(take_mark(row));
    const size_t rest = drawing->dead == '\t' ? alive : drawing->step - 1;
    if (rest > 0 && row->size > 0) {
        take_mark(row);
    }
    return alive;
}

uint64_t drawing_take_cells(const Drawing *drawing, Span *row) {
    uint64_t cells = 0;
    const bool on_blanks = is_blank(drawing->dead);
    for (int32_t count = 0; count < 64 && row->size > 0;) {
        if (on_blanks) {
            cells |= (uint64_t)take_cell_among_blanks(drawing, row) << count++;
            continue;
        }
        const Codepoint mark = take_mark(row);
        cells |= (uint64_t)((mark != drawing->dead) & !is_blank(mark)) << count;
        count += !is_blank(mark);
    }
    return cells;
}
