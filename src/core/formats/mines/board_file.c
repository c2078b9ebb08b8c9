#include "core/formats/mines/board_file.h"

#include "core/formats/mines/position_text.h"

typedef enum BoardKey { KEY_COLUMNS, KEY_ROWS, KEY_MINES, KEY_COUNT } BoardKey;
static const char *const KEY_NAMES[KEY_COUNT] = {"columns", "rows", "mines"};

bool board_file_detect(Span text) {
    return span_take(&text, "#") && span_take_folded(&text, "MINESWEEPER-BOARD");
}

/* The format asks that comments and unknown keys be passed over. */
static bool read_key(Span line, int64_t values[KEY_COUNT], Error *error) {
    const size_t colon = span_find(line, ':');
    if (line.data[0] != '#' && colon == line.size) {
        return FAIL(error, "found \"{0}\"; expected a line such as rows: 16, [real] or [view]",
                    utf8_head(line, 40));
    }
    for (BoardKey key = 0; key < KEY_COUNT; key++) {
        if (span_equals_folded(span_trim(span_head(line, colon)), KEY_NAMES[key]) &&
            !span_to_integer(span_from(line, colon + 1), 0, INT64_MAX, &values[key])) {
            return FAIL(error, "found \"{0}\"; expected {1}", utf8_head(line, 40),
                        argument_phrase(PHRASE("a whole number")));
        }
    }
    return true;
}

static bool read_section(LineScanner *lines, const int64_t values[KEY_COUNT], MinePosition *section,
                         Error *error) {
    for (BoardKey key = 0; key < KEY_COUNT; key++) {
        if (values[key] < 0) {
            return FAIL(error, "expected a line \"{0}:\" before the board", KEY_NAMES[key]);
        }
    }
    if (section->tiles) {
        return FAIL(error, "found a second board; expected only one");
    }
    MineSize size;
    return mine_size_make(values[KEY_COLUMNS], values[KEY_ROWS], values[KEY_MINES], &size, error) &&
           mine_position_read_rows(lines, size, section, error);
}

/* The rows of `[real]` are those of a solved position, in which `*` is a flag. */
static bool make_layout(const MinePosition *real, BitGrid *layout, Error *error) {
    if (!bit_grid_create(layout, real->size.width, real->size.height, error)) {
        return false;
    }
    FOR_EACH_CELL(cell, real->size) {
        bit_grid_set(layout, cell.x, cell.y, mine_position_at(real, cell) == MINE_TILE_FLAGGED);
    }
    return (int64_t)bit_grid_population(layout) == real->size.mines ||
           FAIL(error, "the board holds {0} {0|mine|mines}; expected {1}", bit_grid_population(layout),
                real->size.mines);
}

static bool read_lines(LineScanner *lines, BoardFile *file, MinePosition *real, Error *error) {
    int64_t values[KEY_COUNT] = {-1, -1, -1};
    bool done = true;
    for (Span line; done && lines_next_filled(lines, &line);) {
        if (span_equals_folded(line, "[real]")) {
            done = read_section(lines, values, real, error) && make_layout(real, &file->layout, error);
        } else if (span_equals_folded(line, "[view]")) {
            done = read_section(lines, values, &file->view, error);
        } else {
            done = read_key(line, values, error);
        }
    }
    return done &&
           (real->tiles || file->view.tiles || FAIL(error, "found no board; expected [real] or [view]"));
}

bool board_file_read(Span text, BoardFile *file, Error *error) {
    LineScanner lines = {.rest = text};
    MinePosition real = {0};
    *file = (BoardFile){0};
    const bool done = read_lines(&lines, file, &real, error);
    mine_position_free(&real);
    if (!done) {
        board_file_free(file);
        error->line = error->kind == ERROR_INPUT && error->line == 0 ? lines.number : error->line;
    }
    return done;
}

void board_file_free(BoardFile *file) {
    bit_grid_free(&file->layout);
    mine_position_free(&file->view);
}
