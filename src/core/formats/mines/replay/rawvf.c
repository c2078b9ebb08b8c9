#include "core/formats/mines/replay/rawvf.h"

#include "core/formats/mines/replay/player.h"
#include "core/mines/game/score.h"

#include <inttypes.h>

enum { MOST_HEADER_LINES = 100, MOST_SECONDS = 1000000000, LARGEST_CELL = 1024 };

/* In the order of `replay_event_of_code`, from 1; then the left button with Shift, which chords. */
static const char *const EVENT_NAMES[] = {"mv", "lc", "lr", "rc", "rr", "mc", "mr", "sc"};

typedef enum HeaderKey {
    HEADER_WIDTH,
    HEADER_HEIGHT,
    HEADER_MINES,
    HEADER_CELL_SIZE,
    HEADER_KEY_COUNT
} HeaderKey;
static const char *const KEY_NAMES[HEADER_KEY_COUNT] = {"Width", "Height", "Mines", "SquareSize"};

/* Consumes `name` and its colon. */
static bool take_key(Span *line, const char *name) {
    Span rest = *line;
    const bool found = span_take_folded(&rest, name) && span_take(&rest, ":");
    *line = found ? span_trim(rest) : *line;
    return found;
}

bool rawvf_detect(Span bytes) {
    LineScanner lines = {.rest = bytes};
    bool has_width = false;
    for (Span line; lines.number < MOST_HEADER_LINES && lines_next_filled(&lines, &line) &&
                    span_find(line, ':') < line.size;) {
        has_width |= take_key(&line, "Width");
        if (take_key(&line, "RawVF_Version") || (has_width && take_key(&line, "Board"))) {
            return true;
        }
    }
    return false;
}

static bool read_header_line(Span line, int64_t values[], ReplayPlayer *player, Error *error) {
    const Span whole = line;
    for (HeaderKey key = 0; key < HEADER_KEY_COUNT; key++) {
        if (take_key(&line, KEY_NAMES[key])) {
            return span_to_integer(line, 0, key == HEADER_CELL_SIZE ? LARGEST_CELL : INT32_MAX,
                                   &values[key]) ||
                   FAIL(error, "found \"{0}\"; expected {1}", utf8_head(whole, 40),
                        argument_phrase(PHRASE("a whole number")));
        }
    }
    player->has_questions |= take_key(&line, "Marks") && span_equals_folded(line, "on");
    player->left_chords |= take_key(&line, "SuperClick") && span_equals_folded(line, "on");
    return true;
}

static bool read_header(LineScanner *lines, MineSize *size, ReplayPlayer *player, Error *error) {
    int64_t values[HEADER_KEY_COUNT] = {-1, -1, -1, REPLAY_CELL_SIZE};
    for (Span line; lines_next_filled(lines, &line);) {
        if (!take_key(&line, "Board")) {
            if (!read_header_line(line, values, player, error)) {
                return false;
            }
            continue;
        }
        for (HeaderKey key = 0; key < HEADER_KEY_COUNT; key++) {
            if (values[key] < 0) {
                return FAIL(error, "expected a line \"{0}:\" before the board", KEY_NAMES[key]);
            }
        }
        player->cell_size = (int32_t)values[HEADER_CELL_SIZE];
        return mine_size_make(values[HEADER_WIDTH], values[HEADER_HEIGHT], values[HEADER_MINES], size, error);
    }
    return replay_is_cut(error);
}

static bool read_row(LineScanner *lines, int32_t y, BitGrid *layout, Error *error) {
    Span line;
    if (!lines_next_filled(lines, &line)) {
        return replay_is_cut(error);
    }
    const size_t stray = span_find_other(line, "*012345678");
    if (stray < line.size) {
        return FAIL(error, "found {0}; expected * or 0", argument_character_at(line, stray));
    }
    if (line.size != (size_t)layout->width) {
        return FAIL(error, "found a row of {0} {0|cell|cells}; expected {1}", line.size, layout->width);
    }
    for (int32_t x = 0; x < layout->width; x++) {
        bit_grid_set(layout, x, y, line.data[x] == '*');
    }
    return true;
}

static bool read_board(LineScanner *lines, MineSize size, ReplayPlayer *player, Error *error) {
    BitGrid layout = {0};
    bool done = bit_grid_create(&layout, size.width, size.height, error);
    for (int32_t y = 0; done && y < size.height; y++) {
        done = read_row(lines, y, &layout, error);
    }
    done = done && replay_start(player, &layout, error) &&
           (player->game.size.mines == size.mines ||
            replay_is_damaged(PHRASE("its board does not have the mines that it states"), error));
    bit_grid_free(&layout);
    return done;
}

/* Seconds, with a point or a comma. What happens before the first click may have a negative time. */
static bool take_time(Span *line, int64_t *milliseconds) {
    const int64_t sign = span_take(line, "-") ? -1 : 1;
    int64_t seconds = 0;
    if (!span_take_integer(line, &seconds) || seconds < 0 || seconds > MOST_SECONDS) {
        return false;
    }
    *milliseconds = seconds * 1000;
    if (span_take(line, ".") || span_take(line, ",")) {
        for (int64_t worth = 100; line->size > 0 && ascii_is_digit(line->data[0]); worth /= 10) {
            *milliseconds += (line->data[0] - '0') * worth;
            *line = span_from(*line, 1);
        }
    }
    *milliseconds *= sign;
    return true;
}

