#include "support/test.h"

#include "core/formats/po.h"

static const char *english(Message message) {
    return test_say(&message);
}

TEST(arguments_keep_their_types) {
    assert_string_equal(
        english(MESSAGE("{1} {0} {2:.2} {3}", "b", -7, 0.125 + 1e-9, argument_character('q'))),
        "-7 b 0.13 'q'");
    assert_string_equal(english(MESSAGE("{0:,} {1:,}", (Uint128)1 << 70, -1005)),
                        "1,180,591,620,717,411,303,424 -1,005");
    assert_string_equal(english(MESSAGE("{0} {0|mine|mines}, {1} {1|flag|flags}", 1, 0)), "1 mine, 0 flags");
    assert_string_equal(english(MESSAGE("{{ Left{#turn}")), "{ Left");
}

TEST(a_percentage_never_rounds_to_certainty) {
    assert_string_equal(english(MESSAGE("{0:%} {1:%} {2:%} {3:%} {4:%}", 0.0, 1e-9, 0.25, 1 - 1e-9, 1.0)),
                        "0% <0.1% 25.0% >99.9% 100%");
}

TEST(text_is_owned_shortened_and_printable) {
    char name[2000] = "\x1b[2J";
    Message message = MESSAGE("{0}|{1}", name, "end");
    name[0] = 'x';
    assert_string_equal(test_say(&message), "\uFFFD[2J|end");
    for (size_t i = 0; i < 600; i++) {
        strcpy(name + 3 * i, "福");
    }
    const char *shortened = english(MESSAGE("{0}|{1}", name, "end"));
    assert_contains(shortened, "福…|end");
    assert_true(utf8_is_valid(span_of(shortened)));
}

TEST(a_catalog_translates_sentences_and_phrases) {
    const char *po =
        "# note\nmsgid \"\"\nmsgstr \"header\"\n\nmsgid \"{0} of \"\n\"{1}\"\nmsgstr \"{1}的{0}\"\n"
        "msgid \"\\\"row\\\"\"\nmsgstr \"行\"\nmsgid \"left out\"\nmsgstr \"\"\n";
    Catalog catalog;
    Error error;
    assert_done(po_read(span_of(po), &catalog, &error), &error);
    const Message message = MESSAGE("{0} of {1}", argument_phrase(PHRASE("\"row\"")), 3);
    Buffer text = {0};
    message_format(&message, &catalog, &text);
    assert_string_equal(test_keep(&text).data, "3的行");
    assert_string_equal(catalog_translate(&catalog, "left out"), "left out");
    catalog_free(&catalog);
    assert_false(po_read(span_of("msgid \"a\"\nmsgstr b\n"), &catalog, &error));
    assert_int_equal(error.line, 2);
}

TEST_MAIN(cmocka_unit_test(arguments_keep_their_types),
          cmocka_unit_test(a_percentage_never_rounds_to_certainty),
          cmocka_unit_test(text_is_owned_shortened_and_printable),
          cmocka_unit_test(a_catalog_translates_sentences_and_phrases))
