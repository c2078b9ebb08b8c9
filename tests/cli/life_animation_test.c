#include "support/test.h"

#include <gif_lib.h>

static GifFileType *animate(const char *options, const char *pattern) {
    const TestRun run = test_cli(test_printf("life run --to gif %s", options), pattern);
    assert_string_equal(run.errors, "");
    GifFileType *gif = DGifOpenFileName(test_file("run.gif", run.output), NULL);
    assert_true(gif && DGifSlurp(gif));
    return gif;
}

static uint32_t color_at(const GifFileType *gif, int frame, int x, int y) {
    const GifColorType color =
        gif->SColorMap->Colors[gif->SavedImages[frame].RasterBits[y * gif->SWidth + x]];
    return (uint32_t)(color.Red << 16 | color.Green << 8 | color.Blue);
}

TEST(a_blinker_turns_on_its_grid) {
    GifFileType *gif = animate("-g 7 --every 3 --zoom 10", "3o!");
    GraphicsControlBlock control;
    assert_true(gif->ImageCount == 3 && gif->SWidth == 50 && gif->SHeight == 50);
    for (int frame = 0; frame < 3; frame++) {
        assert_int_equal(color_at(gif, frame, 15, 25), frame % 2 ? 0xFCFDFE : 0x2B62D9);
        assert_int_equal(color_at(gif, frame, 25, 15), frame % 2 ? 0x2B62D9 : 0xFCFDFE);
        assert_int_equal(color_at(gif, frame, 29, 25), 0xE9ECF1);
        assert_true(DGifSavedExtensionToGCB(gif, frame, &control) && control.DelayTime == 10);
    }
    assert_memory_equal(gif->SavedImages[0].ExtensionBlocks[0].Bytes, "NETSCAPE2.0", 11);
    DGifCloseFile(gif, NULL);
}

TEST(states_have_their_colours) {
    GifFileType *gif = animate("--zoom 1", "x = 4, y = 1, rule = WireWorld\nBA2C!");
    assert_int_equal(color_at(gif, 0, 3, 1), 0xEBCB8B);
    assert_int_equal(color_at(gif, 1, 3, 1), 0x0B57C9);
    assert_int_equal(color_at(gif, 1, 2, 1), 0xB83E00);
    DGifCloseFile(gif, NULL);
}

TEST(a_grid_is_shown_whole_and_a_vast_run_is_shrunk) {
    GifFileType *gif = animate("--zoom 2", "x = 3, y = 1, rule = B3/S23:T20,10\n3o!");
    assert_true(gif->SWidth == 40 && gif->SHeight == 20);
    DGifCloseFile(gif, NULL);
    gif = animate("-g 2^40 --every 2^39", "bo$2bo$3o!");
    assert_true(gif->ImageCount == 3 && gif->SWidth <= 1280);
    DGifCloseFile(gif, NULL);
}

TEST(limits_are_named) {
    assert_contains(test_cli("life run --to gif -g 10000", "3o!").errors, "10,001 frames");
    assert_contains(test_cli("life run --to gif --zoom 64", "70o!").errors, "4,096 a side");
    assert_contains(test_cli("life run --to gif --zoom 64 -g 9999", "3o5$3o!").errors, "2^30 pixels");
    assert_contains(test_cli("life run --to gif --every 0", "3o!").errors, "1 or more");
    assert_contains(test_cli("life run --zoom 4", "3o!").errors, "--to gif");
}

TEST_MAIN(cmocka_unit_test(a_blinker_turns_on_its_grid), cmocka_unit_test(states_have_their_colours),
          cmocka_unit_test(a_grid_is_shown_whole_and_a_vast_run_is_shrunk),
          cmocka_unit_test(limits_are_named))
