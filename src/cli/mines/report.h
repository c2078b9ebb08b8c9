/* An analysed position with its hint, for a person or as JSON. */
#pragma once

#include "core/mines/solver/explain/hint.h"

typedef struct CliReport {
    const MinePosition *position;
    MineAnalysis analysis;
    MineHint hint;
} CliReport;

void cli_report_write_text(const CliReport *report, Buffer *out);
void cli_report_write_json(const CliReport *report, Buffer *out);

/* As `(row,column) (row,column)`. */
void cli_write_cells(const MineCells *cells, Buffer *out);
/* As `[[row,column],[row,column]]`. */
void cli_write_json_cells(const MineCells *cells, Buffer *out);
/* Its summary, its reason and its steps. */
void cli_write_hint(const MineHint *hint, bool on_one_line, Buffer *out);
