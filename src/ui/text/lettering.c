#include "ui/text/lettering.h"

#include <stdlib.h>

/* How much of an em lies above the baseline, in hundredths: in a Chinese font, and to leave room for a g. */
enum { FULL_WIDTH_ASCENT = 88, LETTER_ASCENT = 78 };

typedef struct Letter {
    Sprite sprite;
    PixelBox ink; /* from the pen; empty if its right is before its left */
    bool is_full_width;
} Letter;

typedef struct Letters {
    Letter items[LETTERING_MOST_CHARACTERS];
    size_t count;
    int32_t size;
} Letters;

static const PixelBox NO_INK = {INT16_MAX, INT16_MAX, INT16_MIN, INT16_MIN};

static bool is_full_width(Codepoint character) {
    return (character >= 0x2E80 && character <= 0xD7A3) || (character >= 0xF900 && character <= 0xFAFF) ||
           (character >= 0xFF01 && character <= 0xFF60) || (character >= 0xFFE0 && character <= 0xFFE6) ||
           (character >= 0x20000 && character <= 0x3FFFF);
}

static PixelBox around(PixelBox one, PixelBox other) {
    return (PixelBox){MIN(one.left, other.left), MIN(one.top, other.top), MAX(one.right, other.right),
                      MAX(one.bottom, other.bottom)};
}

static PixelBox moved(PixelBox box, Cell by) {
    return (PixelBox){box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}

static PixelBox ink_of(const Sprite *sprite) {
    PixelBox ink = NO_INK;
    for (int32_t i = 0; i < sprite->mask.width * sprite->mask.height; i++) {
        const Cell at = {sprite->left + i % sprite->mask.width, sprite->top + i / sprite->mask.width};
        ink = sprite->mask.coverage[i] ? around(ink, (PixelBox){at.x, at.y, at.x + 1, at.y + 1}) : ink;
    }
    return ink;
}

/* One that must keep within an em is drawn smaller until it does, so that no stroke is cut off. */
static bool draw_letter(Fonts *fonts, GlyphRequest request, bool keeps_within, Letter *letter, Error *error) {
    const int32_t size = request.size;
    letter->is_full_width = is_full_width(request.character);
    for (; fonts_glyph_in_bits(fonts, request, &letter->sprite, error);
         request.size -= 1 + request.size / 32) {
        const PixelBox ink = letter->ink = ink_of(&letter->sprite);
        if (!(keeps_within || letter->is_full_width) || request.size == 1 ||
            MAX(ink.right - ink.left, ink.bottom - ink.top) <= size) {
            return true;
        }
        free(letter->sprite.mask.coverage);
    }
    return false;
}

static bool draw_letters(Fonts *fonts, Span text, bool bold, bool is_table, Letters *letters, Error *error) {
    const size_t most = is_table ? LETTERING_MOST_CHARACTERS : LETTERING_LONGEST_LINE;
    for (; text.size > 0; letters->count++) {
        if (letters->count == most) {
            return FAIL(error, "the text is longer than the limit of {0} characters", most);
        }
        const GlyphRequest request = {utf8_take(&text), letters->size, bold, 0};
        if (!draw_letter(fonts, request, is_table, &letters->items[letters->count], error)) {
            return false;
        }
    }
    return true;
}

static void free_letters(Letters *letters) {
    for (size_t i = 0; i < letters->count; i++) {
        free(letters->items[i].sprite.mask.coverage);
    }
}

static int32_t ascent(const Letter *letter, int32_t size) {
    return (size * (letter->is_full_width ? FULL_WIDTH_ASCENT : LETTER_ASCENT) + 50) / 100;
}

/* Where the pen stands for a letter in the middle of `cell`: on the baseline, or as near as keeps it inside.
 */
static Cell pen_within(const Letter *letter, PixelBox cell) {
    const PixelBox ink = letter->ink;
    const Cell pen = {(cell.left + cell.right - letter->sprite.advance) / 2,
                      cell.top + ascent(letter, cell.bottom - cell.top)};
    return (Cell){CLAMP(pen.x, cell.left - ink.left, cell.right - ink.right),
                  CLAMP(pen.y, cell.top - ink.top, cell.bottom - ink.bottom)};
}

static void stamp(const Sprite *sprite, Cell pen, BitGrid *bits) {
    for (int32_t i = 0; i < sprite->mask.width * sprite->mask.height; i++) {
        const Cell at = {pen.x + sprite->left + i % sprite->mask.width,
                         pen.y + sprite->top + i / sprite->mask.width};
        if (sprite->mask.coverage[i] && bit_grid_contains(bits, at.x, at.y)) {
            bit_grid_set(bits, at.x, at.y, true);
        }
    }
}

/* Returns all that the line covers. */
static PixelBox place_line(const Letters *letters, Cell pens[]) {
    const int32_t size = letters->size;
    PixelBox whole = NO_INK;
    int32_t x = 0;
    for (size_t i = 0; i < letters->count; i++) {
        const Letter *letter = &letters->items[i];
        const PixelBox square = {x, -ascent(letter, size), x + size, size - ascent(letter, size)};
        pens[i] = letter->is_full_width ? pen_within(letter, square) : (Cell){x, 0};
        if (letter->is_full_width || letter->ink.left < letter->ink.right) {
            whole = around(whole, letter->is_full_width ? square : moved(letter->ink, pens[i]));
        }
        x += letter->is_full_width ? size : letter->sprite.advance;
    }
    return whole;
}

bool lettering_line(Fonts *fonts, Span text, int32_t size, bool bold, BitGrid *bits, Error *error) {
    Letters letters = {.size = size};
    Cell pens[LETTERING_LONGEST_LINE];
    bool done = draw_letters(fonts, text, bold, false, &letters, error);
    const PixelBox whole = place_line(&letters, pens);
    done = done && (whole.left < whole.right || FAIL(error, "the text draws nothing at this size")) &&
           bit_grid_create(bits, whole.right - whole.left, whole.bottom - whole.top, error);
    for (size_t i = 0; done && i < letters.count; i++) {
        stamp(&letters.items[i].sprite, (Cell){pens[i].x - whole.left, pens[i].y - whole.top}, bits);
    }
    free_letters(&letters);
    return done;
}

bool lettering_table(Fonts *fonts, Span text, int32_t size, bool bold, BitGrid *bits, Error *error) {
    Letters letters = {.size = size};
    bool done = draw_letters(fonts, text, bold, true, &letters, error);
    int32_t width = 1;
    for (const Letter *letter = letters.items; letter < letters.items + letters.count; letter++) {
        const int32_t own = MAX(letter->ink.right - letter->ink.left, MIN(letter->sprite.advance, size));
        width = MAX(width, letter->is_full_width ? size : own);
    }
    done = done && bit_grid_create(bits, width, size * (int32_t)letters.count, error);
    for (int32_t i = 0; done && i < (int32_t)letters.count; i++) {
        const Letter *letter = &letters.items[i];
        stamp(&letter->sprite, pen_within(letter, (PixelBox){0, i * size, width, (i + 1) * size}), bits);
    }
    free_letters(&letters);
    return done;
}
