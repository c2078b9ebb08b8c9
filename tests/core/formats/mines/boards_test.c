#include "core/formats/detect/detect.h"
#include "core/formats/format.h"
#include "core/formats/mines/code.h"
#include "core/formats/mines/fields.h"
#include "core/formats/mines/mbf.h"
#include "core/formats/mines/position_text.h"
#include "core/formats/mines/records_text.h"
#include "core/formats/mines/saved_game.h"
#include "support/mine_games.h"

/* What users have stored: these three must open in every later release. */
static const char GAME_VERSION_1[] = "Gridplay mines game 1\n"
                                     "board 4x3x2 classic\n"
                                     "clock 5250\n"
                                     "idle-clicks 1\n"
                                     "help hint undo\n"
                                     "start 2 0\n"
                                     "*...\n"
                                     "....\n"
                                     "...*\n"
                                     "open 2 0 0\n"
                                     "flag 0 0 1500\n"
                                     "undone\n"
                                     "chord 1 0 2750\n"
                                     "end\n";
static const char CODE_VERSION_1[] = "MINES1-4x3x2-2-0-g08\n";
static const char RECORDS_VERSION_1[] =
    "Gridplay mines records 1\n"
    "9x9x10 no-guess played 7 won 2 streak 1 best-streak 2 times 8120 9500\n"
    "40x20x150 classic played 1 won 0 streak 0 best-streak 0 times\n";

typedef bool GameReader(Span text, MineGame *game, Error *error);

static const char *refusal(const Error *error) {
    return test_printf("%d: %s", (int)error->line, test_say(&error->message));
}

static const char *replaced(const char *text, const char *part, const char *with) {
    const char *found = strstr(text, part);
    assert_non_null(found);
    return test_printf("%.*s%s%s", (int)(found - text), text, with, found + strlen(part));
}

static const char *answer(const char *text) {
    Buffer out = {0};
    Error error;
    const bool done = mine_fields_answer(span_of(text), 0, NULL, NULL, &out, &error);
    buffer_add_text(&out, "");
    const char *kept = test_keep(&out).data;
    return done ? kept : refusal(&error);
}

static const char *game_refusal(GameReader *read, const char *text) {
    MineGame game;
    Error error;
    assert_false(read(span_of(text), &game, &error));
    return refusal(&error);
}

TEST(fields_are_answered_however_they_were_typed) {
    const char *const expected = "Field #1:\n*10\n110\n\nField #2:\n1*\n";
    assert_string_equal(answer("2 3\n*..\n...\n1 2\n.*\n0 0\n"), expected);
    assert_string_equal(answer("\n 2\t 3 \n\n * . .\n...  \n\n1 2\n.*"), expected);
    assert_string_equal(answer("2 3\n*..\n...\n1 2\n.*\n0 0\nSample Output\n"), expected);
    assert_string_equal(answer("1 11\n........ * ..\n"), "Field #1:\n00000001*10\n");
    assert_string_equal(answer("0 0\n"), "");
}

TEST(a_broken_field_names_its_line_and_cause) {
    assert_string_equal(answer("2 3\n*..\n..\n"), "3: found a row of 2 cells; expected 3");
    assert_string_equal(answer("1 2\n................\n"), "2: found a row of 16 cells; expected 2");
    assert_contains(answer("1 9\n...,.....\n"), "in a mine field; expected * or .");
    assert_string_equal(answer("2 1\n*\n0 0\n"), "3: the field ends after 1 row; expected 2");
    assert_string_equal(answer("2 1\n*\n"), "3: the field ends after 1 row; expected 2");
    assert_contains(answer("1 1\n*\n.\n"), "3: found a row of cells");
    assert_contains(answer("dear diary\n"), "1: found \"dear diary\"");
    assert_contains(answer("8193 1\n"), "limit of 8,192");
    assert_contains(answer("-3 4\n"), "from 1 to");
}

