#include "core/rotate/glyph_table.h"
#include "io/figure_file.h"
#include "support/test.h"

static bool try_read(Span text, FigureRequest request, FigureFile *file, Error *error) {
    Content content = {0};
    const bool done = content_from_bytes(text, NULL, &content, error) &&
                      figure_file_read(&content, &request, NULL, file, error);
    content_free(&content);
    return done;
}

static FigureFile read_source(Span text, FigureRequest request) {
    FigureFile file = {0};
    Error error;
    if (!try_read(text, request, &file, &error)) {
        fail_msg("%s in\n%s", test_say(&error.message), text.data);
    }
    return file;
}

/* Rows end in a slash. */
static const char *cells_of(const Figure *figure) {
    Buffer text = {0};
    for (int32_t y = 0; y < figure_height(figure); y++) {
        for (int32_t x = 0; x < figure_width(figure); x++) {
            buffer_add_byte(&text, figure_get(figure, (Cell){x, y}) ? '#' : '.');
        }
        buffer_add_byte(&text, '/');
    }
    return test_keep(&text).data;
}

/* The source after the move, or the reason why not. */
static Span rewritten(Span text, ArrayHint hint, Orientation move) {
    FigureFile file = read_source(text, (FigureRequest){.layout = hint});
    ArrayChange changes[4] = {0};
    changes[file.array_index] = (ArrayChange){&file.figure, file.places, file.places.layout.packing};
    Buffer out = {0};
    Message notice;
    Error error;
    assert_done(glyph_table_reshape_in_place(&file.figure,
                                             (Reshape){.kind = RESHAPE_TURN, .orientation = move}, &error),
                &error);
    if (!array_source_rewrite(file.source, changes, SOURCE_AS_IT_CAME, &out, &notice, &error)) {
        message_format(&error.message, NULL, &out);
    }
    figure_file_free(&file);
    return test_keep(&out);
}

TEST(what_the_source_states_settles_size_and_packing) {
    const char *const sources[] = {
        "const byte m[] = {0xc0, 0x20};\nvoid loop() { oled.drawBitmap(x + 1, f(2, 3), m, 3, 2, WHITE); }",
        "#define W 3\nconst int H = 2;\nconst byte m[] = {0x03, 0x04};\nvoid f() { tft.drawXBitmap(0, 0, m, "
        "W, H, 1); }",
        "byte m[] = {0x03, 0x04};\nvoid f() { u8g2_DrawXBMP(&u8g2, 0, 0, 3, 2, (const uint8_t *)m); }",
        "#include <Arduboy2.h>\nbyte m[] = {0x01, 0x01, 0x02};\nvoid f() { ab.drawBitmap(0, 0, m, 3, 2); }",
        "byte m[] = {3, 2, 0x01, 0x01, 0x02};\nvoid f() { Sprites::drawOverwrite(9, 9, m, 0); }",
        "byte m[] = {0x01, 0x01, 0x02};\nvoid f() { OLED_ShowImage(0, 0, 3, 2, m); }",
        "import framebuf\nfb = framebuf.FrameBuffer(bytearray(b'\\x03'\n    b\"\\4\"), 3, 2, "
        "framebuf.MONO_HMSB)",
        "W = const(3)\nH = const(2)\nm = bytearray([1, 1, 2])  # a mark\nfb = FrameBuffer(m, W, H, "
        "MONO_VLSB)",
        "# 3x2, pages-lsb\nm = b'\\x01\\x01\\x02'",
        "# 3x2, pages-lsb\nm = bytearray(\n  b'\\x01'\n  # the rest\n  b'\\x01\\x02')",
        "// 3x2, rows-msb\nconst uint8_t word[] = {0xc0, 0x20};",
        "# 3x2, rows-msb\nm = (0xc0, 0x20)",
        "# 3x2, rows-lsb\nm = array(\"H\", [0x03, 0x04])",
        "const M: &'static [u8] = &[0xc0_u8, 0b0010_0000];\nlet raw = ImageRaw::<BinaryColor>::new(M, 3);",
        "// 3x2, rows-msb\nconst M: [u8; 2] = [192, 32];",
        "// 3x2, rows-msb\nvar m = [2]byte{192, 32}",
        "; 3x2 逐行式 顺向\nMARK: DB 0C0H\n      DB 00100000B ; the foot",
        "/* 3x2 逐列式,低位在前 */\nuchar code m[] = {0x01, 0x01, 0x02};",
        "// 3x2, rows-msb\nconst unsigned short int m[] = {0xC000, 0x2000};",
        "// 3x2, rows-lsb\nconst uint32_t m[] = {3UL, 4UL};",
        "// 3x2, rows-msb\nbyte m[] = {0b110, 0b001};",
        "// 3x2, rows-lsb\nconst unsigned long long m[] = {0x0403ULL};",
        "uint8_t m_map[] = {0xc0, 0x20};\nconst lv_image_dsc_t m = {\n.header = {.cf = LV_COLOR_FORMAT_A1, "
        ".w = 3, .h = 2},\n.data = m_map};",
        "byte init[] = {0xae, DISPLAY_ON};\nint a = (0x10 | b), c = d[0x01];\n// 3x2, rows-msb\nbyte m[] = "
        "{0xc0, 0x20};",
    };
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        FigureFile file = read_source(span_of(sources[i]), (FigureRequest){0});
        assert_string_equal(test_printf("%zu %s", i, cells_of(&file.figure)), test_printf("%zu ##./..#/", i));
        figure_file_free(&file);
    }
}

