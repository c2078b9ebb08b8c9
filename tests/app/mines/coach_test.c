#include "app/mines/playing.h"

#include "app/mines/tab.h"

static MinesTab *tab_of(App *app) {
    return driver_document(app)->state;
}

static void turn_on(App *app, const char *setting) {
    driver_run(app, "preferences");
    driver_click_widget(app, ui_id(setting));
    driver_keys(app, "Esc");
}

static void flag_mines(App *app, int count) {
    const MineGame *game = &tab_of(app)->session.document->game;
    FOR_EACH_CELL(cell, game->size) {
        if (mine_board_has_mine(&game->board, cell) && count-- > 0) {
            driver_click_cell(app, cell.x, cell.y, MOUSE_RIGHT);
        }
    }
}

TEST(a_grade_has_its_own_records_and_outlasts_a_classic_game) {
    App *app = driver_start("mines", NULL);
    playing_choose_level(app, "Three-number logic");
    driver_click_text(app, "No guessing");
    assert_shows("Beginner · classic");
    driver_click_text(app, "No guessing");
    driver_click_cell(app, 4, 4, MOUSE_LEFT);
    driver_quit(app);
    app = driver_restart(NULL, NULL);
    assert_shows("Beginner · three-number logic");
    driver_keys(app, "Ctrl+P");
    playing_click_all(app, false);
    assert_contains(test_read(driver_state_path("mines-records.txt")).data,
                    "records 2\n9x9x10 hard played 1 won 1");
    driver_quit(app);
}

TEST(the_strict_rule_ends_a_game_only_on_a_guess_that_was_not_needed) {
    App *app = playing_start("..*..*...");
    playing_choose_level(app, "Strict: a needless guess loses");
    driver_click_cell(app, 0, 0, MOUSE_LEFT);
    driver_click_cell(app, 3, 0, MOUSE_LEFT);
    assert_board(app, "01H1HHHHH");
    driver_click_cell(app, 8, 0, MOUSE_LEFT);
    assert_shows("\nA needless guess loses\n");
    assert_shows("another cell was sure to be safe");
    driver_click_text(app, "Play on");
    driver_click_cell(app, 4, 0, MOUSE_LEFT);
    assert_board(app, "01H11HHHH");
    driver_quit(app);
}

TEST(a_finished_game_opens_from_its_record_and_replays_in_real_time) {
    App *app = playing_start_ranked();
    const char *opening = playing_view(app);
    driver_wait(app, 100);
    playing_click_all(app, false);
    driver_keys(app, "F2");
    driver_quit(app);
    app = driver_restart(NULL, NULL);
    playing_choose(app, "Records…");
    assert_shows("Today");
    driver_click_widget(app, ui_id_at(ui_id("mines.best-time"), 0));
    assert_shows("Where the time went");
    driver_keys(app, "R");
    driver_wait(app, 50);
    assert_shows("Move 2 of");
    assert_board(app, opening);
    driver_wait(app, 500);
    assert_shows("You won!");
    driver_click_widget(app, ui_id("mines.timeline"));
    assert_shows("Move 2 of");
    assert_int_equal(span_count(test_read(driver_state_path("mines-history.txt")), '\n'), 2);
    driver_quit(app);
}

TEST(a_ranked_game_counts_once_if_it_is_abandoned_after_real_play) {
    App *app = playing_start_ranked();
    flag_mines(app, 2);
    driver_keys(app, "F2");
    assert_lacks("Your records");
    const char *const ways[] = {"F2 Ctrl+Z F2", "Ctrl+R F2"};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        driver_click_cell(app, 8, 8, MOUSE_LEFT);
        flag_mines(app, 5);
        driver_keys(app, ways[i]);
    }
    playing_choose(app, "Records…");
    assert_shows("0 of 2");
    assert_shows("Abandoned");
    driver_quit(app);
}

TEST(a_wrong_flag_leads_to_its_proof) {
    App *app = playing_start("..*..*...");
    driver_click_cell(app, 0, 0, MOUSE_LEFT);
    driver_click_cell(app, 4, 0, MOUSE_RIGHT);
    driver_click_cell(app, 3, 0, MOUSE_LEFT);
    driver_click_cell(app, 5, 0, MOUSE_LEFT);
    driver_keys(app, "Shift+N");
    driver_click_text(app, "Show the proof");
    assert_shows("This flag is wrong");
    assert_shows("The marked 1 already touches");
    driver_quit(app);
}

static void answer(App *app, bool rightly) {
    const Practice *practice = &tab_of(app)->practice;
    const Drill *drill = &practice->drills.items[practice->present];
    FOR_EACH_CELL(cell, drill->position.size) {
        if (mine_position_at(&drill->position, cell) == MINE_TILE_HIDDEN &&
            (mine_analysis_verdict(&drill->analysis, cell) == MINE_VERDICT_SAFE) == rightly) {
            driver_click_cell(app, cell.x, cell.y, MOUSE_LEFT);
            return;
        }
    }
    fail();
}

