/* The player's past games: the date and figures of each. The window calls it the history. */
#pragma once

#include "core/mines/game/game.h"

enum { GAME_LOG_MOST = 1000000 };

typedef enum GameEnding {
    GAME_ENDING_WON,
    GAME_ENDING_LOST,
    GAME_ENDING_ABANDONED,
    GAME_ENDING_COUNT
} GameEnding;

typedef struct LoggedGame {
    int64_t date; /* microseconds since 1970; no two games share one */
    MineSize size;
    MineKind kind;
    GameEnding ending;
    bool is_ranked;
    int64_t milliseconds;
    int64_t board_3bv;
    int64_t solved_3bv;
    int64_t clicks;
} LoggedGame;

/* The oldest first. A zeroed one is empty and ready. */
typedef struct GameLog {
    LoggedGame *games;
    size_t count;
    size_t capacity;
} GameLog;

/* For a game whose mines are laid. One that is not over was abandoned. */
bool logged_game_of(const MineGame *game, int64_t date, LoggedGame *logged, Error *error);
double logged_game_speed(const LoggedGame *game);

bool game_log_add(GameLog *log, const LoggedGame *game, Error *error);
void game_log_free(GameLog *log);

typedef enum GameTrend { GAME_TREND_TIME, GAME_TREND_SPEED, GAME_TREND_WINS, GAME_TREND_COUNT } GameTrend;

enum { GAME_TREND_WINDOW = 20 };

typedef struct TrendPoint {
    double value; /* seconds, 3BV a second, or 1 for a win */
    double mean;  /* of this and those before it, up to GAME_TREND_WINDOW in all */
} TrendPoint;

/* Of the ranked games; for the first two trends, of those that were won. `points` has room for every game.
 * Returns how many it filled. */
size_t game_log_trend(const GameLog *log, GameTrend trend, TrendPoint points[]);