TEST(tables_are_found_with_their_labels) {
    const char *const sources[] = {
        "// pages-lsb\nchar f[][5] = {{0x7f, 1, 1, 1, 1}, // A\n{0x01}, // B\n};",
        "// pages-lsb\nchar f[] = {\n/* A */ 0x7f, 1, 1, 1, 1,\n/* B */ 0x01, 0, 0, 0, 0};",
        "// pages-lsb\nGlyph f[] = {{\"A\", {0x7f, 0x01, 0x01, 0x01, 0x01}}, {\"B\", {0x01, 0, 0, 0, 0}}};",
        "// pages-lsb\nGlyph f[] = {\"A\", 0x7f, 0x01, 0x01, 0x01, 0x01, \"B\", 0x01, 0, 0, 0, 0};",
        ("// pages-lsb\nGlyph f[] = {{0x6e29, {0x7f, 0x01, 0x01, 0x01, 0x01}, 6}, /*\"A\",0*/\n{0x5ea6, "
         "{0x01, 0, 0, 0, 0}, 6} /*\"B\",1*/};"),
        "// pages-lsb\nchar f[128][5] = {['A'] = {0x7f, 1, 1, 1, 1}, ['B'] = {0x01, 0, 0, 0, 0}};",
        "# pages-lsb\nf = {\n'A': (0x7f, 0x01, 0x01, 0x01, 0x01),\n'B': (0x01, 0, 0, 0, 0)}",
        "; pages-lsb\nDB 7FH 01H 01H 01H 01H;\"A\",0\nDB 01H 00H 00H 00H 00H;\"B\",1",
    };
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        FigureFile file = read_source(span_of(sources[i]), (FigureRequest){.may_guess = true});
        const Span label = byte_array_glyph_label(figure_file_array(&file), &file.places, 1);
        assert_string_equal(test_printf("%zu %d %.*s %s", i, file.figure.glyph_count, (int)label.size,
                                        label.data, cells_of(&file.figure)),
                            test_printf("%zu 2 B "
                                        "#####/#..../#..../#..../#..../#..../#..../...../#..../...../...../"
                                        "...../...../...../...../...../",
                                        i));
        figure_file_free(&file);
    }
}