TEST(a_round_of_practice_proves_a_miss_keeps_the_score_and_leaves_the_game_alone) {
    App *app = playing_start_ranked();
    const char *board = playing_view(app);
    playing_choose(app, "Practice…");
    driver_click_text(app, "The 1-2-1 pattern");
    driver_click_text(app, "Start");
    for (int i = 0; i < 10; i++) {
        driver_wait(app, 2);
        answer(app, i >= 4);
        if (i < 4) {
            assert_shows("the mines lie at the two ends");
            driver_keys(app, "F2 H Space");
        }
    }
    assert_shows("6 of 10 right");
    driver_keys(app, "Esc");
    assert_shows("Paused");
    assert_lacks("Not ranked");
    assert_board(app, board);
    driver_quit(app);
    app = driver_restart(NULL, NULL);
    playing_choose(app, "Practice…");
    assert_shows("comes first.\nThe 1-2-1 pattern\n60% right, in 2.");
    driver_quit(app);
}

TEST(the_player_s_own_mistakes_come_from_the_history) {
    App *app = playing_start("..*..*...");
    for (int round = 0; round < 2; round++) {
        playing_choose(app, "Practice…");
        driver_click_text(app, "Your own mistakes");
        driver_click_text(app, "Start");
        assert_shows(round == 0 ? "no mistakes to practise" : "1 / 1");
        for (int x = 0; round == 0 && x < 3; x++) {
            driver_click_cell(app, "035"[x] - '0', 0, MOUSE_LEFT);
        }
    }
    answer(app, true);
    assert_shows("1 of 1 right");
    driver_quit(app);
}

TEST(a_question_mark_follows_the_flag_and_blocks_nothing) {
    App *app = playing_start("*.*./..../....");
    turn_on(app, "mines.question-marks");
    driver_click_cell(app, 0, 2, MOUSE_LEFT);
    for (int click = 0; click < 5; click++) {
        driver_click_cell(app, 1, 0, MOUSE_RIGHT);
        assert_int_equal(playing_view(app)[1], "FHHFH"[click]);
        assert_int_equal(strstr(driver_screen(), "\n?\n") != NULL, click % 3 == 1);
    }
    driver_quit(app);
    app = driver_restart(NULL, NULL);
    assert_shows("\n?\n");
    driver_click_cell(app, 1, 0, MOUSE_LEFT);
    assert_board(app, "H2HH/1211/0000");
    assert_lacks("\n?\n");
    driver_quit(app);
}

TEST(a_click_flags_around_a_number_and_too_many_flags_show) {
    App *app = playing_start("..*..*...");
    driver_click_cell(app, 0, 0, MOUSE_LEFT);
    driver_click_cell(app, 1, 0, MOUSE_LEFT);
    assert_board(app, "01HHHHHHH");
    turn_on(app, "mines.flag-around");
    driver_click_cell(app, 1, 0, MOUSE_LEFT);
    assert_board(app, "01FHHHHHH");
    driver_click_cell(app, 3, 0, MOUSE_LEFT);
    driver_click_cell(app, 4, 0, MOUSE_RIGHT);
    driver_move(app, driver_cell_point(app, 3, 0));
    assert_shows("This 1 has 2 flags around it");
    driver_quit(app);
}

TEST(the_cell_size_is_remembered_until_the_board_is_fitted) {
    App *app = driver_start("mines", NULL);
    driver_run(app, "zoom-out");
    driver_wait(app, 1);
    const double zoom = tab_of(app)->view.grid.camera.zoom;
    driver_quit(app);
    app = driver_restart(NULL, NULL);
    driver_wait(app, 1);
    assert_shows(test_printf("\n%.0f px\n", zoom));
    driver_run(app, "fit");
    driver_keys(app, "Ctrl+T");
    driver_wait(app, 1);
    assert_true(tab_of(app)->view.grid.fitted);
    driver_quit(app);
}

TEST(while_a_position_is_typed_keys_are_text) {
    App *app = driver_start("mines", NULL);
    driver_paste(app, "4x3x2\nHHHH\nHHHH\nHHHH\n");
    driver_click_cell(app, 0, 0, MOUSE_LEFT);
    driver_keys(app, "F H W P 1 Shift+F Enter 2 Enter 1 X 9 L 3");
    assert_board(app, "FH1F/2HHH/1H3H");
    driver_quit(app);
}

TEST_MAIN(cmocka_unit_test(a_grade_has_its_own_records_and_outlasts_a_classic_game),
          cmocka_unit_test(the_strict_rule_ends_a_game_only_on_a_guess_that_was_not_needed),
          cmocka_unit_test(a_finished_game_opens_from_its_record_and_replays_in_real_time),
          cmocka_unit_test(a_ranked_game_counts_once_if_it_is_abandoned_after_real_play),
          cmocka_unit_test(a_wrong_flag_leads_to_its_proof),
          cmocka_unit_test(a_round_of_practice_proves_a_miss_keeps_the_score_and_leaves_the_game_alone),
          cmocka_unit_test(the_player_s_own_mistakes_come_from_the_history),
          cmocka_unit_test(a_question_mark_follows_the_flag_and_blocks_nothing),
          cmocka_unit_test(a_click_flags_around_a_number_and_too_many_flags_show),
          cmocka_unit_test(the_cell_size_is_remembered_until_the_board_is_fitted),
          cmocka_unit_test(while_a_position_is_typed_keys_are_text))
