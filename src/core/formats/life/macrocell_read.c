/* Golly's macrocell files, whose nodes become ours one for one. */
#include "core/formats/life/reader.h"

#include <stdlib.h>
#include <string.h>

/* A root may stand higher than any tree of ours, as long as it trims down to one. */
enum { SQUARE_LEVEL = 3, SQUARE_SIDE = 8, HIGHEST_LEVEL = 255 };

typedef struct Entry {
    int32_t level;
    NodeId node;    /* from LEAF_LEVEL up; below it, the number of its HigherPlanes, or 0 */
    uint64_t cells; /* plane 0 below LEAF_LEVEL; a byte for each row */
} Entry;

/* Only a square with a cell above state 1 has them. */
typedef struct HigherPlanes {
    uint64_t at[STATE_PLANES - 1];
} HigherPlanes;

typedef struct Macrocell {
    PatternReader *reader;
    Entry *entries; /* the first is the empty node of every level */
    size_t count;
    size_t capacity;
    HigherPlanes *higher; /* numbered from 1 */
    size_t higher_count;
    size_t higher_capacity;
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

static uint64_t plane_of(const Macrocell *file, Entry square, int32_t plane) {
    return plane == 0 ? square.cells : square.node == 0 ? 0 : file->higher[square.node - 1].at[plane - 1];
}

static int32_t count_planes(const Entry parts[QUADRANT_COUNT]) {
    return parts[0].node | parts[1].node | parts[2].node | parts[3].node ? STATE_PLANES : 1;
}

static NodeId join_squares(const Macrocell *file, const Entry parts[QUADRANT_COUNT]) {
    LeafPlanes planes;
    planes.count = count_planes(parts);
    for (int32_t i = 0; i < planes.count; i++) {
        for (int32_t half = 0; half < 2; half++) {
            uint64_t west = plane_of(file, parts[2 * half], i);
            uint64_t east = plane_of(file, parts[2 * half + 1], i);
            for (int32_t y = 0; y < SQUARE_SIDE; y++, west >>= SQUARE_SIDE, east >>= SQUARE_SIDE) {
                planes.at[i].rows[half * SQUARE_SIDE + y] =
                    (uint16_t)((uint8_t)west | (uint8_t)east << SQUARE_SIDE);
            }
        }
    }
    return leaf_from_planes(file->reader->context->store, &planes);
}

static bool make_square(Macrocell *file, int32_t level, const uint64_t planes[STATE_PLANES], Entry *entry,
                        Error *error) {
    *entry = (Entry){.level = level, .cells = planes[0]};
    if (memcmp(&planes[1], &(HigherPlanes){0}, sizeof(HigherPlanes)) == 0) {
        return true;
    }
    if (!ARRAY_RESERVE(file->higher, file->higher_capacity, file->higher_count + 1)) {
        return error_out_of_memory(error);
    }
    memcpy(&file->higher[file->higher_count++], &planes[1], sizeof(HigherPlanes));
    entry->node = (NodeId)file->higher_count;
    return true;
}

/* At level 1 each part is a cell, with its state in `cells`. */
static bool join(Macrocell *file, int32_t level, const Entry parts[QUADRANT_COUNT], Entry *entry,
                 Error *error) {
    if (level >= LEAF_LEVEL) {
        const Children children = {{parts[0].node, parts[1].node, parts[2].node, parts[3].node}};
        *entry = (Entry){level,
                         level == LEAF_LEVEL ? join_squares(file, parts)
                                             : node_join(file->reader->context->store, children),
                         0};
        return true;
    }
    uint64_t planes[STATE_PLANES] = {0};
    for (int32_t plane = 0; plane < STATE_PLANES; plane++) {
        for (int32_t i = 0; i < QUADRANT_COUNT; i++) {
            const uint64_t cells = level == 1 ? parts[i].cells >> plane & 1 : plane_of(file, parts[i], plane);
            planes[plane] |= cells << ((i % 2 + i / 2 * SQUARE_SIDE) << (level - 1));
        }
    }
    return make_square(file, level, planes, entry, error);
}

static bool find_child(const Macrocell *file, int64_t level, int64_t number, Entry *child, Error *error) {
    if (level == 1) {
        uint8_t state = 0;
        const bool known = reader_take_state(file->reader, number, &state, error);
        *child = (Entry){.cells = state};
        return known;
    }
    if ((uint64_t)number >= file->count) {
        return FAIL(error, "this node uses node {0}, which has not been defined yet", number);
    }
    *child = file->entries[number];
    return number == 0 || child->level == level - 1 ||
           FAIL(error, "node {0} is of level {1}; expected level {2}", number, child->level, level - 1);
}

static bool read_branch(Macrocell *file, Span line, Entry *entry, Error *error) {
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
    return join(file, (int32_t)numbers[0], parts, entry, error);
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
static Tree tree_of(const Macrocell *file, Entry root) {
    NodeStore *store = file->reader->context->store;
    if (root.level >= TREE_MIN_LEVEL) {
        return tree_trim(store, (Tree){root.node, root.level});
    }
    const NodeId leaf =
        root.level == LEAF_LEVEL ? root.node : join_squares(file, (Entry[QUADRANT_COUNT]){root});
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
        *tree = tree_of(&file, file.entries[file.count - 1]);
    }
    free(file.entries);
    free(file.higher);
    return done && (tree->level <= TREE_MAX_LEVEL ||
                    FAIL(error, "a cell lies past the limit of 2^62 from the origin"));
}
