#include "core/formats/detect/detect.h"
#include "core/formats/life/pattern.h"
#include "support/test.h"

static PatternContext context;
static RuleCache cache;
static Error error;

static bool try_reading(const char *text, Pattern *pattern) {
    context.warning = (Message){0};
    return pattern_read(&context, format_detect_text(span_of(text)), span_of(text), pattern, &error);
}

static Pattern read_text(const char *text) {
    Pattern pattern = {0};
    if (!try_reading(text, &pattern)) {
        fail_msg("%s: %s", text, test_say(&error.message));
    }
    return pattern;
}

static const char *write_text(const Pattern *pattern, Format format) {
    Buffer out = {0};
    assert_done(pattern_write(&context, format, pattern, &out, &error), &error);
    return test_keep(&out).data;
}

static const char *convert(const char *text, Format format) {
    Pattern pattern = read_text(text);
    const char *written = write_text(&pattern, format);
    pattern_notes_free(&pattern.notes);
    return written;
}

TEST(a_glider_is_read_however_it_is_written) {
    context.drops_marks = true;
    static const char *const TEXTS[] = {
        "bo$2bo$3o!",
        "bob$2bo$3o",
        "\n\n  x=3,y=3\n  bo$2\nbo$3 o!\n\n",
        "X = 3, Y = 3, RULE = B3/S23\nBO$2BO$3O!",
        "x = 0, y = 0, rule = 23/3 bo$2bo$3o5!",
        "Look at this!\nCode: Select all\n[code]x = 3, y = 3, rule = Life\nbo$2bo$3o![/code]",
        "Look: [code]x = 3, y = 3\nbo$2bo$3o![/code]",
        "Code: Select all x = 3, y = 3, rule = B3/S23 bo$2bo$3o!",
        "You wrote:\n> x = 3, y = 3\n> bo$2bo$\n> > 3o!",
        "`x = 3, y = 3, rule = B3/S23 bo$2bo$3o!`",
        "#R 5 5\nx = 3, y = 3\n.A$2.A$\nxyz!",
        "x = 3, y = 3, rule = LifeHistory\nBCD$2BpA$AEC!",
        "```\nx = 3, y = 3, h = 0, rule = B3/S23, color = red\nbo$2bo$3o!\n```",
        "#P 0 0\n.*\n..*\n***",
        ".O\n..O\nOOO",
        "\n!\n. o .\n..*  \nOOO\n\n",
        "#Life 1.05\n#N\n#P 1 0\n*\n.*\n#P\n.\n.\n***\n",
        "#life 1.06\n0 2\n1 0\n\t2  1\n1 2\n2 2\n2 2\n",
        "[M2]\n$.*$..*$***$\n$$$$$$$.*$\n..*$***$\n4 0 2 0 3\n",
        "[M2]\n#R LifeSuper\n1 0 0 2 1\n1 0 0 1 3\n1 1 0 1 0\n2 2 3 0 0\n1 0 0 0 1\n2 0 0 5 0\n3 0 6 0 4",
    };
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_string_equal(convert(TEXTS[i], FORMAT_RLE), "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
    }
    assert_string_equal(convert("xq4_153", FORMAT_CELLS), "OOO\n..O\n.O.\n");
    assert_contains(convert("xs4_1w1x1y01yz1zz2", FORMAT_RLE), "o2bo3bo4bo39bo11$o!");
}

