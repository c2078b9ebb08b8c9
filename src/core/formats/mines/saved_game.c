#include "core/formats/mines/saved_game.h"

#include "core/formats/mines/board_entry.h"
#include "core/formats/mines/fields.h"

#include <inttypes.h>

#define TITLE "Gridplay mines game"
/* Version 2 has graded boards, forfeits, question marks and the pointer's path. It is written only for a game
 * with one of those, so that older releases read the rest. */
enum { VERSION = 2, FARTHEST_PLACE = 1 << 24 };

static const char *const ACTION_NAMES[MINE_ACTION_COUNT] = {
    [MINE_ACTION_OPEN] = "open",
    [MINE_ACTION_FLAG] = "flag",
    [MINE_ACTION_CHORD] = "chord",
    [MINE_ACTION_FORFEIT] = "forfeit",
};

static const char *const HELP_NAMES[MINE_HELP_COUNT] = {
    [MINE_HELP_HINT] = "hint",
    [MINE_HELP_ODDS] = "odds",
    [MINE_HELP_UNDO] = "undo",
    [MINE_HELP_KNOWN_BOARD] = "known-board",
};

bool mine_saved_game_detect(Span text) {
    LineScanner lines = {.rest = text};
    Entry entry;
    return entry_next(&lines, &entry) && entry_take(&entry, TITLE);
}

static bool read_cell(Entry *entry, MineSize size, Cell *cell, Error *error) {
    int64_t row = 0;
    int64_t column = 0;
    if (!entry_number(entry, 0, size.height - 1, &row, error) ||
        !entry_number(entry, 0, size.width - 1, &column, error)) {
        return false;
    }
    *cell = (Cell){(int32_t)column, (int32_t)row};
    return true;
}

static bool read_board(LineScanner *lines, MineGame *game, Error *error) {
    Entry entry;
    MineSize size;
    MineKind kind = MINE_KIND_GIVEN;
    return entry_line(lines, "board", &entry, error) && board_entry_read(&entry, &size, &kind, error) &&
           entry_end(&entry, error) && mine_game_create(game, size, kind, error);
}

static bool read_number_line(LineScanner *lines, const char *key, int64_t *value, Error *error) {
    Entry entry;
    return entry_line(lines, key, &entry, error) && entry_number(&entry, 0, ENTRY_MAX_NUMBER, value, error) &&
           entry_end(&entry, error);
}

static bool read_help(LineScanner *lines, MineGame *game, Error *error) {
    Entry entry;
    if (!entry_line(lines, "help", &entry, error)) {
        return false;
    }
    if (entry_take(&entry, "none")) {
        return entry_end(&entry, error);
    }
    for (size_t help = 0; entry_has_more(&entry); game->helped[help] = true) {
        if (!entry_choice(&entry, HELP_NAMES, MINE_HELP_COUNT, &help, error)) {
            return false;
        }
    }
    return true;
}

static bool read_layout(LineScanner *lines, MineGame *game, Error *error) {
    Entry entry;
    if (!entry_line(lines, "start", &entry, error)) {
        return false;
    }
    if (game->kind != MINE_KIND_GIVEN && entry_take(&entry, "none")) {
        return entry_end(&entry, error);
    }
    Cell start;
    BitGrid layout = {0};
    const bool done = read_cell(&entry, game->size, &start, error) && entry_end(&entry, error) &&
                      bit_grid_create(&layout, game->size.width, game->size.height, error) &&
                      mine_field_read_rows(lines, &layout, error) &&
                      (mine_game_lay(game, &layout, start, error) || error_at_line(error, lines->number));
    bit_grid_free(&layout);
    return done;
}

static bool read_move(Entry *entry, MineGame *game, Error *error) {
    size_t action = 0;
    MineMove move = {0};
    if (!entry_choice(entry, ACTION_NAMES, MINE_ACTION_COUNT, &action, error) ||
        !read_cell(entry, game->size, &move.cell, error) ||
        !entry_number(entry, 0, ENTRY_MAX_NUMBER, &move.milliseconds, error) || !entry_end(entry, error)) {
        return false;
    }
    move.action = (MineAction)action;
    if (!mine_game_allows(game, move)) {
        return FAIL_AT(error, entry->line, "this move cannot be made at that point in the game");
    }
    return mine_game_play(game, move, error);
}

static bool read_question(Entry *entry, MineGame *game, Error *error) {
    Cell cell;
    if (!read_cell(entry, game->size, &cell, error) || !entry_end(entry, error)) {
        return false;
    }
    mine_cells_add(&game->questions, cell);
    return !game->questions.failed || error_out_of_memory(error);
}

