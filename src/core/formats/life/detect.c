/* Telling the pattern formats apart, and all of them from prose. */
#include "core/formats/life/reader.h"

/* `x = 3, y =`, which no matrix or C source has; a bare `x =` will do where only comments came before. */
static bool is_header(Span line, bool comes_first) {
    int64_t width = 0;
    if (!span_take_folded(&line, "x") || !span_take(&line, "=")) {
        return false;
    }
    if (comes_first) {
        return span_take_integer(&line, &width);
    }
    return span_take_integer(&line, &width) && span_take(&line, ",") && span_take_folded(&line, "y") &&
           span_take(&line, "=") && span_find(line, ';') == line.size;
}

Span rle_unquote(Span line) {
    Span tagged = span_from(line, span_find(line, '['));
    if (!span_starts_with(line, "#") && span_take_folded(&tagged, "[code]")) {
        line = tagged;
    }
    while (span_take(&line, ">") || span_take(&line, "`") || span_take_folded(&line, "Code: Select all")) {
    }
    return span_trim_left(line);
}

bool rle_find_header(Span text, const char **header) {
    LineScanner lines = {.rest = text};
    bool comes_first = true;
    for (Span line; lines_next_filled(&lines, &line);) {
        const Span whole = line;
        line = rle_unquote(whole);
        comes_first = comes_first && line.size == whole.size;
        if (is_header(line, comes_first)) {
            *header = line.data;
            return true;
        }
        comes_first = comes_first && (line.size == 0 || line.data[0] == '#');
    }
    return false;
}

/* With no header, a body may use only the plainest tags, and blanks only if it ends in `!`. */
static bool is_bare_rle(Span text) {
    LineScanner lines = {.rest = text};
    bool has_live_cell = false;
    bool has_punctuation = false;
    bool has_blank = false;
    for (Span line; lines_next_filled(&lines, &line);) {
        if (line.data[0] == '#') {
            continue;
        }
        const bool last = line.data[line.size - 1] == '!';
        if (span_find_other(line, "0123456789boBO.A$ \t") < line.size - last) {
            return false;
        }
        has_live_cell = has_live_cell || span_find_any(line, "oOA") < line.size;
        has_punctuation = has_punctuation || span_find_any(line, "$!123456789") < line.size;
        has_blank = has_blank || span_find_any(line, " \t") < line.size;
        if (last) {
            return has_live_cell;
        }
    }
    return has_live_cell && has_punctuation && !has_blank;
}

/* Rows of cells, with comments among them. A comment that comes first vouches for what follows. */
static bool is_plaintext(Span text) {
    LineScanner lines = {.rest = text};
    bool has_row = false;
    for (Span line; lines_next_filled(&lines, &line);) {
        if (line.data[0] == '!' && !has_row) {
            return true;
        }
        if (line.data[0] != '!' && span_find_other(line, ".Oo* \t") < line.size) {
            return false;
        }
        has_row = true;
    }
    return has_row;
}

static bool is_apgcode(Span line) {
    int64_t number = 0;
    const bool prefixed =
        span_take_folded(&line, "xs") || span_take_folded(&line, "xp") || span_take_folded(&line, "xq");
    return prefixed && span_take_integer(&line, &number) && span_starts_with(line, "_");
}

Format pattern_detect(Span text) {
    const Span start = span_trim_left(text);
    Span version = start;
    const char *header = NULL;
    if (span_starts_with_folded(start, "[M2]")) {
        return FORMAT_MACROCELL;
    }
    if (span_take_folded(&version, "#Life") && span_take(&version, "1.0")) {
        return span_starts_with(version, "6") ? FORMAT_LIFE_106 : FORMAT_LIFE_105;
    }
    if (span_starts_with_folded(start, "#MCell")) {
        return FORMAT_MCELL;
    }
    if (is_apgcode(start)) {
        return FORMAT_APGCODE;
    }
    if (is_plaintext(text)) {
        return FORMAT_CELLS;
    }
    if (rle_find_header(text, &header) || is_bare_rle(text)) {
        return FORMAT_RLE;
    }
    /* Blocks of Life 1.05 are sometimes quoted without the first line. */
    int64_t x = 0;
    Span position = start;
    return span_take(&position, "#P ") && span_take_integer(&position, &x) ? FORMAT_LIFE_105 : FORMAT_TEXT;
}