TEST(a_broken_file_names_its_line) {
    static const struct {
        const char *text;
        int64_t line;
        const char *words;
    } CASES[] = {
        {"", 1, "found nothing"},
        {"\nhello there\n", 2, "hello there"},
        {"boo! said the ghost", 1, "expected a Life pattern"},
        {"1. A", 1, "expected a Life pattern"},
        {"AB$.A!", 1, "state 2"},
        {"you!", 1, "expected a Life pattern"},
        {"#MCell 4.20\n#GAME Cyclic CA\n#L A", 0, "Cyclic CA"},
        {"#MCell 4.20\n#RULE /2/3\n#L A?", 3, "'?'"},
        {"x = 1, y = 1, rule = /2/3\nC!", 2, "last state is 2"},
        {"[M2]\n#R /2/3\n1 0 0 0 2\n#R B3/S23\n", 4, "state 2"},
        {"x = 3\n3o!", 1, "header"},
        {"#C\nx = 3, y = 1, rule = JvN29\n3A!", 2, "the rule JvN29 is not supported"},
        {"x = 3, y = 2\n3o$\nhello!", 3, "'h'"},
        {"x = 3, y = 1\nABA!", 2, "state 2"},
        {"x = 1, y = 1\n99999999999999999999999o!", 2, "2^62"},
        {"x = 1, y = 1\n4611686018427387904bo!", 2, "2^62"},
        {"#CXRLE Pos=1\n3o!", 1, "Pos="},
        {"#CXRLE Gen=99999999999999999999\n3o!", 1, "2^62"},
        {"!Name: x\nOO\nO?\n", 3, "'?'"},
        {"#Life 1.05\n#P 1 x\n*", 2, "#P"},
        {"#Life 1.06\n1 2\n3\n", 3, "x and y"},
        {"[M2]\n4 1 1 1 1\n", 2, "not been defined"},
        {"[M2]\n*$\n5 1 0 0 0\n", 3, "expected level 4"},
        {"[M2]\n.........*$\n", 2, "8 by 8"},
        {"xs4_3y", 1, "after y"},
        {"xs4_33_33", 1, "two states"},
        {"[[1,0],\n[1,5]]", 2, "5"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Pattern pattern;
        assert_false(try_reading(CASES[i].text, &pattern));
        assert_contains(test_say(&error.message), CASES[i].words);
        assert_int_equal(error.line, CASES[i].line);
    }
}

TEST(a_bounded_grid_places_a_body_as_golly_does) {
    assert_contains(convert("x = 3, y = 1, rule = B3/S23:T8,8\n3o!", FORMAT_RLE), "Pos=-1,0\n");
    assert_contains(convert("x = 0, y = 0, rule = B3/S23:T8, 6\n3o!", FORMAT_RLE), "Pos=-4,-3\n");
    assert_contains(convert("x = 9, y = 1, rule = B3/S23:T8,6\n9o!", FORMAT_RLE), "\n8o!");
    assert_contains(test_say(&context.warning), "outside the grid");
}

TEST(rle_that_ends_early_opens_with_a_warning) {
    convert("x = 3, y = 3\nbo$2bo$3o", FORMAT_RLE);
    assert_null(context.warning.id);
    convert("x = 3, y = 3\nbo$2bo", FORMAT_RLE);
    assert_contains(test_say(&context.warning), "cut off");
    convert("x = 3, y = 3\nbo$2bo$3", FORMAT_RLE);
    assert_contains(test_say(&context.warning), "cut off");
    assert_int_not_equal(format_detect_text(span_of(">>> x = 3\n")), FORMAT_RLE);
}

TEST(notes_survive_where_the_format_holds_them) {
    const char *source =
        "#N Fu \xe7\xa6\x8f\n#O Anon\n#C One\n#C\n#C   two\nx = 1, y = 1, rule = B3/S23\no!\n";
    const Format formats[] = {FORMAT_RLE, FORMAT_CELLS, FORMAT_LIFE_105, FORMAT_MACROCELL};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        assert_string_equal(convert(convert(source, formats[i]), FORMAT_RLE), source);
    }
    assert_null(strchr(convert("#N a\x1b[2Jb\no$o!", FORMAT_CELLS), '\x1b'));
    assert_contains(convert("x = 1, y = 1\no! Found in\n#C a soup", FORMAT_RLE), "#C Found in\n#C a soup\n");
}

static Tree shape_of(Tree tree) {
    Box box = {0};
    tree_box(context.store, tree, &box);
    return tree_shift(context.store, tree, -box.left, -box.top);
}

