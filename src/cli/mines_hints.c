#include "cli/command.h"
#include "core/formats/mines/fields.h"
#include "core/formats/mines/mbf.h"

static bool answer_mbf(Span bytes, Buffer *out, Error *error) {
    BitGrid layout;
    if (!mbf_read(bytes, &layout, error)) {
        return false;
    }
    mine_field_write_answer(&layout, 1, out);
    bit_grid_free(&layout);
    return true;
}

static bool run(CliCall *call, Error *error) {
    Content content;
    if (!cli_read(call, &content, error)) {
        return false;
    }
    const Span data = buffer_span(&content.data);
    const bool done = content.format == FORMAT_MBF
                          ? answer_mbf(data, &call->output, error)
                          : mine_fields_answer(data, &call->host, &call->output, error);
    content_free(&content);
    return done;
}

const CliCommand CLI_MINES_HINTS = {
    .mode = "mines",
    .name = "hints",
    .summary =
        "Count the mines around each cell of fields of * and .\n"
        "Each field is a line ROWS COLUMNS and then its rows; 0 0 ends them. An .mbf board is read too.",
    .example = "printf '2 3\\n*..\\n..*\\n' | gridplay-cli mines hints",
    .run = run,
};
