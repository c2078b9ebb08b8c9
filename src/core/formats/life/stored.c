#include "core/formats/life/stored.h"

#include "core/formats/entry.h"
#include "core/formats/expected_output.h"

#define TITLE "Gridplay Life"

#define TABLE_KEY "table"
enum { VERSION = 2 };

typedef enum Work { WORK_STARTER, WORK_OWN, WORK_SIGNED } Work;

static const char *const LAYOUT_NAMES[] = {"line", "rows", MATRIX_ROWS_LAYOUT_NAMES};
static const char *const WORK_NAMES[] = {
    [WORK_STARTER] = "starter", [WORK_OWN] = "own", [WORK_SIGNED] = "signed"};

static const char *const TABLE_NAMES[] = {[false] = "found", [true] = "carried"};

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

static bool read_header(LineScanner *lines, PatternDocument *document, PatternNotes *notes, Error *error) {
    Entry entry;
    size_t work = 0;
    const bool done =
        entry_heading(lines, TITLE, VERSION, error) && entry_line(lines, "format", &entry, error) &&
        entry_format(&entry, PATTERN_FORMATS, PATTERN_TEXT_FORMAT_COUNT, &notes->format, error) &&
        entry_end(&entry, error) && read_matrix(lines, notes, error) &&
        entry_line(lines, "work", &entry, error) &&
        entry_choice(&entry, WORK_NAMES, COUNT_OF(WORK_NAMES), &work, error) && entry_end(&entry, error);
    document->is_own_work = work != WORK_STARTER;
    notes->is_signed = work == WORK_SIGNED;
    return done;
}

/* A rule file serves the macrocells after it. */
static bool take_table(Span *rest, Span *file, size_t *is_carried, Error *error) {
    LineScanner lines = {.rest = *rest};
    Entry entry;
    int64_t count = 0;
    if (!span_starts_with(span_trim_left(*rest), TABLE_KEY " ")) {
        return true;
    }
    if (!entry_line(&lines, TABLE_KEY, &entry, error) ||
        !entry_number(&entry, 1, RULE_FILE_LIMIT, &count, error) ||
        !entry_choice(&entry, TABLE_NAMES, COUNT_OF(TABLE_NAMES), is_carried, error) ||
        !entry_end(&entry, error)) {
        return false;
    }
    *file = lines.rest;
    for (Span line; count > 0 && lines_next(&lines, &line);) {
        count--;
    }
    file->size -= lines.rest.size;
    *rest = lines.rest;
    return true;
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
        if (span_starts_with_folded(line, "[M2]") || span_starts_with(line, TABLE_KEY " ") ||
            span_equals_folded(line, "end")) {
            *section = span_head(*rest, (size_t)(line.data - rest->data));
            *rest = span_from(*rest, section->size);
            return true;
        }
    }
    return false;
}

static bool read_sections(PatternDocument *document, Span rest, RuleCache *cache, const Host *host,
                          Error *error) {
    PatternContext context = {.store = document->store, .host = host, .rules.cache = cache};
    size_t is_carried = false;
    for (Span section;
         take_table(&rest, &context.rule_files, &is_carried, error) && take_section(&rest, &section);) {
        const int64_t earliest = document->pattern.state.generation;
        pattern_notes_free(&document->pattern.notes);
        if (!pattern_read(&context, FORMAT_MACROCELL, section, &document->pattern, error) ||
            !node_hold(document->store, document->pattern.state.tree.root, error)) {
            error->line = 0;
            return false;
        }
        document->pattern.state.rule.carries_file &= is_carried != 0;
        const bool last = span_equals_folded(span_trim(rest), "end");
        if (document->pattern.state.generation < earliest ||
            (!last && document->origin_count == DOCUMENT_MOST_ORIGINS)) {
            break;
        }
        if (last) {
            document->warning = context.warning;
            return true;
        }
        document->origins[document->origin_count++] = document->pattern.state;
    }
    return FAIL(error, "the stored pattern is damaged");
}

PatternDocument *stored_pattern_read(Span text, RuleCache *cache, const Host *host, Error *error) {
    PatternDocument *document = pattern_document_create(NODE_STORE_DEFAULT_BUDGET, host, error);
    PatternNotes header = {0};
    LineScanner lines = {.rest = text};
    if (!document || !expected_output_take(&lines.rest, &header.expected, error) ||
        !read_header(&lines, document, &header, error) ||
        !read_sections(document, lines.rest, cache, host, error)) {
        pattern_notes_free(&header);
        pattern_document_free(document);
        return NULL;
    }
    PatternNotes *notes = &document->pattern.notes;
    header.name = notes->name;
    header.author = notes->author;
    header.comments = notes->comments;
    *notes = header;
    return document;
}

/* `last` is the rule of the section before, or NULL. */
static bool write_section(PatternContext *context, const Pattern *pattern, const Rule *last, Buffer *out,
                          Error *error) {
    const Rule *rule = &pattern->state.rule;
    if (rule->file && (!last || last->file != rule->file || last->carries_file != rule->carries_file)) {
        const Span text = buffer_span(&rule->file->text);
        buffer_printf(out, TABLE_KEY " %d %s\n", (int)span_count(text, '\n') + 1,
                      TABLE_NAMES[rule->carries_file]);
        buffer_add(out, text);
        buffer_add_byte(out, '\n');
    }
    return pattern_write(context, FORMAT_MACROCELL, pattern, out, error);
}

/* What version 1 can say is written so, and an older Gridplay can still open it. */
static int version_for(const PatternDocument *document) {
    bool is_plain = true;
    for (size_t i = 0; i <= document->origin_count; i++) {
        const Rule *rule =
            i < document->origin_count ? &document->origins[i].rule : &document->pattern.state.rule;
        is_plain = is_plain && rule->family == FAMILY_LIFE && rule->neighbourhood != NEIGHBOURHOOD_ROW_ABOVE;
    }
    return is_plain && !document->pattern.notes.is_signed ? 1 : VERSION;
}

bool stored_pattern_write(const PatternDocument *document, size_t size_limit, const Host *host, Buffer *out,
                          Error *error) {
    const PatternNotes *notes = &document->pattern.notes;
    PatternContext context = {
        .store = document->store, .host = host, .size_limit = size_limit - sizeof "end"};
    expected_output_write(buffer_span(&notes->expected), out);
    buffer_printf(out, TITLE " %d\nformat %s\nmatrix %d %d %s\nwork %s\n", version_for(document),
                  format_name(notes->format), notes->matrix_width, notes->matrix_height,
                  LAYOUT_NAMES[notes->matrix_layout],
                  WORK_NAMES[notes->is_signed        ? WORK_SIGNED
                             : document->is_own_work ? WORK_OWN
                                                     : WORK_STARTER]);
    const Rule *last = NULL;
    for (size_t i = 0; i < document->origin_count; last = &document->origins[i++].rule) {
        if (!write_section(&context, &(Pattern){.state = document->origins[i]}, last, out, error)) {
            return false;
        }
    }
    const bool done = write_section(&context, &document->pattern, last, out, error);
    buffer_add_text(out, "end\n");
    return done && buffer_check(out, error);
}