static void check_round_trip(const Pattern *pattern, Format format) {
    const char *text = write_text(pattern, format);
    Pattern back = read_text(text);
    /* One column of numbers reads back as a drawing, and none as `[]`. */
    const bool is_narrow = format == FORMAT_NUMBERS && !strchr(text, ' ');
    assert_true(is_narrow || pattern_usual_format(&back.notes, &back.state.rule) == format);
    if (format == FORMAT_CELLS || format == FORMAT_MATRIX || format == FORMAT_NUMBERS) {
        assert_int_equal(shape_of(back.state.tree).root, shape_of(pattern->state.tree).root);
    } else {
        assert_int_equal(back.state.tree.root, pattern->state.tree.root);
        assert_true(format == FORMAT_LIFE_106 || rule_equals(&back.state.rule, &pattern->state.rule));
    }
    if (format == FORMAT_RLE || format == FORMAT_MACROCELL) {
        assert_int_equal(back.state.generation, pattern->state.generation);
    }
    LineScanner lines = {.rest = span_of(text)};
    for (Span line; (format == FORMAT_RLE || format == FORMAT_LIFE_105) && lines_next(&lines, &line);) {
        assert_true(line.size <= (format == FORMAT_RLE ? 70U : 80U) || line.data[0] == '#');
    }
    pattern_notes_free(&back.notes);
}

TEST(random_patterns_survive_every_format) {
    static const char *const RULES[] = {"B3/S23", "B2-a/S12", "B013/S2", "B2/S34H", "MAPAAD//w"};
    Random random = random_seeded(4);
    for (int32_t round = 0; round < 60; round++) {
        BitGrid grid = test_random_grid(
            &random, (int32_t)random_below(&random, 150), (int32_t)random_below(&random, 100),
            round % 7 == 0 ? 0.99 : test_random_fraction(&random) / (1 + round % 3 * 20));
        const int64_t x = (int64_t)random_next(&random) >> (2 + round);
        const int64_t y = (int64_t)random_next(&random) >> (2 + round);
        Pattern pattern = {
            .state = {.tree = tree_from_grid(context.store, &grid, x, y), .generation = llabs(x)}};
        assert_done(rule_parse(span_of(RULES[round % 5]), &pattern.state.rule, &error), &error);
        for (size_t i = 0; PATTERN_FORMATS[i] != FORMAT_PNG; i++) {
            check_round_trip(&pattern, PATTERN_FORMATS[i]);
        }
        bit_grid_free(&grid);
    }
}

TEST(huge_patterns_are_written_quickly_or_refused) {
    const char *sparse =
        "x = 1000000000001, y = 2000000000001, rule = B3/S23\n1000000000000o2000000000000$1000000000000bo!\n";
    assert_string_equal(convert(convert(sparse, FORMAT_MACROCELL), FORMAT_RLE), sparse);
    const Pattern solid = {.state = {tree_solid(context.store, TREE_WORLD, 1), rule_conway(), 0}};
    check_round_trip(&solid, FORMAT_MACROCELL);
    for (size_t i = 0; PATTERN_FORMATS[i] != FORMAT_PNG; i++) {
        Buffer out = {0};
        if (PATTERN_FORMATS[i] != FORMAT_MACROCELL) {
            assert_false(pattern_write(&context, PATTERN_FORMATS[i], &solid, &out, &error));
            assert_contains(test_say(&error.message), "past the limit");
            assert_true(out.size < 100);
        }
        buffer_free(&out);
    }
    BitGrid picture;
    assert_false(pattern_draw(&context, &solid, &picture, &error));
}

TEST(a_format_that_loses_the_rule_warns) {
    convert("x = 1, y = 1, rule = B36/S23\no!", FORMAT_LIFE_105);
    assert_null(context.warning.id);
    convert("[[1]]", FORMAT_MATRIX);
    assert_null(context.warning.id);
    convert("x = 1, y = 1, rule = B36/S23\no!", FORMAT_CELLS);
    assert_contains(test_say(&context.warning), "B36/S23");
}

static bool stop_after_a_while(void *calls) {
    return ++*(int32_t *)calls > 2;
}

TEST(reading_one_long_line_can_be_cancelled) {
    Buffer text = {0};
    for (int32_t i = 0; i < 100000; i++) {
        buffer_add_text(&text, "obo$");
    }
    int32_t calls = 0;
    Pattern pattern;
    context.host = &(Host){.context = &calls, .should_stop = stop_after_a_while};
    assert_false(try_reading(test_keep(&text).data, &pattern));
    assert_int_equal(error.kind, ERROR_CANCELLED);
}

