#include "app/driver.h"
#include "app/lesson/tutor.h"

static const LessonPlayer *player_of(App *app) {
    return &((const Tutor *)driver_document(app)->state)->player;
}

TEST(a_first_screen_opens_its_lesson_on_a_small_example_and_comes_back_unchanged) {
    FOR_EACH_MODE {
        App *app = driver_start((*mode)->name, NULL);
        const char *before = driver_copied(app);
        driver_keys(app, "L");
        assert_false(player_of(app)->on_own_grid);
        assert_in_range(player_of(app)->lesson->length, 10, 120);
        driver_keys(app, "N N N B");
        assert_shows("Step 2 of");
        driver_keys(app, "End Esc");
        assert_null(player_of(app)->lesson);
        assert_string_equal(driver_copied(app), before);
        driver_quit(app);
    }
}

TEST(the_mines_lesson_skips_offsets_off_the_users_field_and_plays_no_move) {
    App *app = driver_start("mines", NULL);
    driver_paste(app, "2 2\n.*\n..\n");
    const char *covered = driver_copied(app);
    driver_keys(app, "L N N");
    assert_shows("Offset (-1, -1) leads to a[-1][-1], which is off the field.");
    assert_shows("count\n0\ndi\n-1\ndj\n-1\n");
    driver_keys(app, "Shift+N");
    assert_shows("Write the count, 1, into a[0][0]");
    driver_click_cell(app, 0, 0, MOUSE_LEFT);
    driver_keys(app, "H Esc");
    assert_string_equal(driver_copied(app), covered);
    driver_quit(app);
}

TEST(the_mines_lesson_gives_away_no_game_in_progress) {
    App *app = driver_start("mines", NULL);
    driver_click_cell(app, 4, 4, MOUSE_LEFT);
    driver_keys(app, "L");
    assert_shows("This is an example.");
    assert_null(strstr(driver_screen(), "My grid"));
    driver_quit(app);
}

TEST(the_life_lesson_starts_from_the_input_and_leads_from_the_mistake_to_the_methods) {
    App *app = driver_start("life", NULL);
    driver_paste(app, "[[0,1,0],[0,1,0],[0,1,0]]");
    driver_await(app, "LeetCode");
    driver_keys(app, "N");
    driver_await(app, "Generation\n1\n");
    driver_keys(app, "L Shift+N");
    assert_shows("(0, 1) is alive and has 1, not 2 or 3, so it dies.");
    driver_keys(app, "End");
    assert_shows("3 cells are wrong");
    driver_click_text(app, "Next method");
    driver_keys(app, "N");
    assert_shows("Copy the whole board.");
    driver_keys(app, "PageDown Shift+N");
    assert_shows("a[0][1] dies. Write -1");
    driver_keys(app, "Up Right Right Left");
    assert_shows("Copy the whole board.");
    driver_quit(app);
}

TEST(a_large_figure_is_a_click_away_and_its_blank_steps_can_be_skipped) {
    App *app = driver_start("rotate", NULL);
    driver_paste(app, "# 12\n\n\n\n\n\n\n\n\n\n\n   @\n\n");
    driver_keys(app, "L");
    assert_shows("16 steps");
    driver_click_text(app, "My grid");
    assert_shows("144 steps");
    driver_keys(app, "Shift+N");
    assert_shows("Copy a[10][3] to b[1][8]");
    driver_quit(app);
}

TEST(every_method_fits_the_smallest_window_in_both_languages) {
    FOR_EACH_MODE {
        for (int32_t language = 1; language <= 2; language++) {
            App *app = driver_start((*mode)->name, NULL);
            app_set_setting(app, "language", language);
            preferences_apply(&driver_shell(app)->preferences);
            driver_resize(app, 800, 560);
            driver_keys(app, "L");
            for (size_t method = 0; method < player_of(app)->subject->method_count; method++) {
                assert_int_equal(player_of(app)->method, method);
                const char *const moves[] = {"N", "N", "Shift+N", "End", "B", "PageDown"};
                for (size_t i = 0; i < COUNT_OF(moves); i++) {
                    driver_keys(app, moves[i]);
                    assert_string_equal(driver_shortened(), "");
                }
            }
            driver_quit(app);
        }
    }
}

TEST_MAIN(cmocka_unit_test(a_first_screen_opens_its_lesson_on_a_small_example_and_comes_back_unchanged),
          cmocka_unit_test(the_mines_lesson_skips_offsets_off_the_users_field_and_plays_no_move),
          cmocka_unit_test(the_mines_lesson_gives_away_no_game_in_progress),
          cmocka_unit_test(the_life_lesson_starts_from_the_input_and_leads_from_the_mistake_to_the_methods),
          cmocka_unit_test(a_large_figure_is_a_click_away_and_its_blank_steps_can_be_skipped),
          cmocka_unit_test(every_method_fits_the_smallest_window_in_both_languages))
