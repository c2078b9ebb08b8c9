/* Mirek's Cellebration: settings and runs of cells, each on a line with its own tag. */
#include "core/formats/life/reader.h"

typedef struct MCell {
    PatternReader *reader;
    Span game;
    Span rule;
    Span golly_rule; /* which goes before the other two */
    int64_t width;   /* of the board; 0 if there is none */
    int64_t height;
    bool wraps;
    Int128 x;
    Int128 y;
    int64_t count; /* these two may carry over a line end */
    int64_t prefix;
} MCell;

static bool take_tag(Span *line, const char *tag) {
    Span rest = *line;
    Span word;
    const bool found = span_take_word(&rest, &word) && span_equals_folded(word, tag);
    *line = found ? span_trim(rest) : *line;
    return found;
}

static bool read_setting(MCell *file, Span line, Error *error) {
    if (take_tag(&line, "#GAME")) {
        file->game = line;
    } else if (take_tag(&line, "#RULE")) {
        file->rule = file->rule.size > 0 ? file->rule : line;
    } else if (take_tag(&line, "#GOLLY")) {
        file->golly_rule = line;
    } else if (take_tag(&line, "#WRAP")) {
        file->wraps = !span_equals(line, "0");
    } else if (take_tag(&line, "#D")) {
        reader_take_labelled(file->reader, line);
    } else if (take_tag(&line, "#BOARD")) {
        return (span_take_integer(&line, &file->width) && span_take_times(&line) &&
                span_take_integer(&line, &file->height)) ||
               FAIL(error, "expected a size after #BOARD, as in #BOARD 200x100");
    }
    return true;
}

static bool take_rule(MCell *file, Error *error) {
    PatternReader *reader = file->reader;
    const Span text = file->golly_rule.size > 0 ? file->golly_rule : file->rule;
    const bool is_known =
        file->golly_rule.size > 0 || file->game.size == 0 || span_equals_folded(file->game, "Life") ||
        span_equals_folded(file->game, "Generations") || span_equals_folded(file->game, "Larger than Life");
    if (!is_known && !reader->context->replacement) {
        return FAIL(error, "MCell's family of rules \"{0}\" is not supported", file->game);
    }
    Rule *rule = &reader->pattern.state.rule;
    Topology grid;
    return (!is_known || text.size == 0 || reader_take_rule(reader, text, error)) &&
           (rule->topology.kind != TOPOLOGY_INFINITE ||
            (topology_make(file->wraps ? TOPOLOGY_TORUS : TOPOLOGY_PLANE, file->width, file->height, &grid,
                           error) &&
             rule_set_grid(rule, &grid, error)));
}

static bool read_tag(MCell *file, Span *rest, Error *error) {
    const char tag = rest->data[0];
    const int64_t length = MAX(file->count, 1);
    uint8_t state = 0;
    if (tag != '$' && tag != '.' && (tag < 'A' || tag > 'X')) {
        return FAIL(error, "found {0} among the cells; expected a count, a dot, a letter or $",
                    argument_character(utf8_take(rest)));
    }
    if (tag >= 'A' && !(reader_take_state(file->reader, file->prefix + tag - 'A' + 1, &state, error) &&
                        (state == 0 || tree_builder_add_run(file->reader->builder, file->x, file->y, length,
                                                            state, error)))) {
        return false;
    }
    file->x = tag == '$' ? 0 : file->x + length;
    file->y += tag == '$' ? length : 0;
    file->count = file->prefix = 0;
    return true;
}

static bool read_runs(MCell *file, Span rest, Error *error) {
    for (; rest.size > 0; rest = span_from(rest, 1)) {
        const char byte = rest.data[0];
        if (ascii_is_digit(byte) && file->count > LIFE_LIMIT / 10) {
            return FAIL(error, "a run is past the limit of 2^62 cells");
        }
        if (ascii_is_digit(byte)) {
            file->count = file->count * 10 + (byte - '0');
        } else if (byte >= 'a' && byte <= 'j') {
            file->prefix = (byte - 'a' + 1) * STATE_LETTERS;
        } else if (!ascii_is_blank(byte) &&
                   !(read_tag(file, &rest, error) && reader_continue(file->reader, rest.size, error))) {
            return false;
        }
    }
    return true;
}

/* As in Golly, the cells go in the middle of a board. */
static bool place(PatternReader *reader, Error *error) {
    NodeStore *store = reader->context->store;
    UniverseState *state = &reader->pattern.state;
    Box box;
    if (!tree_builder_finish(reader->builder, &state->tree, error)) {
        return false;
    }
    if (state->rule.topology.kind != TOPOLOGY_INFINITE && tree_box(store, state->tree, &box)) {
        state->tree = tree_shift(store, state->tree, -(box.left + box_width(box) / 2),
                                 -(box.top + box_height(box) / 2));
    }
    return true;
}

/* The settings are read first, wherever they stand. */
bool mcell_read(PatternReader *reader, Error *error) {
    MCell file = {.reader = reader};
    const LineScanner start = reader->lines;
    bool done = true;
    for (Span line; done && lines_next_filled(&reader->lines, &line);) {
        done = line.data[0] == '#'
                   ? read_setting(&file, line, error)
                   : FAIL(error, "found \"{0}\"; expected a line that starts with #", utf8_head(line, 40));
    }
    if (!done) {
        return false;
    }
    reader->lines = start;
    done = take_rule(&file, error);
    for (Span line; done && lines_next_filled(&reader->lines, &line);) {
        done = !take_tag(&line, "#L") || read_runs(&file, line, error);
    }
    return done && place(reader, error);
}
