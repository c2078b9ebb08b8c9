#include "app/mines/playing.h"

#include "core/formats/mines/document_text.h"

#define FIELDS "2 3\n*..\n...\n1 2\n.*\n0 0\n"

/* What users have stored: each must open in every later release. */
static const char *const STORED_VERSION_1[] = {
    "Gridplay mines work 1\nshowing game\nGridplay mines game 1\nboard 2x1x1 given\nclock 0\nidle-clicks 0\n"
    "help known-board\nstart 0 0\n.*\nflag 0 1 0\nend\nchosen 1\n" FIELDS,
    "Gridplay mines work 1\nshowing game\nGridplay mines game 1\nboard 9x9x10 no-guess\nclock 0\nidle-clicks "
    "0\n"
    "help none\nstart none\nend\n",
    "Gridplay mines work 1\nshowing layout\n1 3\n*.*\n0 0\n",
    "Gridplay mines work 1\nshowing position\n5x1x1\n01FHH\n",
};

TEST(stored_work_of_version_1_opens_and_is_written_the_same) {
    MineDocument work;
    Error error;
    for (size_t i = 0; i < COUNT_OF(STORED_VERSION_1); i++) {
        Buffer out = {0};
        assert_done(mine_document_read_stored(span_of(STORED_VERSION_1[i]), NULL, &work, &error), &error);
        assert_done(mine_document_write_stored(&work, &out, &error), &error);
        assert_string_equal(test_keep(&out).data, STORED_VERSION_1[i]);
        mine_document_free(&work);
    }
    assert_false(mine_document_read_stored(span_of("Gridplay mines work 2\n"), NULL, &work, &error));
    assert_false(
        mine_document_read_stored(span_of("Gridplay mines work 1\nshowing layout\n"), NULL, &work, &error));
    assert_false(mine_document_read_stored(span_of(test_printf("%schosen 2\n" FIELDS, STORED_VERSION_1[2])),
                                           NULL, &work, &error));
}

TEST(fields_can_be_chosen_and_edited_and_their_answer_copied) {
    App *app = driver_start("mines", NULL);
    driver_paste(app, FIELDS);
    driver_click_text(app, "Copy answer");
    assert_string_equal(driver_clipboard(), test_cli("mines hints", FIELDS).output.data);
    driver_keys(app, "PageDown Ctrl+E");
    assert_shows("Field 2 of 2");
    driver_click_cell(app, 1, 0, MOUSE_LEFT);
    assert_board(app, "00");
    driver_click_cell(app, 0, 0, MOUSE_LEFT);
    driver_keys(app, "Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+Y Ctrl+E");
    driver_quit(app);
    app = driver_restart(NULL, NULL);
    driver_click_text(app, "Copy answer");
    assert_string_equal(driver_clipboard(), "Field #1:\n*10\n110\n\nField #2:\n*1\n");
    driver_click_cell(app, 1, 0, MOUSE_LEFT);
    assert_shows("You won!");
    driver_quit(app);
}

TEST(a_field_too_large_to_play_still_gives_its_answer) {
    Buffer text = {0};
    buffer_add_text(&text, "1 300\n*");
    buffer_add_repeated(&text, '.', 299);
    const char *field = test_keep(&text).data;
    App *app = driver_start("mines", NULL);
    driver_paste(app, field);
    assert_shows("255 cells a side");
    driver_keys(app, "Ctrl+E H P Ctrl+Shift+C");
    assert_string_equal(driver_clipboard(), test_cli("mines hints", field).output.data);
    driver_quit(app);
}

TEST(bad_input_leaves_the_game_and_good_input_can_be_undone) {
    App *app = playing_start("..*..*.");
    driver_click_cell(app, 0, 0, MOUSE_LEFT);
    driver_paste(app, "2 2\n*.\n.\n");
    assert_shows("line 3: found a row of 1 cell");
    assert_board(app, "01HHHHH");
    driver_paste(app, "5x1x1\n01HHH\n");
    driver_keys(app, "F2 F2 Ctrl+Z");
    assert_board(app, "01HHH");
    driver_keys(app, "Ctrl+Z");
    assert_board(app, "01HHHHH");
    driver_keys(app, "Ctrl+Z");
    assert_board(app, "HHHHHHH");
    driver_keys(app, "Ctrl+Y Ctrl+Y");
    assert_board(app, "01HHH");
    driver_quit(app);
}

TEST(a_game_comes_back_paused_with_its_clock_and_its_ranking) {
    App *app = driver_start("mines", NULL);
    playing_choose_level(app, "Expert: 30 × 16, 99 mines");
    driver_click_cell(app, 8, 8, MOUSE_LEFT);
    driver_wait(app, 600);
    const char *board = playing_view(app);
    driver_quit(app);
    app = driver_restart(NULL, NULL);
    assert_shows("Paused");
    assert_shows("\n10:");
    assert_lacks("Not ranked");
    assert_board(app, board);
    driver_keys(app, "Ctrl+Z");
    assert_null(strchr(playing_view(app), '0'));
    assert_shows("Not ranked: undo was used");
    driver_quit(app);
}

