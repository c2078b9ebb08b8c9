#include "app/mines/playing.h"

static void press(App *app, int x, int y, MouseButton button) {
    driver_press(app, driver_cell_point(app, x, y), button, 0);
}

static void release(App *app, int x, int y, MouseButton button) {
    driver_release(app, driver_cell_point(app, x, y), button);
}

static void assert_panel_fits(App *app) {
    const Scroll *panel = &driver_shell(app)->layout.panels[0];
    assert_true(panel->content_height <= panel->frame.height + SPACE);
}

TEST(the_first_click_lands_on_a_zero_even_after_an_undo) {
    App *app = driver_start("mines", NULL);
    playing_choose_level(app, "Expert: 30 × 16, 99 mines");
    for (int x = 0; x < 30; x += 7) {
        driver_click_cell(app, x, 0, MOUSE_LEFT);
        assert_int_equal(playing_view(app)[x], '0');
        driver_keys(app, "Ctrl+Z");
    }
    assert_contains(driver_copied(app), "30x16x99\n");
    driver_quit(app);
}

TEST(a_flag_lands_on_the_press_and_a_cell_opens_under_the_release) {
    App *app = playing_start("*../.../..*");
    press(app, 0, 0, MOUSE_RIGHT);
    assert_board(app, "FHH/HHH/HHH");
    release(app, 1, 0, MOUSE_RIGHT);
    driver_click_cell(app, 0, 0, MOUSE_LEFT);
    press(app, 2, 2, MOUSE_LEFT);
    driver_release(app, (Point){2, 100}, MOUSE_LEFT);
    assert_board(app, "FHH/HHH/HHH");
    driver_drag(app, driver_cell_point(app, 2, 2), driver_cell_point(app, 1, 1), MOUSE_LEFT, 0);
    assert_board(app, "FHH/H2H/HHH");
    driver_quit(app);
}

TEST(a_chord_shows_its_cells_and_fires_once_whichever_button_rises_first) {
    for (int left_first = 0; left_first < 2; left_first++) {
        App *app = playing_start("*..*/..../*..*");
        driver_click_cell(app, 1, 0, MOUSE_LEFT);
        driver_click_cell(app, 0, 0, MOUSE_RIGHT);
        const Color raised = driver_pixel(app, driver_cell_point(app, 0, 1));
        press(app, 1, 0, MOUSE_LEFT);
        press(app, 1, 0, MOUSE_RIGHT);
        assert_int_not_equal(driver_pixel(app, driver_cell_point(app, 0, 1)), raised);
        release(app, 1, 0, left_first ? MOUSE_LEFT : MOUSE_RIGHT);
        release(app, 1, 2, left_first ? MOUSE_RIGHT : MOUSE_LEFT);
        assert_board(app, "F11H/222H/HHHH");
        driver_keys(app, "Ctrl+Z");
        driver_click_cell(app, 1, 0, left_first ? MOUSE_LEFT : MOUSE_MIDDLE);
        assert_board(app, "F11H/222H/HHHH");
        driver_quit(app);
    }
}

TEST(the_keyboard_alone_wins_a_game) {
    App *app = playing_start("*../.../...");
    driver_keys(app, "Left Space Left Up M Down Right Enter");
    assert_board(app, "F10/110/000");
    assert_shows("You won!");
    assert_shows("Efficiency");
    driver_quit(app);
}

TEST(losing_the_focus_hides_a_ranked_game_and_stops_its_clock) {
    App *app = playing_start_ranked();
    const char *board = playing_view(app);
    const Color open = driver_pixel(app, driver_cell_point(app, 8, 8));
    driver_wait(app, 3600);
    driver_send(app, (Input){.kind = INPUT_FOCUS_LOST});
    driver_wait(app, 3600);
    assert_shows("Paused");
    assert_shows("1:00:");
    assert_lacks("\n1\n");
    assert_int_not_equal(driver_pixel(app, driver_cell_point(app, 8, 8)), open);
    driver_click_cell(app, 0, 0, MOUSE_LEFT);
    assert_lacks("Paused");
    assert_board(app, board);
    driver_quit(app);
}

TEST(a_hint_goes_in_three_stages_and_shows_the_mine_it_rests_on) {
    App *app = playing_start("*...*./....../......");
    driver_click_cell(app, 2, 2, MOUSE_LEFT);
    const char *before = playing_view(app);
    driver_keys(app, "H");
    assert_shows("Look here");
    driver_keys(app, "H");
    assert_shows("Step 1: One number");
    assert_shows("is a mine");
    assert_board(app, before);
    driver_keys(app, "H");
    assert_board(app, "H101H1/110111/000000");
    driver_quit(app);
}

