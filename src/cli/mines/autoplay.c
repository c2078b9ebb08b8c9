#include "cli/batch.h"
#include "cli/mines/deal.h"
#include "cli/mines/input.h"
#include "cli/mines/report.h"
#include "core/formats/mines/fields.h"
#include "core/mines/player.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { DEFAULT_GAMES = 1000 };

typedef struct Match {
    CliDeal deal;
    BitGrid *layouts; /* from the input; NULL when the boards are dealt */
    size_t capacity;
    size_t games;
    bool json;
    atomic_size_t wins;
    atomic_size_t guesses;
    atomic_size_t mined_starts;
} Match;

static bool make_board(const Match *match, size_t index, MineBoard *board, Error *error) {
    if (match->layouts) {
        return mine_board_create(board, &match->layouts[index], error);
    }
    BitGrid layout = {0};
    const bool made =
        cli_deal_layout(&match->deal, index, &layout, error) && mine_board_create(board, &layout, error);
    bit_grid_free(&layout);
    return made;
}

static bool play_game(void *data, size_t index, Buffer *out, Error *error) {
    Match *match = data;
    MineBoard board;
    if (!make_board(match, index, &board, error)) {
        return false;
    }
    const Cell start = cli_deal_start(&match->deal, board.size);
    MineOutcome outcome = {0};
    const bool played = mine_play(&board, start, NULL, &outcome, error);
    match->wins += outcome.won;
    match->guesses += outcome.guesses.count;
    match->mined_starts += mine_board_has_mine(&board, start);
    if (match->json) {
        buffer_printf(out, "{\"won\": %s, \"guesses\": ", outcome.won ? "true" : "false");
        cli_write_json_cells(&outcome.guesses, out);
        buffer_add_text(out, "}\n");
    }
    mine_cells_free(&outcome.guesses);
    mine_board_free(&board);
    return played;
}

/* Takes over `layout`, which ended on `line`. */
static bool add_layout(Match *match, BitGrid *layout, int64_t line, Error *error) {
    if (!ARRAY_RESERVE(match->layouts, match->capacity, match->games + 1)) {
        bit_grid_free(layout);
        return error_out_of_memory(error);
    }
    match->layouts[match->games++] = *layout;
    MineRecipe bare = {0};
    if (mine_size_make(layout->width, layout->height, 0, &bare.size, error)) {
        bare.start = cli_deal_start(&match->deal, bare.size);
        if (mine_recipe_check(&bare, error)) {
            return true;
        }
    }
    error->line = line;
    return false;
}

static bool read_fields(Span text, Match *match, Error *error) {
    LineScanner lines = {.rest = text};
    BitGrid layout;
    while (mine_fields_next(&lines, &layout, error)) {
        if (layout.width == 0) {
            return match->games > 0 ||
                   FAIL(error, "found no board; expected fields of * and ., or an .mbf file");
        }
        if (!add_layout(match, &layout, lines.number - layout.height, error)) {
            break;
        }
    }
    return false;
}

static bool read_layouts(CliCall *call, Match *match, Error *error) {
    Content content;
    Cell start = {-1, -1};
    if (!cli_mines_read(call, FORMAT_MINE_FIELDS, &content, &start, error)) {
        return false;
    }
    if (start.x >= 0 && !match->deal.has_start) {
        match->deal.has_start = true;
        match->deal.start = start;
    }
    const bool done = read_fields(buffer_span(&content.data), match, error);
    content_free(&content);
    return done;
}

static bool choose_boards(CliCall *call, Match *match, Error *error) {
    static const char *const BOARD_OPTIONS[] = {"games", "seed", "no-guess"};
    if (cli_option(call, "board")) {
        int64_t games = DEFAULT_GAMES;
        const bool done = cli_integer(call, "games", 1, CLI_MINES_MOST_BOARDS, &games, error);
        match->games = (size_t)games;
        return done && (!call->input_named ||
                        FAIL_AS(error, ERROR_USAGE, "found both FILE and --board; expected one"));
    }
    for (size_t i = 0; i < COUNT_OF(BOARD_OPTIONS); i++) {
        if (cli_option(call, BOARD_OPTIONS[i])) {
            return FAIL_AS(error, ERROR_USAGE, "--{0} needs --board", BOARD_OPTIONS[i]);
        }
    }
    return read_layouts(call, match, error);
}

/* With Wilson's score interval, which holds even for a few games, or for all or none won. */
static void write_summary(const Match *match, Buffer *out) {
    const double z = 1.96;
    const double games = (double)match->games;
    const double wins = (double)match->wins;
    const double centre = (wins + z * z / 2) / (games + z * z);
    const double reach = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z);
    const Message summary = MESSAGE(
        "Won {0:,} of {1:,} {1|game|games}: {2:.2}% (95% interval {3:.2}% to {4:.2}%), with {5:.2} guesses a "
        "game.",
        (size_t)match->wins, match->games, 100 * wins / games, 100 * MAX(centre - reach, 0),
        100 * MIN(centre + reach, 1), (double)match->guesses / games);
    message_format(&summary, NULL, out);
    buffer_add_byte(out, '\n');
}

static bool run(CliCall *call, Error *error) {
    Match match = {.json = cli_option(call, "json") != NULL};
    const bool done = cli_deal_read(call, &match.deal, error) && choose_boards(call, &match, error) &&
                      cli_run_batch(call, match.games, play_game, &match, error);
    if (done && !match.json) {
        write_summary(&match, &call->output);
    }
    if (done && match.mined_starts > 0) {
        const Message warning = MESSAGE("{0:,} {0|game was|games were} lost to a mine under the first click; "
                                        "--start moves it",
                                        (size_t)match.mined_starts);
        cli_warn(&warning);
    }
    for (size_t i = 0; match.layouts && i < match.games; i++) {
        bit_grid_free(&match.layouts[i]);
    }
    free(match.layouts);
    return done;
}

static const CliOption OPTIONS[] = {
    CLI_MINES_DEAL_OPTIONS,
    {"games", 0, "N", "how many boards to make and play (default 1000)"},
    {"json", 0, NULL, "a line for each game: whether it was won, and its guesses"},
    {0},
};

const CliCommand CLI_MINES_AUTOPLAY = {
    .mode = "mines",
    .name = "autoplay",
    .summary =
        "Play boards with the hint engine, and print its win rate\n"
        "It plays the boards in FILE (fields of * and ., an .mbf or a game), or new ones with --board.",
    .example = "gridplay-cli mines autoplay --board expert --games 10000 --first-click safe",
    .options = OPTIONS,
    .run = run,
};
