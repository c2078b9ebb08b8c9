#include "core/formats/life/pattern.h"

#include "core/formats/life/json.h"
#include "core/formats/life/writer.h"
#include "core/life/rule/states.h"

enum { PICTURE_SIDE_LIMIT = 1 << 15 };

const Format PATTERN_FORMATS[PATTERN_FORMAT_COUNT] = {
    FORMAT_RLE,       FORMAT_CELLS,  FORMAT_LIFE_105, FORMAT_LIFE_106,
    FORMAT_MACROCELL, FORMAT_MATRIX, FORMAT_NUMBERS,  FORMAT_PNG,
};

typedef struct Codec {
    bool (*read)(PatternReader *reader, Error *error);
    bool (*write)(const PatternWriter *writer, Error *error);
    bool makes_tree; /* its reader does; the others give cells to the builder */
    bool holds_all;  /* any state, and the generation */
} Codec;

static const Codec CODECS[FORMAT_COUNT] = {
    [FORMAT_RLE] = {rle_read, rle_write, false, true},
    [FORMAT_CELLS] = {cells_read, cells_write, false, false},
    [FORMAT_LIFE_105] = {life105_read, life105_write, false, false},
    [FORMAT_LIFE_106] = {life106_read, life106_write, false, false},
    [FORMAT_MACROCELL] = {macrocell_read, macrocell_write, true, true},
    [FORMAT_MATRIX] = {life_matrix_read, life_matrix_write, true, false},
    [FORMAT_NUMBERS] = {NULL, life_matrix_write, true, false},
    [FORMAT_APGCODE] = {apgcode_read, NULL, false, false},
    [FORMAT_MCELL] = {mcell_read, NULL, true, true},
};

static bool refuse(PatternReader *reader, Format format, Error *error) {
    Span line;

    if (format != FORMAT_TEXT) {
        return format_refuse(format, PHRASE("a Life pattern"), error);
    }
    if (!lines_next_filled(&reader->lines, &line)) {
        return FAIL_AT(error, 1, "found nothing; expected a Life pattern");
    }
    return FAIL(error, "found \"{0}\"; expected a Life pattern, such as RLE or a matrix of 0 and 1",
                utf8_head(line, 40));
}

static bool read_cells(PatternReader *reader, Format format, Error *error) {
    const Codec *codec = &CODECS[format];
    const bool may_be_json = format == FORMAT_MATRIX || format == FORMAT_CELLS;
    return (!may_be_json || json_read_notes(reader, reader->lines.rest, error)) &&
           (codec->read ? codec->read(reader, error) : refuse(reader, format, error)) &&
           (codec->makes_tree || tree_builder_finish(reader->builder, &reader->pattern.state.tree, error));
}

/* A text may name one rule, give cells, and then name another. */
static bool check_states(const PatternReader *reader, Error *error) {
    return reader->highest_state < reader_state_count(reader) ||
           FAIL(error, "found a cell in state {0}, but the rule's last state is {1}", reader->highest_state,
                reader_state_count(reader) - 1);
}

static bool finish(PatternReader *reader, Error *error) {
    PatternContext *context = reader->context;
    UniverseState *state = &reader->pattern.state;
    PatternNotes *notes = &reader->pattern.notes;
    const Tree inside = tree_crop(context->store, state->tree, bounds_of(&state->rule.topology));
    if (inside.root != state->tree.root) {
        context->warning = MESSAGE("cells outside the grid were left out");
    }
    state->tree = inside;
    const size_t filled = span_trim_right(buffer_span(&notes->comments)).size;
    buffer_truncate(&notes->comments, filled + (filled > 0));
    return buffer_check(&notes->name, error) && buffer_check(&notes->author, error) &&
           buffer_check(&notes->comments, error);
}

/* Numbers in rows are a matrix with another layout. A drawing that was left to another mode is a pattern
 * here. */
static Format format_to_read(Format detected, Span text) {
    if ((detected == FORMAT_TEXT || detected == FORMAT_MINE_FIELDS) && cells_resemble(text)) {
        return FORMAT_CELLS;
    }
    return detected == FORMAT_NUMBERS ? FORMAT_MATRIX : detected;
}

Format pattern_usual_format(const PatternNotes *notes, const Rule *rule) {
    if (rule->family != FAMILY_LIFE && !CODECS[notes->format].holds_all) {
        return FORMAT_RLE;
    }
    return notes->format == FORMAT_MATRIX ? matrix_layout_format(notes->matrix_layout) : notes->format;
}

/* Rule files may follow a pattern, or come before the header of an RLE. */
static Span take_rule_files(Format format, Span *text) {
    if (!CODECS[format].holds_all || span_find(*text, '@') == text->size) {
        return (Span){0};
    }
    const Span files = span_from(*text, rule_file_start(*text));
    const Span before = span_head(*text, text->size - files.size);
    const char *header = NULL;
    if (format == FORMAT_RLE && !rle_find_header(before, &header) && rle_find_header(files, &header)) {
        return span_head(files, (size_t)(header - files.data));
    }
    *text = before;
    return files;
}