TEST(an_l_and_an_f_tell_which_way_up_a_font_is) {
    FigureFile drawn = read_source(span_of("// 8x8 glyphs, rows-msb\nchar f[][8] = {{0x7e, 0x40, 0x40, 0x78, "
                                           "0x40, 0x40, 0, 0}, {0x40, 0x40, 0x40, 0x40, 0x40, 0x7e}};"),
                                   (FigureRequest){0});
    for (Packing packing = 0; packing < PACKING_COLUMNS_MSB; packing++) {
        uint8_t bytes[16] = {0};
        BitPlaces places = bit_places_padded((ArrayLayout){8, 8, packing, true}, 8);
        places.count = 2;
        packing_pack(&drawn.figure.bits, &places, bytes);
        Buffer text = {0};
        for (size_t i = 0; i < sizeof bytes; i++) {
            buffer_printf(&text, "0x%02x,%s", bytes[i], i == 7 ? " // F\n" : i == 15 ? " // L\n" : "");
        }
        FigureFile file = read_source(test_keep(&text), (FigureRequest){.may_guess = true});
        assert_true(array_layout_equals(file.places.layout, places.layout));
        figure_file_free(&file);
    }
    figure_file_free(&drawn);
}

TEST(a_size_that_the_first_two_bytes_repeat_finds_the_frames_after_them) {
    FigureFile file = read_source(span_of("byte m[] = {3, 2, 0x01, 0, 0, 0, 0, 0x02};"),
                                  (FigureRequest){.layout = {3, 2, true, PACKING_PAGES_LSB}});
    assert_string_equal(cells_of(&file.figure), "#../.../.../..#/");
    figure_file_free(&file);
}

TEST(set_bits_are_kept_or_their_loss_is_told) {
    FigureFile file =
        read_source(span_of("// Standard ASCII 5x7 font\nchar f[] = {0x80, 0, 0, 0, 0, 0x01, 0, 0, 0, 0};"),
                    (FigureRequest){0});
    assert_true(array_layout_equals(file.places.layout, (ArrayLayout){5, 8, PACKING_PAGES_LSB, true}));
    assert_null(file.warning.id);
    figure_file_free(&file);
    file = read_source(span_of("byte m[] = {0x07, 0x01};\nvoid f() { drawBitmap(0, 0, m, 5, 2, 1); }"),
                       (FigureRequest){0});
    assert_string_equal(test_say(&file.warning),
                        "4 set bits lie in the padding outside 5x2, and are left out.");
    figure_file_free(&file);
}

