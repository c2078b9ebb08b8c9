#include "cli/mines/report.h"

void cli_write_cells(const MineCells *cells, Buffer *out) {
    for (size_t i = 0; i < cells->count; i++) {
        buffer_printf(out, "%s(%d,%d)", i > 0 ? " " : "", cells->items[i].y, cells->items[i].x);
    }
    out->failed |= cells->failed;
}

void cli_write_json_cells(const MineCells *cells, Buffer *out) {
    buffer_add_byte(out, '[');
    for (size_t i = 0; i < cells->count; i++) {
        buffer_printf(out, "%s[%d,%d]", i > 0 ? "," : "", cells->items[i].y, cells->items[i].x);
    }
    buffer_add_byte(out, ']');
    out->failed |= cells->failed;
}

static void write_cells_with(const MineAnalysis *analysis, MineVerdict verdict,
                             void (*write)(const MineCells *, Buffer *), Buffer *out) {
    MineCells cells = {0};
    FOR_EACH_CELL(cell, analysis->size) {
        if (mine_analysis_verdict(analysis, cell) == verdict) {
            mine_cells_add(&cells, cell);
        }
    }
    write(&cells, out);
    mine_cells_free(&cells);
}

/* `start` goes before every line, or stands for a line break where there may be none. */
static void write_list(const char *start, const char *label, const MineCells *cells, Buffer *out) {
    if (cells->count > 0 || cells->failed) {
        buffer_printf(out, "%s%s: ", start, label);
        cli_write_cells(cells, out);
        buffer_add_byte(out, '.');
    }
}

static void write_message(const char *start, const Message *message, Buffer *out) {
    if (message->id) {
        buffer_add_text(out, start);
        message_format(message, NULL, out);
    }
}

static void write_step(const char *start, const MineStep *step, Buffer *out) {
    write_message("", &step->title, out);
    buffer_add_byte(out, '.');
    write_list(start, "Marked", &step->numbers, out);
    if (step->kind != MINE_STEP_MINE_COUNT) {
        write_list(start, "Known mines", &step->known, out);
    }
    write_list(start, "Shaded", &step->shaded, out);
    for (size_t i = 0; i < step->group_count; i++) {
        write_list(start, (const char[]){mine_group_letter(i), '\0'}, &step->groups[i], out);
    }
    for (const MineSentence *sentence = step->sentences; sentence < step->sentences + step->sentence_count;
         sentence++) {
        write_message(start, &sentence->text, out);
        if (sentence->has_number && step->group_count > 0) {
            buffer_printf(out, " (%d,%d)", sentence->number.y, sentence->number.x);
        }
    }
    write_list(start, "Mines", &step->mines, out);
    write_list(start, "Safe", &step->safe, out);
}

void cli_write_hint(const MineHint *hint, bool on_one_line, Buffer *out) {
    write_message("", &hint->summary, out);
    write_message(on_one_line ? " " : "\n", &hint->comparison, out);
    if (hint->has_safer) {
        buffer_printf(out, " Ringed: (%d,%d).", hint->safer.y, hint->safer.x);
    }
    write_message(on_one_line ? " " : "\n", &hint->reason, out);
    for (size_t i = 0; i < hint->step_count; i++) {
        buffer_printf(out, "%sStep %zu: ", on_one_line ? " " : "\n\n", i + 1);
        write_step(on_one_line ? " " : "\n  ", &hint->steps[i], out);
    }
}

static char symbol_at(const CliReport *report, Cell cell) {
    const MineTile tile = mine_position_at(report->position, cell);
    switch (mine_analysis_verdict(&report->analysis, cell)) {
    case MINE_VERDICT_OPEN: return (char)(tile == 0 ? '.' : '0' + tile);
    case MINE_VERDICT_SAFE: return tile == MINE_TILE_FLAGGED ? '!' : 'S';
    case MINE_VERDICT_MINE: return '*';
    case MINE_VERDICT_UNCERTAIN: break;
    }
    return tile == MINE_TILE_FLAGGED ? 'F' : '#';
}

/* Each column's number is written downwards, so that a column is only two characters wide. */
static void draw_column_numbers(int32_t width, Buffer *out) {
    for (int32_t place = 100; place > 0; place /= 10) {
        if (place >= width && place > 1) {
            continue;
        }
        buffer_add_text(out, "    ");
        for (int32_t x = 0; x < width; x++) {
            buffer_printf(out, " %c", x >= place || place == 1 ? '0' + x / place % 10 : ' ');
        }
        buffer_add_byte(out, '\n');
    }
}

