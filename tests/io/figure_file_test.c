#include "io/figure_file.h"
#include "support/test.h"

#include <math.h>
#include <png.h>

static bool try_read(Span bytes, FigureRequest request, FigureFile *file, Error *error) {
    Content content = {0};
    const bool done = content_from_bytes(bytes, NULL, &content, error) &&
                      figure_file_read(&content, &request, NULL, file, error);
    content_free(&content);
    return done;
}

static FigureFile read_bytes(Span bytes, FigureRequest request) {
    FigureFile file = {0};
    Error error;
    assert_done(try_read(bytes, request, &file, &error), &error);
    return file;
}

static Span written(const Figure *figure, FigureStyle style) {
    Buffer out = {0};
    Message warning;
    Error error;
    assert_done(figure_file_write(figure, &style, NULL, &out, &warning, &error), &error);
    return test_keep(&out);
}

/* Takes over the file. */
static const char *drawn(FigureFile file) {
    const Span text = written(&file.figure, FIGURE_STYLE_DEFAULT);
    figure_file_free(&file);
    return text.data;
}

TEST(every_format_and_packing_makes_a_round_trip) {
    const Cell sizes[] = {{1, 1}, {1, 9}, {13, 5}, {9, 9}, {63, 17}, {65, 65}, {130, 3}};
    Random random = random_seeded(7);
    for (size_t i = 0; i < COUNT_OF(sizes) * FIGURE_FORMAT_COUNT * PACKING_COUNT; i++) {
        const Cell size = sizes[i % COUNT_OF(sizes)];
        FigureStyle style = FIGURE_STYLE_DEFAULT;
        style.packing = (Packing)(i / COUNT_OF(sizes) % PACKING_COUNT);
        style.format = FIGURE_FORMATS[i / COUNT_OF(sizes) / PACKING_COUNT];
        if (style.format == FORMAT_NUMBERS && size.x == 1) {
            continue; /* a column of digits reads back as a drawing */
        }
        Figure figure = {
            .bits = test_random_grid(&random, size.x, style.format == FORMAT_FU ? size.x : size.y, 0.4)};
        FigureFile back = read_bytes(written(&figure, style), (FigureRequest){0});
        assert_int_equal(back.style.format, style.format);
        assert_true(bit_grid_equals(&back.figure.bits, &figure.bits));
        assert_null(back.notice.id);
        figure_file_free(&back);
        figure_free(&figure);
    }
}

TEST(each_packing_puts_the_bits_where_its_displays_expect_them) {
    const char *const expected[PACKING_COUNT] = {"0xc0, 0x80, 0x40\n", "0x03, 0x01, 0x02\n", "0x03, 0x05\n",
                                                 "0xc0, 0xa0\n",       "0xc0, 0xa0\n",       "0x03, 0x05\n",
                                                 "0xc0, 0x80, 0x40\n", "0x03, 0x01, 0x02\n"};
    FigureFile file = read_bytes(span_of("@@\n@\n @\n"), (FigureRequest){0});
    for (Packing packing = 0; packing < PACKING_COUNT; packing++) {
        const FigureStyle style = {
            .format = FORMAT_BYTE_ARRAY, .packing = packing, .label = {"9 */ x", true}};
        assert_contains(written(&file.figure, style).data, expected[packing]);
        assert_contains(written(&file.figure, style).data, "char _9____x[] PROGMEM = {");
    }
    figure_file_free(&file);
}

