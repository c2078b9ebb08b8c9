#include "support/test.h"

static const char GLIDER[] = "bo$2bo$3o!";

static const char *output_of(const char *arguments, const char *input) {
    const TestRun run = test_cli(arguments, input);
    assert_string_equal(run.errors, "");
    assert_int_equal(run.status, 0);
    return run.output.data;
}

TEST(a_matrix_comes_back_in_its_layout_with_any_edges) {
    assert_string_equal(output_of("life run", "board = [[0,1,0],[0,0,1],[1,1,1],[0,0,0]]"),
                        "[[0,0,0],[1,0,1],[0,1,1],[0,1,0]]\n");
    assert_string_equal(output_of("life run", "[[1,1],\n[1,0]]"), "[\n[1,1],\n[1,1]\n]\n");
    assert_string_equal(output_of("life run --edges infinite", "[[1,1,1]]"), "[[0,1,0],[0,1,0],[0,1,0]]\n");
    assert_string_equal(test_cli("life run --edges wrap", "[[1,1,0,1],[0,0,0,0],[0,0,0,0]]").output.data,
                        "[[1,0,0,0],[1,0,0,0],[1,0,0,0]]\n");
    assert_string_equal(test_cli("life run --rule B1/S", "[[1,0]]").output.data, "[[0,1]]\n");
    assert_string_equal(output_of("life run --edges wrap", "[]"), "[]\n");
    assert_string_equal(output_of("life run", "[[],[]]"), "[[],[]]\n");
}

TEST(json_keeps_its_keys) {
    assert_string_equal(output_of("life run -g 2^40 --json", GLIDER),
                        "{\"generation\": 1099511627776, \"population\": 5, \"box\": "
                        "[274877906944,274877906944,3,3], \"rule\": \"B3/S23\"}\n");
    assert_contains(output_of("life run --json", "o!"), "\"box\": null");
    assert_string_equal(output_of("life identify --json", GLIDER),
                        "{\"kind\": \"spaceship\", \"period\": 4, \"dx\": 1, \"dy\": 1, \"from\": 0, "
                        "\"apgcode\": \"xq4_153\"}\n");
}

TEST(identify_speaks_plainly) {
    assert_string_equal(output_of("life identify", GLIDER),
                        "Glider: spaceship, period 4, c/4 diagonal\nxq4_153\n");
    assert_string_equal(output_of("life identify", "2o$o!"), "Block from generation 1: still life\nxs4_33\n");
    assert_string_equal(output_of("life identify", "6bo$2o$bo3b3o!"), "Dies at generation 130\n");
    assert_string_equal(output_of("life identify -g 50", "b2o$2o$bo!"),
                        "Does not repeat within 50 generations\n");
    assert_contains(output_of("life identify --rule B2/S", "b2o$o2bo!"),
                    "Spaceship, period 1, c orthogonal\n");
}

TEST(a_census_counts_by_apgcode_and_speaks_in_names) {
    assert_string_equal(output_of("life census --json", "3o$obo$obo!"),
                        "{\"settled\": true, \"generation\": 173, \"objects\": "
                        "{\"xs4_33\": 6, \"xp2_7\": 5, \"xs8_6996\": 2}}\n");
    assert_string_equal(output_of("life census --json -g 100", "3o$obo$obo!"), "{\"settled\": false}\n");
    assert_string_equal(output_of("life census", GLIDER),
                        "Settled: 1 glider\n      1  glider                          xq4_153\n");
}

TEST(a_census_counts_live_cells_under_marks_and_refuses_more_states) {
    assert_contains(output_of("life census --history", "x = 5, y = 2, rule = LifeHistory\nAC.2B$2A.2D!"),
                    "Settled: 1 block\n");
    assert_contains(output_of("life search --rule LifeHistory --seed 1 --soups 30", ""), " 28  pulsar ");
    assert_contains(test_cli("life census --history", "x = 1, y = 1, rule = LifeHistory\nF!").errors,
                    "walls");
    assert_contains(test_cli("life census --rule /2/3", GLIDER).errors, "needs a two-state rule");
    assert_contains(test_cli("life search --rule /2/3", "").errors, "needs a two-state rule");
    assert_contains(test_cli("life search --rule WireWorld", "").errors, "needs a two-state rule");
}

TEST(a_search_names_the_soup_that_made_each_find) {
    assert_contains(output_of("life search --soups 30 --seed 1", ""), "          1         28  pulsar ");
    const char *soup = output_of("life search --seed 1 --show 28", "");
    assert_contains(output_of("life census", soup), "1  pulsar ");
    assert_contains(
        output_of("life search --soups 2 --seed 1 --symmetry d8 --rule HighLife --json", ""),
        "{\"soups\": 2, \"seed\": 1, \"symmetry\": \"D8_4\", \"rule\": \"B36/S23\", \"objects\": {");
    assert_int_equal(test_cli("life search --symmetry C3", "").status, 2);
    assert_int_equal(test_cli("life search --show 1", "").status, 2);
    assert_contains(test_cli("life search --rule B3/S23:T8,8", "").errors, "too small for a soup");
}

TEST(a_new_rule_replaces_even_an_unknown_one_and_fits_its_grid) {
    assert_contains(output_of("life run -g 0 --rule 23/36", "x = 1, y = 1, rule = HighLife\no!"),
                    "rule = B36/S23");
    assert_contains(output_of("life run -g 0 --rule highlife", "o!"), "rule = B36/S23\n");
    assert_contains(output_of("life run -g 0 --rule 'Day & Night:T8,6'", "o!"), "rule = B3678/S34678:T8,6\n");
    assert_contains(output_of("life run -g 0 --json --rule B3/S23:T4,4", "4o!"), "\"box\": [-2,0,4,1]");
    assert_contains(test_cli("life run -g 0 --rule B3/S23:T4,4", "5o!").errors, "1 cell did not fit");
}

