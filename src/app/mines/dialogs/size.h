/* Asks for a board's width, height and number of mines, and puts such a board in the tab. */
#pragma once

#include "app/mines/tab.h"

/* `kind` is a game or a position. */
void mines_size_dialog_show(MinesTab *tab, MineDocumentKind kind);
