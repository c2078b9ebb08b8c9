#include "core/formats/life/parcel.h"

#include <stdlib.h>

enum { STORED_VERSION = 1, MATRIX_SIDE_LIMIT = 1 << 30 };

Parcel *parcel_create(size_t budget, const Host *host, Error *error) {
    Parcel *parcel = malloc(sizeof *parcel);
    NodeStore *store = parcel ? node_store_create(budget, host, error) : NULL;
    if (!store) {
        free(parcel);
        error_out_of_memory(error);
        return NULL;
    }
    *parcel = (Parcel){.store = store, .pattern = {{TREE_EMPTY, rule_conway(), 0}, {.format = FORMAT_RLE}}};
    return parcel;
}

void parcel_free(Parcel *parcel) {
    if (parcel) {
        pattern_notes_free(&parcel->pattern.notes);
        node_store_free(parcel->store);
        free(parcel);
    }
}

static bool read_pattern(Parcel *parcel, Format format, Span text, const Host *host, Error *error) {
    PatternContext context = {.store = parcel->store, .host = host};
    pattern_notes_free(&parcel->pattern.notes);
    const bool done = pattern_read(&context, format, text, &parcel->pattern, error) &&
                      node_hold(parcel->store, parcel->pattern.state.tree.root, error);
    parcel->warning = context.warning;
    return done;
}

Parcel *parcel_read(Format format, Span text, const Host *host, Error *error) {
    Parcel *parcel = parcel_create(NODE_STORE_DEFAULT_BUDGET, host, error);
    if (parcel && !read_pattern(parcel, format, text, host, error)) {
        parcel_free(parcel);
        return NULL;
    }
    return parcel;
}

static bool take_format(Span *rest, Format *format) {
    Span word;
    if (!span_take(rest, "format") || !span_take_word(rest, &word)) {
        return false;
    }
    for (size_t i = 0; PATTERN_FORMATS[i] != FORMAT_PNG; i++) {
        *format = PATTERN_FORMATS[i];
        if (span_equals(word, format_name(*format))) {
            return true;
        }
    }
    return false;
}

static bool take_matrix(Span *rest, PatternNotes *notes) {
    int64_t width = 0;
    int64_t height = 0;
    if (!span_take(rest, "matrix") || !span_take_integer(rest, &width) || !span_take_integer(rest, &height) ||
        MIN(width, height) < 0 || MAX(width, height) > MATRIX_SIDE_LIMIT || (width > 0 && height == 0)) {
        return false;
    }
    notes->matrix_width = (int32_t)width;
    notes->matrix_height = (int32_t)height;
    notes->matrix_layout = span_take(rest, "rows") ? MATRIX_ROW_PER_LINE : MATRIX_ONE_LINE;
    return notes->matrix_layout == MATRIX_ROW_PER_LINE || span_take(rest, "line");
}

static bool take_header(Span *rest, Parcel *parcel, PatternNotes *notes, Error *error) {
    int64_t version = 0;
    if (!span_take(rest, "Gridplay Life") || !span_take_integer(rest, &version) || version < 1) {
        return FAIL_AT(error, 1, "this is not Life's stored work");
    }
    if (version > STORED_VERSION) {
        return FAIL_AT(error, 1, "it was stored by a newer version of Gridplay");
    }
    const bool read =
        take_format(rest, &notes->format) && take_matrix(rest, notes) && span_take(rest, "work");
    parcel->is_own_work = span_take(rest, "own");
    return (read && (parcel->is_own_work || span_take(rest, "starter"))) ||
           FAIL(error, "the stored pattern is damaged");
}

/* Takes a macrocell, up to the line that starts the next or ends them all. */
static bool take_section(Span *rest, Span *section) {
    *rest = span_trim_left(*rest);
    LineScanner lines = {.rest = *rest};
    Span line;
    if (!lines_next_filled(&lines, &line) || !span_starts_with(line, "[M2]")) {
        return false;
    }
    while (lines_next_filled(&lines, &line)) {
        if (span_starts_with(line, "[M2]") || span_equals(line, "end")) {
            *section = span_head(*rest, (size_t)(line.data - rest->data));
            *rest = span_from(*rest, section->size);
            return true;
        }
    }
    return false;
}

static bool read_sections(Parcel *parcel, Span rest, const Host *host, Error *error) {
    for (Span section; take_section(&rest, &section);) {
        const int64_t earliest = parcel->pattern.state.generation;
        if (!read_pattern(parcel, FORMAT_MACROCELL, section, host, error)) {
            error->line = 0;
            return false;
        }
        const bool last = span_equals(span_trim(rest), "end");
        if (parcel->pattern.state.generation < earliest ||
            (!last && parcel->origin_count == PARCEL_MOST_ORIGINS)) {
            break;
        }
        if (last) {
            return true;
        }
        parcel->origins[parcel->origin_count++] = parcel->pattern.state;
    }
    return FAIL(error, "the stored pattern is damaged");
}

Parcel *parcel_read_stored(Span text, const Host *host, Error *error) {
    Parcel *parcel = parcel_create(NODE_STORE_DEFAULT_BUDGET, host, error);
    PatternNotes header = {0};
    if (!parcel || !take_header(&text, parcel, &header, error) || !read_sections(parcel, text, host, error)) {
        parcel_free(parcel);
        return NULL;
    }
    PatternNotes *notes = &parcel->pattern.notes;
    header.name = notes->name;
    header.author = notes->author;
    header.comments = notes->comments;
    *notes = header;
    return parcel;
}

bool parcel_write_stored(const Parcel *parcel, size_t size_limit, const Host *host, Buffer *out,
                         Error *error) {
    const PatternNotes *notes = &parcel->pattern.notes;
    PatternContext context = {.store = parcel->store, .host = host, .size_limit = size_limit - sizeof "end"};
    buffer_printf(out, "Gridplay Life %d\nformat %s\nmatrix %d %d %s\nwork %s\n", STORED_VERSION,
                  format_name(notes->format), notes->matrix_width, notes->matrix_height,
                  notes->matrix_layout == MATRIX_ROW_PER_LINE ? "rows" : "line",
                  parcel->is_own_work ? "own" : "starter");
    for (size_t i = 0; i < parcel->origin_count; i++) {
        if (!pattern_write(&context, FORMAT_MACROCELL, &(Pattern){.state = parcel->origins[i]}, out, error)) {
            return false;
        }
    }
    const bool done = pattern_write(&context, FORMAT_MACROCELL, &parcel->pattern, out, error);
    buffer_add_text(out, "end\n");
    return done && buffer_check(out, error);
}