TEST(arrays_are_read_as_people_paste_them) {
    const char *const sketches[] = {
        ("// 'mark', 3x2px\nconst unsigned char epd_bitmap_mark [] PROGMEM = {\n\t0xc0, 0x20\n};\n"
         "const int all_LEN = 1;\nconst unsigned char* all[1] = {\n\tepd_bitmap_mark\n};"),
        ("#define SCREEN_WIDTH 128\n#define SCREEN_HEIGHT 64\n#define MARK_HEIGHT 2\n#define MARK_WIDTH 3\n"
         "int pins[] = {2, 3};\nbyte rows[] = {2, A5};\nvoid setup() { if (a[0] == 1) { puts(\"= {7}\"); } "
         "}\n"
         "static const uint8_t PROGMEM mark_bmp[] =\n{ 0b11000000, // top, 0x99\n  0B00100000 };"),
        "const int mark_w = 3, mark_h = 2;\nbyte mark[2] = {B11000000, /* } */ B00100000,};",
        "uint8_t mark[] = { // 3 x 2\n192, 040 };",
        "/* 3×2 */ uint8_t mark[2][1] = {{0XC0u}, {0x20}};",
        "// 3x2\n0xc0, 0x20,",
        "// 3x2\n0xc0 0x20",
        "// Width: 3\n// Height = 2\nuint8_t mark[] = {0xc0, 0x20};",
        "// For a 128x64 screen\nDisplay screen;\nuint8_t mark_3x2[] = {0xc0, 0x20};",
        "// 3x2\n#define LOGO {(byte)0xc0, \\\n 0x20}",
        "// 3x2\nstd::array<uint8_t, 2> logo{0xc0, 0x20};",
        "// 3x2\nmark = bytearray([0xc0, 0x20])",
    };
    for (size_t i = 0; i < COUNT_OF(sketches); i++) {
        const FigureFile file = read_bytes(span_of(sketches[i]), (FigureRequest){.layout.has_packing = true});
        assert_int_equal(file.source->arrays.count, 1);
        assert_contains(file.style.label.name, strstr(sketches[i], "mark") ? "mark" : "");
        assert_string_equal(drawn(file), "@@ \n  @\n");
    }
}

TEST(one_of_several_arrays_is_chosen_by_size_or_by_name) {
    const Span sketch = span_of("char a[] = {0x80}, b[] = {0x80, 0x40};\nchar c[] = {0x40, 0x80};");
    FigureRequest request = {.layout = {2, 2, true, PACKING_ROWS_MSB}};
    const FigureFile file = read_bytes(sketch, request);
    assert_string_equal(test_say(&file.notice), "There are 3 arrays. This is \"b\".");
    assert_string_equal(drawn(file), "@ \n @\n");
    request.array_name = "c";
    assert_string_equal(drawn(read_bytes(sketch, request)), " @\n@ \n");
}

TEST(the_right_reading_of_a_picture_ranks_first) {
    const Cell sizes[] = {{128, 64}, {32, 32}, {24, 16}, {48, 48}, {16, 32}};
    const size_t common = PACKING_COLUMNS_MSB; /* the others give the same pictures transposed */
    for (size_t i = 0; i < COUNT_OF(sizes) * common; i++) {
        const ArrayLayout truth = {sizes[i / common].x, sizes[i / common].y, (Packing)(i % common), false};
        BitGrid rings = {0};
        Error error;
        assert_done(bit_grid_create(&rings, truth.width, truth.height, &error), &error);
        for (int32_t n = 0; n < truth.width * truth.height; n++) {
            const Cell cell = {n % truth.width, n / truth.width};
            bit_grid_set(&rings, cell.x, cell.y, fmod(hypot(cell.x - 10.5, cell.y - 6), 9) < 3);
        }
        ByteArray array = {.word_bits = 8, .packings = PACKINGS_ALL};
        const BitPlaces places = bit_places_padded(truth, 8);
        buffer_add_repeated(&array.bytes, 0, bit_places_glyph_bytes(&places));
        packing_pack(&rings, &places, (uint8_t *)array.bytes.data);
        assert_true(array_layout_equals(array_layouts_rank(&array, (ArrayHint){0}).items[0].layout, truth));
        byte_array_free(&array);
        bit_grid_free(&rings);
    }
}

