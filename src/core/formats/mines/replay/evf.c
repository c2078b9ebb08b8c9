#include "core/formats/mines/replay/evf.h"

#include "core/formats/mines/replay/bytes.h"
#include "core/formats/mines/replay/player.h"

enum { OLD_VERSION = 3, NEW_VERSION = 4, SMALLEST_CELL = 5, OLD_CHECKSUM_SIZE = 32 };
enum { SUMMARY_WON = 0x80, SUMMARY_CONVERTED = 0x08 };

enum {
    CODE_END = 0,
    CODE_LAST_PLAIN = 7,
    CODE_EARLY_FLAG,
    CODE_OTHER_BUTTON, /* of the two that chord, whichever is up goes down */
    CODE_TOGGLE_LEFT,
    CODE_TOGGLE_RIGHT,
    CODE_TOGGLE_MIDDLE,
    CODE_FIRST_STATE = 80,
    CODE_FIRST_CELL = 100,
    CODE_NUMBER = 200,
    CODE_TEXT,
    CODE_WAIT = 255, /* in version 0.3, the end of a file with no checksum */
};

typedef struct Header {
    uint32_t version;
    uint32_t summary;
    uint32_t settings;
    MineSize size;
    int32_t cell_size;
} Header;

static Header read_header(ByteReader *reader) {
    Header header;
    header.version = bytes_number(reader, 1);
    header.summary = bytes_number(reader, 1);
    header.settings = bytes_number(reader, 1);
    header.size.height = (int32_t)bytes_number(reader, 1);
    header.size.width = (int32_t)bytes_number(reader, 1);
    header.size.mines = (int32_t)bytes_number(reader, 2);
    header.cell_size = (int32_t)bytes_number(reader, 1);
    return header;
}

/* There is no signature, but the version is no character of a text, and the spare bits are clear. */
bool evf_detect(Span bytes) {
    ByteReader reader = {.rest = bytes};
    const Header header = read_header(&reader);
    return header.version >= 1 && header.version <= NEW_VERSION + 1 && !(header.summary & 0x07) &&
           !(header.settings & 0x1F) && header.size.mines < header.size.width * header.size.height &&
           header.cell_size >= SMALLEST_CELL;
}

static void skip_texts(ByteReader *reader, uint32_t count) {
    while (count-- > 0) {
        bytes_until(reader, '\0');
    }
}

/* As files have them: the description of 0.4 gives the names a length, and the device none. */
static void skip_names(ByteReader *reader, Header header) {
    if (header.version == OLD_VERSION) {
        skip_texts(reader, 8);
        return;
    }
    bytes_take(reader, 2 + 8 + 8); /* the country, and two dates */
    skip_texts(reader, header.summary & SUMMARY_CONVERTED ? 6 : 4);
    bytes_take(reader, bytes_number(reader, 2)); /* the device */
}

static bool read_board(ByteReader *reader, MineSize size, ReplayPlayer *player, Error *error) {
    const Span bits = bytes_take(reader, (mine_size_cells(size) + 7) / 8);
    BitGrid layout;
    if (reader->is_cut) {
        return replay_is_cut(error);
    }
    if (!bit_grid_create(&layout, size.width, size.height, error)) {
        return false;
    }
    for (size_t i = 0; i < mine_size_cells(size); i++) {
        const Cell cell = mine_size_cell(size, i);
        bit_grid_set(&layout, cell.x, cell.y, (uint8_t)bits.data[i / 8] >> (7 - i % 8) & 1);
    }
    return replay_start(player, &layout, error) &&
           (player->game.size.mines == size.mines ||
            replay_is_damaged(PHRASE("its board does not have the mines that it states"), error));
}

