#include "core/formats/mines/replay/player.h"

#include "core/mines/game/score.h"

enum {
    CLOCK_TOLERANCE = 1100,     /* in milliseconds, between the stated time and that of the last move */
    FARTHEST_POINTER = 1 << 20, /* in pixels */
};

bool replay_is_cut(Error *error) {
    return FAIL(error, "the replay is cut short");
}

bool replay_is_damaged(MessageId how, Error *error) {
    return FAIL(error, "the replay is damaged: {0}", argument_phrase(how));
}

bool replay_start(ReplayPlayer *player, BitGrid *layout, Error *error) {
    const bool done = (player->cell_size > 0 || replay_is_damaged(PHRASE("its cells have no size"), error)) &&
                      mine_game_create_given(&player->game, layout, NULL, error);
    bit_grid_free(layout);
    return done;
}

ReplayEvent replay_event_of_code(uint32_t code) {
    return (ReplayEvent){.button = (ReplayButton)(code / 2), .is_press = code % 2 == 0};
}

static int64_t clock_of(const ReplayPlayer *player) {
    return player->game.state == MINE_GAME_READY ? 0 : player->last_time - player->start;
}

static bool move(ReplayPlayer *player, MineAction action, Cell cell, Error *error) {
    MineGame *game = &player->game;
    const MineMove made = {action, cell, clock_of(player)};
    if (game->state == MINE_GAME_READY && action == MINE_ACTION_OPEN) {
        player->start = player->last_time;
        game->start = cell;
    }
    return mine_game_play(game, made, error);
}

bool replay_place_flag(ReplayPlayer *player, Cell cell, Error *error) {
    return move(player, MINE_ACTION_FLAG, cell, error);
}

static bool click_right(ReplayPlayer *player, Cell cell, Error *error) {
    MineGame *game = &player->game;
    const MineTile tile = mine_position_at(&game->position, cell);
    if (player->has_questions && mine_game_set_question(game, cell, tile == MINE_TILE_FLAGGED)) {
        game->idle_clicks += game->state == MINE_GAME_PLAYING;
        return true;
    }
    return move(player, MINE_ACTION_FLAG, cell, error);
}

static bool press(ReplayPlayer *player, ReplayButton button, const Cell *cell, Error *error) {
    player->is_chording =
        button == REPLAY_MIDDLE || (player->is_down[REPLAY_LEFT] && player->is_down[REPLAY_RIGHT]);
    player->has_chorded &= button != REPLAY_LEFT;
    return button != REPLAY_RIGHT || player->is_chording || !cell || click_right(player, *cell, error);
}

/* A left release needs no press before it, since some programs start to record only with the first release.
 */
static bool release(ReplayPlayer *player, ReplayButton button, const Cell *cell, Error *error) {
    const bool chords = player->is_chording;
    const bool opens = !chords && button == REPLAY_LEFT && !player->has_chorded;
    player->is_chording = false;
    player->has_chorded = (chords || player->has_chorded) && player->is_down[REPLAY_LEFT];
    if (!cell || !(chords || opens)) {
        return true;
    }
    const bool is_number = mine_tile_is_open(mine_position_at(&player->game.position, *cell));
    return move(player, chords || (is_number && player->left_chords) ? MINE_ACTION_CHORD : MINE_ACTION_OPEN,
                *cell, error);
}

static int32_t to_pointer_units(const ReplayPlayer *player, int64_t pixel) {
    return (int32_t)floor_divide(CLAMP(pixel, -FARTHEST_POINTER, FARTHEST_POINTER) * POINTER_UNITS,
                                 player->cell_size);
}

bool replay_play(ReplayPlayer *player, ReplayEvent event, Error *error) {
    MineGame *game = &player->game;
    if (++player->event_count > REPLAY_MOST_EVENTS) {
        return FAIL(error, "the replay has more than the limit of {0:,} events", REPLAY_MOST_EVENTS);
    }
    if (mine_game_is_over(game)) {
        return true;
    }
    player->last_time =
        game->state == MINE_GAME_READY ? event.milliseconds : MAX(player->last_time, event.milliseconds);
    const PointerPlace place = {to_pointer_units(player, event.x), to_pointer_units(player, event.y),
                                clock_of(player)};
    const Cell cell = {(int32_t)floor_divide(place.x, POINTER_UNITS),
                       (int32_t)floor_divide(place.y, POINTER_UNITS)};
    pointer_path_add(&game->path, place);
    player->is_down[event.button] = event.is_press;
    return event.button == REPLAY_NO_BUTTON ||
           (event.is_press ? press : release)(player, event.button,
                                              mine_size_contains(game->size, cell) ? &cell : NULL, error);
}

static bool came_out_as(const MineGame *game, ReplayOutcome outcome) {
    switch (outcome) {
    case REPLAY_WON: return game->state == MINE_GAME_WON;
    case REPLAY_LOST: return game->state == MINE_GAME_LOST;
    case REPLAY_OVER: return mine_game_is_over(game);
    default: return game->state != MINE_GAME_WON;
    }
}

bool replay_check(ReplayPlayer *player, ReplayClaims claims, Error *error) {
    MineGame *game = &player->game;
    MineScore score;
    if (game->path.failed || game->questions.failed) {
        return error_out_of_memory(error);
    }
    if (!mine_score_of(game, &score, error)) {
        return false;
    }
    if (claims.board_3bv >= 0 && claims.board_3bv != score.board_3bv) {
        return replay_is_damaged(PHRASE("its board does not have the 3BV that it states"), error);
    }
    if (!came_out_as(game, claims.outcome)) {
        return mine_game_is_over(game)
                   ? replay_is_damaged(PHRASE("its clicks do not lead to the result that it states"), error)
                   : FAIL(error, "the replay is cut short or damaged: its clicks do not finish the game");
    }
    if (claims.milliseconds >= 0 && mine_game_is_over(game)) {
        if (llabs(claims.milliseconds - game->milliseconds) > CLOCK_TOLERANCE) {
            return replay_is_damaged(PHRASE("its clicks do not take the time that it states"), error);
        }
        game->milliseconds = claims.milliseconds;
    }
    mine_cells_free(&game->questions);
    return true;
}

bool replay_finish(ReplayPlayer *player, bool done, MineGame *game) {
    if (done) {
        *game = player->game;
    } else {
        mine_game_free(&player->game);
    }
    return done;
}
