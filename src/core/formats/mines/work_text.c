#include "core/formats/mines/work_text.h"

#include "core/formats/entry.h"
#include "core/formats/mines/code.h"
#include "core/formats/mines/fields.h"
#include "core/formats/mines/mbf.h"
#include "core/formats/mines/position_text.h"
#include "core/formats/mines/saved_game.h"

#define TITLE "Gridplay mines work"
enum { VERSION = 1 };

/* A larger one came from a file, which still has it; it is not worth writing again after every move. */
#define LARGEST_STORED_SHELF (2 * MEBIBYTE)

static const char *const KIND_NAMES[WORK_KIND_COUNT] = {"game", "layout", "position"};
static const Format KIND_FORMATS[WORK_KIND_COUNT] = {FORMAT_MINE_GAME, FORMAT_MINE_FIELDS,
                                                     FORMAT_MINE_POSITION};

static bool read_mbf(Span bytes, MinesWork *work, Error *error) {
    BitGrid layout = {0};
    const bool done = mbf_read(bytes, &layout, error) && mines_work_of_layout(work, &layout, error);
    bit_grid_free(&layout);
    return done;
}

static bool read_shelf(Span text, Format format, const Host *host, MinesWork *work, Error *error) {
    MinesShelf *shelf = mines_shelf_read(text, format, host, error);
    const bool done = shelf && mines_work_of_shelf(work, shelf, 0, error);
    mines_shelf_release(shelf);
    return done;
}

bool mines_work_read(Span bytes, Format format, const Host *host, MinesWork *work, Error *error) {
    *work = (MinesWork){.kind = WORK_GAME};
    switch (format) {
    case FORMAT_MINE_GAME: return mine_saved_game_read(bytes, &work->game, error);
    case FORMAT_MINE_CODE: return mine_code_read(bytes, &work->game, error);
    case FORMAT_MBF: return read_mbf(bytes, work, error);
    default: return read_shelf(bytes, format, host, work, error);
    }
}

/* Every number showing, and a flag on every mine. */
static bool write_solved_position(const MinesWork *work, Buffer *out, Error *error) {
    MineSize size = mines_work_size(work);
    MinePosition position;
    if (!mine_size_make(size.width, size.height, size.mines, &size, error) ||
        !mine_position_create(&position, size, error)) {
        return false;
    }
    neighbours_count(&work->layout, position.tiles);
    for (size_t i = 0; i < mine_size_cells(size); i++) {
        const Cell cell = mine_size_cell(size, i);
        if (bit_grid_get(&work->layout, cell.x, cell.y)) {
            mine_position_set(&position, cell, MINE_TILE_FLAGGED);
        }
    }
    mine_position_write(&position, out);
    mine_position_free(&position);
    return buffer_check(out, error);
}

bool mines_work_write(const MinesWork *work, Format format, Buffer *out, Error *error) {
    switch (format) {
    case FORMAT_MBF: return mbf_write(mines_work_layout(work), out, error);
    case FORMAT_MINE_GAME: mine_saved_game_write(&work->game, out); break;
    case FORMAT_MINE_CODE: mine_code_write(&work->game, out); break;
    case FORMAT_MINE_FIELDS:
        mine_field_write(mines_work_layout(work), out);
        mine_fields_write_end(out);
        break;
    default:
        if (work->kind == WORK_LAYOUT) {
            return write_solved_position(work, out, error);
        }
        mine_position_write(work->kind == WORK_GAME ? &work->game.position : &work->position, out);
    }
    return buffer_check(out, error);
}

bool mines_work_write_answer(const MinesWork *work, const Host *host, Buffer *out, Error *error) {
    if (!work->shelf) {
        mine_field_write_answer(mines_work_layout(work), 1, out);
    }
    for (size_t i = 0; work->shelf && i < work->shelf->count; i++) {
        LineScanner lines = mines_shelf_lines(work->shelf, i);
        BitGrid layout;
        if (!host_continue(host, (double)i / (double)work->shelf->count, error) ||
            !mine_fields_next(&lines, &layout, error)) {
            return false;
        }
        mine_field_write_answer(i == work->chosen ? mines_work_layout(work) : &layout, (int64_t)i + 1, out);
        bit_grid_free(&layout);
    }
    return buffer_check(out, error);
}

/* Takes the lines before one that starts with `key`, or all of them. */
static LineScanner take_section(LineScanner *lines, const char *key) {
    LineScanner section = *lines;
    LineScanner ahead = *lines;
    for (Entry entry; entry_next(&ahead, &entry) && !entry_take(&entry, key);) {
        *lines = ahead;
    }
    section.rest.size -= lines->rest.size;
    return section;
}

static bool read_body(LineScanner lines, MinesWork *work, Error *error) {
    const bool done = work->kind == WORK_GAME     ? mine_saved_game_read(lines.rest, &work->game, error)
                      : work->kind == WORK_LAYOUT ? mine_fields_next(&lines, &work->layout, error)
                                                  : mine_position_next(&lines, &work->position, error);
    return done && (mines_work_size(work).width > 0 || FAIL(error, "there is no board in it"));
}

static bool read_stored_shelf(LineScanner *lines, const Host *host, MinesWork *work, Error *error) {
    Entry entry;
    if (!entry_next(lines, &entry)) {
        return true;
    }
    if (work->kind == WORK_GAME && work->game.kind != MINE_KIND_GIVEN) {
        return entry_end(&entry, error);
    }
    const Format format = work->kind == WORK_POSITION ? FORMAT_MINE_POSITION : FORMAT_MINE_FIELDS;
    int64_t chosen = 0;
    work->shelf = mines_shelf_read(lines->rest, format, host, error);
    const bool done = work->shelf && entry_expect(&entry, "chosen", error) &&
                      entry_number(&entry, 0, (int64_t)work->shelf->count - 1, &chosen, error) &&
                      entry_end(&entry, error);
    work->chosen = (size_t)chosen;
    return done;
}

bool mines_work_read_stored(Span text, const Host *host, MinesWork *work, Error *error) {
    LineScanner lines = {.rest = text};
    Entry entry;
    size_t kind = 0;
    if (!entry_heading(&lines, TITLE, VERSION, error) || !entry_line(&lines, "showing", &entry, error) ||
        !entry_choice(&entry, KIND_NAMES, WORK_KIND_COUNT, &kind, error) || !entry_end(&entry, error)) {
        return false;
    }
    *work = (MinesWork){.kind = (WorkKind)kind};
    if (!read_body(take_section(&lines, "chosen"), work, error) ||
        !read_stored_shelf(&lines, host, work, error)) {
        mines_work_free(work);
        return false;
    }
    return true;
}

bool mines_work_write_stored(const MinesWork *work, Buffer *out, Error *error) {
    buffer_printf(out, TITLE " %d\nshowing %s\n", VERSION, KIND_NAMES[work->kind]);
    if (!mines_work_write(work, KIND_FORMATS[work->kind], out, error)) {
        return false;
    }
    if (work->shelf && work->shelf->text.size <= LARGEST_STORED_SHELF) {
        buffer_printf(out, "chosen %zu\n", work->chosen);
        buffer_add(out, buffer_span(&work->shelf->text));
    }
    return buffer_check(out, error);
}
