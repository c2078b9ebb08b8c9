#include "core/formats/mines/replay/avf.h"

#include "core/formats/mines/replay/bytes.h"
#include "core/formats/mines/replay/player.h"

enum {
    OLDEST_VERSION = 30, /* 0.30 */
    NEWEST_VERSION = 63,
    LEVEL_OFFSET = 5,
    LEVEL_BEGINNER = 3,
    LEVEL_CUSTOM = 6,
    QUESTIONS_ON = 17,
    EVENT_SIZE = 8,
};

/* There is no signature, but no text has a control character where the level stands. */
bool avf_detect(Span bytes) {
    const uint8_t *data = (const uint8_t *)bytes.data;
    return bytes.size > LEVEL_OFFSET + 2 && data[0] >= OLDEST_VERSION && data[0] <= NEWEST_VERSION &&
           data[LEVEL_OFFSET] >= LEVEL_BEGINNER && data[LEVEL_OFFSET] <= LEVEL_CUSTOM;
}

static bool read_board(ByteReader *reader, ReplayPlayer *player, Error *error) {
    static const MineSize LEVELS[] = {{8, 8, 10}, {16, 16, 40}, {30, 16, 99}};
    bytes_take(reader, LEVEL_OFFSET);
    const uint32_t level = bytes_number(reader, 1) - LEVEL_BEGINNER;
    MineSize size = LEVELS[level < COUNT_OF(LEVELS) ? level : 0];
    if (level >= COUNT_OF(LEVELS)) {
        size.width = (int32_t)bytes_number(reader, 1) + 1;
        size.height = (int32_t)bytes_number(reader, 1) + 1;
        size.mines = (int32_t)bytes_number(reader, 2);
    }
    BitGrid layout;
    return bytes_mine_list(reader, size, MINES_ROW_FIRST_FROM_ONE, &layout, error) &&
           replay_start(player, &layout, error);
}

/* The line ends as in `B127T50.25`. Arbiter's clock starts at one second. */
static bool read_figures(ByteReader *reader, ReplayPlayer *player, ReplayClaims *claims, Error *error) {
    const Span before = bytes_until(reader, '[');
    Span line = bytes_until(reader, ']');
    player->has_questions = before.size >= 2 && before.data[before.size - 2] == QUESTIONS_ON;
    line = span_from(line, span_find(line, 'B') + 1);
    int64_t seconds = 0;
    int64_t hundredths = 0;
    if (reader->is_cut) {
        return replay_is_cut(error);
    }
    if (!span_take_integer(&line, &claims->board_3bv) || !span_take(&line, "T") ||
        !span_take_integer(&line, &seconds) || !(span_take(&line, ".") || span_take(&line, ",")) ||
        !span_to_integer(line, 0, 99, &hundredths) || seconds < 1 || seconds > UINT16_MAX) {
        return replay_is_damaged(PHRASE("it does not state its 3BV and time"), error);
    }
    claims->milliseconds = (seconds - 1) * 1000 + hundredths * 10;
    return true;
}

/* A bit for each press and release. Other bits may come with them; Shift and the left button chord. */
static bool play_event(ReplayPlayer *player, const uint8_t bytes[EVENT_SIZE], Error *error) {
    enum { SHIFT_AND_LEFT = 11, BUTTON_BITS = 0x7E };
    const uint32_t bits = bytes[0] & BUTTON_BITS;
    ReplayEvent event = replay_event_of_code(bits ? (uint32_t)__builtin_ctz(bits) + 1 : 1);
    event.x = bytes[1] << 8 | bytes[3];
    event.y = bytes[5] << 8 | bytes[7];
    event.milliseconds = (int64_t)((bytes[6] << 8 | bytes[2]) - 1) * 1000 + (int64_t)bytes[4] * 10;
    if (!(bytes[0] & 1) || bytes[4] > 99) {
        return replay_is_damaged(PHRASE("it has an event of no known kind"), error);
    }
    const bool done = replay_play(player, event, error);
    player->is_chording |= bytes[0] == SHIFT_AND_LEFT;
    return done;
}

/* They start after a few bytes of padding, at second 1, and end with one at second 0. */
static bool read_events(ByteReader *reader, ReplayPlayer *player, Error *error) {
    while (reader->rest.size >= EVENT_SIZE &&
           (reader->rest.data[2] != 1 || (uint8_t)reader->rest.data[1] > 15 || reader->rest.data[6] != 0)) {
        bytes_take(reader, 1);
    }
    for (;;) {
        const uint8_t *bytes = (const uint8_t *)bytes_take(reader, EVENT_SIZE).data;
        if (reader->is_cut) {
            return replay_is_cut(error);
        }
        if (bytes[2] == 0 && bytes[6] == 0) {
            return span_contains_folded(reader->rest, "cs=") || replay_is_cut(error);
        }
        if (!play_event(player, bytes, error)) {
            return false;
        }
    }
}

bool avf_read(Span bytes, MineGame *game, Error *error) {
    ByteReader reader = {.rest = bytes};
    ReplayPlayer player = {.cell_size = REPLAY_CELL_SIZE};
    ReplayClaims claims = {.outcome = REPLAY_OVER};
    return replay_finish(&player,
                         read_board(&reader, &player, error) &&
                             read_figures(&reader, &player, &claims, error) &&
                             read_events(&reader, &player, error) && replay_check(&player, claims, error),
                         game);
}