TEST(the_output_name_picks_the_format) {
    const char *path = test_path("glider.cells");
    output_of(test_printf("life run -g 0 -o %s", path), GLIDER);
    assert_string_equal(test_read(path).data, ".O.\n..O\nOOO\n");
    output_of(test_printf("life run -g 0 -o %s", test_path("glider.png")), GLIDER);
    assert_contains(output_of(test_printf("rotate apply none --to matrix %s", test_path("glider.png")), ""),
                    "[1,1,1]");
    const TestRun lossy = test_cli("life run --to cells --rule B36/S23", GLIDER);
    assert_int_equal(lossy.status, 0);
    assert_contains(lossy.errors, "cannot hold the rule B36/S23");
}

TEST(refusals_have_their_exit_codes) {
    static const struct {
        const char *arguments;
        int status;
        const char *words;
    } CASES[] = {
        {"life run -g many", 2, "1e9"},
        {"life run --to jpeg", 2, "rle"},
        {"life run --engine steam", 2, "tiles"},
        {"life run -g 2^63", 1, "2^62"},
        {"life run --rule JvN29", 1, "the rule JvN29 is not supported"},
        {"life run --rule NoSuchTable", 1, "put NoSuchTable.rule beside the pattern"},
        {"life census --rule /2/3", 1, "needs a two-state rule"},
        {"life search --soups 1 --rule Bugs", 1, "needs a two-state rule"},
        {"life run --rules no/such/folder", 1, "no folder"},
        {"life run --rule R2,C0,M0,S1..1,B0..1,NM", 1, "needs a bounded grid"},
        {"life run --rule /2/3 --to cells", 1, "more than two states"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const TestRun run = test_cli(CASES[i].arguments, GLIDER);
        assert_int_equal(run.status, CASES[i].status);
        assert_contains(run.errors, CASES[i].words);
    }
}

TEST(marks_are_kept_only_on_request) {
    static const char BLINKER[] = "x = 3, y = 1, rule = LifeHistory\nACE!";
    assert_contains(output_of("life run", BLINKER), "rule = B3/S23\no$o$o!");
    assert_contains(output_of("life run --history", BLINKER), "rule = LifeHistory\n.A$BCD$.A!");
    assert_contains(output_of("life run --history --json", BLINKER),
                    "\"population\": 3, \"box\": [1,-1,1,3]");
    assert_contains(output_of("life run --history --rule LifeHistory", "3o!"), ".A$BAB$.A!");
    assert_contains(output_of("life census --history --json", BLINKER), "\"xp2_7\": 1");
    assert_contains(output_of("life identify --history --rule LifeHistory", GLIDER), "Glider: spaceship");
    assert_contains(
        output_of("life identify --history -g 200", "x = 0, y = 0, rule = LifeHistory\n.A$2.A$3A9$6.12F!"),
        "ies at generation");
}

static const char *table_giving(int32_t state) {
    return test_printf(
        "@RULE Mine\r\n@TABLE\r\nn_states:5\r\nneighborhood:vonNeumann\r\nsymmetries:none\r\n10000%d\r\n",
        state);
}

TEST(a_table_is_looked_for_in_the_file_then_beside_it_then_in_the_folders) {
    static const char PATTERN[] = "x = 1, y = 1, rule = Mine\nA!\n";
    test_shell(test_printf("mkdir %s %s", test_path("empty"), test_path("given")), "");
    test_file("given/Mine.rule", span_of(table_giving(2)));
    const char *run = test_printf("life run --rules %s --rules %s ", test_path("given"), test_path("empty"));
    const char *plain = test_printf("%s%s", run, test_file("plain.rle", span_of(PATTERN)));
    assert_contains(output_of(plain, ""), "x = 1, y = 1, rule = Mine\nB!\n");
    test_file("Mine.rule", span_of(table_giving(3)));
    assert_contains(output_of(plain, ""), "\nC!\n");
    const char *carrying = test_file("carrying.rle", span_of(test_printf("%s%s", PATTERN, table_giving(4))));
    assert_contains(output_of(test_printf("%s%s", run, carrying), ""), "\nD!\n@RULE Mine\n");
    assert_contains(test_cli(run, "x = 1, y = 1, rule = ../Mine\nA!").errors,
                    "the rule ../Mine is not supported");
}

TEST_MAIN(cmocka_unit_test(marks_are_kept_only_on_request),
          cmocka_unit_test(a_table_is_looked_for_in_the_file_then_beside_it_then_in_the_folders),
          cmocka_unit_test(a_matrix_comes_back_in_its_layout_with_any_edges),
          cmocka_unit_test(json_keeps_its_keys), cmocka_unit_test(identify_speaks_plainly),
          cmocka_unit_test(a_census_counts_by_apgcode_and_speaks_in_names),
          cmocka_unit_test(a_census_counts_live_cells_under_marks_and_refuses_more_states),
          cmocka_unit_test(a_search_names_the_soup_that_made_each_find),
          cmocka_unit_test(a_new_rule_replaces_even_an_unknown_one_and_fits_its_grid),
          cmocka_unit_test(the_output_name_picks_the_format),
          cmocka_unit_test(refusals_have_their_exit_codes))
