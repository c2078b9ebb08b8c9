#include "core/formats/mines/document_text.h"

#include "core/formats/entry.h"
#include "core/formats/expected_output.h"
#include "core/formats/mines/board_file.h"
#include "core/formats/mines/code.h"
#include "core/formats/mines/fields.h"
#include "core/formats/mines/mbf.h"
#include "core/formats/mines/position_text.h"
#include "core/formats/mines/replay/avf.h"
#include "core/formats/mines/replay/evf.h"
#include "core/formats/mines/replay/rawvf.h"
#include "core/formats/mines/replay/rmv.h"
#include "core/formats/mines/saved_game.h"
#include "core/formats/mines/tatham.h"

#define TITLE "Gridplay mines work"
enum { VERSION = 1 };

/* A larger one came from a file, which still has it; it is not worth writing again after every move. */
#define LARGEST_STORED_SET (2 * MEBIBYTE)

static const char *const KIND_NAMES[MINE_DOCUMENT_KIND_COUNT] = {"game", "layout", "position"};
static const Format KIND_FORMATS[MINE_DOCUMENT_KIND_COUNT] = {FORMAT_MINE_GAME, FORMAT_MINE_FIELDS,
                                                              FORMAT_MINE_POSITION};

static bool read_mbf(Span bytes, MineDocument *document, Error *error) {
    BitGrid layout = {0};
    const bool done = mbf_read(bytes, &layout, error) && mine_document_of_layout(document, &layout, error);
    bit_grid_free(&layout);
    return done;
}

static bool has_open_cell(const MinePosition *position) {
    bool found = false;
    FOR_EACH_CELL(cell, position->size) {
        found |= mine_tile_is_open(mine_position_at(position, cell));
    }
    return found;
}

/* Of a file with both parts, the view is what it was shared for, unless play has not begun. */
static bool read_board_file(Span text, bool wants_layout, MineDocument *document, Error *error) {
    BoardFile file;
    if (!board_file_read(text, &file, error)) {
        return false;
    }
    bool done = true;
    if (file.layout.width > 0 && (wants_layout || !has_open_cell(&file.view))) {
        done = mine_document_of_layout(document, &file.layout, error);
    } else {
        *document = (MineDocument){.kind = MINE_DOCUMENT_POSITION, .position = file.view};
        file.view = (MinePosition){0};
    }
    board_file_free(&file);
    return done;
}

static bool read_first_of_set(Span text, Format format, const Host *host, MineDocument *document,
                              Error *error) {
    MineBoardSet *set = mine_board_set_read(text, format, host, error);
    const bool done = set && mine_document_read_from_set(document, set, 0, error);
    ref_release(set);
    return done;
}

bool mine_document_read(Span bytes, Format format, const Host *host, MineDocument *document, Error *error) {
    *document = (MineDocument){.kind = MINE_DOCUMENT_GAME};
    switch (format) {
    case FORMAT_MINE_GAME: return mine_saved_game_read(bytes, &document->game, error);
    case FORMAT_MINE_CODE: return mine_code_read(bytes, &document->game, error);
    case FORMAT_AVF: return avf_read(bytes, &document->game, error);
    case FORMAT_RMV: return rmv_read(bytes, &document->game, error);
    case FORMAT_EVF: return evf_read(bytes, &document->game, error);
    case FORMAT_RAWVF: return rawvf_read(bytes, &document->game, error);
    case FORMAT_TATHAM: return tatham_read(bytes, &document->game, error);
    case FORMAT_MINE_BOARD: return read_board_file(bytes, false, document, error);
    case FORMAT_MBF: return read_mbf(bytes, document, error);
    default: return read_first_of_set(bytes, format, host, document, error);
    }
}

bool mine_document_read_layout(Span bytes, Format format, const Host *host, MineDocument *document,
                               Error *error) {
    *document = (MineDocument){0};
    if (!(format == FORMAT_MINE_BOARD ? read_board_file(bytes, true, document, error)
                                      : mine_document_read(bytes, format, host, document, error))) {
        return false;
    }
    if (mine_document_layout(document)) {
        return true;
    }
    const bool is_position = document->kind == MINE_DOCUMENT_POSITION;
    mine_document_free(document);
    return is_position ? format_refuse(FORMAT_MINE_POSITION, PHRASE("a field with its mines"), error)
                       : FAIL(error, "this game has no mines yet; they are laid at the first click");
}

