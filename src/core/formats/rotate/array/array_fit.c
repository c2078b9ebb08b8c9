#include "core/formats/rotate/array/array_fit.h"

#include "core/rotate/glyph_table.h"

/* How well a stated size is borne out, the weightiest first. */
enum { POINTS_FOR_FITTING = 100, POINTS_FOR_ENTRIES = 20, POINTS_FOR_ORIGIN = 2 };
enum { MOST_SIZES_WEIGHED = 256 };

static size_t data_bytes(const ByteArray *array) {
    return array->bytes.size - array->header_bytes;
}

/* The bits that are set in any word. */
static uint64_t bits_in_use(const ByteArray *array, size_t start) {
    const size_t word = (size_t)array->word_bits / 8;
    uint64_t used = 0;
    for (size_t i = start; i < array->bytes.size; i++) {
        used |= (uint64_t)(uint8_t)array->bytes.data[i] << 8 * (word - 1 - i % word);
    }
    return used;
}

/* People write a short row as a small number, where a library would have it in the high bits. */
static int32_t indent_of(const ByteArray *array, const BitPlaces *places) {
    const int32_t line = array_layout_line(places->layout);
    const int32_t spare = places->word_bits - line;
    if (spare <= 0 || places->line_bits != places->word_bits ||
        !packing_is_in(places->layout.packing, PACKINGS_MSB)) {
        return 0;
    }
    const uint64_t used = bits_in_use(array, places->start);
    const bool is_low = !(array->traits & TRAIT_DRAWN) && used >> line == 0 && used << (64 - spare) != 0;
    return is_low || array->traits & TRAIT_LOW_BITS ? spare : 0;
}

static bool fills(const ByteArray *array, BitPlaces *places) {
    const size_t size = array->bytes.size - places->start;
    const size_t glyph = bit_places_glyph_bytes(places);
    places->count = (int32_t)MIN(size / glyph, INT32_MAX);
    return size % glyph == 0 && places->count <= (places->layout.is_table ? GLYPH_COUNT_LIMIT : 1);
}

/* A line takes whole words; failing that, wide words may hold several lines, as whole bytes or with no gaps.
 */
static bool fit_lines(const ByteArray *array, BitPlaces *places) {
    const int32_t line = array_layout_line(places->layout);
    const bool may_share =
        array->word_bits > 8 && packing_is_in(places->layout.packing, PACKINGS_ROWS | PACKINGS_COLUMNS);
    const int32_t units[] = {array->word_bits, 8, 1};
    for (size_t i = array->word_bits == 64 && line <= 16; i < (may_share ? COUNT_OF(units) : 1); i++) {
        places->line_bits = (int32_t)round_up(line, units[i]);
        if (fills(array, places)) {
            places->indent = indent_of(array, places);
            return true;
        }
    }
    return false;
}

/* Nothing but its size marks a sprite of several frames as having a header. */
static size_t header_bytes(const ByteArray *array, ArrayLayout layout) {
    const uint8_t *bytes = (const uint8_t *)array->bytes.data;
    if (array->traits & TRAIT_PALETTE) {
        return array->header_bytes;
    }
    const bool may_have =
        array->header_bytes > 0 ||
        (array->word_bits == 8 && array->bytes.size > SPRITE_HEADER && layout.width > SPRITE_HEADER);
    return may_have && bytes[0] == layout.width && bytes[1] == layout.height
               ? MAX(array->header_bytes, SPRITE_HEADER)
               : 0;
}

bool array_fit(const ByteArray *array, ArrayLayout layout, BitPlaces *places) {
    if (MIN(layout.width, layout.height) < 1 || MAX(layout.width, layout.height) > FIGURE_BITMAP_LIMIT) {
        return false;
    }
    *places = bit_places_padded(layout, array->word_bits);
    places->start = header_bytes(array, layout);
    if (places->start > 0 && fit_lines(array, places)) {
        return true;
    }
    places->start = 0;
    return fit_lines(array, places);
}

