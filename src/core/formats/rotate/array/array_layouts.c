#include "core/formats/rotate/array/array_layouts.h"

#include "core/rotate/glyph_table.h"

#include <math.h>

/* Only the middle of a larger picture or table is looked at. */
enum { SAMPLE_SIDE = 256, SAMPLE_CELLS = SAMPLE_SIDE * SAMPLE_SIDE };
enum { LEAST_GLYPH_SIDE = 5, LEAST_UNMARKED_GLYPHS = 10, MOST_GLYPH_SIZES = 16, ASCII_COUNT = 128 };

/* A cost of 0.01 weighs as much as an outline that is 1% rougher. */
static const double COST_PER_DOUBLING = 0.05; /* of one side against the other */
static const double COST_OF_SLIVER = 1;       /* a short side, which hides most of an outline */
static const double COST_OF_STANCE = 0.01;    /* displays and words are wide, and letters are tall */
static const double COST_OF_RARITY = 0.001;   /* breaks ties in the order of Packing */
static const double COST_OF_TWIN =
    0.04; /* columns and strips give rows and pages transposed, and are rarer */
static const double COST_AGAINST_MARKS = 0.5; /* for another reading than the glyphs that the source marks */
static const double COST_OF_OTHER_KIND = 0.2; /* for a picture that is called a font, and the reverse */
static const double COST_OF_UPTURNING = 0.3;
static const double COST_OF_OTHER_SIZE = 100;
static const double COST_OF_OTHER_PACKING = 50;

typedef struct Ranking {
    const ByteArray *array;
    bool background;
    ArrayClaim claim;
    size_t glyph_sizes[MOST_GLYPH_SIZES]; /* in bytes; first those that the source marks */
    size_t glyph_size_count;
    size_t marked_count;
    ArrayLayouts layouts;
    double costs[ARRAY_LAYOUTS_MOST];
} Ranking;

/* A part of one glyph or picture, on an endless background. */
typedef struct Sample {
    const Ranking *ranking;
    const BitPlaces *places;
    int32_t glyph;
    Cell first;
    Cell size;
    int32_t outline;
    int32_t ink;
} Sample;

static bool is_ink(const Sample *sample, int32_t x, int32_t y) {
    const Cell cell = {sample->first.x + x, sample->first.y + y};
    const Buffer *bytes = &sample->ranking->array->bytes;
    return y >= 0 && x < sample->size.x && y < sample->size.y &&
           bit_places_get(sample->places, (Span){bytes->data, bytes->size}, sample->glyph, cell) !=
               sample->ranking->background;
}

static void trace_outline(Sample *sample) {
    /* By the four cells around a point: a straight edge costs 1, a corner 5, and two corners that touch 10.
     */
    static const uint8_t costs[16] = {0, 5, 5, 1, 5, 1, 10, 5, 5, 10, 1, 5, 1, 5, 5, 0};
    for (int32_t y = 0; y <= sample->size.y; y++) {
        int32_t around = 0;
        for (int32_t x = 0; x <= sample->size.x; x++) {
            around = (around << 2 | is_ink(sample, x, y - 1) << 1 | is_ink(sample, x, y)) & 15;
            sample->outline += costs[around];
            sample->ink += around & 1;
        }
    }
}

/* What the outline costs, for each cell of ink. */
static double roughness(const Ranking *ranking, const BitPlaces *places) {
    const ArrayLayout layout = places->layout;
    const int32_t width = MIN(layout.width, MAX(SAMPLE_SIDE, SAMPLE_CELLS / layout.height));
    const Cell size = {width, MIN(layout.height, SAMPLE_CELLS / width)};
    const int32_t count = CLAMP(SAMPLE_CELLS / (size.x * size.y), 1, places->count);
    Sample sample = {ranking,
                     places,
                     (places->count - count) / 2,
                     {(layout.width - size.x) / 2, (layout.height - size.y) / 2},
                     .size = size};
    for (int32_t i = 0; i < count; i++, sample.glyph++) {
        trace_outline(&sample);
    }
    return (sample.outline + 20.0) /
           (sample.ink + 1); /* one more lone cell, so that a blank sample does not win */
}

