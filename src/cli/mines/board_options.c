#include "cli/mines/board_options.h"

#include "platform/system.h"

enum { OPENING_START = 3 };

static bool read_start(const CliCall *call, CliBoards *boards, Error *error) {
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
    boards->has_start = true;
    boards->start = (Cell){(int32_t)column, (int32_t)row};
    return true;
}

/* A board that is spelt rightly but past a limit is bad input; any other mistake is one of usage. */
static bool read_board(const char *text, CliBoards *boards, Error *error) {
    if (!mine_size_parse(span_of(text), &boards->spec.size, error)) {
        int64_t numbers[3];
        error->kind = mine_size_split(span_of(text), numbers) ? ERROR_INPUT : ERROR_USAGE;
        return false;
    }
    boards->spec.start = cli_boards_start(boards, boards->spec.size);
    return mine_board_spec_check(&boards->spec, error);
}

bool cli_boards_read(const CliCall *call, CliBoards *boards, Error *error) {
    static const char *const FIRST_CLICKS[] = {
        [MINE_FIRST_CLICK_SAFE] = "safe",
        [MINE_FIRST_CLICK_OPENING] = "opening",
    };
    static const char *const GRADES[] = {"easy", "medium", "hard", "expert"};
    size_t grade = 0;
    size_t first_click = MINE_FIRST_CLICK_OPENING;
    int64_t seed = (int64_t)(system_random_seed() / 2);
    *boards = (CliBoards){.spec.no_guess = cli_option(call, "no-guess") != NULL};
    if (!cli_choice(call, "first-click", FIRST_CLICKS, COUNT_OF(FIRST_CLICKS), &first_click, error) ||
        !cli_choice(call, "logic", GRADES, COUNT_OF(GRADES), &grade, error) ||
        !cli_integer(call, "seed", 0, INT64_MAX - 1, &seed, error) || !read_start(call, boards, error)) {
        return false;
    }
    boards->spec.first_click = (MineFirstClick)first_click;
    if (cli_option(call, "logic")) {
        boards->spec.no_guess = true;
        boards->spec.grade = (MineGrade)(MINE_GRADE_EASY + grade);
    }
    boards->seed = (uint64_t)seed;
    const char *board = cli_option(call, "board");
    return !board || read_board(board, boards, error);
}

Cell cli_boards_start(const CliBoards *boards, MineSize size) {
    if (boards->has_start) {
        return boards->start;
    }
    if (boards->spec.first_click == MINE_FIRST_CLICK_SAFE) {
        return (Cell){0, 0};
    }
    return (Cell){MIN(OPENING_START, size.width / 2), MIN(OPENING_START, size.height / 2)};
}

bool cli_boards_layout(const CliBoards *boards, size_t index, BitGrid *layout, Error *error) {
    Random random = random_stream(boards->seed, index);
    return mine_generate(&boards->spec, &random, NULL, layout, error);
}
