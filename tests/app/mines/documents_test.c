/* What Mines tells its documents: which changes are work, and what several tabs share. */
#include "app/mines/playing.h"

#define FIELDS "1 7\n..*..*.\n2 3\n*..\n...\n"

static DocumentStatus status_of(App *app) {
    return driver_document(app)->header.status;
}

/* What the dialog says. */
static const char *earlier_work(App *app) {
    driver_run(app, "earlier");
    const char *screen = test_printf("%s", driver_screen());
    driver_keys(app, "Esc");
    return screen;
}

#define assert_no_earlier_work(app) assert_contains(earlier_work(app), "Nothing yet")

TEST(choosing_a_level_and_looking_around_are_no_work) {
    App *app = driver_start("mines", NULL);
    driver_run(app, "mines.expert");
    driver_run(app, "mines.no-guess");
    driver_keys(app, "H Esc P Ctrl+E Ctrl+E F2");
    assert_int_equal(status_of(app), DOCUMENT_UNTOUCHED);
    assert_no_earlier_work(app);
    driver_click_cell(app, 0, 0, MOUSE_RIGHT);
    assert_int_equal(status_of(app), DOCUMENT_EDITED);
    driver_quit(app);
}

TEST(a_blank_game_is_no_work_even_when_redo_or_an_older_release_brings_it) {
    App *app = playing_start_ranked();
    driver_keys(app, "F2 Ctrl+Z Ctrl+Y");
    assert_int_equal(status_of(app), DOCUMENT_UNTOUCHED);
    driver_quit(app);
    driver_new_home();
    driver_store("mines.txt",
                 "Gridplay mines work 1\nshowing game\nGridplay mines game 1\nboard 9x9x10 no-guess\n"
                 "clock 0\nidle-clicks 0\nhelp none\nstart none\nend\n");
    app = driver_restart("mines", NULL);
    driver_keys(app, "F2");
    assert_no_earlier_work(app);
    driver_quit(app);
}

TEST(browsing_a_file_keeps_its_name_and_only_a_played_field_is_kept) {
    App *app = driver_start("mines", test_file("fields.txt", span_of(FIELDS)));
    driver_keys(app, "PageDown Ctrl+E PageUp Ctrl+E Ctrl+R");
    assert_int_equal(status_of(app), DOCUMENT_UNCHANGED);
    assert_no_earlier_work(app);
    driver_click_cell(app, 0, 0, MOUSE_LEFT);
    driver_keys(app, "PageDown");
    assert_contains(driver_document(app)->header.file.path, "fields.txt");
    assert_contains(earlier_work(app), "7 × 1, 2 mines · 40.0% cleared so far");
    driver_quit(app);
}

TEST(undo_after_a_look_at_the_mines_of_a_file_goes_back_to_its_game) {
    App *app = playing_start("..*..*.");
    driver_keys(app, "Ctrl+E Ctrl+Z");
    assert_board(app, "HHHHHHH");
    driver_quit(app);
}

TEST(each_way_to_replace_a_game_keeps_it_in_earlier_work) {
    static const char *const COMMANDS[] = {"mines.new", "mines.expert", "mines.again", "mines.edit", "paste"};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        App *app = playing_start("..*..*.");
        driver_run(app, "mines.copy-code");
        driver_click_cell(app, 0, 0, MOUSE_LEFT);
        driver_run(app, COMMANDS[i]);
        driver_keys(app, "Ctrl+H Enter");
        assert_board(app, "01HHHHH");
        driver_quit(app);
    }
}

TEST(a_board_that_was_drawn_stays_the_users_work_when_it_becomes_a_game) {
    App *app = driver_start("mines", NULL);
    driver_run(app, "mines.edit");
    driver_click_cell(app, 0, 0, MOUSE_LEFT);
    driver_run(app, "mines.edit");
    assert_no_earlier_work(app);
    driver_run(app, "mines.new");
    assert_contains(earlier_work(app), "9 × 9, 1 mine · not begun");
    driver_quit(app);
}

TEST(save_does_not_write_another_field_over_a_saved_game) {
    App *app = driver_start("mines", test_file("fields.txt", span_of(FIELDS)));
    Document *document = driver_document(app);
    driver_click_cell(app, 0, 0, MOUSE_LEFT);
    document_save_to(document, &document->mode->saver, test_path("a.minegame"), FORMAT_MINE_GAME);
    driver_settle(app);
    assert_true(document->header.file.is_ours);
    driver_keys(app, "PageDown Ctrl+S");
    assert_shows("(.minegame)");
    driver_quit(app);
}

TEST(earlier_work_says_how_each_game_ended) {
    App *app = playing_start("..*..*.");
    driver_click_cell(app, 2, 0, MOUSE_LEFT);
    assert_int_equal(status_of(app), DOCUMENT_FINISHED);
    driver_run(app, "mines.again");
    playing_click_all(app, false);
    driver_paste(app, "3x1x1\n1HH\n");
    driver_run(app, "mines.new");
    const char *list = earlier_work(app);
    assert_contains(list, "lost with 0% cleared");
    assert_contains(list, "won in ");
    assert_contains(list, "Position 1\n3 × 1, 1 mine · a position");
    driver_quit(app);
}