/* By its label, or by its place in ASCII. -1 if there is none. */
static int32_t find_letter(const ByteArray *array, const BitPlaces *places, char letter) {
    const int32_t count = places->count;
    for (int32_t glyph = 0; glyph < MIN(count, ASCII_COUNT); glyph++) {
        if (span_equals(byte_array_glyph_label(array, places, glyph), (char[]){letter, '\0'})) {
            return glyph;
        }
    }
    return count <= 2 * ASCII_COUNT ? glyph_table_ascii_place(count, letter) : -1;
}

/* Whether the letter's ink leans another way than `side`, from the middle of its bounds. */
static bool leans_wrongly(const Ranking *ranking, const BitPlaces *places, char letter, Cell side) {
    const Cell size = {MIN(places->layout.width, SAMPLE_SIDE), MIN(places->layout.height, SAMPLE_SIDE)};
    const Sample sample = {ranking, places, find_letter(ranking->array, places, letter), .size = size};
    Cell least = size;
    Cell most = {0};
    Cell sum = {0};
    int32_t ink = 0;
    for (int32_t i = 0; sample.glyph >= 0 && i < size.x * size.y; i++) {
        const Cell cell = {i % size.x, i / size.x};
        if (is_ink(&sample, cell.x, cell.y)) {
            least = (Cell){MIN(least.x, cell.x), MIN(least.y, cell.y)};
            most = (Cell){MAX(most.x, cell.x), MAX(most.y, cell.y)};
            sum = (Cell){sum.x + cell.x, sum.y + cell.y};
            ink++;
        }
    }
    const Cell lean = {2 * sum.x - ink * (least.x + most.x), 2 * sum.y - ink * (least.y + most.y)};
    return ink > 0 && (lean.x * side.x <= 0 || lean.y * side.y <= 0);
}

/* A font turned or mirrored is just as smooth, but an L is heavy at the bottom left, and an F at the top
 * left. */
static bool is_upturned(const Ranking *ranking, const BitPlaces *places) {
    return leans_wrongly(ranking, places, 'L', (Cell){-1, 1}) ||
           leans_wrongly(ranking, places, 'F', (Cell){-1, -1});
}

/* Clear, unless most bits by far are set. */
static bool background_of(Span bytes) {
    size_t set = 0;
    for (size_t i = 0; i < bytes.size; i++) {
        set += (size_t)__builtin_popcount((uint8_t)bytes.data[i]);
    }
    return set > 5 * bytes.size;
}

/* Braces and comments may as well mark the rows of a picture, but those are long and thin. */
static double cost_of_kind(const Ranking *ranking, const BitPlaces *places) {
    const ArrayLayout layout = places->layout;
    const bool is_font = ranking->array->traits & TRAIT_FONT;
    bool is_marked = false;
    for (size_t i = 0; i < ranking->marked_count; i++) {
        is_marked |= ranking->glyph_sizes[i] == bit_places_glyph_bytes(places);
    }
    const bool is_compact = MAX(layout.width, layout.height) <= 3 * MIN(layout.width, layout.height);
    return layout.is_table && is_marked && is_compact ? 0
                                                      : COST_AGAINST_MARKS * (ranking->marked_count > 0) +
                                                            COST_OF_OTHER_KIND * (layout.is_table != is_font);
}

static double cost_of_shape(ArrayLayout layout) {
    return COST_PER_DOUBLING * fabs(log2((double)layout.width / layout.height)) +
           COST_OF_SLIVER * (MIN(layout.width, layout.height) < (layout.is_table ? LEAST_GLYPH_SIDE : 8)) +
           COST_OF_STANCE * (layout.is_table ? layout.width > layout.height : layout.height > layout.width) +
           COST_OF_TWIN * packing_is_in(layout.packing, PACKINGS_COLUMNS | PACKINGS_STRIPS);
}