bool pattern_read(PatternContext *context, Format format, Span text, Pattern *pattern, Error *error) {
    format = format_to_read(format, text);
    const Span rule_files = take_rule_files(format, &text);
    PatternReader reader = {
        .context = context,
        .rule_files = rule_files.size > 0 ? rule_files : context->rule_files,
        .pattern = {{TREE_EMPTY, rule_conway(), 0}, {.format = CODECS[format].write ? format : FORMAT_RLE}},
        .builder = tree_builder_create(context->store, error),
        .lines = {.rest = text},
        .size = text.size,
        .next_report = text.size,
    };
    bool done = reader.builder && read_cells(&reader, format, error) && check_states(&reader, error) &&
                finish(&reader, error);
    done = node_store_check(context->store, error) && done;
    tree_builder_free(reader.builder);
    if (done) {
        *pattern = reader.pattern;
        return true;
    }
    if (error->kind == ERROR_INPUT && error->line == 0) {
        error->line = reader.lines.number;
    }
    pattern_notes_free(&reader.pattern.notes);
    return false;
}

PatternDocument *pattern_read_document(Format format, Span text, const RuleLoader *rules, const Host *host,
                                       Error *error) {
    PatternDocument *document = pattern_document_create(NODE_STORE_DEFAULT_BUDGET, host, error);
    PatternContext context = {
        .store = document ? document->store : NULL, .host = host, .rules = rules ? *rules : (RuleLoader){0}};
    if (!document || !pattern_read(&context, format, text, &document->pattern, error) ||
        !node_hold(document->store, document->pattern.state.tree.root, error)) {
        pattern_document_free(document);
        return NULL;
    }
    document->warning = context.warning;
    document->is_own_work = true;
    tree_population(document->store, document->pattern.state.tree); /* now, to spare the window's thread */
    return document;
}

/* A matrix says how large its grid is, and is read back with dead edges. */
static bool holds_grid(Format format, const Topology *grid) {
    return (format == FORMAT_MATRIX || format == FORMAT_NUMBERS) && grid->kind == TOPOLOGY_PLANE &&
           (grid->width > 0) == (grid->height > 0);
}

static void warn_of_lost_rule(PatternContext *context, Format format, const UniverseState *state) {
    Rule assumed = rule_conway();
    assumed.topology = holds_grid(format, &state->rule.topology) ? state->rule.topology : assumed.topology;
    const bool holds_generation = CODECS[format].holds_all;
    if (!holds_generation && format != FORMAT_LIFE_105 && !rule_equals(&state->rule, &assumed)) {
        Buffer rule = {0};
        rule_write(&state->rule, &rule);
        context->warning =
            MESSAGE("the format {0} cannot hold the rule {1}", format_name(format), buffer_span(&rule));
        buffer_free(&rule);
    } else if (!holds_generation && rule_alternates(&state->rule) && state->generation % 2 != 0) {
        context->warning = MESSAGE("the format {0} cannot hold the generation, which this rule depends on",
                                   format_name(format));
    } else if (state->rule.carries_file && format != FORMAT_RLE) {
        context->warning = MESSAGE("the format {0} cannot hold the table of the rule {1}; RLE can",
                                   format_name(format), state->rule.file->name);
    }
}

static bool has_states(NodeStore *store, const UniverseState *state) {
    return state->rule.states > 2 && tree_odd_cells(store, state->tree).root != state->tree.root;
}

bool pattern_write(PatternContext *context, Format format, const Pattern *pattern, Buffer *out,
                   Error *error) {
    PatternWriter writer = {context, pattern, format, BOX_EMPTY, out};
    if (CODECS[format].write && !CODECS[format].holds_all && has_states(context->store, &pattern->state)) {
        return node_store_check(context->store, error) &&
               FAIL(error, "the format {0} cannot hold more than two states; use RLE or macrocell",
                    format_name(format));
    }
    tree_box(context->store, pattern->state.tree, &writer.box);
    warn_of_lost_rule(context, format, &pattern->state);
    const Codec *codec = &CODECS[CODECS[format].write ? format : FORMAT_RLE];
    const bool done = codec->write(&writer, error) && writer_has_room(&writer, 0, 0, error);
    return node_store_check(context->store, error) && done;
}

Tree pattern_pictured_cells(PatternContext *context, const UniverseState *state) {
    if (has_states(context->store, state)) {
        context->warning = MESSAGE("the picture is black and white, so it cannot hold the states");
    }
    return states_live_cells(context->store, state);
}

bool pattern_draw(PatternContext *context, const Pattern *pattern, BitGrid *picture, Error *error) {
    Box outline = box_of_cell(0, 0);
    pattern_outline(context->store, pattern, &outline);
    warn_of_lost_rule(context, FORMAT_PNG, &pattern->state);
    const Tree live = pattern_pictured_cells(context, &pattern->state);
    if (MAX(box_width(outline), box_height(outline)) > PICTURE_SIDE_LIMIT) {
        return FAIL(error, "a picture of {0:,} by {1:,} is past the limit of {2:,} pixels a side",
                    box_width(outline), box_height(outline), PICTURE_SIDE_LIMIT);
    }
    return node_store_check(context->store, error) &&
           tree_copy_to_grid(context->store, live, outline, picture, error);
}