TEST(a_hint_points_out_a_wrong_flag_and_never_plays_a_guess) {
    App *app = playing_start("..*..*...");
    driver_click_cell(app, 0, 0, MOUSE_LEFT);
    driver_keys(app, "H H H H");
    assert_shows("A guess is needed");
    assert_board(app, "01HHHHHHH");
    driver_click_cell(app, 3, 0, MOUSE_LEFT);
    driver_click_cell(app, 4, 0, MOUSE_RIGHT);
    driver_keys(app, "H");
    assert_shows("A wrong flag");
    driver_keys(app, "H");
    assert_shows("This flag is wrong");
    const Point middle = driver_cell_point(app, 4, 0);
    assert_int_equal(driver_pixel(app, (Point){middle.x + 26, middle.y}),
                     ui_color(&app->ui, COLOR_WARNING_SOFT));
    driver_keys(app, "H");
    assert_board(app, "01F11HHHH");
    driver_quit(app);
}

TEST(hints_alone_win_a_new_board_and_leave_no_record) {
    App *app = driver_start("mines", NULL);
    driver_resize(app, 800, 560);
    for (int presses = 0; presses < 300 && !strstr(driver_screen(), "You won!"); presses++) {
        driver_keys(app, "H");
        assert_lacks("A guess is needed");
        assert_string_equal(driver_shortened(), "");
        assert_panel_fits(app);
    }
    assert_shows("No guesses, and no wrong flags.");
    if (strstr(driver_screen(), "Not ranked")) { /* unless the first click cleared the board */
        assert_lacks("Your records");
    }
    driver_quit(app);
}

TEST(the_odds_explain_the_pointed_cell_and_end_the_ranking) {
    App *app = playing_start("..*..*.");
    driver_click_cell(app, 0, 0, MOUSE_LEFT);
    driver_move(app, driver_cell_point(app, 2, 0));
    assert_lacks("certainly");
    driver_keys(app, "P");
    driver_await(app, "The marked 1");
    assert_shows("certainly a mine");
    driver_move(app, driver_cell_point(app, 4, 0));
    assert_shows("The chance of a mine here is 25.0%");
    assert_shows("Far from any number\n25.0%");
    assert_lacks("\n25%\n");
    driver_quit(app);

    app = playing_start_ranked();
    assert_lacks("Not ranked");
    driver_keys(app, "P");
    assert_shows("Not ranked: the odds were shown");
    driver_keys(app, "F2");
    assert_lacks("Not ranked");
    driver_quit(app);
}

TEST(it_plays_by_itself_and_says_why) {
    App *app = playing_start("*...*./....../......");
    driver_keys(app, "W");
    driver_wait(app, 10);
    driver_await(app, "The marked");
    for (int moves = 0; moves < 10; moves++) {
        driver_wait(app, 10);
    }
    assert_shows("You won!");
    driver_quit(app);
}

TEST(a_loss_is_explained_and_play_can_go_on_from_before_it) {
    App *app = playing_start("..*..*...");
    driver_click_cell(app, 0, 0, MOUSE_LEFT);
    driver_click_cell(app, 3, 0, MOUSE_LEFT);
    driver_click_cell(app, 8, 0, MOUSE_RIGHT);
    driver_click_cell(app, 5, 0, MOUSE_LEFT);
    assert_shows("could have been avoided");
    assert_shows("Forced guesses");
    assert_shows("Wrong flags");
    driver_keys(app, "N N");
    assert_shows("A forced guess");
    assert_board(app, "01HHHHHHH");
    driver_keys(app, "Esc");
    driver_click_text(app, "Show me");
    assert_shows("A needless guess");
    assert_shows("The marked 1");
    driver_click_text(app, "Play on");
    driver_click_cell(app, 4, 0, MOUSE_LEFT);
    assert_board(app, "01H11HHHF");
    driver_quit(app);
}

TEST(ranked_games_are_added_to_what_another_window_recorded) {
    App *app = playing_start_ranked();
    FILE *file = fopen(driver_state_path("mines-records.txt"), "w");
    assert_non_null(file);
    fputs("Gridplay mines records 1\n16x16x40 no-guess played 2 won 1 streak 1 best-streak 1 times 9000000\n",
          file);
    fclose(file);
    playing_click_all(app, false);
    assert_shows("Your best time yet");
    assert_shows("2 of 3");
    driver_keys(app, "Ctrl+Z Ctrl+Y F2");
    driver_click_cell(app, 8, 8, MOUSE_LEFT);
    playing_click_all(app, true);
    driver_quit(app);
    app = driver_restart(NULL, NULL);
    playing_choose(app, "Records…");
    assert_shows("2 of 4");
    assert_shows("0 (best 2)");
    driver_quit(app);
}

TEST(a_custom_board_is_checked_as_it_is_typed) {
    App *app = driver_start("mines", NULL);
    playing_choose_level(app, "Custom…");
    driver_type(app, "256");
    assert_shows("255");
    driver_keys(app, "Enter Ctrl+A");
    driver_type(app, "4");
    driver_keys(app, "Tab Tab Ctrl+A");
    driver_type(app, "30");
    assert_shows("room for 27 mines");
    driver_keys(app, "Backspace Enter");
    assert_contains(driver_copied(app), "4x9x3\n");
    driver_click_text(app, "No guessing");
    assert_shows("4 × 9, 3 mines · classic");
    driver_quit(app);
}

