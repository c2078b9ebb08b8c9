/* Texts and rows that several parts of the window show. */
#pragma once

#include "app/services/app.h"
#include "core/mines/game/records.h"
#include "core/mines/session/document.h"

const char *mines_say_size(Ui *ui, MineSize size);
MessageId mines_kind_name(MineKind kind);
const char *mines_say_board(Ui *ui, MineSize size, MineKind kind);
/* For the list of earlier work: the size, and how far the game got. */
Message mines_caption(const MineDocument *board);
/* The first is to the second, and the other to a hundredth. */
const char *mines_say_clock(Ui *ui, int64_t milliseconds);
const char *mines_say_time(Ui *ui, int64_t milliseconds);

/* The games won, and the streak. */
void mines_win_facts(Ui *ui, Rect *column, const MineRecord *record);
/* A label between the icons of two commands. */
void mines_pager(App *app, Rect *column, const char *label, const char *previous, const char *next);
