#include "core/mines/solver/guess/autoplay.h"
#include "cli/batch.h"
#include "cli/mines/board_options.h"
#include "cli/mines/input.h"
#include "cli/mines/report.h"
#include "core/formats/mines/fields.h"

#include <math.h>
#include <stdatomic.h>

enum { DEFAULT_GAMES = 1000 };

typedef struct Autoplay {
    CliBoards boards;
    MineBoardSet *set; /* from the input; NULL when the boards are generated */
    size_t games;
    bool json;
    atomic_size_t wins;
    atomic_size_t guesses;
    atomic_size_t mined_starts;
} Autoplay;

static bool make_board(const Autoplay *autoplay, size_t index, MineBoard *board, Error *error) {
    LineScanner lines = autoplay->set ? autoplay->set->starts[index] : (LineScanner){0};
    BitGrid layout = {0};
    const bool made = (autoplay->set ? mine_fields_next(&lines, &layout, error)
                                     : cli_boards_layout(&autoplay->boards, index, &layout, error)) &&
                      mine_board_create(board, &layout, error);
    bit_grid_free(&layout);
    return made;
}

static bool play_game(void *data, size_t index, Buffer *out, Error *error) {
    Autoplay *autoplay = data;
    MineBoard board;
    if (!make_board(autoplay, index, &board, error)) {
        return false;
    }
    const Cell start = cli_boards_start(&autoplay->boards, board.size);
    MineOutcome outcome = {0};
    const bool played = mine_autoplay(&board, start, NULL, &outcome, error);
    autoplay->wins += outcome.won;
    autoplay->guesses += outcome.guesses.count;
    autoplay->mined_starts += mine_board_has_mine(&board, start);
    if (autoplay->json) {
        buffer_printf(out, "{\"won\": %s, \"guesses\": ", outcome.won ? "true" : "false");
        cli_write_json_cells(&outcome.guesses, out);
        buffer_add_text(out, "}\n");
    }
    mine_cells_free(&outcome.guesses);
    mine_board_free(&board);
    return played;
}

/* That the field is small enough to play, and that the first click falls on it. */
static bool check_field(const CliBoards *boards, LineScanner lines, Error *error) {
    BitGrid layout;
    if (!mine_fields_next(&lines, &layout, error)) {
        return false;
    }
    const MineSize size = {layout.width, layout.height, 0};
    MineBoardSpec bare = {.start = cli_boards_start(boards, size)};
    bit_grid_free(&layout);
    return (mine_size_make(size.width, size.height, 0, &bare.size, error) &&
            mine_board_spec_check(&bare, error)) ||
           error_at_line(error, lines.number - size.height);
}

static bool read_layouts(CliCall *call, Autoplay *autoplay, Error *error) {
    Cell start = {-1, -1};
    autoplay->set = cli_mines_read_set(call, FORMAT_MINE_FIELDS, &start, error);
    if (start.x >= 0 && !autoplay->boards.has_start) {
        autoplay->boards.has_start = true;
        autoplay->boards.start = start;
    }
    bool done = autoplay->set != NULL;
    while (done && autoplay->games < autoplay->set->count) {
        done = check_field(&autoplay->boards, autoplay->set->starts[autoplay->games++], error);
    }
    return done;
}

static bool choose_boards(CliCall *call, Autoplay *autoplay, Error *error) {
    static const char *const BOARD_OPTIONS[] = {"games", "seed", "no-guess", "logic"};
    if (cli_option(call, "board")) {
        int64_t games = DEFAULT_GAMES;
        const bool done = cli_integer(call, "games", 1, CLI_MINES_MOST_BOARDS, &games, error);
        autoplay->games = (size_t)games;
        return done && (!call->input_named ||
                        FAIL_AS(error, ERROR_USAGE, "found both FILE and --board; expected one"));
    }
    for (size_t i = 0; i < COUNT_OF(BOARD_OPTIONS); i++) {
        if (cli_option(call, BOARD_OPTIONS[i])) {
            return FAIL_AS(error, ERROR_USAGE, "--{0} needs --board", BOARD_OPTIONS[i]);
        }
    }
    return read_layouts(call, autoplay, error);
}

/* With Wilson's score interval, which holds even for a few games, or for all or none won. */
static void write_summary(const Autoplay *autoplay, Buffer *out) {
    const double z = 1.96;
    const double games = (double)autoplay->games;
    const double wins = (double)autoplay->wins;
    const double centre = (wins + z * z / 2) / (games + z * z);
    const double reach = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z);
    const Message summary = MESSAGE(
        "Won {0:,} of {1:,} {1|game|games}: {2:.2}% (95% interval {3:.2}% to {4:.2}%), with {5:.2} guesses a "
        "game.",
        (size_t)autoplay->wins, autoplay->games, 100 * wins / games, 100 * MAX(centre - reach, 0),
        100 * MIN(centre + reach, 1), (double)autoplay->guesses / games);
    message_format(&summary, NULL, out);
    buffer_add_byte(out, '\n');
}

static bool run(CliCall *call, Error *error) {
    Autoplay autoplay = {.json = cli_option(call, "json") != NULL};
    const bool done = cli_boards_read(call, &autoplay.boards, error) &&
                      choose_boards(call, &autoplay, error) &&
                      cli_run_batch(call, autoplay.games, play_game, &autoplay, error);
    if (done && !autoplay.json) {
        write_summary(&autoplay, &call->output);
    }
    if (done && autoplay.mined_starts > 0) {
        const Message warning = MESSAGE("{0:,} {0|game was|games were} lost to a mine under the first click; "
                                        "--start moves it",
                                        (size_t)autoplay.mined_starts);
        cli_warn(&warning);
    }
    ref_release(autoplay.set);
    return done;
}

static const CliOption OPTIONS[] = {
    CLI_MINES_BOARD_OPTIONS,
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