static double cost_of(const Ranking *ranking, const BitPlaces *places, bool is_claimed) {
    const ArrayLayout layout = places->layout;
    /* The common editor for 8x8 LED matrices puts the top left cell in a word's lowest bit. */
    const bool is_led = places->word_bits == 64 && layout.width == 8 && layout.height == 8 &&
                        layout.packing == PACKING_ROWS_LSB;
    return log(roughness(ranking, places)) + cost_of_shape(layout) +
           COST_OF_RARITY * (is_led ? -1 : (int32_t)layout.packing) + cost_of_kind(ranking, places) +
           COST_OF_UPTURNING * (layout.is_table && is_upturned(ranking, places)) +
           COST_OF_OTHER_SIZE * !is_claimed +
           COST_OF_OTHER_PACKING * !packing_is_in(layout.packing, ranking->claim.packings);
}

static void insert(Ranking *ranking, const BitPlaces *places, double cost) {
    ArrayLayouts *layouts = &ranking->layouts;
    if (layouts->count == ARRAY_LAYOUTS_MOST && cost >= ranking->costs[ARRAY_LAYOUTS_MOST - 1]) {
        return;
    }
    layouts->count += layouts->count < ARRAY_LAYOUTS_MOST;
    size_t place = layouts->count - 1;
    for (; place > 0 && ranking->costs[place - 1] > cost; place--) {
        layouts->items[place] = layouts->items[place - 1];
        ranking->costs[place] = ranking->costs[place - 1];
    }
    layouts->items[place] = *places;
    ranking->costs[place] = cost;
}

static void consider(Ranking *ranking, ArrayLayout layout, bool is_claimed) {
    const PackingSet claimed = ranking->claim.packings;
    const PackingSet among = packing_is_in(layout.packing, claimed) ? claimed : PACKINGS_ALL;
    BitPlaces places;
    if (array_layout_is_distinct(layout, ranking->array->word_bits, among) &&
        array_fit(ranking->array, layout, &places)) {
        insert(ranking, &places, cost_of(ranking, &places, is_claimed));
    }
}

/* Every shape of that many bytes without padding. */
static void consider_shapes(Ranking *ranking, ArrayLayout claimed, size_t bytes, bool is_table) {
    const int32_t unit = ranking->array->word_bits == 64 ? 8 : ranking->array->word_bits;
    const size_t units = 8 * bytes / (size_t)unit;
    for (int32_t each = 1; each * unit <= FIGURE_BITMAP_LIMIT && (size_t)each <= units; each++) {
        const int32_t lines = (int32_t)MIN(units / (size_t)each, INT32_MAX);
        const ArrayLayout layout = packing_is_vertical(claimed.packing)
                                       ? (ArrayLayout){lines, each * unit, claimed.packing, is_table}
                                       : (ArrayLayout){each * unit, lines, claimed.packing, is_table};
        if (units % (size_t)each == 0 && !array_layout_equals(layout, claimed)) {
            consider(ranking, layout, false);
        }
    }
}

static void add_glyph_size(Ranking *ranking, size_t bytes, size_t least_count) {
    const size_t size = ranking->array->bytes.size;
    bool is_new = bytes >= LEAST_GLYPH_SIDE && size % bytes == 0 && size / bytes >= least_count;
    for (size_t i = 0; i < ranking->glyph_size_count; i++) {
        is_new &= ranking->glyph_sizes[i] != bytes;
    }
    if (is_new) {
        ranking->glyph_sizes[ranking->glyph_size_count++] = bytes;
    }
}

/* A Chinese glyph often takes two entries, for its upper and its lower half. */
static void find_glyph_sizes(Ranking *ranking) {
    static const size_t usual[] = {5, 6, 7, 8, 12, 16, 24, 32, 72, 128};
    const ByteArray *array = ranking->array;
    add_glyph_size(ranking, array->entry_bytes, 2);
    add_glyph_size(ranking, 2 * array->entry_bytes * (array->entry_bytes == 16), 2);
    add_glyph_size(ranking, byte_array_note_period(array, NOTE_AFTER), 2);
    add_glyph_size(ranking, byte_array_note_period(array, NOTE_BEFORE), 2);
    ranking->marked_count = ranking->glyph_size_count;
    for (size_t i = 0; i < COUNT_OF(usual); i++) {
        add_glyph_size(ranking, usual[i], LEAST_UNMARKED_GLYPHS);
    }
}

