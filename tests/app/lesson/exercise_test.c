#include "app/driver.h"

#define AGREES "Matches the expected output"
#define DIFFERS "Not the expected output"

#define FIELDS "2 3\n*..\n...\n1 2\n.*\n0 0\n"
#define HINTS "Field #1:\n*10\n110\n\nField #2:\n1*\n"
#define BLINKER "[[0,1,0],[0,1,0],[0,1,0]]\n"
#define STEPPED "[[0,0,0],[1,1,1],[0,0,0]]\n"
#define HOOK "$ 3\n@@\n @\n\n"
#define TURNED "   \n $ \n $$\n"

typedef struct Exercise {
    const char *mode;
    const char *source;
    const char *input;
    const char *answer;
    const char *wrong_answer;
    const char *difference;
    const char *stored; /* by a release without cards, after a step or a half turn */
} Exercise;

static const Exercise EXERCISES[] = {
    {"mines", "UVa 10189", FIELDS, HINTS, "Field #1:\n*10\n120\nField #2:\n1*\n",
     "At (1, 1) the answer has 1, but 2 is expected.",
     "Gridplay mines work 1\nshowing game\nGridplay mines game 1\nboard 3x2x1 given\nclock 0\nidle-clicks 0\n"
     "help known-board\nstart 1 2\n*..\n...\nend\nchosen 0\n" FIELDS},
    {"life", "LeetCode 289", BLINKER, STEPPED, "[[0,0,0],[1,1,0],[0,0,0]]",
     "At (1, 2) the answer has 1, but 0 is expected.",
     "Gridplay Life 1\nformat matrix\nmatrix 3 3 line\nwork own\n[M2] (Gridplay)\n#R "
     "B3/S23:P3,3\n$$$$$$*$*$\n"
     "4 0 0 1 0\n*$\n4 3 0 0 0\n5 0 2 0 4\n[M2] (Gridplay)\n#R B3/S23:P3,3\n#G 1\n$$$$$$$.......*$\n"
     "4 0 0 0 1\n$$$$$$$**$\n4 0 0 3 0\n5 2 4 0 0\nend\n"},
    {"rotate", "PTA L1-054", HOOK, TURNED, "\n $\n$$$\n",
     "At (2, 0) the answer has nothing, but $ is expected.",
     "gridplay figure 1\nformat fu one-line\nspelling 36 32\narray rows-msb ram\nturns half\n"
     "cells bitmap 3 3\nc0\n40\n00\n"},
};
#define FOR_EACH_EXERCISE for (const Exercise *it = EXERCISES; it < EXERCISES + COUNT_OF(EXERCISES); it++)

static App *start_with(const char *text) {
    App *app = driver_start(NULL, NULL);
    driver_paste(app, text);
    driver_await(app, "Copy answer");
    return app;
}

static App *start_on_sample(const char *input, const char *output) {
    return start_with(test_printf("Sample Input\n%sSample Output\n%s", input, output));
}

static const char *copied_answer(App *app) {
    driver_click_text(app, "Copy answer");
    return driver_clipboard();
}

static void assert_has_no_verdict(void) {
    assert_null(strstr(driver_screen(), "expected output"));
}

TEST(a_pasted_exercise_gets_a_card_that_copies_its_answer) {
    FOR_EACH_EXERCISE {
        App *app = start_with(test_printf("输入样例 1：\n%s", it->input));
        assert_string_equal(driver_document(app)->mode->name, it->mode);
        assert_shows(it->source);
        assert_string_equal(copied_answer(app), it->answer);
        assert_has_no_verdict();
        driver_click_text(app, "Lesson");
        assert_shows("Press N");
        driver_quit(app);
    }
}

TEST(other_work_has_no_card) {
    const char *const others[] = {"3x1x1\n01H\n", "x = 3, y = 1\n3o!", "@@\n@ \n"};
    App *app = driver_start(NULL, NULL);
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        driver_keys(app, test_printf("%zu", i + 1));
        assert_null(strstr(driver_screen(), "Copy answer"));
        driver_paste(app, others[i]);
        assert_ptr_equal(driver_document(app)->mode, MODES[i]);
        assert_null(strstr(driver_screen(), "Copy answer"));
    }
    driver_quit(app);
}

