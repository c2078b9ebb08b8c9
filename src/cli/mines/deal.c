#include "cli/mines/deal.h"

#include "platform/system.h"

enum { OPENING_START = 3 };

static bool read_start(const CliCall *call, CliDeal *deal, Error *error) {
    const char *text = cli_option(call, "start");
    if (!text) {
        return true;
    }
    Span rest = span_of(text);
    int64_t row = 0;
    int64_t column = 0;
    if (!span_take_integer(&rest, &row) || !span_take(&rest, ",") || !span_take_integer(&rest, &column) ||
        rest.size > 0 || MIN(row, column) < 0 || MAX(row, column) > INT32_MAX) {
        return FAIL_AS(error, ERROR_USAGE, "--start is \"{0}\"; expected ROW,COL, both counted from 0", text);
    }
    deal->has_start = true;
    deal->start = (Cell){(int32_t)column, (int32_t)row};
    return true;
}

/* A board that is spelt rightly but past a limit is bad input; any other mistake is one of usage. */
static bool read_board(const char *text, CliDeal *deal, Error *error) {
    if (!mine_size_parse(span_of(text), &deal->recipe.size, error)) {
        int64_t numbers[3];
        error->kind = mine_size_split(span_of(text), numbers) ? ERROR_INPUT : ERROR_USAGE;
        return false;
    }
    deal->recipe.start = cli_deal_start(deal, deal->recipe.size);
    return mine_recipe_check(&deal->recipe, error);
}

bool cli_deal_read(const CliCall *call, CliDeal *deal, Error *error) {
    static const char *const FIRST_CLICKS[] = {
        [MINE_FIRST_CLICK_SAFE] = "safe",
        [MINE_FIRST_CLICK_OPENING] = "opening",
    };
    size_t first_click = MINE_FIRST_CLICK_OPENING;
    int64_t seed = (int64_t)(system_random_seed() / 2);
    *deal = (CliDeal){.recipe.no_guess = cli_option(call, "no-guess") != NULL};
    if (!cli_choice(call, "first-click", FIRST_CLICKS, COUNT_OF(FIRST_CLICKS), &first_click, error) ||
        !cli_integer(call, "seed", 0, INT64_MAX - 1, &seed, error) || !read_start(call, deal, error)) {
        return false;
    }
    deal->recipe.first_click = (MineFirstClick)first_click;
    deal->seed = (uint64_t)seed;
    const char *board = cli_option(call, "board");
    return !board || read_board(board, deal, error);
}

Cell cli_deal_start(const CliDeal *deal, MineSize size) {
    if (deal->has_start) {
        return deal->start;
    }
    if (deal->recipe.first_click == MINE_FIRST_CLICK_SAFE) {
        return (Cell){0, 0};
    }
    return (Cell){MIN(OPENING_START, size.width / 2), MIN(OPENING_START, size.height / 2)};
}

bool cli_deal_layout(const CliDeal *deal, size_t index, BitGrid *layout, Error *error) {
    Random random = random_stream(deal->seed, index);
    return mine_generate(&deal->recipe, &random, NULL, layout, error);
}
