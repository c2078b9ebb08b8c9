#include "core/formats/life/parcel.h"

#include "core/formats/entry.h"

#include <stdlib.h>

#define TITLE "Gridplay Life"
enum { VERSION = 1 };

static const char *const LAYOUT_NAMES[] = {[MATRIX_ONE_LINE] = "line", [MATRIX_ROW_PER_LINE] = "rows"};
static const char *const WORK_NAMES[] = {[false] = "starter", [true] = "own"};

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

static bool read_matrix(LineScanner *lines, PatternNotes *notes, Error *error) {
    Entry entry;
    int64_t width = 0;
    int64_t height = 0;
    size_t layout = 0;
    const bool done = entry_line(lines, "matrix", &entry, error) &&
                      entry_number(&entry, 0, TOPOLOGY_CELL_LIMIT, &width, error) &&
                      entry_number(&entry, width > 0, TOPOLOGY_CELL_LIMIT, &height, error) &&
                      entry_choice(&entry, LAYOUT_NAMES, COUNT_OF(LAYOUT_NAMES), &layout, error) &&
                      entry_end(&entry, error);
    notes->matrix_width = (int32_t)width;
    notes->matrix_height = (int32_t)height;
    notes->matrix_layout = (MatrixLayout)layout;
    return done;
}

static bool read_header(LineScanner *lines, Parcel *parcel, PatternNotes *notes, Error *error) {
    Entry entry;
    size_t work = 0;
    const bool done =
        entry_heading(lines, TITLE, VERSION, error) && entry_line(lines, "format", &entry, error) &&
        entry_format(&entry, PATTERN_FORMATS, PATTERN_TEXT_FORMAT_COUNT, &notes->format, error) &&
        entry_end(&entry, error) && read_matrix(lines, notes, error) &&
        entry_line(lines, "work", &entry, error) &&
        entry_choice(&entry, WORK_NAMES, COUNT_OF(WORK_NAMES), &work, error) && entry_end(&entry, error);
    parcel->is_own_work = work != 0;
    return done;
}

/* Takes a macrocell, up to the line that starts the next or ends them all. */
static bool take_section(Span *rest, Span *section) {
    *rest = span_trim_left(*rest);
    LineScanner lines = {.rest = *rest};
    Span line;
    if (!lines_next_filled(&lines, &line) || !span_starts_with_folded(line, "[M2]")) {
        return false;
    }
    while (lines_next_filled(&lines, &line)) {
        if (span_starts_with_folded(line, "[M2]") || span_equals_folded(line, "end")) {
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
        const bool last = span_equals_folded(span_trim(rest), "end");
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
    LineScanner lines = {.rest = text};
    if (!parcel || !read_header(&lines, parcel, &header, error) ||
        !read_sections(parcel, lines.rest, host, error)) {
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
    buffer_printf(out, TITLE " %d\nformat %s\nmatrix %d %d %s\nwork %s\n", VERSION,
                  format_name(notes->format), notes->matrix_width, notes->matrix_height,
                  LAYOUT_NAMES[notes->matrix_layout], WORK_NAMES[parcel->is_own_work]);
    for (size_t i = 0; i < parcel->origin_count; i++) {
        if (!pattern_write(&context, FORMAT_MACROCELL, &(Pattern){.state = parcel->origins[i]}, out, error)) {
            return false;
        }
    }
    const bool done = pattern_write(&context, FORMAT_MACROCELL, &parcel->pattern, out, error);
    buffer_add_text(out, "end\n");
    return done && buffer_check(out, error);
}
