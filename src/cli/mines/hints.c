#include "cli/mines/input.h"
#include "core/formats/mines/fields.h"

static bool run(CliCall *call, Error *error) {
    Content content;
    if (!cli_mines_read(call, FORMAT_MINE_FIELDS, &content, NULL, error)) {
        return false;
    }
    const bool done =
        mine_fields_answer(buffer_span(&content.data), 0, NULL, &call->host, &call->output, error);
    content_free(&content);
    return done;
}

const CliCommand CLI_MINES_HINTS = {
    .mode = "mines",
    .name = "hints",
    .summary =
        "Count the mines around each cell of fields of * and .\n"
        "Each field is a line ROWS COLUMNS and then its rows; 0 0 ends them. Other boards are read too.",
    .example = "printf '2 3\\n*..\\n..*\\n' | gridplay-cli mines hints",
    .run = run,
};
