#include "core/formats/rotate/array/evidence_table.h"

enum {
    ROWS_MSB = 1 << PACKING_ROWS_MSB,
    ROWS_LSB = 1 << PACKING_ROWS_LSB,
    PAGES_LSB = 1 << PACKING_PAGES_LSB,
    COLUMNS_LSB = 1 << PACKING_COLUMNS_LSB,
};

static const char GFX_FONT[] = PHRASE("an Adafruit GFXfont, whose glyphs vary in size");
static const char LVGL_FONT[] = PHRASE("an LVGL font, whose glyphs vary in size");
static const char COLOURS[] = PHRASE("a picture in colour, with several bits for each pixel");
static const char MASKED[] = PHRASE("an Arduboy sprite with its mask between its bytes");

#define WORD(word, ...) \
    { CLUE_WORD, word, __VA_ARGS__ }
#define CALL(name, ...) \
    { CLUE_CALL, name, __VA_ARGS__ }
#define SIZE_AFTER .width_at = 1, .height_at = 2
#define SIZE_BEFORE .width_at = -2, .height_at = -1

const Clue CLUES[MOST_CLUES] = {
    /* Arduboy */
    CALL("drawBitmap", .packings = PAGES_LSB, .needs = "arduboy", SIZE_AFTER),
    CALL("drawOverwrite", .packings = PAGES_LSB, .traits = TRAIT_SPRITE),
    CALL("drawSelfMasked", .packings = PAGES_LSB, .traits = TRAIT_SPRITE),
    CALL("drawErase", .packings = PAGES_LSB, .traits = TRAIT_SPRITE),
    CALL("drawExternalMask", .packings = PAGES_LSB, .traits = TRAIT_SPRITE),
    CALL("drawPlusMask", .foreign = MASKED),
    WORD("width, height", .traits = TRAIT_SPRITE),
    /* Adafruit GFX, and the libraries that follow it */
    CALL("drawBitmap", .packings = ROWS_MSB, SIZE_AFTER),
    CALL("drawInvertedBitmap", .packings = ROWS_MSB, SIZE_AFTER),
    CALL("drawXBitmap", .packings = ROWS_LSB, SIZE_AFTER),
    CALL("drawRGBBitmap", .foreign = COLOURS),
    WORD("GFXfont", .foreign = GFX_FONT),
    WORD("GFXglyph", .foreign = GFX_FONT),
    WORD("Bitmaps[]", .foreign = GFX_FONT, .needs = "GFXglyph"),
    WORD("Standard ASCII 5x7", .packings = PAGES_LSB, .traits = TRAIT_FONT),
    /* u8g2, u8glib and ThingPulse */
    CALL("drawXBM", .packings = ROWS_LSB, SIZE_BEFORE),
    CALL("drawXBMP", .packings = ROWS_LSB, SIZE_BEFORE),
    CALL("drawBitmap", .packings = ROWS_MSB, SIZE_BEFORE, .width_is_in_bytes = true),
    CALL("drawBitmapP", .packings = ROWS_MSB, SIZE_BEFORE, .width_is_in_bytes = true),
    CALL("drawFastImage", .packings = COLUMNS_LSB, SIZE_BEFORE),
    /* Character LCDs, and the LED matrix of an UNO R4 */
    CALL("createChar", .packings = ROWS_MSB, .traits = TRAIT_LOW_BITS, .size = {5, 8}),
    CALL("create_char", .packings = ROWS_MSB, .traits = TRAIT_LOW_BITS, .size = {5, 8}),
    CALL("custom_char", .packings = ROWS_MSB, .traits = TRAIT_LOW_BITS, .size = {5, 8}),
    CALL("loadFrame", .packings = ROWS_MSB, .size = {12, 8}),
    /* MicroPython, and Rust's embedded-graphics */
    CALL("FrameBuffer", SIZE_AFTER),
    WORD("MONO_HLSB", .packings = ROWS_MSB),
    WORD("MONO_HMSB", .packings = ROWS_LSB),
    WORD("MONO_VLSB", .packings = PAGES_LSB),
    WORD("framebuf.RGB565", .foreign = COLOURS),
    CALL("new", .packings = ROWS_MSB, .needs = "ImageRaw", .width_at = 1),
    /* LVGL */
    WORD("_CF_INDEXED_1BIT", .packings = ROWS_MSB, .traits = TRAIT_PALETTE),
    WORD("LV_COLOR_FORMAT_I1", .packings = ROWS_MSB, .traits = TRAIT_PALETTE),
    WORD("Color of index 0", .traits = TRAIT_PALETTE),
    WORD("_CF_ALPHA_1BIT", .packings = ROWS_MSB),
    WORD("LV_COLOR_FORMAT_A1", .packings = ROWS_MSB),
    WORD("_CF_TRUE_COLOR", .foreign = COLOURS),
    WORD("LV_COLOR_FORMAT_RGB", .foreign = COLOURS),
    WORD("glyph_bitmap[]", .foreign = LVGL_FONT, .needs = "lv_font"),
    /* STM32 drivers and their fonts */
    CALL("OLED_ShowImage", .packings = PAGES_LSB, SIZE_BEFORE),
    CALL("OLED_DrawBMP", .packings = PAGES_LSB),
    WORD("FontDef", .packings = ROWS_MSB, .traits = TRAIT_FONT),
    WORD("SSD1306_Font_t", .packings = ROWS_MSB, .traits = TRAIT_FONT),
    WORD("sFONT ", .packings = ROWS_MSB, .traits = TRAIT_FONT),
    WORD("font8x8_basic[", .packings = ROWS_LSB),
    /* PCtoLCD2002 and its like */
    WORD("逐行式", .packings = PACKINGS_ROWS),
    WORD("列行式", .packings = PACKINGS_PAGES),
    WORD("逐列式", .packings = PACKINGS_COLUMNS),
    WORD("行列式", .packings = PACKINGS_STRIPS),
    WORD("横向取模", .packings = PACKINGS_ROWS | PACKINGS_STRIPS),
    WORD("纵向取模", .packings = PACKINGS_PAGES | PACKINGS_COLUMNS),
    WORD("顺向", .packings = PACKINGS_MSB),
    WORD("高位在前", .packings = PACKINGS_MSB),
    WORD("逆向", .packings = PACKINGS_LSB),
    WORD("低位在前", .packings = PACKINGS_LSB),
    WORD("阳码", .traits = TRAIT_NEGATIVE),
    /* Any font */
    WORD("font", .traits = TRAIT_FONT),
    WORD("glyphs", .traits = TRAIT_FONT | TRAIT_GLYPHS),
    WORD("ascii", .traits = TRAIT_FONT),
    WORD("hzk", .traits = TRAIT_FONT),
    WORD("字库", .traits = TRAIT_FONT),
    WORD("字模", .traits = TRAIT_FONT),
};