bool array_check(const ByteArray *array, ArrayLayout layout, BitPlaces *places, Error *error) {
    if (array_fit(array, layout, places)) {
        return true;
    }
    if (!figure_check_size(FIGURE_BITMAP, layout.width, layout.height, error)) {
        return false;
    }
    const BitPlaces padded = bit_places_padded(layout, array->word_bits);
    const size_t found = array->traits & TRAIT_PALETTE ? data_bytes(array) : array->bytes.size;
    const size_t expected = bit_places_glyph_bytes(&padded);
    const Argument packing = argument_phrase(PACKING_NAMES[layout.packing]);
    if (layout.is_table && found / expected > GLYPH_COUNT_LIMIT) {
        return FAIL_AT(error, array->line, "there are more glyphs than the limit of {0:,}",
                       GLYPH_COUNT_LIMIT);
    }
    if (layout.is_table) {
        return FAIL_AT(error, array->line,
                       "found {0} {0|byte|bytes}; expected a multiple of {1} for glyphs of {2}x{3} as {4}",
                       found, expected, layout.width, layout.height, packing);
    }
    if (found == ((size_t)layout.width * (size_t)layout.height + 7) / 8) {
        return FAIL_AT(error, array->line,
                       "found {0} {0|byte|bytes}; expected {1} for {2}x{3} as {4}. The rows seem not to be "
                       "padded to whole bytes",
                       found, expected, layout.width, layout.height, packing);
    }
    return FAIL_AT(error, array->line, "found {0} {0|byte|bytes}; expected {1} for {2}x{3} as {4}", found,
                   expected, layout.width, layout.height, packing);
}

static int64_t count_set_bits(Span bytes) {
    int64_t count = 0;
    for (size_t i = 0; i < bytes.size; i++) {
        count += __builtin_popcount((uint8_t)bytes.data[i]);
    }
    return count;
}

bool array_unpack(const ByteArray *array, const BitPlaces *places, Figure *figure, Message *warning,
                  Error *error) {
    const ArrayLayout layout = places->layout;
    if (!glyph_table_create(figure, (Cell){layout.width, layout.height}, places->count, error)) {
        return false;
    }
    figure->glyph_count = layout.is_table ? places->count : 0;
    const Span bytes = buffer_span(&array->bytes);
    packing_unpack(bytes, places, &figure->bits);
    const bool is_padded = array_layout_line(layout) % places->word_bits != 0;
    const int64_t lost =
        is_padded ? count_set_bits(span_from(bytes, places->start)) - bit_grid_population(&figure->bits) : 0;
    if (lost > 0) {
        *warning = MESSAGE(
            "{0:,} set {0|bit lies|bits lie} in the padding outside {1}x{2}, and {0|is|are} left out.", lost,
            layout.width, layout.height);
    } else if (array->traits & TRAIT_NEGATIVE) {
        *warning = MESSAGE("The source says that a clear bit is lit. The figure shows the set bits.");
    }
    return true;
}

ArrayHint array_hint_of(ArrayLayout layout) {
    return (ArrayHint){layout.width, layout.height, true, layout.packing, layout.is_table};
}

static bool is_glyph_sized(const ByteArray *array, size_t bytes) {
    return bytes == array->entry_bytes || bytes == 2 * array->entry_bytes ||
           bytes == byte_array_note_period(array, NOTE_AFTER) ||
           bytes == byte_array_note_period(array, NOTE_BEFORE);
}

/* A size that merely divides the bytes may be a mistake, so a table needs a second sign. */
static int32_t points_as_table(const ByteArray *array, ArrayLayout layout, const StatedSize *stated) {
    BitPlaces places;
    layout.is_table = true;
    if (!array_fit(array, layout, &places)) {
        return 0;
    }
    if (is_glyph_sized(array, bit_places_glyph_bytes(&places))) {
        return POINTS_FOR_FITTING + POINTS_FOR_ENTRIES;
    }
    const bool is_own = stated && (stated->origin == SIZE_IN_NAME || stated->origin == SIZE_IN_HEADER ||
                                   stated->origin == SIZE_IN_FIELDS || stated->origin >= SIZE_IN_DESCRIPTOR);
    const bool is_font = array->traits & TRAIT_FONT && stated && stated->origin != SIZE_NEARBY;
    return is_own || is_font || places.start > 0 ? POINTS_FOR_FITTING : 0;
}

