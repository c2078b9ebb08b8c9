#include "core/life/rule/built_in.h"
#include "core/life/rule/marks.h"
#include "core/life/rule/named_rules.h"
#include "core/life/rule/rule_loader.h"
#include "support/test.h"

#define HEAD "@RULE T\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n"

static Error error;
static RuleCache cache;

static bool try_loading(const char *name, const char *own, Rule *rule) {
    return rule_load(&(RuleLoader){.cache = &cache, .user_folder = "rules"}, span_of(name), span_of(own),
                     rule, &error);
}

static Rule load(const char *name, const char *own) {
    Rule rule;
    assert_done(try_loading(name, own, &rule), &error);
    return rule;
}

/* Nine digits in reading order. */
static uint8_t next_of(const Rule *rule, const char *digits) {
    uint8_t cells[9];
    for (size_t i = 0; i < 9; i++) {
        cells[i] = (uint8_t)(digits[i] - '0');
    }
    return decision_tree_next(&rule->file->tree, &cells[4], 3);
}

TEST(wireworld_follows_its_definition_in_every_neighbourhood) {
    const Rule rule = load("wireworld", "");
    assert_non_null(built_in_of(&rule));
    for (uint32_t all = 0; all < 1 << 18; all++) {
        char digits[9];
        int32_t heads = 0;
        for (size_t i = 0; i < 9; i++) {
            digits[i] = (char)('0' + (all >> 2 * i & 3));
            heads += digits[i] == '1';
        }
        assert_int_equal(next_of(&rule, digits),
                         ((uint8_t[]){0, 2, 3, heads == 1 || heads == 2 ? 1 : 3})[digits[4] - '0']);
    }
}

TEST(the_ant_turns_right_on_white_and_left_on_black) {
    const Rule rule = load("Langton's ant", "");
    assert_int_equal(next_of(&rule, "000020000"), 1);
    assert_int_equal(next_of(&rule, "000200000"), 3);
    assert_int_equal(next_of(&rule, "000060000"), 0);
    assert_int_equal(next_of(&rule, "000016000"), 9);
    assert_int_equal(next_of(&rule, "000206000"), 0);
}

TEST(a_tree_asks_north_west_east_south_and_then_the_centre) {
    const Rule rule = load("T", "@RULE T\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=8\n1 0 0\n1 1 1\n2 "
                                "0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 5\n5 6 6\n");
    assert_int_equal(next_of(&rule, "000100000"), 1);
    assert_int_equal(next_of(&rule, "111011111"), 0);
    assert_int_equal(rule.neighbourhood, NEIGHBOURHOOD_VON_NEUMANN);
}

TEST(colours_and_names_are_read_wherever_they_stand) {
    const Rule rule = load("T", "@RULE T\n@NAMES\n1 live one # why\n9 none\n@COLORS\n0 0 255 255 0 0 blue to "
                                "red\n0 1 2 3 dark\n7 1 1 1\n"
                                "@TABLE\nn_states:4\nneighborhood:Moore\nsymmetries:none\n@ICONS\nXPM\n");
    const uint32_t colors[] = {0xFF010203, 0xFF0000FF, 0xFF7F0080, 0xFFFF0000};
    assert_memory_equal(rule.file->colors, colors, sizeof colors);
    assert_true(span_equals(rule.file->names[1], "live one"));
}