TEST(text_keeps_what_is_data_and_drops_what_is_stray) {
    const char *const cases[][2] = {
        {"\n @\n\n", "  \n @\n  \n"},      {"\n\nab福  \r\nde\r\n\r\n", "ab福\nde \n"},
        {"ab \n   \n\n", "ab \n   \n"},    {"#. \n.# \n   \n", "@ \n @\n"},
        {"□■ \n■□\n", " @\n@ \n"},         {"e\xCC\x81x\nabc\n", "e\xCC\x81x \nabc\n"},
        {"P1 # a\n2 1 # b\n1\n0", "@ \n"}, {"P4\r\n2 1\r\n\x40", " @\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(drawn(read_bytes(span_of(cases[i][0]), (FigureRequest){0})), cases[i][1]);
    }
}

TEST(errors_name_the_line_and_the_cause) {
    const struct {
        const char *text;
        int64_t line;
        const char *cause;
    } cases[] = {
        {"#define a_width 9\n#define a_height 2\nchar a_bits[] = {0x01, 0x02, 0x03};", 3,
         "found 3 bytes; expected 4 for 9x2"},
        {"char a[] = {\n0x01,\n0x100};", 3, "found \"0x100\"; expected a byte"},
        {"char a[] = {0x01,\n0xZZ};", 2, "found \"0xZZ\""},
        {"char a[] = {1,\n-1};", 2, "found \"-1\""},
        {"char a[] = {0x01,\n0x02,\n", 2, "expected a closing brace"},
        {"char a[] = {0x01, 0x02};", 1, "needs its size and packing"},
        {"// 20000x1 rows-msb\nchar a[] = {0x01};", 0, "limit for a bitmap is 16,384"},
        {"P1\n2 2\n10\n1", 4, "found 3 cells; expected 4"},
        {"P1\n2 1\n12", 3, "found \"2\""},
        {"P4\n8 2\nx", 0, "found 1 byte after the header; expected 2"},
        {"P2\n1 1\n9\n1\n", 0, "grey or colour"},
        {"# 2\n@@\n@\n@", 4, "more than the 2 rows"},
        {"ab\nc\x1b", 2, "U+001B"},
        {"\n", 0, "empty"},
        {test_printf("%2049s", "abc"), 0, "2,048"},
        {test_printf("\n%16385s", "@"), 2, "16,384"},
        {"\x89PNG\r\n\x1a\n", 0, "cut short"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        FigureFile file = {0};
        Error error;
        assert_false(try_read(span_of(cases[i].text), (FigureRequest){0}, &file, &error));
        assert_contains(test_say(&error.message), cases[i].cause);
        assert_int_equal(error.line, cases[i].line);
    }
}

/* One row of pixels, each a grey and an alpha. */
static Span shaded_png(const uint8_t pixels[8]) {
    static char bytes[256];
    png_image image = {.version = PNG_IMAGE_VERSION, .width = 4, .height = 1, .format = PNG_FORMAT_GA};
    png_alloc_size_t size = sizeof bytes;
    assert_true(png_image_write_to_memory(&image, bytes, &size, 0, pixels, 0, NULL));
    return (Span){bytes, size};
}

TEST(shades_and_transparency_get_a_threshold_and_a_notice) {
    const Span greys = shaded_png((uint8_t[]){127, 255, 128, 255, 0, 0, 0, 200});
    FigureFile file = read_bytes(greys, (FigureRequest){0});
    assert_contains(test_say(&file.notice), "threshold, 128");
    assert_string_equal(drawn(file), "@  @\n");
    assert_string_equal(drawn(read_bytes(greys, (FigureRequest){.rendering.threshold = 200})), "@@ @\n");

    file = read_bytes(shaded_png((uint8_t[]){255, 255, 255, 0, 0, 0, 255, 250}), (FigureRequest){0});
    assert_contains(test_say(&file.notice), "transparent ground");
    assert_string_equal(drawn(file), "@  @\n");
}

TEST(eight_bytes_are_likeliest_a_square_whatever_the_screen) {
    const char *sketch = "// For a 128x64 screen\nDisplay screen;\n"
                         "byte face[] = {0x3c, 0x42, 0xa5, 0x81, 0xa5, 0x99, 0x42, 0x3c};";
    FigureFile file = read_bytes(span_of(sketch), (FigureRequest){.may_guess = true});
    assert_contains(test_say(&file.notice), "likeliest");
    assert_int_equal(figure_width(&file.figure), 8);
    figure_file_free(&file);
}

TEST_MAIN(cmocka_unit_test(every_format_and_packing_makes_a_round_trip),
          cmocka_unit_test(each_packing_puts_the_bits_where_its_displays_expect_them),
          cmocka_unit_test(arrays_are_read_as_people_paste_them),
          cmocka_unit_test(one_of_several_arrays_is_chosen_by_size_or_by_name),
          cmocka_unit_test(the_right_reading_of_a_picture_ranks_first),
          cmocka_unit_test(text_keeps_what_is_data_and_drops_what_is_stray),
          cmocka_unit_test(errors_name_the_line_and_the_cause),
          cmocka_unit_test(shades_and_transparency_get_a_threshold_and_a_notice),
          cmocka_unit_test(eight_bytes_are_likeliest_a_square_whatever_the_screen))