TEST(every_board_format_gives_back_what_was_written) {
    Random random = random_seeded(2);
    for (int32_t width = 1; width <= 255; width += width < 70 ? 1 : 37) {
        BitGrid layout = test_random_grid(&random, width, 1 + width / 3, test_random_fraction(&random));
        Buffer field = {0};
        Buffer mbf = {0};
        Buffer code = {0};
        BitGrid read[2];
        MineGame games[2];
        Error error;
        mine_field_write(&layout, &field);
        assert_done(mbf_write(&layout, &mbf, &error), &error);
        assert_done(mine_game_create_given(&games[0], &layout, NULL, &error), &error);
        mine_code_write(&games[0], &code);
        assert_int_equal(format_detect_text(buffer_span(&field)), FORMAT_MINE_FIELDS);
        assert_int_equal(format_detect_binary(buffer_span(&mbf)), FORMAT_MBF);
        assert_done(mine_fields_next(&(LineScanner){.rest = test_keep(&field)}, &read[0], &error), &error);
        assert_done(mbf_read(test_keep(&mbf), &read[1], &error), &error);
        assert_done(mine_code_read(test_keep(&code), &games[1], &error), &error);
        assert_true(cell_equals(games[0].start, games[1].start));
        for (size_t i = 0; i < 2; i++) {
            assert_true(bit_grid_equals(&layout, &read[i]) &&
                        bit_grid_equals(&layout, &games[i].board.layout));
            bit_grid_free(&read[i]);
            mine_game_free(&games[i]);
        }
        bit_grid_free(&layout);
    }
}

TEST(an_mbf_board_is_checked_and_not_mistaken_for_text) {
    BitGrid layout;
    Error error;
    assert_done(mbf_read((Span){"\3\2\0\1\2\1", 6}, &layout, &error), &error);
    assert_true(layout.width == 3 && layout.height == 2 && bit_grid_get(&layout, 2, 1));
    bit_grid_free(&layout);
    assert_false(mbf_read((Span){"\3\2\0\1\1\2", 6}, &layout, &error));
    assert_contains(refusal(&error), "outside the board");
    assert_false(mbf_read((Span){"\3\2\0\2\1\1\1\1", 8}, &layout, &error));
    assert_contains(refusal(&error), "listed twice");
    const char utf16[] = "\xFE\xFF\0\n\0001\0 \0005\0\n\0.\0.\0.\0.\0*\0\n";
    assert_false(mbf_detect((Span){utf16, sizeof utf16 - 1}));
}

TEST(formats_are_told_by_content) {
    assert_int_equal(format_detect_text(span_of(GAME_VERSION_1)), FORMAT_MINE_GAME);
    assert_int_equal(format_detect_text(span_of(CODE_VERSION_1)), FORMAT_MINE_CODE);
    assert_int_equal(format_detect_text(span_of("\n5X1x1\n01HHH\n")), FORMAT_MINE_POSITION);
    assert_int_not_equal(format_detect_text(span_of("7 2\n@@\n @\n")), FORMAT_MINE_FIELDS);
    assert_int_not_equal(format_detect_text(span_of("mines - a list\n")), FORMAT_MINE_CODE);
}

TEST(a_saved_game_of_version_1_opens_and_is_written_the_same) {
    const char *const untidy =
        replaced(replaced(GAME_VERSION_1, "open 2 0", "\n OPEN\t2  0"), "play m", "PLAY  m");
    const char *const texts[] = {GAME_VERSION_1, untidy};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        MineGame game;
        Error error;
        assert_done(mine_saved_game_read(span_of(texts[i]), &game, &error), &error);
        assert_string_equal(test_view(&game.position), "FHHH/111H/001H");
        assert_int_equal(game.milliseconds, 5250);
        Buffer out = {0};
        mine_saved_game_write(&game, &out);
        assert_string_equal(test_keep(&out).data, GAME_VERSION_1);
        mine_game_free(&game);
    }
}

TEST(a_damaged_saved_game_is_refused) {
    static const char *const cases[][3] = {
        {"game 1", "game 3", "1: this is version 3"},
        {"4x3x2", "4x3x3", "9: the layout is 4x3x2; expected 4x3x3"},
        {"hint undo", "luck", "5: found \"luck\""},
        {"flag 0 0", "flag 2 0", "11: this move cannot be made"},
        {"flag 0 0", "flag 3 0", "11: found \"3\"; expected a whole number from 0 to 2"},
        {"end\n", "", "14: found nothing more; expected \"end\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(
            game_refusal(mine_saved_game_read, replaced(GAME_VERSION_1, cases[i][0], cases[i][1])),
            cases[i][2]);
    }
}

