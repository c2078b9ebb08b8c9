#include "core/formats/life/writer.h"
#include "core/life/store/tree_scan.h"

#include <string.h>

enum { LINE_LIMIT = 70, LONGEST_TOKEN = 22 };

typedef struct RleBody {
    const PatternWriter *writer;
    int64_t x; /* where the next token starts */
    int64_t y;
    bool has_states;
    size_t used;
    char line[LINE_LIMIT + LONGEST_TOKEN];
} RleBody;

/* Ends the line after `size` bytes, and carries the rest over. */
static bool end_line(RleBody *body, size_t size, Error *error) {
    buffer_add(body->writer->out, (Span){body->line, size});
    buffer_add_byte(body->writer->out, '\n');
    body->used -= size;
    memmove(body->line, body->line + size, body->used);
    return writer_has_room(body->writer, 0, 0, error);
}

static size_t write_count(uint64_t count, char *text) {
    if (count < 10) {
        text[0] = (char)('0' + count);
        return count > 1;
    }
    size_t size = 0;
    for (uint64_t rest = count; rest > 0; rest /= 10) {
        size++;
    }
    for (size_t i = size; i > 0; i--, count /= 10) {
        text[i - 1] = (char)('0' + count % 10);
    }
    return size;
}

static bool add_token(RleBody *body, uint64_t count, char tag, Error *error) {
    const size_t start = body->used;
    const size_t digits = write_count(count, body->line + start);
    body->line[start + digits] = tag;
    body->used += digits + (count > 0);
    return body->used <= LINE_LIMIT || end_line(body, start, error);
}

/* From state 25 on, the letter has a prefix. */
static bool add_states(RleBody *body, uint64_t count, uint8_t state, Error *error) {
    const size_t start = body->used;
    body->used += write_count(count, body->line + start);
    if (state > STATE_LETTERS) {
        body->line[body->used++] = (char)('o' + (state - 1) / STATE_LETTERS);
    }
    body->line[body->used++] = (char)('A' + (state - 1) % STATE_LETTERS);
    return body->used <= LINE_LIMIT || end_line(body, start, error);
}

static bool add_run(void *context, int64_t y, int64_t first, int64_t last, uint8_t state, Error *error) {
    RleBody *body = context;
    if (y != body->y) {
        if (!add_token(body, (uint64_t)(y - body->y), '$', error)) {
            return false;
        }
        body->x = body->writer->box.left;
        body->y = y;
    }
    const uint64_t gap = (uint64_t)(first - body->x);
    body->x = last + 1;
    const uint64_t length = (uint64_t)(last - first) + 1;
    return body->has_states ? add_token(body, gap, '.', error) && add_states(body, length, state, error)
                            : add_token(body, gap, 'b', error) && add_token(body, length, 'o', error);
}

/* Golly obeys the position only on the first line. */
static void write_header(const PatternWriter *writer) {
    const UniverseState *state = &writer->pattern->state;
    Buffer *out = writer->out;
    const Box box = writer->box;
    if (box.left != 0 || box.top != 0 || state->generation != 0 ||
        state->rule.topology.kind != TOPOLOGY_INFINITE) {
        buffer_printf(out, "#CXRLE Pos=%lld,%lld", (long long)box.left, (long long)box.top);
        if (state->generation != 0) {
            buffer_printf(out, " Gen=%lld", (long long)state->generation);
        }
        buffer_add_byte(out, '\n');
    }
    writer_add_notes(writer, "#N ", "#O ", "#C ");
    buffer_add_text(out, "x = ");
    buffer_add_integer(out, box_width(box));
    buffer_add_text(out, ", y = ");
    buffer_add_integer(out, box_height(box));
    buffer_add_text(out, ", rule = ");
    rule_write(&state->rule, out);
    buffer_add_byte(out, '\n');
}

bool rle_write(const PatternWriter *writer, Error *error) {
    NodeStore *store = writer->context->store;
    const Tree tree = writer->pattern->state.tree;
    /* A run and the gap before it take two bytes or more. Few cells need no count of their runs. */
    if (tree_population(store, tree) > writer->context->size_limit / 2 &&
        !writer_has_room(writer, tree_count_runs(store, tree), 2, error)) {
        return false;
    }
    write_header(writer);
    const Rule *rule = &writer->pattern->state.rule;
    RleBody body = {
        .writer = writer, .x = writer->box.left, .y = writer->box.top, .has_states = rule->states > 2};
    const bool done = tree_scan(store, tree, writer->context->host, add_run, &body, error) &&
                      add_token(&body, 1, '!', error) && end_line(&body, body.used, error);
    if (rule->carries_file) {
        buffer_add(writer->out, buffer_span(&rule->file->text));
        buffer_add_byte(writer->out, '\n');
    }
    return done;
}
