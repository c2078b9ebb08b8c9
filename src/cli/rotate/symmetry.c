#include "cli/rotate/input.h"
#include "core/rotate/glyph_table.h"
#include "core/rotate/turn_log.h"

static void write_names(Symmetry symmetry, const char *quote, Buffer *out) {
    const char *separator = "";
    for (Orientation orientation = ORIENTATION_CLOCKWISE; orientation < ORIENTATION_COUNT; orientation++) {
        if (symmetry_has(symmetry, orientation)) {
            buffer_printf(out, "%s%s%s%s", separator, quote, TURN_NAMES[orientation], quote);
            separator = ", ";
        }
    }
}

static void write_report(Symmetry symmetry, bool json, Buffer *out) {
    if (json) {
        buffer_add_text(out, "{\"unchanged_by\": [");
        write_names(symmetry, "\"", out);
        buffer_add_text(out, "]}\n");
    } else if (symmetry == 1 << ORIENTATION_NONE) {
        buffer_add_text(out, "No symmetry: every turn and flip changes the figure.\n");
    } else {
        buffer_add_text(out, "Unchanged by: ");
        write_names(symmetry, "", out);
        buffer_add_byte(out, '\n');
    }
}

static bool run(CliCall *call, Error *error) {
    FigureFile file;
    if (!rotate_read_figure(call, (Rendering){0}, &file, error)) {
        return false;
    }
    Symmetry symmetry = 0;
    const bool done = glyph_table_symmetry(&file.figure, &call->host, &symmetry, error);
    if (done) {
        write_report(symmetry, cli_option(call, "json") != NULL, &call->output);
    }
    figure_file_free(&file);
    return done;
}

static const CliOption OPTIONS[] = {
    {"json", 0, NULL, "print {\"unchanged_by\": [...]}"},
    ROTATE_INPUT_OPTIONS,
    {0},
};

const CliCommand CLI_ROTATE_SYMMETRY = {
    .mode = "rotate",
    .name = "symmetry",
    .summary = "Say which turns and flips leave a figure as it is",
    .example = "printf '@@@\\n @ \\n' | gridplay-cli rotate symmetry",
    .options = OPTIONS,
    .run = run,
};