TEST(the_card_says_whether_the_expected_output_agrees_and_still_does_after_a_restart) {
    FOR_EACH_EXERCISE {
        for (int agrees = 0; agrees < 2; agrees++) {
            App *app = start_on_sample(it->input, agrees ? it->answer : it->wrong_answer);
            driver_await(app, agrees ? AGREES : it->difference);
            driver_quit(app);
            app = driver_restart(it->mode, NULL);
            driver_await(app, agrees ? AGREES : it->difference);
            assert_string_equal(copied_answer(app), it->answer);
            driver_quit(app);
        }
    }
}

TEST(a_life_board_is_compared_row_by_row_in_any_form) {
    const char *const forms[][2] = {{"1 1\n1 0\n", "1 1\n0 1\n"},
                                    {"1;1\n1;0\n", "1;1\n0;1\n"},
                                    {"[1 1; 1 0]\n", "[1 1; 0 1]\n"},
                                    {"((1, 1), (1, 0))\n", "((1, 1), (0, 1))\n"}};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        App *app = driver_start("life", NULL);
        driver_paste(app, test_printf("Input\n%sOutput\n%s", forms[i][0], forms[i][1]));
        driver_await(app, "At (1, 0) the answer has 1, but 0 is expected.");
        driver_quit(app);
    }
}

static int count_pixels(App *app, ColorRole role) {
    int count = 0;
    for (int y = 60; y < 400; y++) {
        for (int x = 560; x < 800; x++) {
            count += driver_pixel(app, (Point){x, y}) == ui_color(&app->ui, role);
        }
    }
    return count;
}

TEST(the_cell_that_differs_is_ringed_only_on_its_own_field) {
    App *app = start_on_sample(FIELDS, "Field #1:\n*10\n110\n\nField #2:\n2*\n");
    driver_resize(app, 800, 560);
    driver_click_text(app, "Show the numbers");
    assert_shows("In case 2. At (0, 0)");
    const int words_alone = count_pixels(app, COLOR_BAD);
    driver_run(app, "mines.next-board");
    assert_null(strstr(driver_screen(), "In case"));
    assert_true(count_pixels(app, COLOR_BAD) > words_alone + 100);
    driver_quit(app);
}

TEST(an_exercise_stored_before_there_were_cards_gets_one) {
    FOR_EACH_EXERCISE {
        App *app = driver_start_on_stored(it->mode, it->stored);
        driver_await(app, it->source);
        assert_string_equal(copied_answer(app), it->answer);
        assert_has_no_verdict();
        driver_quit(app);
    }
}

TEST(the_more_menu_has_a_sample_of_each_exercise) {
    const char *const commands[] = {"mines hints", "life run", "rotate fu"};
    for (size_t i = 0; i < COUNT_OF(EXERCISES); i++) {
        App *app = driver_start(EXERCISES[(i + 1) % COUNT_OF(EXERCISES)].mode, NULL);
        driver_click_widget(app, ui_id("more"));
        driver_click_text(app, "Sample exercises…");
        driver_click_widget(app, ui_id_at(ui_id("samples.open"), i));
        driver_await(app, AGREES);
        assert_shows(EXERCISES[i].source);
        assert_string_equal(copied_answer(app),
                            test_cli(commands[i], MODES[i]->exercise->sample).output.data);
        driver_quit(app);
    }
}

