#include "core/formats/rotate/fu.h"
#include "cli/command.h"

static bool run(CliCall *call, Error *error) {
    Content content;
    if (!cli_read(call, &content, error)) {
        return false;
    }
    Figure figure = {0};
    Character fill = 0;
    /* A broken sample is detected as one of these, and its reader names the line. */
    const bool is_rows = content.format == FORMAT_FU || content.format == FORMAT_TEXT ||
                         content.format == FORMAT_CELLS || content.format == FORMAT_NUMBERS ||
                         content.format == FORMAT_MINE_FIELDS;
    const bool done =
        (is_rows || format_refuse(content.format, PHRASE("the upside-down character exercise"), error)) &&
        fu_read(buffer_span(&content.data), &figure, &fill, error) &&
        fu_write_answer(&figure.bits, fill, &call->output, error);
    figure_free(&figure);
    content_free(&content);
    return done;
}

const CliCommand CLI_ROTATE_FU = {
    .mode = "rotate",
    .name = "fu",
    .summary = "Turn a character of @ and spaces upside down\n"
               "The first line is a fill character and N; N rows follow. If the half turn changes nothing,\n"
               "the answer starts with \"" FU_UNCHANGED "\".",
    .example = "printf '# 2\\n@@\\n@\\n' | gridplay-cli rotate fu",
    .run = run,
};