/* A cell counted from 1, pixels in brackets, or both. */
static bool take_place(Span *line, int32_t cell_size, ReplayEvent *event) {
    const bool has_cell = span_take_integer(line, &event->x) && span_take_integer(line, &event->y);
    if (span_take(line, "(")) {
        return span_take_integer(line, &event->x) && span_take_integer(line, &event->y) &&
               span_take(line, ")");
    }
    event->x = CLAMP(event->x, INT16_MIN, INT16_MAX) * cell_size - cell_size / 2;
    event->y = CLAMP(event->y, INT16_MIN, INT16_MAX) * cell_size - cell_size / 2;
    return has_cell;
}

/* Lines that tell what the board did, such as `number3 4 2` and `9.200 won`, are passed over. */
static bool read_event(Span line, ReplayPlayer *player, Error *error) {
    Span rest = line;
    Span name = {0};
    int64_t time = 0;
    if (ascii_is_letter(line.data[0])) {
        return true;
    }
    bool is_whole = take_time(&rest, &time) && span_take_word(&rest, &name);
    for (uint32_t i = 0; is_whole && i < COUNT_OF(EVENT_NAMES); i++) {
        const bool has_shift = i + 1 == COUNT_OF(EVENT_NAMES);
        ReplayEvent event = replay_event_of_code(has_shift ? 2 : i + 1);
        event.milliseconds = time;
        if (span_equals_folded(name, EVENT_NAMES[i]) &&
            (is_whole = take_place(&rest, player->cell_size, &event))) {
            const bool done = replay_play(player, event, error);
            player->is_chording |= has_shift;
            return done;
        }
    }
    return is_whole ||
           FAIL(error, "found \"{0}\"; expected an event such as 1.250 lc (40 24)", utf8_head(line, 40));
}

bool rawvf_read(Span bytes, MineGame *game, Error *error) {
    LineScanner lines = {.rest = bytes};
    ReplayPlayer player = {0};
    MineSize size;
    bool done = read_header(&lines, &size, &player, error) && read_board(&lines, size, &player, error);
    for (Span line; done && lines_next_filled(&lines, &line);) {
        done = read_event(line, &player, error);
    }
    done = done ? replay_check(&player, (ReplayClaims){REPLAY_OVER, -1, -1}, error)
                : error_at_line(error, lines.number);
    return replay_finish(&player, done, game);
}

static void write_event(const char *name, PointerPlace place, Buffer *out) {
    buffer_printf(out, "%" PRId64 ".%03d %s %d %d (%d %d)\n", place.milliseconds / 1000,
                  (int)(place.milliseconds % 1000), name, (int)floor_divide(place.x, POINTER_UNITS) + 1,
                  (int)floor_divide(place.y, POINTER_UNITS) + 1, place.x, place.y);
}

static void write_header(const MineGame *game, Buffer *out) {
    static const char *const LEVELS[] = {"Custom", "Intermediate", "Expert",
                                         "Custom"}; /* their Beginner is 8 by 8 */
    const bool is_beginner = mine_size_equals(game->size, (MineSize){8, 8, 10});
    MineScore score;
    Error error;
    out->failed |= !mine_score_of(game, &score, &error);
    buffer_printf(
        out,
        "RawVF_Version: Rev6\nProgram: Gridplay\nLevel: %s\nWidth: %d\nHeight: %d\nMines: %d\nMarks: Off\n"
        "Time: %" PRId64 ".%03d\nBBBV: %d\nStatus: %s\nBoard:\n",
        is_beginner ? "Beginner" : LEVELS[mine_level_of(game->size)], game->size.width, game->size.height,
        game->size.mines, game->milliseconds / 1000, (int)(game->milliseconds % 1000), score.board_3bv,
        game->state == MINE_GAME_WON ? "won" : "lost");
    FOR_EACH_CELL(cell, game->size) {
        buffer_add_byte(out, mine_board_has_mine(&game->board, cell) ? '*' : '0');
        buffer_add_text(out, cell.x + 1 == game->size.width ? "\n" : "");
    }
    buffer_add_text(out, "Events:\n");
}

void rawvf_write(const MineGame *game, Buffer *out) {
    write_header(game, out);
    size_t written = 0;
    for (const MineMove *move = game->moves; move < game->moves + game->played; move++) {
        while (written < game->path.count && game->path.places[written].milliseconds <= move->milliseconds) {
            write_event("mv", game->path.places[written++], out);
        }
        const PointerPlace centre = pointer_on_cell(move->cell, move->milliseconds);
        PointerPlace place = pointer_path_at(&game->path, move->milliseconds);
        const bool is_on_cell = game->path.count > 0 &&
                                floor_divide(place.x, POINTER_UNITS) == move->cell.x &&
                                floor_divide(place.y, POINTER_UNITS) == move->cell.y;
        place = is_on_cell ? (PointerPlace){place.x, place.y, move->milliseconds} : centre;
        const size_t press = move->action == MINE_ACTION_OPEN ? 1 : move->action == MINE_ACTION_FLAG ? 3 : 5;
        write_event(EVENT_NAMES[press], place, out);
        write_event(EVENT_NAMES[press + 1], place, out);
    }
}
