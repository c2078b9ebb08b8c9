/* Golly's macrocell files, whose nodes become ours one for one. */
#include "core/formats/life/reader.h"

#include <stdlib.h>

/* A root may stand higher than any tree of ours, as long as it trims down to one. */
enum { SQUARE_LEVEL = 3, SQUARE_SIDE = 8, HIGHEST_LEVEL = 255 };

typedef struct Entry {
    int32_t level;
    NodeId node;    /* from LEAF_LEVEL up */
    uint64_t cells; /* below it; a byte for each row */
} Entry;

typedef struct Macrocell {
    PatternReader *reader;
    Entry *entries; /* the first is the empty node of every level */
    size_t count;
    size_t capacity;
} Macrocell;

static bool read_square(Span line, Entry *entry, Error *error) {
    *entry = (Entry){.level = SQUARE_LEVEL};
    int32_t x = 0;
    int32_t y = 0;
    for (size_t i = 0; i < line.size; i++) {
        const char symbol = line.data[i];
        if (symbol == '$') {
            x = 0;
            y++;
        } else if (symbol != '.' && symbol != '*') {
            return FAIL(error, "found {0} in a leaf; expected a dot, * or $", argument_character_at(line, i));
        } else if (x >= SQUARE_SIDE || y >= SQUARE_SIDE) {
            return FAIL(error, "this leaf is larger than 8 by 8");
        } else {
            entry->cells |= (uint64_t)(symbol == '*') << (y * SQUARE_SIDE + x++);
        }
    }
    return true;
}

static Entry join(NodeStore *store, int32_t level, const Entry parts[QUADRANT_COUNT]) {
    Entry entry = {.level = level};
    if (level > LEAF_LEVEL) {
        entry.node =
            node_join(store, (Children){{parts[0].node, parts[1].node, parts[2].node, parts[3].node}});
    } else if (level == LEAF_LEVEL) {
        Leaf leaf;
        for (int32_t y = 0; y < LEAF_SIDE; y++) {
            const Entry *pair = &parts[y / SQUARE_SIDE * 2];
            const int32_t shift = y % SQUARE_SIDE * SQUARE_SIDE;
            leaf.rows[y] = (uint16_t)((uint8_t)(pair[0].cells >> shift) | (uint8_t)(pair[1].cells >> shift)
                                                                              << SQUARE_SIDE);
        }
        entry.node = node_from_leaf(store, &leaf);
    } else {
        for (int32_t i = 0; i < QUADRANT_COUNT; i++) {
            entry.cells |= parts[i].cells << ((i % 2 + i / 2 * SQUARE_SIDE) << (level - 1));
        }
    }
    return entry;
}

/* At level 1 a child is a cell's state. */
static bool find_child(const Macrocell *file, int64_t level, int64_t number, Entry *child, Error *error) {
    if (level == 1) {
        bool alive = false;
        const bool known = reader_take_state(file->reader, number, &alive, error);
        *child = (Entry){.cells = alive};
        return known;
    }
    if ((uint64_t)number >= file->count) {
        return FAIL(error, "this node uses node {0}, which has not been defined yet", number);
    }
    *child = file->entries[number];
    return number == 0 || child->level == level - 1 ||
           FAIL(error, "node {0} is of level {1}; expected level {2}", number, child->level, level - 1);
}

static bool read_branch(const Macrocell *file, Span line, Entry *entry, Error *error) {
    Span rest = line;
    int64_t numbers[1 + QUADRANT_COUNT];
    bool read = true;
    for (size_t i = 0; read && i < COUNT_OF(numbers); i++) {
        read = span_take_integer(&rest, &numbers[i]) && numbers[i] >= 0;
    }
    if (!read || rest.size > 0 || numbers[0] == 0) {
        return FAIL(error, "found \"{0}\"; expected a leaf, or a level and four node numbers",
                    utf8_head(line, 40));
    }
    if (numbers[0] > HIGHEST_LEVEL) {
        return FAIL(error, "a cell lies past the limit of 2^62 from the origin");
    }
    Entry parts[QUADRANT_COUNT];
    for (size_t i = 0; i < QUADRANT_COUNT; i++) {
        if (!find_child(file, numbers[0], numbers[1 + i], &parts[i], error)) {
            return false;
        }
    }
    *entry = join(file->reader->context->store, (int32_t)numbers[0], parts);
    return true;
}

static bool add_entry(Macrocell *file, Entry entry, Error *error) {
    if (!ARRAY_RESERVE(file->entries, file->capacity, file->count + 1)) {
        return error_out_of_memory(error);
    }
    file->entries[file->count++] = entry;
    return node_store_check(file->reader->context->store, error) && reader_continue(file->reader, 0, error);
}

static bool read_line(Macrocell *file, Span line, Error *error) {
    Entry entry;
    if (span_starts_with_folded(line, "#R ")) {
        return reader_take_rule(file->reader, span_from(line, 2), error);
    }
    if (span_starts_with_folded(line, "#G ")) {
        return generations_parse(span_from(line, 2), ERROR_INPUT, &file->reader->pattern.state.generation,
                                 error);
    }
    if (line.data[0] == '#') {
        if (!span_starts_with(line, "#FRAME")) {
            reader_take_hash_line(file->reader, line);
        }
        return true;
    }
    const bool is_square = span_find(span_of(".*$"), line.data[0]) < 3;
    return (is_square ? read_square(line, &entry, error) : read_branch(file, line, &entry, error)) &&
           add_entry(file, entry, error);
}

/* A root lower than any tree of ours goes in the corner of a leaf, and from there to the middle. */
static Tree tree_of(NodeStore *store, Entry root) {
    if (root.level >= TREE_MIN_LEVEL) {
        return tree_trim(store, (Tree){root.node, root.level});
    }
    const NodeId leaf =
        root.level == LEAF_LEVEL ? root.node : join(store, LEAF_LEVEL, (Entry[QUADRANT_COUNT]){root}).node;
    const Tree corner = {node_join(store, (Children){.at[QUADRANT_SE] = leaf}), TREE_MIN_LEVEL};
    const int32_t half = (1 << root.level) / 2;
    return tree_shift(store, corner, -half, -half);
}

bool macrocell_read(PatternReader *reader, Error *error) {
    Macrocell file = {.reader = reader};
    Span line;
    lines_next_filled(&reader->lines, &line);
    bool done = add_entry(&file, (Entry){0}, error);
    while (done && lines_next_filled(&reader->lines, &line)) {
        done = read_line(&file, line, error);
    }
    Tree *tree = &reader->pattern.state.tree;
    if (done) {
        *tree = tree_of(reader->context->store, file.entries[file.count - 1]);
    }
    free(file.entries);
    return done && (tree->level <= TREE_MAX_LEVEL ||
                    FAIL(error, "a cell lies past the limit of 2^62 from the origin"));
}
