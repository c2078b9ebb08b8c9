#include "io/figure_source.h"
#include "support/test.h"

/* Each is 16 by 8, with its left half black. */
static Span sample(const char *kind) {
    return test_read(test_printf("%s/fuzz/corpus/%s/half", TESTS_FOLDER, kind));
}

static bool try_read(Span bytes, const Host *host, TurnedFigure *figure, Error *error) {
    Content content = {0};
    const bool done = content_from_bytes(bytes, NULL, &content, error) &&
                      figure_from_content(&content, host, figure, error);
    content_free(&content);
    return done;
}

static TurnedFigure read_picture(Span bytes) {
    TurnedFigure figure = {0};
    Error error;
    assert_done(try_read(bytes, NULL, &figure, &error), &error);
    return figure;
}

static const char *refusal(Span bytes, const Host *host) {
    TurnedFigure figure;
    Error error;
    assert_false(try_read(bytes, host, &figure, &error));
    return test_say(&error.message);
}

static void assert_figure(const TurnedFigure *figure, Cell size, int64_t population, Cell set) {
    assert_true(cell_equals(turned_size(figure), size));
    assert_int_equal(bit_grid_population(&turned_cells(figure)->bits), population);
    assert_true(turned_is_set(figure, set));
}

static bool always(void *context) {
    (void)context;
    return true;
}

TEST(each_kind_opens_whole_or_not_at_all) {
    const char *const kinds[][2] = {{"jpeg", "JPEG"}, {"bmp", "BMP"}, {"gif", "GIF"}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        const Span bytes = sample(kinds[i][0]);
        TurnedFigure figure = read_picture(bytes);
        assert_figure(&figure, (Cell){16, 8}, 64, (Cell){7, 7});
        turned_free(&figure);
        assert_string_equal(refusal(span_head(bytes, bytes.size - 6), NULL),
                            test_printf("the %s picture is cut short", kinds[i][1]));
        assert_string_equal(refusal(bytes, &(Host){.should_stop = always}), "cancelled");
    }
}

TEST(a_picture_past_the_limit_is_refused_from_its_header) {
    static const char header[] = "GIF89a\xE0\x2E\xE0\x2E\0\0\0;";
    assert_contains(refusal((Span){header, sizeof header - 1}, NULL),
                    "12,000 by 12,000; the limit is 16,384 a side and 120 megapixels");
}

TEST(a_photograph_stands_as_the_camera_was_held) {
    /* For each EXIF orientation from 1, the middle of the edge that is black. */
    const Cell edges[] = {{0, 4}, {15, 4}, {15, 4}, {0, 4}, {4, 0}, {4, 0}, {4, 15}, {4, 15}};
    char exif[] = "\xFF\xD8\xFF\xE1\0\x22"
                  "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0\0\0\0\0";
    for (size_t i = 0; i < COUNT_OF(edges); i++) {
        Buffer bytes = {0};
        exif[sizeof exif - 8] = (char)(i + 1);
        buffer_add(&bytes, (Span){exif, sizeof exif - 1});
        buffer_add(&bytes, span_from(sample("jpeg"), 2));
        TurnedFigure figure = read_picture(test_keep(&bytes));
        assert_figure(&figure, i < 4 ? (Cell){16, 8} : (Cell){8, 16}, 64, edges[i]);
        turned_free(&figure);
    }
}

TEST(dithering_sets_as_many_cells_as_the_grey_is_dark) {
    Picture picture;
    Error error;
    assert_done(picture_create(&picture, (Cell){100, 100}, &error), &error);
    const int32_t greys[] = {0, 64, 128, 192, 255};
    for (size_t i = 0; i < COUNT_OF(greys); i++) {
        memset(picture.shades, greys[i], picture_memory(&picture));
        for (Dither dither = DITHER_FLOYD_STEINBERG; dither < DITHER_COUNT; dither++) {
            Figure figure;
            assert_done(picture_render(&picture, (Rendering){.fit = {64, 80}, .dither = dither}, NULL,
                                       &figure, &error),
                        &error);
            const int64_t miss = bit_grid_population(&figure.bits) - 64 * 64 * (255 - greys[i]) / 255;
            assert_in_range(llabs(miss), 0, greys[i] % 255 == 0 ? 0 : dither == DITHER_ATKINSON ? 400 : 64);
            figure_free(&figure);
        }
    }
    picture_free(&picture);
}

TEST(rendering_again_keeps_turns_and_edits_and_a_new_size_fits_the_crop) {
    TurnedFigure figure = read_picture(sample("bmp"));
    Error error;
    turn_log_add(&figure.turns, ORIENTATION_CLOCKWISE);
    assert_done(turned_reshape(&figure, (Reshape){.kind = RESHAPE_CROP}, &error), &error);
    assert_done(turned_reshape(&figure, (Reshape){.kind = RESHAPE_INVERT}, &error), &error);
    assert_done(turned_draw(&figure, (DrawnShape){TOOL_LINE, {0, 1}, {2, 1}, 1}, &error), &error);
    assert_done(figure_render_again(&figure, (Rendering){.threshold = 9}, NULL, &error), &error);
    assert_figure(&figure, (Cell){8, 8}, 3, (Cell){2, 1});
    assert_done(figure_render_again(&figure, (Rendering){.fit = {6, 4}}, NULL, &error), &error);
    assert_figure(&figure, (Cell){4, 6}, 8, (Cell){0, 0});
    turned_free(&figure);
}

TEST_MAIN(cmocka_unit_test(each_kind_opens_whole_or_not_at_all),
          cmocka_unit_test(a_picture_past_the_limit_is_refused_from_its_header),
          cmocka_unit_test(a_photograph_stands_as_the_camera_was_held),
          cmocka_unit_test(dithering_sets_as_many_cells_as_the_grey_is_dark),
          cmocka_unit_test(rendering_again_keeps_turns_and_edits_and_a_new_size_fits_the_crop))