static void draw_row(const CliReport *report, int32_t y, Buffer *out) {
    const bool has_best = report->hint.kind != MINE_HINT_NONE && report->hint.cell.y == y;
    const int32_t best_x = report->hint.cell.x;
    buffer_printf(out, "%3d ", y);
    for (int32_t x = 0; x < report->position->size.width; x++) {
        if (!has_best || x != best_x + 1) {
            buffer_add_byte(out, has_best && x == best_x ? '[' : ' ');
        }
        buffer_add_byte(out, symbol_at(report, (Cell){x, y}));
        buffer_add_text(out, has_best && x == best_x ? "]" : "");
    }
    buffer_add_byte(out, '\n');
}

void cli_report_write_text(const CliReport *report, Buffer *out) {
    draw_column_numbers(report->position->size.width, out);
    for (int32_t y = 0; y < report->position->size.height; y++) {
        draw_row(report, y, out);
    }
    buffer_add_text(out,
                    "\nS safe   * mine   # uncertain   F unproved flag   ! wrong flag   [ ] best move\n\n");
    if (report->analysis.kind == MINE_ANALYSIS_ESTIMATED) {
        buffer_add_text(
            out, "Not exact: the position is too tangled. These cells are certain, but others may be.\n");
    }
    buffer_printf(out, "Safe (row,column): %s", report->analysis.safe_count == 0 ? "none" : "");
    write_cells_with(&report->analysis, MINE_VERDICT_SAFE, cli_write_cells, out);
    buffer_printf(out, "\nMines: %s", report->analysis.mine_count == 0 ? "none" : "");
    write_cells_with(&report->analysis, MINE_VERDICT_MINE, cli_write_cells, out);
    buffer_add_byte(out, '\n');
    if (report->hint.kind != MINE_HINT_NONE) {
        buffer_printf(out, "Best move: (%d,%d). ", report->hint.cell.y, report->hint.cell.x);
    }
    cli_write_hint(&report->hint, false, out);
    buffer_add_byte(out, '\n');
}

/* Twelve digits, unless they would round a chance up to a certainty. */
static void write_json_chance(const MineAnalysis *analysis, Cell cell, Buffer *out) {
    const double chance = mine_analysis_chance(analysis, cell);
    if (mine_analysis_verdict(analysis, cell) == MINE_VERDICT_OPEN) {
        buffer_add_text(out, "null");
    } else {
        buffer_printf(out, "%.*g", chance > 1 - 1e-11 ? 17 : 12, chance);
    }
}

static void write_json_chances(const MineAnalysis *analysis, Buffer *out) {
    FOR_EACH_CELL(cell, analysis->size) {
        buffer_add_text(out, cell.x > 0 ? "," : cell.y > 0 ? "],[" : "[[");
        write_json_chance(analysis, cell, out);
    }
    buffer_add_text(out, "]]");
}

static void write_json_hint(const MineHint *hint, Buffer *out) {
    if (hint->kind == MINE_HINT_NONE) {
        buffer_add_text(out, "\"best\": null");
    } else {
        buffer_printf(out, "\"best\": [%d,%d]", hint->cell.y, hint->cell.x);
    }
    Buffer reason = {0};
    cli_write_hint(hint, true, &reason);
    buffer_add_text(out, ", \"reason\": ");
    buffer_add_json_string(out, buffer_span(&reason));
    out->failed |= reason.failed;
    buffer_free(&reason);
}

void cli_report_write_json(const CliReport *report, Buffer *out) {
    buffer_add_text(out, "{\"safe\": ");
    write_cells_with(&report->analysis, MINE_VERDICT_SAFE, cli_write_json_cells, out);
    buffer_add_text(out, ", \"mines\": ");
    write_cells_with(&report->analysis, MINE_VERDICT_MINE, cli_write_json_cells, out);
    buffer_add_text(out, ", \"probability\": ");
    write_json_chances(&report->analysis, out);
    buffer_add_text(out, ", ");
    write_json_hint(&report->hint, out);
    buffer_printf(out, ", \"exact\": %s}\n", report->analysis.kind == MINE_ANALYSIS_EXACT ? "true" : "false");
}
