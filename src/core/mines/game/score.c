#include "core/mines/game/score.h"

/* Clicks each safe cell that is a zero, or that is not, unless an earlier click has opened it. */
static bool click_all(const MineGame *game, bool zeros, MineGame *ideal, MineScore *score, Error *error) {
    for (size_t i = 0; i < mine_size_cells(game->size); i++) {
        const MineMove click = {MINE_ACTION_OPEN, mine_size_cell(game->size, i), 0};
        if (mine_board_has_mine(&game->board, click.cell) || (game->board.numbers[i] == 0) != zeros ||
            !mine_game_allows(ideal, click)) {
            continue;
        }
        if (!mine_game_play(ideal, click, error)) {
            return false;
        }
        score->board_3bv++;
        score->solved_3bv += mine_tile_is_open(mine_position_at(&game->position, click.cell));
    }
    return true;
}

static bool count_flag_clicks(const MineGame *game, MineScore *score, Error *error) {
    enum { BARE, FLAGGED, USED };
    uint8_t *flags = calloc(mine_size_cells(game->size), 1);
    if (!flags) {
        return error_out_of_memory(error);
    }
    for (size_t i = 0; i < game->played; i++) {
        const MineMove move = game->moves[i];
        const Neighbours around = neighbours_of(move.cell, game->size.width, game->size.height);
        if (move.action == MINE_ACTION_FLAG) {
            uint8_t *flag = &flags[mine_size_index(game->size, move.cell)];
            *flag = *flag == BARE ? FLAGGED : BARE;
            score->flag_clicks++;
        }
        for (int32_t k = 0; move.action == MINE_ACTION_CHORD && k < around.count; k++) {
            uint8_t *flag = &flags[mine_size_index(game->size, around.cells[k])];
            score->flag_clicks -= *flag == FLAGGED;
            *flag = *flag == BARE ? BARE : USED;
        }
    }
    free(flags);
    return true;
}

bool mine_score_of(const MineGame *game, MineScore *score, Error *error) {
    *score =
        (MineScore){.clicks = (int64_t)game->played + game->idle_clicks, .idle_clicks = game->idle_clicks};
    MineGame ideal = {0};
    const bool done = count_flag_clicks(game, score, error) &&
                      mine_game_create_given(&ideal, &game->board.layout, &game->start, error) &&
                      click_all(game, true, &ideal, score, error) &&
                      click_all(game, false, &ideal, score, error);
    mine_game_free(&ideal);
    score->per_second = game->milliseconds > 0 ? score->solved_3bv * 1000.0 / (double)game->milliseconds : 0;
    score->efficiency = score->clicks > 0 ? score->solved_3bv / (double)score->clicks : 0;
    return done;
}
