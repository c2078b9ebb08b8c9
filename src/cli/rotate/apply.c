#include "cli/rotate/input.h"
#include "core/rotate/reshape.h"
#include "core/rotate/turn_log.h"

typedef struct Plan {
    Reshape turn;
    size_t packing; /* PACKING_COUNT to keep the input's */
} Plan;

/* Checks every option before any input is read. */
static bool parse_plan(const CliCall *call, Plan *plan, Error *error) {
    size_t orientation = 0;
    int64_t block = 0;
    Format format = FORMAT_TEXT;
    plan->packing = PACKING_COUNT;
    if (!cli_pick("OP", call->operand, TURN_NAMES, ORIENTATION_COUNT, &orientation, error) ||
        !cli_integer(call, "block", 1, FIGURE_BITMAP_LIMIT, &block, error) ||
        !cli_choice(call, "to-packing", PACKING_NAMES, PACKING_COUNT, &plan->packing, error) ||
        !cli_output_format(call, FIGURE_FORMATS, FIGURE_FORMAT_COUNT, &format, error)) {
        return false;
    }
    plan->turn = (Reshape){.kind = block > 0 ? RESHAPE_BLOCKS : RESHAPE_TURN,
                           .orientation = (Orientation)orientation,
                           .block = (int32_t)block};
    return true;
}

static bool write_figure(CliCall *call, const Plan *plan, FigureFile *file, Error *error) {
    if (plan->packing < PACKING_COUNT) {
        file->style.format = FORMAT_BYTE_ARRAY;
        file->style.packing = (Packing)plan->packing;
    }
    Message warning = {0};
    if (!cli_output_format(call, FIGURE_FORMATS, FIGURE_FORMAT_COUNT, &file->style.format, error) ||
        !figure_file_write(&file->figure, &file->style, &call->host, &call->output, &warning, error)) {
        return false;
    }
    if (warning.id) {
        cli_warn(&warning);
    }
    return true;
}

static bool run(CliCall *call, Error *error) {
    Plan plan;
    FigureFile file;
    if (!parse_plan(call, &plan, error) || !rotate_read_figure(call, &file, error)) {
        return false;
    }
    const bool done = figure_reshape_in_place(&file.figure, plan.turn, error) &&
                      (!cli_option(call, "invert") ||
                       figure_reshape_in_place(&file.figure, (Reshape){.kind = RESHAPE_INVERT}, error)) &&
                      write_figure(call, &plan, &file, error);
    figure_file_free(&file);
    return done;
}

static const CliOption OPTIONS[] = {
    {"invert", 0, NULL, "also swap the two states of a figure that has two"},
    {"block", 0, "N", "turn each N x N block in place; N divides both sides"},
    {"to", 0, "FORMAT", "text, matrix, numbers, pbm, xbm, png, c or fu (default: by OUT, or as read)"},
    {"to-packing", 0, "P", "the packing of the byte array written (default: as read, else rows-msb)"},
    ROTATE_INPUT_OPTIONS,
    {0},
};

const CliCommand CLI_ROTATE_APPLY = {
    .mode = "rotate",
    .name = "apply",
    .operand = "OP",
    .summary =
        "Turn or flip a figure, or convert it\n"
        "OP is none, cw, ccw, half, flip-lr, flip-tb, transpose or anti-transpose. A figure is rows of\n"
        "characters or numbers, a matrix, PBM, XBM, PNG or a C byte array.",
    .example = "gridplay-cli rotate apply cw logo.png --to c --to-packing pages-lsb",
    .options = OPTIONS,
    .run = run,
};