TEST(what_is_no_plain_bitmap_is_named) {
    const char *const cases[][2] = {
        {"const uint8_t TinyBitmaps[] = {0xff, 0x80, 0x41, 0x07};\nconst GFXglyph TinyGlyphs[] = {{0, 1, 1, "
         "2, 0, 1}, {1, 2, 7, 3, 0, 0}};\n"
         "const GFXfont Tiny = {(uint8_t *)TinyBitmaps, (GFXglyph *)TinyGlyphs, 0x20, 0x21, 9};",
         "an Adafruit GFXfont"},
        {"uint16_t m[] = {0xf800, 0x07e0, 0x001f, 0xffff};\nvoid f() { tft.drawRGBBitmap(0, 0, m, 2, 2); }",
         "in colour"},
        {"// 'm', 10x6px\nbyte m[] = {0x01, 2, 3, 4, 5, 6, 7, 8};", "expected 12 for 10x6"},
        {"uint16_t m[] = {0x01, 0x10000, 0x02, 0x03};", "a number of 16 bits"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        FigureFile file;
        Error error;
        assert_false(try_read(span_of(cases[i][0]), (FigureRequest){0}, &file, &error));
        assert_contains(test_say(&error.message), cases[i][1]);
    }
}

TEST(a_turn_changes_the_numbers_and_every_size_that_is_stated) {
    const char *const cases[][2] = {
        {"// 'm', 3x2px\r\n#define M_W 3\r\n#define M_H 2\r\nbyte m[2] = {0xC0, 0x20};\r\nvoid f() { "
         "drawBitmap(3, 2, m, M_W, 2, 1); }",
         "// 'm', 2x3px\r\n#define M_W 2\r\n#define M_H 3\r\nbyte m[3] = {0x40, 0x40, 0x80};\r\nvoid f() { "
         "drawBitmap(3, 2, m, M_W, 3, 1); }"},
        {"byte m[] = {3, 2, 0x01, 0x01, 0x02};\nvoid f() { drawErase(0, 0, m, 0); }",
         "byte m[] = {2, 3, 0x04, 0x03};\nvoid f() { drawErase(0, 0, m, 0); }"},
        {"uint16_t F3x2[] = {\n0xC000, 0x2000, // a\n0x0000, 0x8000, // b\n};\nFontDef f = {3, 2, F3x2};",
         "uint16_t F2x3[] = {\n0x4000, 0x4000, 0x8000, // a\n0x8000, 0x0000, 0x0000, // b\n};\nFontDef f = "
         "{2, 3, F2x3};"},
        {"m = b'@\\x20'\nFrameBuffer(m, 3, 2, MONO_HLSB)",
         "m = b'\\x00\\x40\\x80'\nFrameBuffer(m, 2, 3, MONO_HLSB)"},
        {"// 2x2, rows-msb\nconst M: [u8; 2] = [0b1000_0000, 0x00_u8];",
         "// 2x2, rows-msb\nconst M: [u8; 2] = [0b0100_0000, 0x00_u8];"},
        {"; 2x2 rows-msb\nDB 80H,80H", "; 2x2 rows-msb\nDB 0C0H,00H"},
        {"// \xCE\xC2 2x2, rows-msb\nbyte m[] = {128, 0};", "// \xCE\xC2 2x2, rows-msb\nbyte m[] = {64, 0};"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(rewritten(span_of(cases[i][0]), (ArrayHint){0}, ORIENTATION_CLOCKWISE).data,
                            cases[i][1]);
    }
}

TEST(a_size_that_cannot_change_is_an_error) {
    const char *const cases[][2] = {
        {"byte m[] = {0x01, 2, 3, 4, 5, 6, 7, 8};\nvoid f() { lcd.createChar(0, m); }", "fixes its size"},
        {"#define SCREEN_WIDTH 3\n#define SCREEN_HEIGHT 2\nbyte m[] = {0xc0, 0x20};\nvoid f() { "
         "drawBitmap(0, 0, m, SCREEN_WIDTH, SCREEN_HEIGHT, 1); }",
         "fixes its size"},
        {"#define ICON_W 3\n#define ICON_H 2\n// rows-msb\nbyte icon_a[] = {0xc0, 0x20}, icon_b[] = {0x80, "
         "0x20};",
         "another array"},
        {"// 3x2, rows-msb\nbyte m[2 * 1] = {0xc0, 0x20};", "declared length"},
        {"// 3x2, rows-msb\nbyte m[2][1] = {{0xc0}, {0x20}};", "rows of the old size"},
        {"// 1x3, rows-msb\nbyte m[] = {0x80, /* top */ 0x00, 0x80};", "comments or brackets"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(rewritten(span_of(cases[i][0]), (ArrayHint){0}, ORIENTATION_CLOCKWISE).data,
                        cases[i][1]);
    }
}

#define PICK(random, choices) (choices)[random_below(random, COUNT_OF(choices))]

/* A table with any bits in its padding, in a mixture of spellings and with all kinds of gaps. */
static Span random_source(Random *random, ArrayLayout layout, int32_t word_bits, const char *hexadecimal) {
    static const char *const starts[] = {"", "\xEF\xBB\xBF", "#pragma once\r\n", "/* 字库\xE3\x80\x80 */\r"};
    static const char *const gaps[] = {",", ", ", ",\r\n\t", " ,\xC2\xA0", ", /* 0x10 */ ", ", // }\n"};
    const char *const spellings[] = {hexadecimal, hexadecimal, "%llu", "%lluU", "(int8_t)%llu"};
    const BitPlaces places = bit_places_padded(layout, word_bits);
    Buffer text = {0};
    buffer_printf(&text, "%sconst uint%d_t table[] = {0x%0*d", PICK(random, starts), word_bits, word_bits / 4,
                  0);
    for (size_t i = 1; i < 3 * 8 * bit_places_glyph_bytes(&places) / (size_t)word_bits; i++) {
        buffer_add_text(&text, PICK(random, gaps));
        buffer_printf(&text, PICK(random, spellings),
                      (unsigned long long)random_below(random, (uint64_t)1 << word_bits));
    }
    buffer_add_text(&text, "};");
    return test_keep(&text);
}

TEST(no_move_gives_the_source_back_byte_for_byte_and_two_flips_do_too) {
    Random random = random_seeded(18);
    for (int32_t i = 0; i < 400; i++) {
        const ArrayLayout layout = {1 + (int32_t)random_below(&random, 20),
                                    1 + (int32_t)random_below(&random, 20), (Packing)(i % PACKING_COUNT),
                                    true};
        const int32_t word_bits = 8 << i % 3;
        const Span text = random_source(&random, layout, word_bits,
                                        test_printf(i % 5 ? "0x%%0%dllx" : "0X%%0%dllX", word_bits / 4));
        const ArrayHint hint = array_hint_of(layout);
        assert_string_equal(rewritten(text, hint, ORIENTATION_NONE).data, text.data);
        if (array_layout_line(layout) % word_bits == 0 || array_layout_line(layout) > word_bits) {
            assert_string_equal(
                rewritten(rewritten(text, hint, ORIENTATION_HALF), hint, ORIENTATION_HALF).data, text.data);
        }
    }
}

TEST(each_language_reads_back_what_it_writes) {
    Random random = random_seeded(3);
    for (int32_t i = 0; i < LANGUAGE_COUNT * PACKING_COUNT * 3; i++) {
        const int32_t count = i / LANGUAGE_COUNT / PACKING_COUNT;
        Figure figure = {.bits = test_random_grid(&random, 11, 13 * MAX(count, 1), 0.5),
                         .glyph_count = count};
        Buffer text = {0};
        byte_array_write(&figure, (Packing)(i % PACKING_COUNT),
                         (Language)(i / PACKING_COUNT % LANGUAGE_COUNT), &(ArrayLabel){0}, (GlyphLabels){0},
                         &text);
        FigureFile file = read_source(test_keep(&text), (FigureRequest){0});
        assert_true(bit_grid_equals(&file.figure.bits, &figure.bits));
        assert_int_equal(file.figure.glyph_count, count);
        figure_file_free(&file);
        figure_free(&figure);
    }
}

TEST_MAIN(cmocka_unit_test(what_the_source_states_settles_size_and_packing),
          cmocka_unit_test(tables_are_found_with_their_labels),
          cmocka_unit_test(an_l_and_an_f_tell_which_way_up_a_font_is),
          cmocka_unit_test(a_size_that_the_first_two_bytes_repeat_finds_the_frames_after_them),
          cmocka_unit_test(set_bits_are_kept_or_their_loss_is_told),
          cmocka_unit_test(what_is_no_plain_bitmap_is_named),
          cmocka_unit_test(a_turn_changes_the_numbers_and_every_size_that_is_stated),
          cmocka_unit_test(a_size_that_cannot_change_is_an_error),
          cmocka_unit_test(no_move_gives_the_source_back_byte_for_byte_and_two_flips_do_too),
          cmocka_unit_test(each_language_reads_back_what_it_writes))
