/* Undo and redo: through the steps of the present work, and from there to the work that it replaced. */
#pragma once

#include "app/documents/mode.h"
#include "core/mines/session/document.h"

enum { MINES_HISTORY_LENGTH = 50 };

typedef struct HistoryPage {
    MineDocument work;
    size_t first_step; /* how far along it was when it came, and when it was replaced */
    size_t last_step;
} HistoryPage;

/* A zeroed one is empty, and has no present work until the first is added. */
typedef struct MinesHistory {
    HistoryPage pages[MINES_HISTORY_LENGTH];
    size_t count;
    size_t present;
} MinesHistory;

void mines_history_free(MinesHistory *history);

/* Takes the work over. One blank game simply replaces another. */
void mines_history_add(MinesHistory *history, MineDocument *work);
/* Call it after a new step: what came later can no longer be reached. */
void mines_history_stepped(MinesHistory *history);

bool mines_history_can_travel(const MinesHistory *history, Direction direction);
/* True if travelling would leave the present work. */
bool mines_history_is_at_edge(const MinesHistory *history, Direction direction);
void mines_history_travel(MinesHistory *history, Direction direction);