TEST(a_broken_table_names_its_rule_and_its_line) {
    static const char *const CASES[][2] = {
        {HEAD "1,0,0,0,0,3", "rule T, line 6: found \"3\""},
        {HEAD "\n1,0,0,0,2", "line 7: found \"1,0,0,0,2\"; expected a transition of 6"},
        {HEAD "var a={1,2}\n1,0,0,0,0,a", "the output a"},
        {HEAD "symmetries:rotate8\n100002", "rotate8"},
        {"@RULE T\n@TABLE\nneighborhood:Margolus", "Margolus"},
        {"@RULE T\n@TABLE\n100002", "n_states"},
        {"@RULE T\n@COLORS\n", "no @TABLE or @TREE"},
        {"@RULE T\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=2\n1 0 1\n5 0 0", "line 7"},
        {"@RULE T\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=1\n1 0 1", "root last"},
        {"@RULE T\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=999999999", "2^24"},
        {"@RULE Other\n", "put T.rule beside the pattern, or in rules"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(try_loading("T", CASES[i][0], &(Rule){0}));
        assert_contains(test_say(&error.message), CASES[i][1]);
    }
}

static Buffer table_of_all_states(void) {
    Buffer text = {0};
    buffer_add_text(&text, "@RULE T\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:none\nvar a={0");
    for (int32_t state = 1; state < MOST_STATES; state++) {
        buffer_printf(&text, ",%d", state);
    }
    buffer_add_text(&text,
                    "}\nvar b={a}\nvar c={a}\nvar d={a}\nvar e={a}\nvar f={a}\nvar g={a}\nvar h={a}\n");
    return text;
}

TEST(a_small_table_that_would_be_huge_is_refused) {
    Buffer text = table_of_all_states();
    buffer_add_text(&text, "a,b,c,d,e,a,b,c,d,e\n");
    assert_false(try_loading("T", test_keep(&text).data, &(Rule){0}));
    assert_contains(test_say(&error.message), "2^20 transitions");
    /* The tree would have to remember four cells until it has seen the ones opposite. */
    text = table_of_all_states();
    buffer_add_text(&text,
                    "1,a,b,c,d,a,e,f,g,2\n1,a,b,c,d,e,b,f,g,3\n1,a,b,c,d,e,f,c,g,4\n1,a,b,c,d,e,f,g,d,5\n");
    assert_false(try_loading("T", test_keep(&text).data, &(Rule){0}));
    assert_contains(test_say(&error.message), "past the limit");
}

TEST(every_named_rule_loads_as_it_is_listed) {
    for (const NamedRule *named = NAMED_RULES; named < NAMED_RULES + NAMED_RULE_COUNT; named++) {
        const Rule rule = load(named->name, "");
        Buffer spelling = {0};
        assert_ptr_equal(named_rule_find(&rule, &spelling), named);
        assert_int_equal(rule.family, named->family);
        buffer_free(&spelling);
    }
}

TEST(super_inherits_colours_and_burns_labels) {
    static const struct {
        uint8_t state;
        bool lives;
        uint32_t around;
        uint8_t next;
    } CASES[] = {
        {0, true, 1 << 9, 9},
        {0, true, 1 << 9 | 1 << 11, 1},
        {0, true, 1 << 7 | 1 << 11, 11},
        {0, true, 1 << 3 | 1 << 15, 15},
        {0, true, 1 << 15 | 1 << 17, 13},
        {0, true, 1 << 7, 13},
        {0, true, 1 << 3, 1},
        {8, true, 1 << 1, 7},
        {9, false, 0, 10},
        {15, false, 0, 0},
        {9, true, 1 << 6, 10},
        {8, true, 1 << 6, 0},
        {14, false, 0, 0},
        {16, false, 1 << 1, 14},
        {16, false, 1 << 2, 16},
        {18, false, 1 << 22, 22},
        {24, false, 1 << 18, 18},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(marks_next(CASES[i].state, CASES[i].lives, CASES[i].around), CASES[i].next);
    }
}

TEST_MAIN(cmocka_unit_test(wireworld_follows_its_definition_in_every_neighbourhood),
          cmocka_unit_test(the_ant_turns_right_on_white_and_left_on_black),
          cmocka_unit_test(a_tree_asks_north_west_east_south_and_then_the_centre),
          cmocka_unit_test(colours_and_names_are_read_wherever_they_stand),
          cmocka_unit_test(a_broken_table_names_its_rule_and_its_line),
          cmocka_unit_test(a_small_table_that_would_be_huge_is_refused),
          cmocka_unit_test(every_named_rule_loads_as_it_is_listed),
          cmocka_unit_test(super_inherits_colours_and_burns_labels))