static Preview preview_of(App *app, const char *stored) {
    const Mode *mode = driver_document(app)->mode;
    Preview preview = {0};
    Error error;
    void *work = mode->read_stored(span_of(stored), NULL, &error);
    assert_done(work != NULL, &error);
    mode->preview(work, &preview);
    mode->discard(work);
    return preview;
}

TEST(a_thumbnail_shows_the_mines_only_once_the_game_is_over) {
    const char *game =
        "Gridplay mines work 1\nshowing game\nGridplay mines game 1\nboard 6x1x2 classic\nclock 0\n"
        "idle-clicks 0\nhelp none\nstart 0 0\n..*.*.\nopen 0 0 0\n";
    App *app = driver_start("mines", NULL);
    const Preview playing = preview_of(app, test_printf("%send\n", game));
    assert_int_equal(playing.width, 6);
    assert_int_not_equal(playing.colors[0], playing.colors[3]);
    assert_int_equal(playing.colors[4], playing.colors[3]);
    const Preview lost = preview_of(app, test_printf("%sopen 0 2 0\nend\n", game));
    assert_int_not_equal(lost.colors[4], lost.colors[3]);
    driver_quit(app);
}

TEST(no_time_passes_in_a_hidden_tab_and_a_ranked_game_stays_ranked) {
    for (int with_odds = 0; with_odds < 2; with_odds++) {
        App *app = playing_start_ranked();
        driver_keys(app, with_odds ? "P" : "Esc");
        driver_wait(app, 600);
        driver_run(app, "new-tab");
        driver_wait(app, 3600);
        driver_run(app, "next-tab");
        assert_shows("\n10:");
        assert_int_equal(strstr(driver_screen(), "Paused") == NULL, with_odds);
        assert_int_equal(strstr(driver_screen(), "Not ranked") != NULL, with_odds);
        driver_quit(app);
    }
}

TEST(a_replaced_game_comes_back_from_earlier_work_unranked) {
    App *app = playing_start_ranked();
    driver_keys(app, "F2 Ctrl+H Enter");
    assert_shows("Not ranked: undo was used");
    driver_quit(app);
}

TEST(a_tab_that_is_closed_before_its_review_is_made_gets_it_on_reopening) {
    App *app = playing_start("..*..*.");
    driver_click_cell(app, 0, 0, MOUSE_LEFT);
    driver_click_cell(app, 2, 0, MOUSE_LEFT);
    driver_run(app, "undo");
    app_run(app, "redo");
    app_run(app, "close-tab");
    driver_settle(app);
    driver_run(app, "reopen-tab");
    assert_shows("could have been avoided");
    driver_quit(app);
}

TEST(a_position_and_a_game_code_go_from_one_tab_to_another) {
    App *app = playing_start("..*..*.");
    driver_click_cell(app, 0, 0, MOUSE_LEFT);
    driver_keys(app, "Ctrl+C Ctrl+T Ctrl+V");
    driver_await(app, "Position 2");
    assert_board(app, "01HHHHH");
    driver_run(app, "next-tab");
    driver_run(app, "mines.copy-code");
    driver_keys(app, "Ctrl+T Ctrl+V Ctrl+E");
    assert_board(app, "01F11F1");
    driver_quit(app);
}

TEST(every_tab_adds_to_the_same_records_and_shows_them) {
    App *app = playing_start_ranked();
    driver_run(app, "new-tab");
    driver_click_cell(app, 8, 8, MOUSE_LEFT);
    playing_click_all(app, false);
    assert_shows("Your best time yet");
    driver_run(app, "next-tab");
    driver_run(app, "mines.pause");
    assert_shows("1 of 1");
    playing_click_all(app, true);
    driver_run(app, "next-tab");
    assert_shows("1 of 2");
    assert_shows("Your best time yet");
    driver_quit(app);
}

TEST_MAIN(cmocka_unit_test(choosing_a_level_and_looking_around_are_no_work),
          cmocka_unit_test(a_blank_game_is_no_work_even_when_redo_or_an_older_release_brings_it),
          cmocka_unit_test(browsing_a_file_keeps_its_name_and_only_a_played_field_is_kept),
          cmocka_unit_test(undo_after_a_look_at_the_mines_of_a_file_goes_back_to_its_game),
          cmocka_unit_test(each_way_to_replace_a_game_keeps_it_in_earlier_work),
          cmocka_unit_test(a_board_that_was_drawn_stays_the_users_work_when_it_becomes_a_game),
          cmocka_unit_test(save_does_not_write_another_field_over_a_saved_game),
          cmocka_unit_test(earlier_work_says_how_each_game_ended),
          cmocka_unit_test(a_thumbnail_shows_the_mines_only_once_the_game_is_over),
          cmocka_unit_test(no_time_passes_in_a_hidden_tab_and_a_ranked_game_stays_ranked),
          cmocka_unit_test(a_replaced_game_comes_back_from_earlier_work_unranked),
          cmocka_unit_test(a_tab_that_is_closed_before_its_review_is_made_gets_it_on_reopening),
          cmocka_unit_test(a_position_and_a_game_code_go_from_one_tab_to_another),
          cmocka_unit_test(every_tab_adds_to_the_same_records_and_shows_them))