TEST(a_field_opens_covered_and_its_answer_keeps_the_edits_of_every_field) {
    App *app = start_on_sample(FIELDS, HINTS);
    assert_null(strstr(driver_screen(), "\nAnswer\n"));
    driver_click_cell(app, 2, 1, MOUSE_LEFT);
    assert_string_equal(copied_answer(app), HINTS);
    driver_click_text(app, "Show the numbers");
    assert_shows("\nAnswer\n");
    driver_click_cell(app, 2, 1, MOUSE_LEFT);
    assert_shows(DIFFERS);
    driver_run(app, "mines.next-board");
    driver_click_cell(app, 0, 0, MOUSE_LEFT);
    const char *edited = "Field #1:\n*21\n12*\n\nField #2:\n**\n";
    assert_string_equal(copied_answer(app), edited);
    driver_quit(app);
    app = driver_restart("mines", NULL);
    assert_string_equal(copied_answer(app), edited);
    assert_shows(DIFFERS);
    driver_quit(app);
}

TEST(the_life_answer_ignores_steps_and_follows_edits_to_the_input) {
    App *app = start_on_sample(BLINKER, STEPPED);
    driver_keys(app, "N N N N");
    driver_await(app, "Generation\n4\n");
    assert_string_equal(copied_answer(app), STEPPED);
    assert_shows(AGREES);
    driver_run(app, "life.reset");
    driver_await(app, "Generation\n0\n");
    driver_click_cell(app, 0, 0, MOUSE_LEFT);
    driver_await(app, DIFFERS);
    const char *edited = test_cli("life run", driver_copied(app)).output.data;
    assert_string_not_equal(edited, STEPPED);
    driver_keys(app, "N N");
    assert_string_equal(copied_answer(app), edited);
    driver_keys(app, "Ctrl+Z Ctrl+Z");
    driver_await(app, AGREES);
    driver_click_text(app, "Clear");
    driver_await(app, "Population\n0\n");
    assert_string_equal(copied_answer(app), "[[0,0,0],[0,0,0],[0,0,0]]\n");
    driver_quit(app);
}

TEST(the_upside_down_answer_ignores_turns_and_follows_edits) {
    App *app = start_on_sample(HOOK, TURNED);
    const char *const turns[] = {"U", "R", "H", "H Shift+R"};
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        driver_keys(app, turns[i]);
        assert_string_equal(copied_answer(app), TURNED);
        assert_shows(AGREES);
    }
    driver_click_cell(app, 0, 0, MOUSE_LEFT);
    assert_string_equal(copied_answer(app), "$  \n $ \n $$\n");
    assert_shows("At (0, 0) the answer has $, but nothing is expected.");
    driver_click_cell(app, 1, 0, MOUSE_LEFT);
    assert_string_equal(copied_answer(app), "bu yong dao le\n$$ \n $ \n $$\n");
    assert_shows("A line of the answer is bu yong dao le");
    driver_quit(app);
}

TEST(a_square_figure_can_be_made_an_exercise) {
    App *app = driver_start("rotate", NULL);
    driver_paste(app, "@@\n@ \n");
    driver_keys(app, "R");
    driver_click_widget(app, ui_id("more"));
    driver_click_text(app, "Make this figure an exercise");
    assert_string_equal(copied_answer(app), "@ \n@@\n");
    driver_keys(app, "Ctrl+Z");
    assert_null(strstr(driver_screen(), "Copy answer"));
    driver_quit(app);
}

TEST_MAIN(cmocka_unit_test(a_pasted_exercise_gets_a_card_that_copies_its_answer),
          cmocka_unit_test(other_work_has_no_card),
          cmocka_unit_test(the_card_says_whether_the_expected_output_agrees_and_still_does_after_a_restart),
          cmocka_unit_test(a_life_board_is_compared_row_by_row_in_any_form),
          cmocka_unit_test(the_cell_that_differs_is_ringed_only_on_its_own_field),
          cmocka_unit_test(an_exercise_stored_before_there_were_cards_gets_one),
          cmocka_unit_test(the_more_menu_has_a_sample_of_each_exercise),
          cmocka_unit_test(a_field_opens_covered_and_its_answer_keeps_the_edits_of_every_field),
          cmocka_unit_test(the_life_answer_ignores_steps_and_follows_edits_to_the_input),
          cmocka_unit_test(the_upside_down_answer_ignores_turns_and_follows_edits),
          cmocka_unit_test(a_square_figure_can_be_made_an_exercise))
