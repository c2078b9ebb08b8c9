#include "core/formats/rotate/readings.h"

#include "core/rotate/figure.h"

#include <math.h>

/* Only the middle of a large picture is looked at. */
enum { SAMPLE_SIDE = 128 };

/* Costs, in units of the roughness of noise. */
static const double COST_PER_DOUBLING = 0.04; /* of one side against the other */
static const double COST_OF_TALLNESS = 0.01;  /* displays and words are wide */
static const double COST_OF_RARITY = 0.001;   /* breaks ties in the order of Packing */
static const double COST_OF_OTHER_SIZE = 100;
static const double COST_OF_OTHER_PACKING = 50;

typedef struct Ranking {
    Span bytes;
    ArrayHint hint;
    Readings readings;
    double costs[READINGS_MOST];
} Ranking;

/* 0 for one colour, and about 1 for noise of the same density. */
static double roughness(Reading reading, Span bytes) {
    const Cell size = {MIN(reading.width, SAMPLE_SIDE), MIN(reading.height, SAMPLE_SIDE)};
    const Cell first = {(reading.width - size.x) / 2, (reading.height - size.y) / 2};
    int32_t set = 0;
    int32_t differing = 0;
    for (int32_t y = first.y; y < first.y + size.y; y++) {
        for (int32_t x = first.x; x < first.x + size.x; x++) {
            const bool cell = reading_get(reading, bytes, (Cell){x, y});
            set += cell;
            differing += x > first.x && cell != reading_get(reading, bytes, (Cell){x - 1, y});
            differing += y > first.y && cell != reading_get(reading, bytes, (Cell){x, y - 1});
        }
    }
    const double density = (double)set / (size.x * size.y);
    const int32_t pairs = 2 * size.x * size.y - size.x - size.y;
    return differing == 0 ? 0 : differing / (pairs * 2 * density * (1 - density));
}

static double cost_of(const Ranking *ranking, Reading reading) {
    const ArrayHint *hint = &ranking->hint;
    return roughness(reading, ranking->bytes) +
           COST_PER_DOUBLING * fabs(log2((double)reading.width / reading.height)) +
           COST_OF_TALLNESS * (reading.height > reading.width) + COST_OF_RARITY * reading.packing +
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
    Ranking ranking = {.bytes = bytes, .hint = hint};
    for (Packing packing = 0; packing < PACKING_COUNT && bytes.size > 0; packing++) {
        consider(&ranking, (Reading){hint.width, hint.height, packing});
        consider_shapes(&ranking, packing);
    }
    return ranking.readings;
}