TEST(a_code_of_version_1_keeps_its_board) {
    MineGame game;
    Error error;
    assert_done(mine_code_read(span_of(" mines1-4X3X2-2-0-GO\n8"), &game, &error), &error);
    BitGrid layout = test_layout("*.../..../...*");
    assert_true(bit_grid_equals(&game.board.layout, &layout) && cell_equals(game.start, (Cell){0, 2}));
    Buffer out = {0};
    mine_code_write(&game, &out);
    assert_string_equal(test_keep(&out).data, CODE_VERSION_1);
    bit_grid_free(&layout);
    mine_game_free(&game);
    assert_contains(game_refusal(mine_code_read, "MINES1-4x3x2-2-0-g0"), "has 2 characters; expected 3");
    assert_contains(game_refusal(mine_code_read, "MINES1-4x3x2-2-0-g18"), "holds 3 mines; expected 2");
    assert_contains(game_refusal(mine_code_read, "MINES1-4x3x2-3-0-g08"), "outside the board");
    assert_contains(game_refusal(mine_code_read, "MINES2-new"), "newer Gridplay");
}

TEST(records_of_version_1_open_and_damaged_ones_do_not) {
    MineRecords records;
    Error error;
    assert_done(mine_records_read(span_of(RECORDS_VERSION_1), &records, &error), &error);
    assert_int_equal(mine_records_get(&records, (MineSize){9, 9, 10}, MINE_KIND_NO_GUESS).best_times[1],
                     9500);
    Buffer out = {0};
    mine_records_write(&records, &out);
    assert_string_equal(test_keep(&out).data, RECORDS_VERSION_1);
    mine_records_free(&records);
    assert_false(mine_records_read(span_of(replaced(RECORDS_VERSION_1, "won 2", "won 8")), &records, &error));
    assert_contains(refusal(&error), "2: found \"8\"");
    assert_false(
        mine_records_read(span_of(replaced(RECORDS_VERSION_1, "records 1", "records 3")), &records, &error));
    assert_contains(refusal(&error), "newer Gridplay");
}

TEST(records_are_read_in_any_case_and_spacing) {
    const char *typed = "\n  GRIDPLAY  Mines\tRecords 1 \n\n"
                        "9X9X10  No-Guess PLAYED 7 Won  2\tstreak 1 Best-Streak 2 TIMES 8120   9500 \n \n"
                        "\t40x20x150 CLASSIC played 1 won 0 streak 0 best-streak 0 times";
    MineRecords records;
    Error error;
    Buffer out = {0};
    assert_done(mine_records_read(span_of(typed), &records, &error), &error);
    mine_records_write(&records, &out);
    mine_records_free(&records);
    assert_string_equal(test_keep(&out).data, RECORDS_VERSION_1);
}

TEST(a_position_may_have_spaces_between_its_cells) {
    LineScanner lines = {.rest = span_of("3 x 2 x 1\n h  1\tF \n\n1 1 1\n")};
    MinePosition position;
    Error error;
    Buffer out = {0};
    assert_done(mine_position_next(&lines, &position, &error), &error);
    mine_position_write(&position, &out);
    mine_position_free(&position);
    assert_string_equal(test_keep(&out).data, "3x2x1\nH1F\n111\n");
}

TEST_MAIN(cmocka_unit_test(records_are_read_in_any_case_and_spacing),
          cmocka_unit_test(a_position_may_have_spaces_between_its_cells),
          cmocka_unit_test(fields_are_answered_however_they_were_typed),
          cmocka_unit_test(a_broken_field_names_its_line_and_cause),
          cmocka_unit_test(every_board_format_gives_back_what_was_written),
          cmocka_unit_test(an_mbf_board_is_checked_and_not_mistaken_for_text),
          cmocka_unit_test(formats_are_told_by_content),
          cmocka_unit_test(a_saved_game_of_version_1_opens_and_is_written_the_same),
          cmocka_unit_test(a_damaged_saved_game_is_refused),
          cmocka_unit_test(a_code_of_version_1_keeps_its_board),
          cmocka_unit_test(records_of_version_1_open_and_damaged_ones_do_not))