static bool read_place(Entry *entry, PointerPath *path, Error *error) {
    int64_t x = 0;
    int64_t y = 0;
    int64_t time = 0;
    if (!entry_number(entry, -FARTHEST_PLACE, FARTHEST_PLACE, &y, error) ||
        !entry_number(entry, -FARTHEST_PLACE, FARTHEST_PLACE, &x, error) ||
        !entry_number(entry, 0, ENTRY_MAX_NUMBER, &time, error) || !entry_end(entry, error)) {
        return false;
    }
    pointer_path_add(path, (PointerPlace){(int32_t)x, (int32_t)y, time});
    return !path->failed || error_out_of_memory(error);
}

static bool read_event(Entry *entry, MineGame *game, Error *error) {
    if (entry_take(entry, "question")) {
        return read_question(entry, game, error);
    }
    return entry_take(entry, "pointer") ? read_place(entry, &game->path, error)
                                        : read_move(entry, game, error);
}

/* The last line tells a whole file from one that was cut short. */
static bool read_moves(LineScanner *lines, MineGame *game, Error *error) {
    size_t played = SIZE_MAX;
    Entry entry;
    while (entry_next(lines, &entry)) {
        if (span_equals_folded(entry.rest, "end")) {
            mine_game_seek(game, played);
            mine_cells_sort(&game->questions);
            return !entry_next(lines, &entry) ||
                   FAIL_AT(error, entry.line, "found \"{0}\" after the end of the game", entry.rest);
        }
        if (span_equals_folded(entry.rest, "undone")) {
            played = MIN(played, game->played);
        } else if (!read_event(&entry, game, error)) {
            return false;
        }
    }
    return entry_expect(&entry, "end", error);
}

bool mine_saved_game_read(Span text, MineGame *game, Error *error) {
    LineScanner lines = {.rest = text};
    MineGame read = {0};
    int64_t clock = 0;
    if (!entry_heading(&lines, TITLE, VERSION, error) || !read_board(&lines, &read, error) ||
        !read_number_line(&lines, "clock", &clock, error) ||
        !read_number_line(&lines, "idle-clicks", &read.idle_clicks, error) ||
        !read_help(&lines, &read, error) || !read_layout(&lines, &read, error) ||
        !read_moves(&lines, &read, error)) {
        mine_game_free(&read);
        return false;
    }
    read.milliseconds = clock;
    *game = read;
    return true;
}

static void write_help(const MineGame *game, Buffer *out) {
    buffer_add_text(out, "help");
    const size_t bare = out->size;
    for (size_t i = 0; i < MINE_HELP_COUNT; i++) {
        if (game->helped[i]) {
            buffer_printf(out, " %s", HELP_NAMES[i]);
        }
    }
    buffer_add_text(out, out->size == bare ? " none\n" : "\n");
}

static int version_of(const MineGame *game) {
    const bool has_forfeit =
        game->move_count > 0 && game->moves[game->move_count - 1].action == MINE_ACTION_FORFEIT;
    return has_forfeit || mine_kind_grade(game->kind) != MINE_GRADE_ANY || game->questions.count > 0 ||
                   game->path.count > 0
               ? VERSION
               : 1;
}

static void write_notes(const MineGame *game, Buffer *out) {
    for (size_t i = 0; i < game->questions.count; i++) {
        buffer_printf(out, "question %d %d\n", game->questions.items[i].y, game->questions.items[i].x);
    }
    for (size_t i = 0; i < game->path.count; i++) {
        const PointerPlace place = game->path.places[i];
        buffer_printf(out, "pointer %d %d %" PRId64 "\n", place.y, place.x, place.milliseconds);
    }
}

void mine_saved_game_write(const MineGame *game, Buffer *out) {
    buffer_printf(out, TITLE " %d\nboard ", version_of(game));
    board_entry_write(game->size, game->kind, out);
    buffer_printf(out, "\nclock %" PRId64 "\nidle-clicks %" PRId64 "\n", game->milliseconds,
                  game->idle_clicks);
    write_help(game, out);
    if (mine_game_is_laid(game)) {
        buffer_printf(out, "start %d %d\n", game->start.y, game->start.x);
        mine_field_write_rows(&game->board.layout, out);
    } else {
        buffer_add_text(out, "start none\n");
    }
    for (size_t i = 0; i < game->move_count; i++) {
        const MineMove move = game->moves[i];
        buffer_printf(out, "%s%s %d %d %" PRId64 "\n", i == game->played ? "undone\n" : "",
                      ACTION_NAMES[move.action], move.cell.y, move.cell.x, move.milliseconds);
    }
    write_notes(game, out);
    buffer_add_text(out, "end\n");
}