TEST(every_state_survives_rle_and_macrocell) {
    static const char TEXT[] =
        "#CXRLE Pos=-9,-20\nx = 5021, y = 19, rule = /2/256\nA2B.XpA3yO18$21.5000qC!\n";
    assert_string_equal(convert(TEXT, FORMAT_RLE), TEXT);
    assert_string_equal(convert(convert(TEXT, FORMAT_MACROCELL), FORMAT_RLE), TEXT);
    assert_contains(convert("x = 1, y = 1, rule = R2,C0,M0,S1..1,B1..1,NM\no!", FORMAT_MACROCELL),
                    "\n1 0 0 1 0\n");
}

TEST(a_format_that_cannot_hold_the_states_refuses_them) {
    const Pattern pattern = read_text("x = 2, y = 1, rule = /2/3\nAB!");
    for (size_t i = 0; i < PATTERN_TEXT_FORMAT_COUNT; i++) {
        const Format format = PATTERN_FORMATS[i];
        Buffer out = {0};
        const bool written = pattern_write(&context, format, &pattern, &out, &error);
        assert_int_equal(written, format == FORMAT_RLE || format == FORMAT_MACROCELL);
        assert_true(written || strstr(test_say(&error.message), "more than two states"));
        buffer_free(&out);
    }
}

TEST(mcell_gives_its_rule_board_and_states) {
    assert_string_equal(convert("#MCell 4.00\n#GAME Generations\n#RULE 345/2/40\n#BOARD 21x10\n#WRAP 1\n#D "
                                "Hello\n#L 3.AB$A2\n#L $aA\n",
                                FORMAT_RLE),
                        "#CXRLE Pos=-2,-2\n#C Hello\nx = 5, y = 4, rule = 345/2/40:T21,10\n3.AB$A2$pA!\n");
    assert_contains(
        convert("#MCell 4.20\n#GAME Rules table\n#GOLLY WireWorld\n#RULE 1,0,0\n#L BA3C", FORMAT_RLE),
        "rule = WireWorld\nBA3C!");
}

TEST(a_table_may_stand_before_or_after_its_pattern) {
    static const char TABLE[] =
        "@RULE Mine\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n100002\n";
    static const char CELLS[] = "x = 2, y = 1, rule = Mine\nAB!\n";
    const char *after = test_printf("%s%s", CELLS, TABLE);
    assert_string_equal(convert(after, FORMAT_RLE), after);
    assert_string_equal(convert(test_printf("%s\n%s", TABLE, CELLS), FORMAT_RLE), after);
    convert(after, FORMAT_MACROCELL);
    assert_contains(test_say(&context.warning), "cannot hold the table");
}

static int set_up(void **state __attribute__((unused))) {
    context = (PatternContext){.store = node_store_create(NODE_STORE_DEFAULT_BUDGET, NULL, &error),
                               .rules.cache = &cache,
                               .size_limit = 256 * MEBIBYTE};
    return context.store == NULL;
}

static int tear_down(void **state __attribute__((unused))) {
    node_store_free(context.store);
    rule_cache_free(&cache);
    return 0;
}

#define WITH_STORE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

TEST_MAIN(WITH_STORE(a_glider_is_read_however_it_is_written), WITH_STORE(a_broken_file_names_its_line),
          WITH_STORE(a_bounded_grid_places_a_body_as_golly_does),
          WITH_STORE(notes_survive_where_the_format_holds_them),
          WITH_STORE(random_patterns_survive_every_format),
          WITH_STORE(huge_patterns_are_written_quickly_or_refused),
          WITH_STORE(reading_one_long_line_can_be_cancelled),
          WITH_STORE(rle_that_ends_early_opens_with_a_warning),
          WITH_STORE(a_format_that_loses_the_rule_warns), WITH_STORE(every_state_survives_rle_and_macrocell),
          WITH_STORE(a_format_that_cannot_hold_the_states_refuses_them),
          WITH_STORE(mcell_gives_its_rule_board_and_states),
          WITH_STORE(a_table_may_stand_before_or_after_its_pattern))
