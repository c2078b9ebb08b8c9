#include "support/test.h"

#include "core/formats/settings.h"
#include "io/content.h"
#include "io/gzip.h"
#include "io/stored.h"
#include "platform/file.h"
#include "platform/system.h"

#define BYTES(literal) ((Span){literal, sizeof(literal) - 1})

static Error error;

static const char *decoded(Span bytes) {
    Content content;
    assert_done(content_from_bytes(bytes, NULL, &content, &error), &error);
    const char *text = test_printf("%s", buffer_text(&content.data));
    content_free(&content);
    return text;
}

TEST(every_encoding_and_line_end_gives_the_same_text) {
    const Span forms[] = {
        BYTES("福 2\n@ \n"),
        BYTES("\xEF\xBB\xBF福 2\r\n@ \r\n"),
        BYTES("福\u00A02\r@\u3000\u200B\r"),
        BYTES("\xB8\xA3 2\n@ \n"),
        BYTES("\xFF\xFE\x8F\x79 \0002\0\r\0\n\0@\0 \0\n\0"),
        BYTES("\xFE\xFF\x79\x8F\0 \0002\0\n\0@\0 \0\n"),
        BYTES("\x8F\x79 \0002\0\n\0@\0 \0\n\0"),
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        assert_string_equal(decoded(forms[i]), "福 2\n@ \n");
    }
}

TEST(legacy_text_is_latin_1_in_a_life_pattern) {
    assert_contains(decoded(BYTES("#O Andr\xE9 M\xFCller\nx = 1, y = 1\no!\n")), "André Müller");
    assert_string_equal(decoded(BYTES("1\xA0"
                                      "1\n*\n")),
                        "1 1\n*\n");
}

TEST(gzip_is_undone_and_a_cut_file_is_an_error) {
    const char *path = test_path("twice.txt.gz");
    assert_done(content_save(path, span_of("one\n"), &error), &error);
    Buffer twice = {0};
    buffer_add(&twice, test_read(path));
    buffer_add(&twice, test_read(path));
    const Span packed = test_keep(&twice);
    assert_string_equal(decoded(packed), "one\none\n");
    Content content;
    assert_false(content_from_bytes(span_head(packed, packed.size - 3), NULL, &content, &error));
    assert_contains(test_say(&error.message), "cut off");
    Buffer bytes = {0};
    assert_false(gzip_expand(packed, 5, NULL, &bytes, &error));
    assert_contains(test_say(&error.message), "limit");
    buffer_free(&bytes);
}

static const char SETTINGS_VERSION_1[] =
    "gridplay settings 1\ntheme 1\nfrom.the.future -7\nrecent /a b.rle\nrecent /c.mine\n";

TEST(settings_of_version_1_open_whole) {
    static Settings settings;
    assert_done(settings_read(span_of(SETTINGS_VERSION_1), &settings, &error), &error);
    assert_int_equal(settings_get(&settings, "theme", 0), 1);
    assert_string_equal(settings.recent[0], "/c.mine");
    Buffer text = {0};
    settings_write(&settings, &text);
    assert_string_equal(test_keep(&text).data, SETTINGS_VERSION_1);
    assert_false(settings_read(span_of("gridplay settings 2\n"), &settings, &error));
    assert_contains(test_say(&error.message), "newer");
    assert_false(settings_read(span_of("gridplay settings 1\ntheme dark\n"), &settings, &error));
    assert_int_equal(error.line, 2);
}

TEST(recent_files_are_few_and_distinct) {
    static Settings settings;
    for (int i = 0; i < 30; i++) {
        settings_add_recent(&settings, span_of(test_printf("/%d", i)));
    }
    settings_add_recent(&settings, span_of("/25"));
    settings_add_recent(&settings, span_of(test_printf("/%02000d", 1)));
    assert_int_equal(settings.recent_count, SETTINGS_MAX_RECENT);
    assert_string_equal(test_printf("%s%s%s", settings.recent[0], settings.recent[1], settings.recent[5]),
                        "/25/29/24");
}

TEST(a_recent_path_comes_back_byte_for_byte) {
    static const char *const PATHS[] = {"/滑翔机\xE3\x80\x80一.rle",
                                        "/12.00\xE2\x80\xAFPM.png",
                                        "/ends in a space ",
                                        "/two\nlines",
                                        "/caf\xE9 100%41",
                                        "/100%41.rle",
                                        "file://x"};
    for (size_t i = 0; i < COUNT_OF(PATHS); i++) {
        static Settings settings;
        settings = (Settings){0};
        settings_add_recent(&settings, span_of(PATHS[i]));
        Buffer text = {0};
        settings_write(&settings, &text);
        assert_done(settings_read(span_of(decoded(test_keep(&text))), &settings, &error), &error);
        assert_string_equal(settings.recent[0], PATHS[i]);
    }
}

static bool count_up(void *data, Span old, Buffer *text, Error *failure) {
    (void)data;
    int64_t count = 0;
    if (old.size > 0 && !span_take_integer(&old, &count)) {
        return FAIL(failure, "no number");
    }
    buffer_add_integer(text, count + 1);
    return true;
}

static void count_in_store(void *data, size_t index) {
    (void)index;
    Error own;
    stored_edit((StoredFile){USER_FOLDER_STATE, "count"}, count_up, NULL, data, &own);
}

TEST(stored_edits_lose_nothing_and_set_damage_aside) {
    const char *path = test_state_path("count");
    Host host = system_host();
    host.threads = 4;
    Message notice = {0};
    host_parallel_for(&host, 24, count_in_store, &notice);
    assert_string_equal(test_read(path).data, "24");
    assert_null(notice.id);
    for (int round = 1; round <= 2; round++) {
        assert_done(file_write(path, span_of(test_printf("damage %d", round)), &error), &error);
        count_in_store(&notice, 0);
        assert_contains(test_say(&notice), test_printf("count.kept-%d", round));
    }
    assert_string_equal(test_read(test_state_path("count.kept-1")).data, "damage 1");
    assert_string_equal(test_read(path).data, "1");
}

/* Plain text is passed over eight bytes at a time. */
TEST(text_is_tidied_at_every_offset) {
    for (int32_t before = 1; before < 20; before++) {
        const char *text = test_printf("%.*s\r\n%.*s\u00A0 and the rest of it", before, "1234567890123456789",
                                       before, "1234567890123456789");
        assert_string_equal(decoded(span_of(text)),
                            test_printf("%.*s\n%.*s  and the rest of it", before, "1234567890123456789",
                                        before, "1234567890123456789"));
    }
}

TEST_MAIN(cmocka_unit_test(text_is_tidied_at_every_offset),
          cmocka_unit_test(every_encoding_and_line_end_gives_the_same_text),
          cmocka_unit_test(legacy_text_is_latin_1_in_a_life_pattern),
          cmocka_unit_test(gzip_is_undone_and_a_cut_file_is_an_error),
          cmocka_unit_test(settings_of_version_1_open_whole),
          cmocka_unit_test(recent_files_are_few_and_distinct),
          cmocka_unit_test(a_recent_path_comes_back_byte_for_byte),
          cmocka_unit_test(stored_edits_lose_nothing_and_set_damage_aside))
