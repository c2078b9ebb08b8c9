#include "io/game_history.h"

#include "core/formats/mines/game_log_text.h"
#include "core/formats/mines/saved_game.h"
#include "io/content.h"
#include "io/stored.h"
#include "platform/system.h"

#include <inttypes.h>

static const StoredFile LIST_FILE = {USER_FOLDER_STATE, GAME_HISTORY_NAME};

static bool find_path(int64_t date, Buffer *path, Error *error) {
    buffer_truncate(path, 0);
    folder_of_user(USER_FOLDER_STATE, path);
    buffer_printf(path, "/mines-history/%" PRId64 ".minegame", date);
    return buffer_check(path, error);
}

/* Moves the date on past any that is taken. */
static bool write_game(const MineGame *game, int64_t *date, Error *error) {
    Buffer path = {0};
    Buffer text = {0};
    while (find_path(*date, &path, error) && file_exists(path.data)) {
        ++*date;
    }
    mine_saved_game_write(game, &text);
    const bool done = buffer_check(&path, error) && buffer_check(&text, error) &&
                      stored_write(path.data, buffer_span(&text), error);
    buffer_free(&path);
    buffer_free(&text);
    return done;
}

static bool add_game(void *data, Span old, Buffer *text, Error *error) {
    const MineGame *game = *(const MineGame **)data;
    GameLog log = {0};
    if (old.size > 0 && !game_log_read(old, &log, error)) {
        return false;
    }
    LoggedGame logged;
    const bool done = logged_game_of(game, system_time(), &logged, error) &&
                      game_log_add(&log, &logged, error) &&
                      write_game(game, &log.games[log.count - 1].date, error);
    if (done) {
        game_log_write(&log, text);
    } else if (error->kind == ERROR_INPUT) {
        error->kind = ERROR_MEMORY; /* a full list is not a damaged one, to be set aside */
    }
    game_log_free(&log);
    return done;
}

bool game_history_add(const MineGame *game, Message *notice, Error *error) {
    return stored_edit(LIST_FILE, add_game, (void *)&game, notice, error);
}

static bool list_games(void *data, Span old, Buffer *text, Error *error) {
    (void)text;
    return old.size == 0 || game_log_read(old, data, error);
}

bool game_history_list(GameLog *log, Message *notice, Error *error) {
    *log = (GameLog){0};
    return stored_edit(LIST_FILE, list_games, log, notice, error);
}

bool game_history_read(int64_t date, Buffer *text, Error *error) {
    Buffer path = {0};
    const bool done = find_path(date, &path, error) && file_read(path.data, CONTENT_LIMIT, NULL, text, error);
    buffer_free(&path);
    return done;
}
