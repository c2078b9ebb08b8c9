#include "core/formats/rotate/array_layouts.h"

#include "core/rotate/figure.h"

#include <math.h>

/* Only the middle of a larger picture is looked at. */
enum { SAMPLE_SIDE = 256, SAMPLE_CELLS = SAMPLE_SIDE * SAMPLE_SIDE };

/* A cost of 0.01 weighs as much as an outline that is 1% rougher. */
static const double COST_PER_DOUBLING = 0.05; /* of one side against the other */
static const double COST_OF_SLIVER = 1;       /* a side under 8, which hides most of an outline */
static const double COST_OF_TALLNESS = 0.01;  /* displays and words are wide */
static const double COST_OF_RARITY = 0.001;   /* breaks ties in the order of Packing */
static const double COST_OF_OTHER_SIZE = 100;
static const double COST_OF_OTHER_PACKING = 50;

typedef struct Ranking {
    Span bytes;
    bool background;
    ArrayHint hint;
    ArrayLayouts layouts;
    double costs[ARRAY_LAYOUTS_MOST];
} Ranking;

/* A part of a picture, on an endless background. */
typedef struct Sample {
    ArrayLayout layout;
    Span bytes;
    Cell first;
    Cell size;
    bool background;
} Sample;

static bool is_ink(const Sample *sample, int32_t x, int32_t y) {
    const Cell cell = {sample->first.x + x, sample->first.y + y};
    return y >= 0 && x < sample->size.x && y < sample->size.y &&
           array_layout_get(sample->layout, sample->bytes, cell) != sample->background;
}

/* What the outline costs, for each cell of ink. */
static double roughness(ArrayLayout layout, Span bytes, bool background) {
    /* By the four cells around a point: a straight edge costs 1, a corner 5, and two corners that touch 10.
     */
    static const uint8_t costs[16] = {0, 5, 5, 1, 5, 1, 10, 5, 5, 10, 1, 5, 1, 5, 5, 0};
    const int32_t width = MIN(layout.width, MAX(SAMPLE_SIDE, SAMPLE_CELLS / layout.height));
    const Cell size = {width, MIN(layout.height, SAMPLE_CELLS / width)};
    const Sample sample = {
        layout, bytes, {(layout.width - size.x) / 2, (layout.height - size.y) / 2}, size, background};
    int32_t outline = 0;
    int32_t ink = 0;
    for (int32_t y = 0; y <= size.y; y++) {
        int32_t around = 0;
        for (int32_t x = 0; x <= size.x; x++) {
            around = (around << 2 | is_ink(&sample, x, y - 1) << 1 | is_ink(&sample, x, y)) & 15;
            outline += costs[around];
            ink += around & 1;
        }
    }
    return (outline + 20.0) / (ink + 1); /* one more lone cell, so that a blank sample does not win */
}

/* Clear, unless most bits by far are set. */
static bool background_of(Span bytes) {
    size_t set = 0;
    for (size_t i = 0; i < bytes.size; i++) {
        set += (size_t)__builtin_popcount((uint8_t)bytes.data[i]);
    }
    return set > 5 * bytes.size;
}

static double cost_of(const Ranking *ranking, ArrayLayout layout) {
    const ArrayHint *hint = &ranking->hint;
    return log(roughness(layout, ranking->bytes, ranking->background)) +
           COST_PER_DOUBLING * fabs(log2((double)layout.width / layout.height)) +
           COST_OF_SLIVER * (MIN(layout.width, layout.height) < 8) +
           COST_OF_TALLNESS * (layout.height > layout.width) + COST_OF_RARITY * (int32_t)layout.packing +
           COST_OF_OTHER_SIZE * (layout.width != hint->width || layout.height != hint->height) +
           COST_OF_OTHER_PACKING * (hint->has_packing && layout.packing != hint->packing);
}

static void consider(Ranking *ranking, ArrayLayout layout) {
    if (MAX(layout.width, layout.height) > FIGURE_BITMAP_LIMIT ||
        array_layout_byte_count(layout) != ranking->bytes.size) {
        return;
    }
    const double cost = cost_of(ranking, layout);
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
    layouts->items[place] = layout;
    ranking->costs[place] = cost;
}

/* Every shape without padding: `lines` rows or pages, of `length` bytes each. */
static void consider_shapes(Ranking *ranking, Packing packing) {
    const size_t count = ranking->bytes.size;
    for (int32_t lines = 1; lines <= FIGURE_BITMAP_LIMIT && (size_t)lines <= count; lines++) {
        const int32_t length = (int32_t)MIN(count / (size_t)lines, FIGURE_BITMAP_LIMIT);
        const ArrayLayout layout = packing_is_pages(packing) ? (ArrayLayout){length, 8 * lines, packing}
                                                             : (ArrayLayout){8 * length, lines, packing};
        if (layout.width != ranking->hint.width || layout.height != ranking->hint.height) {
            consider(ranking, layout);
        }
    }
}

ArrayLayouts array_layouts_rank(Span bytes, ArrayHint hint) {
    Ranking ranking = {.bytes = bytes, .background = background_of(bytes), .hint = hint};
    for (Packing packing = 0; packing < PACKING_COUNT && bytes.size > 0; packing++) {
        consider(&ranking, (ArrayLayout){hint.width, hint.height, packing});
        consider_shapes(&ranking, packing);
    }
    return ranking.layouts;
}