/* `at` has its place and time. */
static bool play_mouse(ReplayPlayer *player, uint32_t code, ReplayEvent at, Error *error) {
    if (code == CODE_EARLY_FLAG) {
        const int64_t size = player->cell_size;
        return replay_place_flag(player,
                                 (Cell){(int32_t)CLAMP(at.x / size, -1, MINE_BOARD_MAX_SIDE),
                                        (int32_t)CLAMP(at.y / size, -1, MINE_BOARD_MAX_SIDE)},
                                 error);
    }
    if (code <= CODE_LAST_PLAIN) {
        at.button = replay_event_of_code(code).button;
        at.is_press = replay_event_of_code(code).is_press;
    } else if (code == CODE_OTHER_BUTTON) {
        at.button = player->is_down[REPLAY_LEFT] ? REPLAY_RIGHT : REPLAY_LEFT;
        at.is_press = player->is_down[REPLAY_LEFT] = player->is_down[REPLAY_RIGHT] = true;
    } else if (code <= CODE_TOGGLE_MIDDLE) {
        at.button = (ReplayButton)(REPLAY_LEFT + code - CODE_TOGGLE_LEFT);
        at.is_press = !player->is_down[at.button];
    } else {
        return replay_is_damaged(PHRASE("it has an event of no known kind"), error);
    }
    return replay_play(player, at, error);
}

static bool read_old_events(ByteReader *reader, ReplayPlayer *player, Error *error) {
    for (;;) {
        const uint32_t code = bytes_number(reader, 1);
        if (code == CODE_END || code == CODE_WAIT) {
            bytes_take(reader, code == CODE_END ? OLD_CHECKSUM_SIZE : 0);
            return !reader->is_cut || replay_is_cut(error);
        }
        ReplayEvent at = {.milliseconds = bytes_number(reader, 3)};
        at.x = bytes_number(reader, 2);
        at.y = bytes_number(reader, 2);
        if (!play_mouse(player, code, at, error)) {
            return false;
        }
    }
}

/* Times and places are counted from the event before. */
static bool read_new_events(ByteReader *reader, ReplayPlayer *player, Error *error) {
    skip_texts(reader, bytes_number(reader, 2)); /* the names of its own figures */
    ReplayEvent at = {0};
    for (uint32_t code; (code = bytes_number(reader, 1)) != CODE_END;) {
        at.milliseconds += bytes_number(reader, code == CODE_WAIT ? 2 : 1);
        if (code == CODE_NUMBER || code == CODE_TEXT) {
            bytes_take(reader, code == CODE_NUMBER ? 2 + 8 : 2);
            skip_texts(reader, code == CODE_TEXT);
        } else if (code >= CODE_FIRST_CELL && code < CODE_NUMBER) {
            bytes_take(reader, 4);
        } else if (code != CODE_WAIT && (code < CODE_FIRST_STATE || code > CODE_TEXT)) {
            at.x += bytes_signed_pair(reader);
            at.y += bytes_signed_pair(reader);
            if (!play_mouse(player, code, at, error)) {
                return false;
            }
        }
    }
    bytes_take(reader, bytes_number(reader, 2));
    return !reader->is_cut || replay_is_cut(error);
}

bool evf_read(Span bytes, MineGame *game, Error *error) {
    ByteReader reader = {.rest = bytes};
    const Header header = read_header(&reader);
    if (header.version != OLD_VERSION && header.version != NEW_VERSION) {
        return FAIL(error, "the replay is EVF version 0.{0}; Gridplay reads versions 0.3 and 0.4",
                    header.version);
    }
    /* Metasweeper has no question marks, though it leaves the bit clear that would say so. */
    ReplayPlayer player = {.cell_size = header.cell_size};
    ReplayClaims claims = {.outcome = header.summary & SUMMARY_WON ? REPLAY_WON : REPLAY_NOT_WON};
    bytes_take(&reader, 2); /* the game's mode */
    claims.board_3bv = bytes_number(&reader, 2);
    claims.milliseconds = bytes_number(&reader, header.version == OLD_VERSION ? 3 : 4);
    skip_names(&reader, header);
    return replay_finish(
        &player,
        read_board(&reader, header.size, &player, error) &&
            (header.version == OLD_VERSION ? read_old_events : read_new_events)(&reader, &player, error) &&
            replay_check(&player, claims, error),
        game);
}