ArrayLayouts array_layouts_rank(const ByteArray *array, ArrayHint hint) {
    Ranking ranking = {array, background_of(buffer_span(&array->bytes)), .claim = array_claim(array, hint)};
    find_glyph_sizes(&ranking);
    for (Packing packing = 0; packing < PACKING_COUNT; packing++) {
        const ArrayLayout claimed = array_claimed_layout(array, &ranking.claim, packing);
        consider(&ranking, claimed, true);
        consider_shapes(&ranking, claimed,
                        array->bytes.size - (array->traits & TRAIT_PALETTE ? array->header_bytes : 0), false);
        for (size_t i = 0; i < ranking.glyph_size_count; i++) {
            consider_shapes(&ranking, claimed, ranking.glyph_sizes[i], true);
        }
    }
    return ranking.layouts;
}

bool array_find_stated(const ByteArray *array, ArrayHint hint, BitPlaces *places) {
    const ArrayClaim claim = array_claim(array, hint);
    int32_t count = 0;
    for (Packing packing = 0; claim.fits && packing < PACKING_COUNT; packing++) {
        const ArrayLayout layout = array_claimed_layout(array, &claim, packing);
        BitPlaces found;
        if (packing_is_in(packing, claim.packings) &&
            array_layout_is_distinct(layout, array->word_bits, claim.packings) &&
            array_fit(array, layout, &found)) {
            *places = found;
            count++;
        }
    }
    return count == 1;
}

bool array_find_table(const ByteArray *array, Packing packing, BitPlaces *places) {
    Ranking ranking = {.array = array};
    find_glyph_sizes(&ranking);
    if (ranking.marked_count == 0 || !array->is_in_bits) {
        return false;
    }
    const ArrayLayouts layouts = array_layouts_rank(array, (ArrayHint){0});
    *places = layouts.items[0];
    return layouts.count > 0 && places->layout.is_table && places->layout.packing == packing;
}

static bool ask_for_layout(const ByteArray *array, ArrayLayout likeliest, Error *error) {
    return FAIL_AT(error, array->line,
                   "a byte array needs its size and packing; the likeliest are {0} {1}x{2} --packing {3}",
                   likeliest.is_table ? "--glyph" : "--size", likeliest.width, likeliest.height,
                   PACKING_NAMES[likeliest.packing]);
}

bool array_choose_layout(const ByteArray *array, ArrayHint hint, bool may_guess, BitPlaces *places,
                         Message *notice, Error *error) {
    if (array->foreign && hint.width == 0) {
        return FAIL_AT(error, array->line, "\"{0}\" is {1}; expected a bitmap, or glyphs of one size",
                       array->label.name, argument_phrase(array->foreign));
    }
    if (array_find_stated(array, hint, places)) {
        return true;
    }
    const ArrayClaim claim = array_claim(array, hint);
    const bool misfits = claim.size.x > 0 && !claim.fits;
    const ArrayLayout stated = {claim.size.x, claim.size.y, (Packing)__builtin_ctz(claim.packings),
                                claim.is_table};
    if (misfits &&
        (!may_guess || hint.has_packing || MAX(stated.width, stated.height) > FIGURE_BITMAP_LIMIT)) {
        return array_check(array, stated, places, error);
    }
    const ArrayLayouts layouts = array_layouts_rank(array, hint);
    if (layouts.count == 0) {
        return FAIL_AT(error, array->line,
                       "found {0:,} bytes, which fill no bitmap within the limit of {1:,} a side",
                       array->bytes.size, FIGURE_BITMAP_LIMIT);
    }
    const BitPlaces padded = bit_places_padded(stated, array->word_bits);
    *places = layouts.items[0];
    *notice = misfits
                  ? MESSAGE("Found {0} {0|byte|bytes}, but expected {1} for {2}x{3}. Pick the reading that "
                            "looks right.",
                            array->bytes.size, bit_places_glyph_bytes(&padded), stated.width, stated.height)
                  : MESSAGE("This is the likeliest reading of the array. If it looks wrong, pick another.");
    return may_guess || ask_for_layout(array, places->layout, error);
}