/* Every number showing, and a flag on every mine. */
static bool write_solved_position(const MineDocument *document, Buffer *out, Error *error) {
    MineSize size;
    MinePosition position;
    if (!mine_size_of_layout(&document->layout, &size, error) ||
        !mine_position_create(&position, size, error)) {
        return false;
    }
    neighbours_count(&document->layout, position.tiles);
    FOR_EACH_CELL(cell, size) {
        if (bit_grid_get(&document->layout, cell.x, cell.y)) {
            mine_position_set(&position, cell, MINE_TILE_FLAGGED);
        }
    }
    mine_position_write(&position, out);
    mine_position_free(&position);
    return buffer_check(out, error);
}

bool mine_document_write(const MineDocument *document, Format format, Buffer *out, Error *error) {
    switch (format) {
    case FORMAT_MBF: return mbf_write(mine_document_layout(document), out, error);
    case FORMAT_MINE_GAME: mine_saved_game_write(&document->game, out); break;
    case FORMAT_RAWVF: rawvf_write(&document->game, out); break;
    case FORMAT_MINE_CODE: mine_code_write(&document->game, out); break;
    case FORMAT_MINE_FIELDS:
        mine_field_write(mine_document_layout(document), out);
        mine_fields_write_end(out);
        break;
    default:
        if (document->kind == MINE_DOCUMENT_LAYOUT) {
            return write_solved_position(document, out, error);
        }
        mine_position_write(mine_document_position(document), out);
    }
    return buffer_check(out, error);
}

bool mine_document_write_answer(const MineDocument *document, const Host *host, Buffer *out, Error *error) {
    const BitGrid *layout = mine_document_layout(document);
    if (document->set) {
        return mine_fields_answer(buffer_span(&document->set->text), document->chosen, layout, host, out,
                                  error);
    }
    mine_field_write_answer(layout, 1, out);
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

static bool read_body(LineScanner lines, MineDocument *document, Error *error) {
    const bool done =
        document->kind == MINE_DOCUMENT_GAME     ? mine_saved_game_read(lines.rest, &document->game, error)
        : document->kind == MINE_DOCUMENT_LAYOUT ? mine_fields_next(&lines, &document->layout, error)
                                                 : mine_position_next(&lines, &document->position, error);
    return done && (mine_document_size(document).width > 0 || FAIL(error, "there is no board in it"));
}

static bool read_stored_set(LineScanner *lines, const Host *host, MineDocument *document, Error *error) {
    Entry entry;
    if (!entry_next(lines, &entry)) {
        return true;
    }
    if (document->kind == MINE_DOCUMENT_GAME && document->game.kind != MINE_KIND_GIVEN) {
        return entry_end(&entry, error);
    }
    const Format format =
        document->kind == MINE_DOCUMENT_POSITION ? FORMAT_MINE_POSITION : FORMAT_MINE_FIELDS;
    int64_t chosen = 0;
    document->set = mine_board_set_read(lines->rest, format, host, error);
    const bool done = document->set && entry_expect(&entry, "chosen", error) &&
                      entry_number(&entry, 0, (int64_t)document->set->count - 1, &chosen, error) &&
                      entry_end(&entry, error);
    document->chosen = (size_t)chosen;
    return done;
}

static bool read_work(Span text, const Host *host, MineDocument *document, Error *error) {
    LineScanner lines = {.rest = text};
    Entry entry;
    size_t kind = 0;
    if (!entry_heading(&lines, TITLE, VERSION, error) || !entry_line(&lines, "showing", &entry, error) ||
        !entry_choice(&entry, KIND_NAMES, MINE_DOCUMENT_KIND_COUNT, &kind, error) ||
        !entry_end(&entry, error)) {
        return false;
    }
    *document = (MineDocument){.kind = (MineDocumentKind)kind};
    if (!read_body(take_section(&lines, "chosen"), document, error) ||
        !read_stored_set(&lines, host, document, error)) {
        mine_document_free(document);
        return false;
    }
    return true;
}

bool mine_document_read_stored(Span text, const Host *host, MineDocument *document, Error *error) {
    Buffer expected = {0};
    const bool done = expected_output_take(&text, &expected, error) && read_work(text, host, document, error);
    if (done && document->set) {
        document->set->expected = expected;
    } else {
        buffer_free(&expected);
    }
    return done;
}

bool mine_document_write_stored(const MineDocument *document, Buffer *out, Error *error) {
    const bool stores_set = document->set && document->set->text.size <= LARGEST_STORED_SET;
    if (stores_set) {
        expected_output_write(buffer_span(&document->set->expected), out);
    }
    buffer_printf(out, TITLE " %d\nshowing %s\n", VERSION, KIND_NAMES[document->kind]);
    if (!mine_document_write(document, KIND_FORMATS[document->kind], out, error)) {
        return false;
    }
    if (stores_set) {
        buffer_printf(out, "chosen %zu\n", document->chosen);
        buffer_add(out, buffer_span(&document->set->text));
    }
    return buffer_check(out, error);
}
