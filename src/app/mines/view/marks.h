/* Proofs, conflicts and the review's notes, drawn over the board. */
#pragma once

#include "app/mines/hints.h"
#include "ui/widgets/panel.h"

typedef struct NoteLook {
    MessageId plural; /* NULL for a note that is not marked */
    const char *sign; /* on its badge */
    ColorRole color;
    Tone tone;
} NoteLook;

extern const NoteLook MINES_NOTE_LOOKS[MINE_NOTE_KIND_COUNT];

void mines_draw_marks(const BoardView *view, const Hints *hints, Ui *ui);
void mines_draw_crossed_flag(const GridView *grid, Ui *ui, Cell cell);
