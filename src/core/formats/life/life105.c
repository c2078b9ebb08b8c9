/* Life 1.05: blocks of rows, each placed by a `#P` line. */
#include "core/formats/life/reader.h"
#include "core/formats/life/writer.h"
#include "core/life/store/tree_scan.h"

enum { COLUMN_LIMIT = 80, BLOCK_LEVEL = 6 };

typedef struct Block {
    int64_t x;
    Int128 y; /* of its next row */
} Block;

static bool read_position(Span rest, Block *block, Error *error) {
    int64_t x = 0;
    int64_t y = 0;
    if (span_trim(rest).size > 0 && !(span_take_integer(&rest, &x) && span_take_integer(&rest, &y))) {
        return FAIL(error, "expected two whole numbers after #P, as in #P -1 4");
    }
    *block = (Block){x, y};
    return true;
}

static bool is_hash_line(Span line) {
    return span_starts_with(line, "#");
}

static bool read_line(PatternReader *reader, Span indented, Block *block, Error *error) {
    const Span line = span_trim(indented);
    const Span rest = span_from(line, 2);
    if (!is_hash_line(line)) {
        return line.size == 0 || reader_take_row(reader, indented, block->x, block->y++, error);
    }
    if (span_starts_with_folded(line, "#P")) {
        return read_position(rest, block, error);
    }
    if (span_starts_with_folded(line, "#R")) {
        return reader_take_rule(reader, rest, error);
    }
    if (span_starts_with_folded(line, "#D") || span_starts_with_folded(line, "#C")) {
        reader_take_labelled(reader, rest);
    } else if (!span_equals_folded(line, "#N") && !span_starts_with_folded(line, "#Life")) {
        reader_take_hash_line(reader, line);
    }
    return true;
}

bool life105_read(PatternReader *reader, Error *error) {
    Block block = {0};
    bool done = reader_survey_rows(reader, (DrawingRows){.lines = reader->lines}, is_hash_line, error);
    for (Span line; done && lines_next(&reader->lines, &line);) {
        done = read_line(reader, line, &block, error);
    }
    return done;
}

static void write_counts(uint32_t counts, Buffer *out) {
    for (; counts != 0; counts &= counts - 1) {
        buffer_add_integer(out, __builtin_ctz(counts));
    }
}

/* The format's own spelling is survival/birth. What that cannot say is spelt as Golly would read it. */
static void write_rule(const Rule *rule, Buffer *out) {
    const Rule conway = rule_conway();
    uint32_t birth = 0;
    uint32_t survival = 0;
    if (rule_equals(rule, &conway)) {
        buffer_add_text(out, "#N\n");
        return;
    }
    buffer_add_text(out, "#R ");
    if (rule->family == FAMILY_LIFE && rule->neighbourhood == NEIGHBOURHOOD_MOORE &&
        rule_table_counts(&rule->table, NEIGHBOURHOOD_MOORE, &birth, &survival)) {
        write_counts(survival, out);
        buffer_add_byte(out, '/');
        write_counts(birth, out);
        topology_write(&rule->topology, out);
    } else {
        rule_write(rule, out);
    }
    buffer_add_byte(out, '\n');
}

static bool write_block(const PatternWriter *writer, Box box, Error *error) {
    buffer_printf(writer->out, "#P %lld %lld\n", (long long)box.left, (long long)box.top);
    return writer_add_rows(writer, box, '*', false, error) &&
           (!host_should_stop(writer->context->host) || error_cancelled(error));
}

/* A block for each node of BLOCK_LEVEL, whose top-left cell is (x, y). */
static bool write_blocks(const PatternWriter *writer, Tree node, int64_t x, int64_t y, Error *error) {
    NodeStore *store = writer->context->store;
    Box box;
    if (node.root == NODE_EMPTY) {
        return true;
    }
    if (node.level == BLOCK_LEVEL && tree_box(store, node, &box)) {
        return write_block(writer, box_shifted(box, x - tree_extent(node).left, y - tree_extent(node).top),
                           error);
    }
    const Children children = node_children(store, node.root);
    const int64_t half = (int64_t)1 << (node.level - 1);
    for (Quadrant quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        const Tree child = {children.at[quadrant], node.level - 1};
        if (!write_blocks(writer, child, x + quadrant % 2 * half, y + quadrant / 2 * half, error)) {
            return false;
        }
    }
    return true;
}

bool life105_write(const PatternWriter *writer, Error *error) {
    const Tree tree = writer->pattern->state.tree;
    buffer_add_text(writer->out, "#Life 1.05\n");
    writer_add_notes(writer, "#D Name: ", "#D Author: ", "#D ");
    write_rule(&writer->pattern->state.rule, writer->out);
    if (MAX(box_width(writer->box), box_height(writer->box)) <= COLUMN_LIMIT) {
        return tree.root == NODE_EMPTY || write_block(writer, writer->box, error);
    }
    /* Each live cell takes a byte, and so does what ends its run. */
    NodeStore *store = writer->context->store;
    return writer_has_room(writer, tree_population(store, tree) + tree_count_runs(store, tree), 1, error) &&
           write_blocks(writer, tree, tree_extent(tree).left, tree_extent(tree).top, error);
}
