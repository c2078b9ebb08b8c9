#include "core/life/rule/hensel.h"
#include "core/life/rule/rule.h"
#include "support/test.h"

static Rule parsed(const char *text) {
    Rule rule = {0};
    Error error;
    assert_done(rule_parse(span_of(text), &rule, &error), &error);
    return rule;
}

static const char *written(Rule rule) {
    Buffer text = {0};
    rule_write(&rule, &text);
    return test_keep(&text).data;
}

/* The right-hand sides are what Golly 3.3 writes, where it reads the left. */
TEST(every_spelling_is_written_one_way) {
    static const char *const CASES[][2] = {
        {"b3s23", "B3/S23"},
        {"S23/B3", "B3/S23"},
        {"B3/23", "B3/S23"},
        {"3/S23", "B3/S23"},
        {"23/B3", "B3/S23"},
        {"23/3", "B3/S23"},
        {" B3_S32 ", "B3/S23"},
        {"life", "B3/S23"},
        {"LifeHistory:T8", "LifeHistory:T8,8"},
        {"b36/s23super", "B36/S23Super"},
        {"w30", "W30"},
        {"B2/S/C3", "/2/3"},
        {"g4b2s345", "345/2/4"},
        {"B2S345G4", "345/2/4"},
        {"B2/S345/4", "345/2/4"},
        {"B2/S34H/C5", "34/2/5H"},
        {"12/1/256v", "12/1/256V"},
        {"B2ce3/S2-a/C4", "2-a/2ce3/4"},
        {"MAPAAD//w/3", "MAPAAD//w/3"},
        {"r5,c2,m1,s34..58,b34..45,nm", "R5,C0,M1,S34..58,B34..45,NM"},
        {"5,34,45,34,58", "R5,C0,M1,S34..58,B34..45,NM"},
        {"R5, C2, S33-57, B34-45", "R5,C0,M0,S33..57,B34..45,NM"},
        {"R2,C3,S,B3,4,7,NN", "R2,C3,S,B3-4,7,NN"},
        {"R9,C0,M0,S1..2,B1..2,NC:T5,40", "R9,C0,M0,S1..2,B1..2,NC:T18,40"},
        {"/2", "B2/S"},
        {"B2", "B2/S"},
        {"b2s3v", "B2/S3V"},
        {"34/2H", "B2/S34H"},
        {"B2ceaik/S2cekain3ceaiknjq4ceaiknj", "B2-n/S23-ry4aceijkn"},
        {"B2cek/S2ceka3cekai3n4cekainyq", "B2cek/S2-in3-jqry4-jrtwz"},
        {"B02-A/S18", "B02-a/S18"},
        {"MAPAAD//w==", "MAPAAD//w"},
        {"MAPFgFoF2gXgH5oF4B+gH4A6A", "MAPFgFoF2gXgH5oF4B+gH4A6A"},
        {"B3/S23:k10,10", "B3/S23:K10,10*"},
        {"B3/S23:K10*+3,10", "B3/S23:K10*+1,10"},
        {"B3/S23:K9*+1,10", "B3/S23:K9*,10"},
        {"B3/S23:T10-13,10", "B3/S23:T10-3,10"},
        {"B3/S23:T0,0", "B3/S23"},
        {"B3/S23:P0,7", "B3/S23:P0,7"},
        {"B3/S23:S9", "B3/S23:S9"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(written(parsed(CASES[i][0])), CASES[i][1]);
    }
}

TEST(a_wrong_rule_is_told_why) {
    static const char *const CASES[][2] = {
        {"WireWorld", "the rule WireWorld is not supported"},
        {"Banks-I:T8,8", "the rule Banks-I is not supported"},
        {"W23", "an even number"},
        {"/2/257", "from 2 to 256 states"},
        {"/02/3", "B0"},
        {"/2/3History", "History and Super go with"},
        {"R501,C0,M0,S1..2,B1..2,NM", "from 1 to 500"},
        {"R1,C0,M0,S1..10,B1..2,NM", "only 9"},
        {"R2,C0,M0,S4..2,B1..2,NM", "backwards"},
        {"R2,C2,S2,B3,N+", "NM, NN or NC"},
        {"R2,C2,B3", "a form such as"},
        {"", "empty"},
        {"3", "both its lists"},
        {"B9/S23", "only 8"},
        {"B5/SV", "only 4"},
        {"B2z/S", "only the letters aceikn"},
        {"B8a/S", "no letters"},
        {"B2a/SH", "H or V"},
        {"B3/S2x", "found 'x'"},
        {"MAPAAA", "expected 86, 22 or 6"},
        {"MAPAAA?AA", "base64"},
        {"B3/S23:Q5", "after the colon"},
        {"B3/S23:T5,x", "a width and a height"},
        {"B3/S23:T40000,40000", "2^30"},
        {"B3/S23:T0,99999999999999999999", "2^30"},
        {"B3/S23:K0,5", "infinite side"},
        {"B3/S23:T5+1,5+1", "only one side"},
        {"B3/S23:K6+1,6*", "twisted side"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Rule rule;
        Error error;
        assert_false(rule_parse(span_of(CASES[i][0]), &rule, &error));
        assert_contains(test_say(&error.message), CASES[i][1]);
    }
}

TEST(the_letters_part_all_arrangements) {
    for (uint32_t cells = 0; cells < RULE_ARRANGEMENTS; cells++) {
        const int32_t count = __builtin_popcount(cells);
        if (!(cells & RULE_CENTRE) && count > 0 && count < 8) {
            const char letter = hensel_letter_of(cells);
            assert_true(letter != 0);
            const Rule only = parsed(test_printf("B%d%c/S", count, letter));
            const Rule others = parsed(test_printf("B%d-%c/S", count, letter));
            assert_true(rule_table_get(&only.table, cells));
            assert_false(rule_table_get(&others.table, cells));
        }
    }
}

TEST(a_map_spells_the_same_table) {
    static const char *const RULES[] = {"B3/S23", "B2/S34H", "B13/S024V", "B2-a/S12"};
    for (size_t i = 0; i < COUNT_OF(RULES); i++) {
        Rule rule = parsed(RULES[i]);
        rule.is_map = true;
        const Rule back = parsed(written(rule));
        assert_true(rule_equals(&rule, &back));
    }
    Rule conway = rule_conway();
    conway.is_map = true;
    assert_contains(written(conway), "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDog");
}

TEST(under_b0_empty_space_stays_empty) {
    const Rule flashing = parsed("B013/S2");
    const Rule inverse = parsed("B0123478/S01234678");
    const Rule conway = rule_conway();
    assert_true(rule_alternates(&flashing));
    assert_false(rule_alternates(&inverse));
    for (int64_t generation = 0; generation < 2; generation++) {
        const RuleTable table = rule_table_at(&flashing, generation);
        const RuleTable holes = rule_table_at(&inverse, generation);
        assert_false(rule_table_get(&table, 0));
        assert_true(rule_table_equals(&holes, &conway.table));
    }
}

TEST_MAIN(cmocka_unit_test(every_spelling_is_written_one_way), cmocka_unit_test(a_wrong_rule_is_told_why),
          cmocka_unit_test(the_letters_part_all_arrangements), cmocka_unit_test(a_map_spells_the_same_table),
          cmocka_unit_test(under_b0_empty_space_stays_empty))
