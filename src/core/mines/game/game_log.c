#include "core/mines/game/game_log.h"

#include "core/mines/game/score.h"

bool logged_game_of(const MineGame *game, int64_t date, LoggedGame *logged, Error *error) {
    MineScore score;
    if (!mine_score_of(game, &score, error)) {
        return false;
    }
    const GameEnding ending = game->state == MINE_GAME_WON    ? GAME_ENDING_WON
                              : game->state == MINE_GAME_LOST ? GAME_ENDING_LOST
                                                              : GAME_ENDING_ABANDONED;
    *logged = (LoggedGame){date,
                           game->size,
                           game->kind,
                           ending,
                           mine_game_is_ranked(game),
                           game->milliseconds,
                           score.board_3bv,
                           score.solved_3bv,
                           score.clicks};
    return true;
}

double logged_game_speed(const LoggedGame *game) {
    return game->milliseconds > 0 ? (double)game->solved_3bv * 1000 / (double)game->milliseconds : 0;
}

bool game_log_add(GameLog *log, const LoggedGame *game, Error *error) {
    if (log->count == GAME_LOG_MOST) {
        return FAIL(error, "the history has reached the limit of {0:,} games", GAME_LOG_MOST);
    }
    if (!ARRAY_RESERVE(log->games, log->capacity, log->count + 1)) {
        return error_out_of_memory(error);
    }
    log->games[log->count++] = *game;
    return true;
}

void game_log_free(GameLog *log) {
    free(log->games);
    *log = (GameLog){0};
}

size_t game_log_trend(const GameLog *log, GameTrend trend, TrendPoint points[]) {
    size_t count = 0;
    double sum = 0;
    for (size_t i = 0; i < log->count; i++) {
        const LoggedGame *game = &log->games[i];
        const bool is_won = game->ending == GAME_ENDING_WON;
        if (!game->is_ranked || !(is_won || trend == GAME_TREND_WINS)) {
            continue;
        }
        const double value = trend == GAME_TREND_WINS   ? is_won
                             : trend == GAME_TREND_TIME ? (double)game->milliseconds / 1000
                                                        : logged_game_speed(game);
        sum += value - (count >= GAME_TREND_WINDOW ? points[count - GAME_TREND_WINDOW].value : 0);
        points[count] = (TrendPoint){value, sum / (double)MIN(count + 1, GAME_TREND_WINDOW)};
        count++;
    }
    return count;
}
