#include "cli/batch.h"
#include "cli/mines/board_options.h"
#include "core/formats/mines/fields.h"
#include "core/formats/mines/mbf.h"

#define MOST_CELLS (1024 * MEBIBYTE)
#define PART_CELLS (4 * MEBIBYTE)
enum { MOST_IN_PART = 4096 };

typedef struct Request {
    CliCall *call;
    CliBoards boards;
    Format format;
    size_t count;
    size_t first; /* of the part being made */
} Request;

static bool write_board(void *data, size_t index, Buffer *out, Error *error) {
    const Request *request = data;
    BitGrid layout;
    if (!cli_boards_layout(&request->boards, request->first + index, &layout, error)) {
        return false;
    }
    bool done = true;
    if (request->format == FORMAT_MBF) {
        done = mbf_write(&layout, out, error);
    } else {
        mine_field_write(&layout, out);
    }
    bit_grid_free(&layout);
    return done;
}

static size_t boards_in_part(const Request *request) {
    return MIN(PART_CELLS / mine_size_cells(request->boards.spec.size), MOST_IN_PART);
}

static void report_progress(void *context, double fraction) {
    const Request *request = context;
    const size_t size = MIN(boards_in_part(request), request->count - request->first);
    host_progress(&request->call->host,
                  ((double)request->first + fraction * (double)size) / (double)request->count);
}

/* Each board follows from the seed and its own number, so a part can be made again. */
static bool make_part(void *data, size_t index, Span *bytes, Error *error) {
    Request *request = data;
    Buffer *text = &request->call->output;
    request->first = MIN(index * boards_in_part(request), request->count);
    const size_t size = MIN(boards_in_part(request), request->count - request->first);
    CliCall part = {.host = request->call->host, .output = *text};
    part.host.context = request;
    part.host.progress = report_progress;
    buffer_truncate(&part.output, 0);
    const bool done = cli_run_batch(&part, size, write_board, request, error);
    *text = part.output;
    if (size > 0 && request->first + size == request->count && request->format == FORMAT_MINE_FIELDS) {
        mine_fields_write_end(text);
    }
    *bytes = buffer_span(text);
    return done && buffer_check(text, error);
}

static bool check_count(const Request *request, int64_t count, Error *error) {
    if (request->format == FORMAT_MBF && count != 1) {
        return FAIL_AS(error, ERROR_USAGE, "--count is {0}, but an .mbf file holds one board", count);
    }
    const size_t most = MOST_CELLS / mine_size_cells(request->boards.spec.size);
    return (size_t)count <= most ||
           FAIL(error, "--count is {0:,}; the limit for boards of this size is {1:,}", count, most);
}

static bool run(CliCall *call, Error *error) {
    static const Format FORMATS[] = {FORMAT_MINE_FIELDS, FORMAT_MBF};
    if (!cli_option(call, "board")) {
        return FAIL_AS(error, ERROR_USAGE, "--board is missing; expected a size, as in --board expert");
    }
    Request request = {call, .format = FORMAT_MINE_FIELDS};
    int64_t count = 1;
    if (!cli_integer(call, "count", 1, CLI_MINES_MOST_BOARDS, &count, error) ||
        !cli_output_format(call, FORMATS, COUNT_OF(FORMATS), &request.format, error) ||
        !cli_boards_read(call, &request.boards, error) || !check_count(&request, count, error)) {
        return false;
    }
    request.count = (size_t)count;
    call->streams = true;
    return content_save_parts(call->output_path, (FileSource){&request, make_part}, error);
}

static const CliOption OPTIONS[] = {
    CLI_MINES_BOARD_OPTIONS,
    {"count", 0, "N", "how many boards (default 1)"},
    {"to", 0, "FORMAT", "fields (the default), or mbf for one board"},
    {0},
};

const CliCommand CLI_MINES_GENERATE = {
    .mode = "mines",
    .name = "generate",
    .summary = "Make random boards, or boards that need no guess\n"
               "They are written as fields of * and ., which `mines hints` and `mines autoplay` read.",
    .example = "gridplay-cli mines generate --board expert --no-guess --seed 7",
    .takes_no_file = true,
    .options = OPTIONS,
    .run = run,
};