/* Settles whether the claim's size is that of a picture or of a glyph. */
static int32_t weigh(const ByteArray *array, ArrayClaim *claim) {
    int32_t best = 0;
    claim->is_table |=
        claim->stated && array->traits & TRAIT_GLYPHS && array->entry_bytes == array->bytes.size;
    for (Packing packing = 0; packing < PACKING_COUNT; packing++) {
        const ArrayLayout layout = {claim->size.x, claim->size.y, packing, claim->is_table};
        BitPlaces places;
        if (packing_is_in(packing, claim->packings) && array_fit(array, layout, &places)) {
            claim->fits = true;
            return POINTS_FOR_FITTING + 1;
        }
        best = packing_is_in(packing, claim->packings) && best == 0
                   ? points_as_table(array, layout, claim->stated)
                   : best;
    }
    claim->fits = best > 0;
    claim->is_table |= claim->fits;
    return best;
}

static int32_t weigh_stated(const ByteArray *array, const StatedSize *stated, ArrayClaim *claim) {
    claim->stated = stated;
    claim->size = (Cell){stated->width.value, stated->height.value};
    if (claim->size.y == 0 && stated->origin == SIZE_IN_CALL) {
        claim->size.y = (int32_t)MIN(array->bytes.size / (((size_t)claim->size.x + 7) / 8), INT32_MAX);
    }
    if (stated->origin == SIZE_IN_HEADER && array->header_bytes == SPRITE_HEADER &&
        claim->packings == PACKINGS_ALL) {
        claim->packings = 1 << PACKING_PAGES_LSB;
    }
    const int32_t points = weigh(array, claim);
    const bool counts = points > 0 || (stated->origin >= SIZE_IN_COMMENT && claim->size.y > 0);
    return counts ? points + POINTS_FOR_ORIGIN * (int32_t)stated->origin : 0;
}

static bool repeats(const StatedSize *size, const StatedSize *before) {
    return size->width.value == before->width.value && size->height.value == before->height.value &&
           size->origin == before->origin;
}

/* A later size wins a tie. */
ArrayClaim array_claim(const ByteArray *array, ArrayHint hint) {
    const ArrayClaim said = {{hint.width, hint.height},
                             hint.is_table,
                             .packings =
                                 hint.has_packing ? (PackingSet)(1 << hint.packing) : array->packings};
    ArrayClaim best = said;
    if (hint.width > 0) {
        weigh(array, &best);
        return best;
    }
    int32_t most = 0;
    for (size_t i = array->size_count, weighed = 0; i-- > 0 && weighed < MOST_SIZES_WEIGHED;) {
        if (i + 1 == array->size_count || !repeats(&array->sizes[i], &array->sizes[i + 1])) {
            ArrayClaim claim = said;
            const int32_t points = weigh_stated(array, &array->sizes[i], &claim);
            best = points > most ? claim : best;
            most = MAX(most, points);
            weighed++;
        }
    }
    return best;
}

/* A font that calls itself 5x7 often keeps its descenders in an eighth row. */
ArrayLayout array_claimed_layout(const ByteArray *array, const ArrayClaim *claim, Packing packing) {
    ArrayLayout layout = {claim->size.x, claim->size.y, packing, claim->is_table};
    BitPlaces places;
    const int32_t line = array_layout_line(layout);
    if (claim->stated && claim->stated->origin <= SIZE_IN_COMMENT && claim->is_table &&
        line < array->word_bits && array_fit(array, layout, &places) &&
        places.line_bits == array->word_bits && places.indent == 0) {
        const uint64_t used = bits_in_use(array, places.start);
        const bool overflows = packing_is_in(packing, PACKINGS_MSB)
                                   ? used << (64 - array->word_bits + line) != 0
                                   : used >> line != 0;
        *(packing_is_vertical(packing) ? &layout.height : &layout.width) =
            overflows ? array->word_bits : line;
    }
    return layout;
}

bool array_layout_is_distinct(ArrayLayout layout, int32_t word_bits, PackingSet among) {
    const PackingSet order = packing_is_in(layout.packing, PACKINGS_MSB) ? PACKINGS_MSB : PACKINGS_LSB;
    const PackingSet twin = order & (packing_is_vertical(layout.packing) ? PACKINGS_PAGES : PACKINGS_ROWS);
    return !packing_is_in(layout.packing, PACKINGS_COLUMNS | PACKINGS_STRIPS) || !(among & twin) ||
           array_layout_line(layout) > word_bits;
}
