#include "cli/batch.h"
#include "cli/mines/input.h"
#include "cli/mines/report.h"
#include "core/formats/mines/position_text.h"

typedef struct Input {
    MineBoardSet *set; /* each job reads its own position */
    bool json;
} Input;

/* The line of a position's row, or with a row of -1 its first line. */
static int64_t line_of_row(LineScanner lines, int32_t row) {
    Span line;
    for (int32_t i = -1; i <= row; i++) {
        lines_next_filled(&lines, &line);
    }
    return lines.number;
}

static bool refuse(const MineAnalysis *analysis, LineScanner start, Error *error) {
    const MineCells *conflict = &analysis->conflict;
    Buffer problem = {0};
    Buffer cells = {0};
    message_format(&analysis->problem, NULL, &problem);
    cli_write_cells(conflict, &cells);
    if (conflict->count == 0) {
        FAIL_AT(error, line_of_row(start, -1), "no layout fits this position. {0}", buffer_span(&problem));
    } else {
        FAIL_AT(error, line_of_row(start, conflict->items[0].y),
                "no layout fits this position. {0} Marked (row,column): {1}", buffer_span(&problem),
                buffer_span(&cells));
    }
    buffer_free(&problem);
    buffer_free(&cells);
    return false;
}

static void write_report(const Input *input, size_t index, const CliReport *report, Buffer *out) {
    if (input->json) {
        cli_report_write_json(report, out);
        return;
    }
    if (input->set->count > 1) {
        buffer_printf(out, "%sPosition %zu\n", index > 0 ? "\n" : "", index + 1);
    }
    cli_report_write_text(report, out);
}

static bool analyze(void *data, size_t index, Buffer *out, Error *error) {
    const Input *input = data;
    LineScanner lines = input->set->starts[index];
    MinePosition position = {0};
    CliReport report = {.position = &position};
    const bool done = mine_position_next(&lines, &position, error) &&
                      mine_analyze(&position, NULL, &report.analysis, error) &&
                      (report.analysis.kind != MINE_ANALYSIS_IMPOSSIBLE ||
                       refuse(&report.analysis, input->set->starts[index], error)) &&
                      mine_hint_next(&position, &report.analysis, NULL, &report.hint, error);
    if (done) {
        write_report(input, index, &report, out);
    }
    mine_hint_free(&report.hint);
    mine_analysis_free(&report.analysis);
    mine_position_free(&position);
    return done;
}

static bool run(CliCall *call, Error *error) {
    Input input = {cli_mines_read_set(call, FORMAT_MINE_POSITION, NULL, error),
                   cli_option(call, "json") != NULL};
    const bool done = input.set && cli_run_batch(call, input.set->count, analyze, &input, error);
    ref_release(input.set);
    return done;
}

static const CliOption OPTIONS[] = {
    {"json", 0, NULL, "a line for each position, with every cell's chance of a mine"},
    {0},
};

const CliCommand CLI_MINES_ANALYZE = {
    .mode = "mines",
    .name = "analyze",
    .summary =
        "Find the safe cells, the mines and the best move of .mine positions\n"
        "A position is a line WIDTHxHEIGHTxMINES, then rows of 0 to 8, H for hidden and F for flagged.",
    .example = "printf '5x2x2\\nHHHHH\\n11211\\n' | gridplay-cli mines analyze",
    .options = OPTIONS,
    .run = run,
};
