#include "core/formats/rotate/readings.h"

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
    bool ground;
    ArrayHint hint;
    Readings readings;
    double costs[READINGS_MOST];
} Ranking;

/* A part of a picture, on an endless ground. */
typedef struct Sample {
    Reading reading;
    Span bytes;
    Cell first;
    Cell size;
    bool ground;
} Sample;

static bool is_ink(const Sample *sample, int32_t x, int32_t y) {
    const Cell cell = {sample->first.x + x, sample->first.y + y};
    return y >= 0 && x < sample->size.x && y < sample->size.y &&
           reading_get(sample->reading, sample->bytes, cell) != sample->ground;
}

/* What the outline costs, for each cell of ink. */
static double roughness(Reading reading, Span bytes, bool ground) {
    /* By the four cells around a point: a straight edge costs 1, a corner 5, and two corners that touch 10.
     */
    static const uint8_t costs[16] = {0, 5, 5, 1, 5, 1, 10, 5, 5, 10, 1, 5, 1, 5, 5, 0};
    const int32_t width = MIN(reading.width, MAX(SAMPLE_SIDE, SAMPLE_CELLS / reading.height));
    const Cell size = {width, MIN(reading.height, SAMPLE_CELLS / width)};
    const Sample sample = {
        reading, bytes, {(reading.width - size.x) / 2, (reading.height - size.y) / 2}, size, ground};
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
static bool ground_of(Span bytes) {
    size_t set = 0;
    for (size_t i = 0; i < bytes.size; i++) {
        set += (size_t)__builtin_popcount((uint8_t)bytes.data[i]);
    }
    return set > 5 * bytes.size;
}

static double cost_of(const Ranking *ranking, Reading reading) {
    const ArrayHint *hint = &ranking->hint;
    return log(roughness(reading, ranking->bytes, ranking->ground)) +
           COST_PER_DOUBLING * fabs(log2((double)reading.width / reading.height)) +
           COST_OF_SLIVER * (MIN(reading.width, reading.height) < 8) +
           COST_OF_TALLNESS * (reading.height > reading.width) + COST_OF_RARITY * (int32_t)reading.packing +
           COST_OF_OTHER_SIZE * (reading.width != hint->width || reading.height != hint->height) +
           COST_OF_OTHER_PACKING * (hint->has_packing && reading.packing != hint->packing);
}

static void consider(Ranking *ranking, Reading reading) {
    if (MAX(reading.width, reading.height) > FIGURE_BITMAP_LIMIT ||
        reading_byte_count(reading) != ranking->bytes.size) {
        return;
    }
    const double cost = cost_of(ranking, reading);
    Readings *readings = &ranking->readings;
    if (readings->count == READINGS_MOST && cost >= ranking->costs[READINGS_MOST - 1]) {
        return;
    }
    readings->count += readings->count < READINGS_MOST;
    size_t place = readings->count - 1;
    for (; place > 0 && ranking->costs[place - 1] > cost; place--) {
        readings->items[place] = readings->items[place - 1];
        ranking->costs[place] = ranking->costs[place - 1];
    }
    readings->items[place] = reading;
    ranking->costs[place] = cost;
}

/* Every shape without padding: `lines` rows or pages, of `length` bytes each. */
static void consider_shapes(Ranking *ranking, Packing packing) {
    const size_t count = ranking->bytes.size;
    for (int32_t lines = 1; lines <= FIGURE_BITMAP_LIMIT && (size_t)lines <= count; lines++) {
        const int32_t length = (int32_t)MIN(count / (size_t)lines, FIGURE_BITMAP_LIMIT);
        const Reading reading = packing_is_pages(packing) ? (Reading){length, 8 * lines, packing}
                                                          : (Reading){8 * length, lines, packing};
        if (reading.width != ranking->hint.width || reading.height != ranking->hint.height) {
            consider(ranking, reading);
        }
    }
}

Readings readings_rank(Span bytes, ArrayHint hint) {
    Ranking ranking = {.bytes = bytes, .ground = ground_of(bytes), .hint = hint};
    for (Packing packing = 0; packing < PACKING_COUNT && bytes.size > 0; packing++) {
        consider(&ranking, (Reading){hint.width, hint.height, packing});
        consider_shapes(&ranking, packing);
    }
    return ranking.readings;
}
