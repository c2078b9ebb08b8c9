#include "core/formats/mines/replay/rmv.h"

#include "core/formats/mines/replay/bytes.h"
#include "core/formats/mines/replay/player.h"

enum {
    CODE_TIMESTAMP = 0,
    CODE_LAST_MOUSE = 7,
    CODE_FIRST_CELL = 9,
    CODE_LOST = 15,
    CODE_WON,
    CODE_STOPPED,
    CODE_SHORT_MOVE = 28
};

/* Where the board lies in the window, from which version 1 measures. */
enum { OLD_LEFT = 12, OLD_TOP = 56 };

typedef struct Sections {
    uint32_t version;
    ByteReader board;
    ByteReader flags;
    ByteReader properties;
    ByteReader events;
} Sections;

bool rmv_detect(Span bytes) {
    return span_starts_with(bytes, "*rmv") && bytes.size > 4 && bytes.data[4] == 0;
}

static bool read_sections(Span bytes, Sections *sections, Error *error) {
    enum { RESULT, PROGRAM, PLAYER, BOARD, FLAGS, PROPERTIES, EXTENSIONS, EVENTS, CHECKSUM, SECTION_COUNT };
    ByteReader reader = {.rest = span_from(bytes, 4)};
    const uint32_t version = bytes_number(&reader, 2);
    if (version != 1 && version != 2 && !reader.is_cut) {
        return FAIL(error, "the replay is RMV version {0}; Gridplay reads versions 1 and 2", version);
    }
    bytes_take(&reader, version == 1 ? 4 : 6); /* the program, and the file's size */
    uint32_t sizes[SECTION_COUNT];
    for (size_t i = 0; i < SECTION_COUNT; i++) {
        sizes[i] = bytes_number(&reader, i == (version == 1 ? EXTENSIONS : RESULT) ? 0 : i == EVENTS ? 4 : 2);
    }
    ByteReader parts[SECTION_COUNT];
    for (size_t i = 0; i < SECTION_COUNT; i++) {
        parts[i] = (ByteReader){.rest = bytes_take(&reader, sizes[i])};
    }
    *sections = (Sections){version, parts[BOARD], parts[FLAGS], parts[PROPERTIES], parts[EVENTS]};
    return !reader.is_cut || replay_is_cut(error);
}

static void read_properties(Sections *sections, ReplayPlayer *player, ReplayClaims *claims) {
    ByteReader *reader = &sections->properties;
    player->has_questions = bytes_number(reader, 1);
    if (sections->version == 2) {
        bytes_take(reader, 3);
        claims->board_3bv = bytes_number(reader, 1);
        claims->board_3bv += (int64_t)bytes_number(reader, 1) << 8;
        player->cell_size = (int32_t)bytes_number(reader, 1);
    }
}

static bool read_board(ByteReader *reader, ReplayPlayer *player, Error *error) {
    bytes_take(reader, 4);
    MineSize size;
    size.width = (int32_t)bytes_number(reader, 1);
    size.height = (int32_t)bytes_number(reader, 1);
    size.mines = (int32_t)bytes_number(reader, 2);
    BitGrid layout;
    return bytes_mine_list(reader, size, MINES_COLUMN_FIRST, &layout, error) &&
           replay_start(player, &layout, error);
}

static bool read_flags(ByteReader *reader, ReplayPlayer *player, Error *error) {
    bool done = true;
    for (uint32_t count = bytes_number(reader, 2); done && count > 0; count--) {
        const int32_t x = (int32_t)bytes_number(reader, 1);
        const int32_t y = (int32_t)bytes_number(reader, 1);
        done = reader->is_cut ? replay_is_cut(error) : replay_place_flag(player, (Cell){x, y}, error);
    }
    return done;
}

static ReplayEvent read_mouse(Sections *sections, uint32_t code) {
    ByteReader *reader = &sections->events;
    ReplayEvent event = replay_event_of_code(code);
    event.milliseconds = bytes_number(reader, 3);
    bytes_take(reader, 1);
    event.x = bytes_signed_pair(reader) - (sections->version == 1 ? OLD_LEFT : 0);
    event.y = bytes_signed_pair(reader) - (sections->version == 1 ? OLD_TOP : 0);
    return event;
}

/* A byte of time, and half a byte for each way, all from the last event. */
static ReplayEvent read_short_move(ByteReader *reader, ReplayEvent last) {
    const uint32_t time = bytes_number(reader, 1);
    const int32_t steps = (int32_t)bytes_number(reader, 1) ^ 0x88;
    return (ReplayEvent){REPLAY_NO_BUTTON, false, last.x + (steps >> 4) - 8, last.y + (steps & 15) - 8,
                         last.milliseconds + time};
}

static bool read_events(Sections *sections, ReplayPlayer *player, ReplayClaims *claims, Error *error) {
    ByteReader *reader = &sections->events;
    ReplayEvent event = {0};
    bool done = true;
    while (done && !reader->is_cut) {
        const uint32_t code = bytes_number(reader, 1);
        if (code >= CODE_LOST && code <= CODE_STOPPED) {
            claims->outcome = code == CODE_WON    ? REPLAY_WON
                              : code == CODE_LOST ? REPLAY_LOST
                                                  : REPLAY_NOT_WON;
            claims->milliseconds = reader->rest.size >= 3 ? (int64_t)bytes_number(reader, 3) : -1;
            return true;
        }
        if (code == CODE_TIMESTAMP || (code >= CODE_FIRST_CELL && code < CODE_SHORT_MOVE)) {
            bytes_take(reader, code == CODE_TIMESTAMP ? 4 : 2);
        } else if (code <= CODE_LAST_MOUSE || code == CODE_SHORT_MOVE) {
            event = code == CODE_SHORT_MOVE ? read_short_move(reader, event) : read_mouse(sections, code);
            done = replay_play(player, event, error);
        } else {
            done = replay_is_damaged(PHRASE("it has an event of no known kind"), error);
        }
    }
    return done && replay_is_cut(error);
}

bool rmv_read(Span bytes, MineGame *game, Error *error) {
    Sections sections;
    if (!read_sections(bytes, &sections, error)) {
        return false;
    }
    ReplayPlayer player = {.cell_size = REPLAY_CELL_SIZE};
    ReplayClaims claims = {.board_3bv = -1};
    read_properties(&sections, &player, &claims);
    return replay_finish(
        &player,
        read_board(&sections.board, &player, error) && read_flags(&sections.flags, &player, error) &&
            read_events(&sections, &player, &claims, error) && replay_check(&player, claims, error),
        game);
}
