/* What the tests of the Mines mode share. */
#pragma once

#include "app/driver.h"

/* Starts on a field given as rows with a `/` between them, as in "*../...". */
App *playing_start(const char *rows);
/* A new board after its first click, and too large for that to have won it. */
App *playing_start_ranked(void);
/* What Ctrl+C gives, in the same form and without its first line. */
const char *playing_view(App *app);
#define assert_board(app, rows) assert_string_equal(playing_view(app), rows)
#define assert_lacks(text) assert_null(strstr(driver_screen(), text))

/* Chooses a command from the More menu. */
void playing_choose(App *app, const char *label);
void playing_choose_level(App *app, const char *label);
/* Clicks every hidden cell that has a mine, or that has none, looking them up where the user cannot. */
void playing_click_all(App *app, bool mines);