TEST(the_largest_board_begins_close_enough_to_click) {
    App *app = driver_start("mines", NULL);
    playing_choose_level(app, "Custom…");
    driver_type(app, "255");
    driver_keys(app, "Tab Ctrl+A");
    driver_type(app, "255");
    driver_keys(app, "Enter");
    assert_shows("Ctrl+drag moves");
    driver_click_cell(app, 127, 127, MOUSE_LEFT);
    assert_int_equal(playing_view(app)[127 * 256 + 127], '0');
    driver_quit(app);
}

TEST(a_proof_too_long_for_the_panel_is_told_a_step_at_a_time) {
    App *app = driver_start("mines", NULL);
    driver_resize(app, 800, 1000);
    driver_paste(app, "6x4x8\n233H10\nHHHH10\nH5H421\n12HHH1\n");
    driver_keys(app, "H");
    assert_shows("Add those 2 lines: A");
    assert_shows("The marked 3");
    assert_lacks("Step 1 of");
    driver_resize(app, 800, 560);
    assert_shows("Step 1 of 4");
    assert_lacks("Counting the mines");
    assert_panel_fits(app);
    driver_click_widget(app, ui_id("mines.next-step"));
    assert_shows("Step 2 of 4");
    driver_quit(app);
}

TEST(a_loss_fits_the_smallest_window) {
    App *app = playing_start_ranked();
    driver_resize(app, 800, 560);
    playing_click_all(app, true);
    assert_shows("Efficiency");
    assert_panel_fits(app);
    driver_resize(app, 800, 720);
    assert_shows("Your records");
    driver_quit(app);
}

TEST(a_hint_on_a_huge_position_comes_close_enough_to_read) {
    Buffer text = {0};
    buffer_add_text(&text, "200x2x9\n");
    buffer_add_repeated(&text, 'H', 199);
    buffer_add_text(&text, "0\n");
    buffer_add_repeated(&text, 'H', 200);
    App *app = driver_start("mines", NULL);
    driver_paste(app, test_keep(&text).data);
    assert_lacks("\n24 px\n");
    driver_keys(app, "H");
    driver_await(app, "\n24 px\n");
    driver_move(app, driver_cell_point(app, 198, 1));
    assert_shows("certainly safe");
    driver_quit(app);
}

TEST(a_best_guess_under_a_flag_can_be_played) {
    App *app = playing_start("*./..");
    driver_click_cell(app, 1, 1, MOUSE_LEFT);
    driver_click_cell(app, 0, 0, MOUSE_RIGHT);
    driver_click_cell(app, 1, 0, MOUSE_RIGHT);
    driver_click_cell(app, 0, 1, MOUSE_RIGHT);
    driver_keys(app, "H H");
    assert_shows("A guess is needed");
    const char *offered = playing_view(app);
    assert_non_null(strchr(offered, 'H'));
    driver_keys(app, "Space");
    assert_true(strstr(driver_screen(), "You hit a mine") || strcmp(playing_view(app), offered) != 0);
    driver_quit(app);
}

TEST_MAIN(cmocka_unit_test(a_best_guess_under_a_flag_can_be_played),
          cmocka_unit_test(a_hint_on_a_huge_position_comes_close_enough_to_read),
          cmocka_unit_test(a_proof_too_long_for_the_panel_is_told_a_step_at_a_time),
          cmocka_unit_test(a_loss_fits_the_smallest_window),
          cmocka_unit_test(the_first_click_lands_on_a_zero_even_after_an_undo),
          cmocka_unit_test(a_flag_lands_on_the_press_and_a_cell_opens_under_the_release),
          cmocka_unit_test(a_chord_shows_its_cells_and_fires_once_whichever_button_rises_first),
          cmocka_unit_test(the_keyboard_alone_wins_a_game),
          cmocka_unit_test(losing_the_focus_hides_a_ranked_game_and_stops_its_clock),
          cmocka_unit_test(a_hint_goes_in_three_stages_and_shows_the_mine_it_rests_on),
          cmocka_unit_test(a_hint_points_out_a_wrong_flag_and_never_plays_a_guess),
          cmocka_unit_test(hints_alone_win_a_new_board_and_leave_no_record),
          cmocka_unit_test(the_odds_explain_the_pointed_cell_and_end_the_ranking),
          cmocka_unit_test(it_plays_by_itself_and_says_why),
          cmocka_unit_test(a_loss_is_explained_and_play_can_go_on_from_before_it),
          cmocka_unit_test(ranked_games_are_added_to_what_another_window_recorded),
          cmocka_unit_test(a_custom_board_is_checked_as_it_is_typed),
          cmocka_unit_test(the_largest_board_begins_close_enough_to_click))
