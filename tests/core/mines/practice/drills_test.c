#include "core/mines/practice/drills.h"
#include "core/mines/solver/explain/hint.h"
#include "support/mine_games.h"

static Error error;

TEST(each_set_has_its_own_pattern_and_lines_run_both_ways) {
    static const char *const titles[] = {"1-1", "1-2", "1-2-1", "1-2-2-1", "", "Counting"};
    Random random = random_seeded(6);
    for (DrillSet set = 0; set < DRILL_MISTAKES; set++) {
        Drills drills = {0};
        int upright = 0;
        assert_done(drills_generate(&drills, set, &random, NULL, &error), &error);
        assert_int_equal(drills.count, DRILLS_IN_ROUND);
        for (const Drill *drill = drills.items; drill < drills.items + drills.count; drill++) {
            MineHint hint;
            assert_done(mine_hint_next(&drill->position, &drill->analysis, NULL, &hint, &error), &error);
            assert_int_equal(hint.kind, MINE_HINT_SAFE);
            const MineStep *step = mine_hint_hardest_step(&hint);
            assert_contains(test_say(&step->title), titles[set]);
            assert_int_equal(step->kind == MINE_STEP_THREE_NUMBERS, set == DRILL_THREE_NUMBERS);
            upright += set < DRILL_THREE_NUMBERS && step->numbers.items[0].x == step->numbers.items[1].x;
            mine_hint_free(&hint);
        }
        assert_true(set >= DRILL_THREE_NUMBERS || (upright > 0 && upright < DRILLS_IN_ROUND));
        drills_free(&drills);
    }
}

TEST(a_mistake_is_the_position_before_a_needless_guess_without_its_doubtful_flags) {
    Random random = random_seeded(1);
    Drills drills = {0};
    MineGame game = test_game("..*..*...");
    test_play(&game, "o00 o03 f02 f08 o05");
    assert_done(drills_add_mistakes(&drills, &game, &random, NULL, &error), &error);
    assert_int_equal(drills.count, 1);
    assert_contains("01F1HHHHH HHHHH1F10", test_view(&drills.items[0].position));
    drills_free(&drills);
    mine_game_free(&game);
}

TEST(the_weakest_set_comes_first_and_old_answers_fade) {
    Skills skills = {0};
    DrillSet order[DRILL_SET_COUNT];
    for (int i = 0; i < 400; i++) {
        skill_add(&skills.of[DRILL_ONE_ONE], i >= 100, 1000);
        skill_add(&skills.of[DRILL_ONE_TWO], true, 4000);
        skill_add(&skills.of[DRILL_MINE_COUNT], i % 2, 2000);
    }
    skills_rank(&skills, order);
    assert_int_equal(order[0], DRILL_MINE_COUNT);
    assert_int_equal(order[DRILL_SET_COUNT - 2], DRILL_ONE_TWO);
    assert_int_equal(order[DRILL_SET_COUNT - 1], DRILL_ONE_ONE);
    assert_float_equal(skill_seconds(skills.of[DRILL_ONE_TWO]), 4, 1e-6);
}

TEST_MAIN(cmocka_unit_test(each_set_has_its_own_pattern_and_lines_run_both_ways),
          cmocka_unit_test(a_mistake_is_the_position_before_a_needless_guess_without_its_doubtful_flags),
          cmocka_unit_test(the_weakest_set_comes_first_and_old_answers_fade))
