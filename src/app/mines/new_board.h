/* The ways in which another board comes into a tab, and what becomes of the work that was there. */
#pragma once

#include "app/mines/tab.h"

/* The size and the kind that the user chose for new games, and such a game. */
MineSize mines_chosen_size(const App *app);
MineKind mines_chosen_kind(const App *app);
bool mines_chosen_game(const App *app, MineDocument *board, Error *error);
void mines_choose_size(MinesTab *tab, MineSize size);
/* Not MINE_KIND_GIVEN. A classic one leaves the grade as it was, for when guessing is turned off again. */
void mines_choose_kind(MinesTab *tab, MineKind kind);
void mines_toggle_kind(MinesTab *tab);

void mines_new_game(MinesTab *tab);
void mines_new_position(MinesTab *tab, MineSize size);
/* Takes `board` over. The present one joins the earlier work, if it is worth keeping. */
void mines_replace_work(MinesTab *tab, MineDocument *board);
void mines_play_again(MinesTab *tab);
void mines_choose_from_set(MinesTab *tab, size_t index);
/* Between a game and its layout; on a position, it starts or stops typing. */
void mines_toggle_editing(MinesTab *tab);
