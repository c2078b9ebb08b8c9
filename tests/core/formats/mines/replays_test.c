#include "support/mine_games.h"

#include "core/formats/detect/detect.h"
#include "core/formats/mines/document_text.h"
#include "core/formats/mines/game_log_text.h"
#include "core/formats/mines/records_text.h"
#include "core/formats/mines/skills_text.h"

#define RAWVF_BOARD "Width: 4\nHeight: 3\nMines: 2\nBoard:\n*0*0\n0000\n0000\n"

/* One game in each format: a flag, the first click, a chord with both buttons, and a last click. */
static const char *const SAMPLES[] = {"avf/small",     "rmv/version-1", "rmv/version-2",
                                      "evf/version-3", "evf/version-4", "rawvf/small"};

static Error error;

static Span sample(const char *name) {
    return test_read(test_printf(TESTS_FOLDER "/fuzz/corpus/%s", name));
}

static Format format_of(Span bytes) {
    return format_detect_binary(bytes) != FORMAT_TEXT ? format_detect_binary(bytes)
                                                      : format_detect_text(bytes);
}

static const char *rewritten(Span bytes, Format format) {
    MineDocument document;
    Buffer out = {0};
    assert_done(mine_document_read(bytes, format_of(bytes), NULL, &document, &error) &&
                    mine_document_write(&document, format, &out, &error),
                &error);
    mine_document_free(&document);
    return test_keep(&out).data;
}

static const char *refusal_of(Span bytes, Format format) {
    MineDocument document;
    assert_false(mine_document_read(bytes, format, NULL, &document, &error));
    return test_say(&error.message);
}

TEST(every_format_gives_the_same_moves_and_keeps_them_as_rawvf) {
    for (size_t i = 0; i < COUNT_OF(SAMPLES); i++) {
        const Span again = span_of(rewritten(sample(SAMPLES[i]), FORMAT_RAWVF));
        const char *const games[] = {rewritten(sample(SAMPLES[i]), FORMAT_MINE_GAME),
                                     rewritten(again, FORMAT_MINE_GAME)};
        for (size_t k = 0; k < COUNT_OF(games); k++) {
            assert_contains(games[k], "clock 2250\nidle-clicks 0\n");
            assert_contains(
                games[k],
                "start 2 0\n*.*.\n....\n....\nflag 0 0 0\nopen 2 0 0\nchord 1 0 1500\nopen 0 3 2250\n");
            assert_contains(games[k], "pointer 30 9 700\n");
        }
    }
}

TEST(a_replay_that_is_cut_anywhere_in_its_game_is_an_error) {
    for (size_t i = 0; i < COUNT_OF(SAMPLES); i++) {
        const Span bytes = sample(SAMPLES[i]);
        const Format format = format_of(bytes);
        const size_t spare = format == FORMAT_AVF ? 44 : format == FORMAT_RAWVF ? 9 : 0; /* after the game */
        for (size_t size = 0; size < bytes.size - spare; size++) {
            refusal_of(span_head(bytes, size), format);
        }
        assert_contains(refusal_of(span_head(bytes, format == FORMAT_RAWVF ? 70 : 100), format), "cut short");
    }
}

static const char *refusal_with(const char *name, size_t offset, char byte) {
    const Span bytes = sample(name);
    const Format format = format_of(bytes);
    ((char *)bytes.data)[offset] = byte;
    return refusal_of(bytes, format);
}

TEST(damage_is_named) {
    assert_contains(refusal_with("avf/small", 10, 9), "a mine lies outside the board");
    assert_contains(refusal_with("avf/small", span_find(sample("avf/small"), 'B') + 1, '4'),
                    "the 3BV that it states");
    assert_contains(refusal_with("evf/version-3", 1, 0), "the result that it states");
    assert_contains(refusal_with("evf/version-3", 12, 1), "the time that it states");
    assert_contains(refusal_with("evf/version-3", 0, 2), "EVF version 0.2");
    assert_contains(refusal_with("rmv/version-2", 5, 3), "RMV version 3");
    assert_contains(refusal_of(span_of(RAWVF_BOARD "0.0 lc (8 40)\n0.1 lr (8\n"), FORMAT_RAWVF),
                    "expected an event");
    assert_int_equal(error.line, 9);
}

TEST(a_right_click_goes_through_the_question_mark_only_where_marks_are_on) {
    const char *const events =
        "-1 rc 1 1\n-1 rr 1 1\n-1 rc 1 1\n-1 rr 1 1\n-1 rc 1 1\n-1 rr 1 1\n0,5 lr 1 1\n1 lr 3 1\n";
    assert_contains(rewritten(span_of(test_printf("Marks: On\n" RAWVF_BOARD "%s", events)), FORMAT_MINE_GAME),
                    "flag 0 0 0\nflag 0 0 0\nopen 0 0 0\n");
    assert_contains(rewritten(span_of(test_printf(RAWVF_BOARD "%s", events)), FORMAT_MINE_GAME),
                    "flag 0 0 0\nflag 0 0 0\nflag 0 0 0\nopen 0 2 0\n");
}

TEST(the_stored_versions_come_back_as_they_were) {
    assert_string_equal(rewritten(sample("mine-game/version-2"), FORMAT_MINE_GAME),
                        sample("mine-game/version-2").data);
    MineRecords records;
    GameLog log;
    Skills skills;
    Buffer texts[3] = {0};
    assert_done(mine_records_read(sample("mine-records/version-2"), &records, &error) &&
                    game_log_read(sample("mine-history/version-1"), &log, &error) &&
                    skills_read(sample("mine-practice/version-1"), &skills, &error),
                &error);
    mine_records_write(&records, &texts[0]);
    game_log_write(&log, &texts[1]);
    skills_write(&skills, &texts[2]);
    assert_string_equal(test_keep(&texts[0]).data, sample("mine-records/version-2").data);
    assert_string_equal(test_keep(&texts[1]).data, sample("mine-history/version-1").data);
    assert_string_equal(test_keep(&texts[2]).data, sample("mine-practice/version-1").data);
    mine_records_free(&records);
    game_log_free(&log);
}

TEST_MAIN(cmocka_unit_test(every_format_gives_the_same_moves_and_keeps_them_as_rawvf),
          cmocka_unit_test(a_replay_that_is_cut_anywhere_in_its_game_is_an_error),
          cmocka_unit_test(damage_is_named),
          cmocka_unit_test(a_right_click_goes_through_the_question_mark_only_where_marks_are_on),
          cmocka_unit_test(the_stored_versions_come_back_as_they_were))