TEST(a_saved_game_a_board_file_and_a_code_all_give_the_same_board) {
    App *app = playing_start("..*..*.");
    driver_click_cell(app, 0, 0, MOUSE_LEFT);
    document_save_to(driver_document(app), &driver_document(app)->mode->saver, test_path("a.minegame"),
                     FORMAT_MINE_GAME);
    document_save_to(driver_document(app), &driver_document(app)->mode->saver, test_path("a.mbf"),
                     FORMAT_MBF);
    playing_choose(app, "Copy game code");
    const char *code = driver_clipboard();
    driver_keys(app, "F2");
    driver_drop(app, test_path("a.minegame"));
    assert_board(app, "01HHHHH");
    driver_drop(app, test_path("a.mbf"));
    driver_keys(app, "Ctrl+E");
    assert_board(app, "01F11F1");
    driver_paste(app, code);
    assert_shows("Not ranked: the board is known");
    driver_keys(app, "Ctrl+E");
    assert_board(app, "01F11F1");
    driver_quit(app);
}

TEST(a_position_can_be_typed_and_a_conflict_is_reported) {
    App *app = driver_start("mines", NULL);
    driver_paste(app, "3x2x2\nHHH\nHHH\n");
    driver_click_cell(app, 0, 0, MOUSE_LEFT);
    driver_keys(app, "M Space Space 1 2 3");
    assert_board(app, "FHH/123");
    assert_shows("This position is impossible");
    driver_keys(app, "1 Esc H H");
    assert_shows("already touches 1 mine");
    driver_keys(app, "H");
    assert_board(app, "FHH/121");
    driver_click_widget(app, ui_id("mines.count"));
    driver_keys(app, "Ctrl+A");
    driver_type(app, "1");
    driver_keys(app, "Enter");
    assert_shows("This position is impossible");
    driver_keys(app, "Ctrl+Z");
    assert_contains(driver_copied(app), "3x2x2\n");
    driver_quit(app);
}

TEST(every_file_that_shows_the_mines_ends_the_ranking) {
    static const Format FORMATS[] = {FORMAT_MINE_GAME, FORMAT_MINE_FIELDS, FORMAT_MBF};
    App *app = playing_start_ranked();
    const Saver *saver = &driver_document(app)->mode->saver;
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        driver_keys(app, "F2");
        document_save_to(driver_document(app), saver, test_path("blank"), FORMAT_MINE_GAME);
        driver_click_cell(app, 8, 8, MOUSE_LEFT);
        document_save_to(driver_document(app), saver, test_path("position"), FORMAT_MINE_POSITION);
        driver_keys(app, "Ctrl+C");
        assert_lacks("Not ranked");
        document_save_to(driver_document(app), saver, test_path("board"), FORMATS[i]);
        driver_settle(app);
        assert_shows("Not ranked: the board is known");
    }
    driver_quit(app);
}

TEST(a_game_is_not_ranked_after_a_look_at_its_pasted_position) {
    App *app = playing_start_ranked();
    driver_paste(app, driver_copied(app));
    assert_shows("Safe cells");
    driver_keys(app, "Ctrl+Z");
    assert_shows("Not ranked: undo was used");
    driver_quit(app);
}

TEST(the_save_dialog_names_its_format_in_full) {
    App *app = playing_start("*..");
    driver_resize(app, 800, 560);
    driver_keys(app, "Ctrl+S");
    assert_shows("(.minegame)");
    assert_null(strstr(driver_shortened(), "(.minegame)"));
    driver_quit(app);
}

TEST_MAIN(cmocka_unit_test(the_save_dialog_names_its_format_in_full),
          cmocka_unit_test(every_file_that_shows_the_mines_ends_the_ranking),
          cmocka_unit_test(a_game_is_not_ranked_after_a_look_at_its_pasted_position),
          cmocka_unit_test(stored_work_of_version_1_opens_and_is_written_the_same),
          cmocka_unit_test(fields_can_be_chosen_and_edited_and_their_answer_copied),
          cmocka_unit_test(a_field_too_large_to_play_still_gives_its_answer),
          cmocka_unit_test(bad_input_leaves_the_game_and_good_input_can_be_undone),
          cmocka_unit_test(a_game_comes_back_paused_with_its_clock_and_its_ranking),
          cmocka_unit_test(a_saved_game_a_board_file_and_a_code_all_give_the_same_board),
          cmocka_unit_test(a_position_can_be_typed_and_a_conflict_is_reported))
