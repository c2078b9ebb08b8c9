#include "core/formats/mines/game_log_text.h"

#include "core/formats/mines/board_entry.h"

#include <inttypes.h>

#define TITLE "Gridplay mines history"
enum { VERSION = 1 };

static const char *const ENDING_NAMES[GAME_ENDING_COUNT] = {"won", "lost", "abandoned"};
static const char *const RANKING_NAMES[] = {"unranked", "ranked"};

static bool read_game(Entry *entry, GameLog *log, Error *error) {
    LoggedGame game = {0};
    size_t ending = 0;
    size_t ranking = 0;
    bool done = entry_number(entry, 0, ENTRY_MAX_NUMBER, &game.date, error) &&
                board_entry_read(entry, &game.size, &game.kind, error) &&
                entry_choice(entry, ENDING_NAMES, GAME_ENDING_COUNT, &ending, error) &&
                entry_choice(entry, RANKING_NAMES, COUNT_OF(RANKING_NAMES), &ranking, error);
    int64_t *const figures[] = {&game.milliseconds, &game.board_3bv, &game.solved_3bv, &game.clicks};
    for (size_t i = 0; done && i < COUNT_OF(figures); i++) {
        done = entry_number(entry, 0, ENTRY_MAX_NUMBER, figures[i], error);
    }
    game.ending = (GameEnding)ending;
    game.is_ranked = ranking;
    return done && entry_end(entry, error) && game_log_add(log, &game, error);
}

bool game_log_read(Span text, GameLog *log, Error *error) {
    LineScanner lines = {.rest = text};
    GameLog read = {0};
    bool done = entry_heading(&lines, TITLE, VERSION, error);
    for (Entry entry; done && entry_next(&lines, &entry);) {
        done = read_game(&entry, &read, error);
    }
    if (!done) {
        game_log_free(&read);
        return false;
    }
    *log = read;
    return true;
}

void game_log_write(const GameLog *log, Buffer *out) {
    buffer_printf(out, TITLE " %d\n", VERSION);
    for (size_t i = 0; i < log->count; i++) {
        const LoggedGame *game = &log->games[i];
        buffer_printf(out, "%" PRId64 " ", game->date);
        board_entry_write(game->size, game->kind, out);
        buffer_printf(out, " %s %s %" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 "\n",
                      ENDING_NAMES[game->ending], RANKING_NAMES[game->is_ranked], game->milliseconds,
                      game->board_3bv, game->solved_3bv, game->clicks);
    }
}
