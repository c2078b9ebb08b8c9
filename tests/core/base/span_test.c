#include "core/base/span.h"
#include "support/test.h"

TEST(a_whole_integer_is_in_range_and_stands_alone) {
    int64_t value = 7;
    assert_false(span_to_integer(span_of("11"), 0, 10, &value));
    assert_false(span_to_integer(span_of("-1"), 0, 10, &value));
    assert_false(span_to_integer(span_of("3 4"), 0, 10, &value));
    assert_false(span_to_integer(span_of(""), 0, 10, &value));
    assert_false(span_to_integer(span_of("99999999999999999999"), 0, INT64_MAX - 1, &value));
    assert_int_equal(value, 7);
    assert_true(span_to_integer(span_of(" +10\t"), 0, 10, &value));
    assert_int_equal(value, 10);
}

TEST(taking_in_any_case_leaves_the_rest_alone_when_it_fails) {
    Span rest = span_of("  Rule × 3.GZ");
    assert_false(span_take_folded(&rest, "rules"));
    assert_false(span_drop_suffix(&rest, ".rle"));
    assert_true(span_equals(rest, "  Rule × 3.GZ"));
    assert_true(span_take_folded(&rest, "rULE") && span_take_times(&rest) && span_drop_suffix(&rest, ".gz"));
    assert_true(span_equals(rest, " 3"));
}

TEST(digits_go_to_values_and_back) {
    for (int value = 0; value < ASCII_NO_DIGIT; value++) {
        assert_int_equal(ascii_digit_value(ascii_digit(value)), value);
    }
    assert_int_equal(ascii_digit_value('F'), 15);
    assert_int_equal(ascii_digit_value('_'), ASCII_NO_DIGIT);
}

TEST_MAIN(cmocka_unit_test(a_whole_integer_is_in_range_and_stands_alone),
          cmocka_unit_test(taking_in_any_case_leaves_the_rest_alone_when_it_fails),
          cmocka_unit_test(digits_go_to_values_and_back))
