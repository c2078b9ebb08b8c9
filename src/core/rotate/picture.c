#include "core/rotate/picture.h"

#include "core/grid/box.h"
#include "core/rotate/reshape.h"

#include <string.h>

/* Error is passed at most two cells aside and two rows down, and is counted in sixteenths. */
enum { ERROR_REACH = 2, ERROR_ROWS = 3, ERROR_PARTS = 16 };

const char *const DITHER_NAMES[DITHER_COUNT] = {"none", "floyd-steinberg", "atkinson", "bayer"};

typedef struct ErrorShare {
    Cell offset;
    int32_t parts;
} ErrorShare;

/* Atkinson drops a quarter of the error, which keeps the lightest and darkest areas clean. */
static const ErrorShare ERROR_SHARES[DITHER_COUNT][7] = {
    [DITHER_FLOYD_STEINBERG] = {{{1, 0}, 7}, {{-1, 1}, 3}, {{0, 1}, 5}, {{1, 1}, 1}},
    [DITHER_ATKINSON] = {{{1, 0}, 2}, {{2, 0}, 2}, {{-1, 1}, 2}, {{0, 1}, 2}, {{1, 1}, 2}, {{0, 2}, 2}},
};

typedef struct Renderer {
    const Picture *picture;
    Rendering rendering;
    Cell corner; /* of the pixels that are used */
    Cell extent;
    Cell size;                        /* that they are scaled to */
    uint8_t tones[PICTURE_WHITE + 1]; /* each shade, with the threshold moved to the middle */
    uint8_t *unpacked;                /* a row of a picture that came as bits */
    uint8_t *scaled;
    uint32_t *sums;
    int32_t *errors;
} Renderer;

bool picture_create(Picture *picture, Cell size, Error *error) {
    *picture = (Picture){.size = size, .shades = malloc_or_fail((size_t)size.x * (size_t)size.y, error)};
    return picture->shades != NULL;
}

void picture_free(Picture *picture) {
    free(picture->shades);
    bit_grid_free(&picture->bits);
    *picture = (Picture){0};
}

size_t picture_memory(const Picture *picture) {
    return (size_t)picture->size.x * (size_t)picture->size.y / (picture->shades ? 1 : 8);
}

bool picture_has_shades(const Picture *picture) {
    for (size_t i = 0; picture->shades && i < picture_memory(picture); i++) {
        if (picture->shades[i] != 0 && picture->shades[i] != PICTURE_WHITE) {
            return true;
        }
    }
    return false;
}

/* Counted from the corner. */
static const uint8_t *source_row(const Renderer *renderer, int32_t y) {
    const Picture *picture = renderer->picture;
    y += renderer->corner.y;
    if (picture->shades) {
        return picture->shades + (size_t)y * (size_t)picture->size.x + renderer->corner.x;
    }
    for (int32_t x = 0; x < renderer->extent.x; x++) {
        renderer->unpacked[x] = bit_grid_get(&picture->bits, renderer->corner.x + x, y) ? 0 : PICTURE_WHITE;
    }
    return renderer->unpacked;
}

static void trim(Renderer *renderer) {
    const int32_t threshold = renderer->rendering.threshold;
    const bool margin_is_dark = renderer->rendering.trim == TRIM_TO_LIGHT;
    Box ink = {renderer->extent.x, renderer->extent.y, -1, -1};
    for (int32_t y = 0; y < renderer->extent.y; y++) {
        const uint8_t *row = source_row(renderer, y);
        for (int32_t x = 0; x < renderer->extent.x; x++) {
            ink = (row[x] < threshold) != margin_is_dark ? box_around(ink, box_of_cell(x, y)) : ink;
        }
    }
    if (!box_is_empty(ink)) {
        renderer->corner = (Cell){(int32_t)ink.left, (int32_t)ink.top};
        renderer->extent = (Cell){(int32_t)box_width(ink), (int32_t)box_height(ink)};
    }
}

static Cell fitted_size(Cell size, Cell fit) {
    if (fit.x == 0) {
        return size;
    }
    const bool is_wider = size.x * fit.y > size.y * fit.x;
    return is_wider ? (Cell){fit.x, MAX((size.y * fit.x + size.x / 2) / size.x, 1)}
                    : (Cell){MAX((size.x * fit.y + size.y / 2) / size.y, 1), fit.y};
}

/* Along a side of `pixels` that becomes `cells`: how much of a pixel lies in a cell, where all of a cell is
 * `pixels`. */
static uint32_t overlap(int32_t pixel, int32_t cell, int32_t pixels, int32_t cells) {
    return (uint32_t)(MIN((pixel + 1) * cells, (cell + 1) * pixels) - MAX(pixel * cells, cell * pixels));
}

/* Each cell is the mean of the area that it covers. */
static const uint8_t *scaled_row(const Renderer *renderer, int32_t y) {
    const Cell from = renderer->extent;
    const Cell to = renderer->size;
    if (cell_equals(from, to)) {
        return source_row(renderer, y);
    }
    uint32_t *sums = memset(renderer->sums, 0, (size_t)from.x * sizeof *sums);
    for (int32_t pixel = y * from.y / to.y; pixel * to.y < (y + 1) * from.y; pixel++) {
        const uint8_t *row = source_row(renderer, pixel);
        const uint32_t weight = overlap(pixel, y, from.y, to.y);
        for (int32_t x = 0; x < from.x; x++) {
            sums[x] += weight * row[x];
        }
    }
    const uint64_t area = (uint64_t)from.x * (uint64_t)from.y;
    for (int32_t x = 0; x < to.x; x++) {
        uint64_t sum = area / 2;
        for (int32_t pixel = x * from.x / to.x; pixel * to.x < (x + 1) * from.x; pixel++) {
            sum += (uint64_t)sums[pixel] * overlap(pixel, x, from.x, to.x);
        }
        renderer->scaled[x] = (uint8_t)(sum / area);
    }
    return renderer->scaled;
}

/* From an 8 by 8 Bayer matrix, whose entries interleave the bits of x ^ y and y, the lowest first. */
static int32_t bayer_threshold(int32_t x, int32_t y) {
    int32_t rank = 0;
    for (int32_t bit = 0; bit < 3; bit++) {
        rank = rank << 2 | ((x ^ y) >> bit & 1) << 1 | (y >> bit & 1);
    }
    return 4 * rank + 2;
}

static size_t error_row_size(const Renderer *renderer) {
    return (size_t)renderer->size.x + (size_t)2 * ERROR_REACH;
}

static int32_t *error_row(const Renderer *renderer, int32_t y) {
    return renderer->errors + (size_t)(y % ERROR_ROWS) * error_row_size(renderer) + ERROR_REACH;
}

static void diffuse_row(const Renderer *renderer, const uint8_t *shades, int32_t y, BitGrid *bits) {
    int32_t *const errors[ERROR_ROWS] = {error_row(renderer, y), error_row(renderer, y + 1),
                                         error_row(renderer, y + 2)};
    for (int32_t x = 0; x < bits->width; x++) {
        const int32_t tone = renderer->tones[shades[x]] + errors[0][x] / ERROR_PARTS;
        const bool is_dark = tone < PICTURE_USUAL_THRESHOLD;
        bit_grid_set(bits, x, y, is_dark != renderer->rendering.inverts);
        for (const ErrorShare *share = ERROR_SHARES[renderer->rendering.dither]; share->parts > 0; share++) {
            errors[share->offset.y][x + share->offset.x] +=
                (is_dark ? tone : tone - PICTURE_WHITE) * share->parts;
        }
    }
    memset(errors[0] - ERROR_REACH, 0, error_row_size(renderer) * sizeof *errors[0]);
}

static void compare_row(const Renderer *renderer, const uint8_t *shades, int32_t y, BitGrid *bits) {
    int32_t thresholds[8];
    for (int32_t x = 0; x < 8; x++) {
        thresholds[x] =
            renderer->rendering.dither == DITHER_BAYER ? bayer_threshold(x, y) : PICTURE_USUAL_THRESHOLD;
    }
    uint64_t *row = bit_grid_row(bits, y);
    for (int32_t x = 0; x < bits->width; x++) {
        row[x / 64] |=
            (uint64_t)((renderer->tones[shades[x]] < thresholds[x % 8]) != renderer->rendering.inverts)
            << x % 64;
    }
}

/* Black and white stay as they are, so that a plain ground gets no dots. */
static void find_tones(Renderer *renderer) {
    const int32_t threshold = renderer->rendering.threshold;
    const int32_t middle = PICTURE_USUAL_THRESHOLD;
    for (int32_t shade = 0; shade < PICTURE_WHITE; shade++) {
        renderer->tones[shade] =
            (uint8_t)(shade < threshold ? shade * middle / threshold
                                        : middle + (shade - threshold) * (PICTURE_WHITE - middle) /
                                                       (PICTURE_WHITE - threshold));
    }
    renderer->tones[PICTURE_WHITE] = PICTURE_WHITE;
}

static bool render_rows(Renderer *renderer, const Host *host, Figure *figure, Error *error) {
    const Rendering *rendering = &renderer->rendering;
    if (rendering->trim != TRIM_NONE) {
        trim(renderer);
    }
    const bool is_sideways = orientation_steps(renderer->picture->upright).swap_axes;
    renderer->size = fitted_size(renderer->extent,
                                 is_sideways ? (Cell){rendering->fit.y, rendering->fit.x} : rendering->fit);
    find_tones(renderer);
    bool done = figure_create(figure, FIGURE_BITMAP, renderer->size.x, renderer->size.y, error);
    for (int32_t y = 0; done && y < renderer->size.y; y++) {
        (ERROR_SHARES[rendering->dither][0].parts > 0 ? diffuse_row : compare_row)(
            renderer, scaled_row(renderer, y), y, &figure->bits);
        done = host_continue(host, (double)y / renderer->size.y, error);
    }
    return done;
}

static bool render_shades(const Picture *picture, Rendering rendering, const Host *host, Figure *figure,
                          Error *error) {
    const size_t width =
        (size_t)MAX(picture->size.x, MAX(rendering.fit.x, rendering.fit.y)) + (size_t)2 * ERROR_REACH;
    Renderer renderer = {picture,
                         rendering,
                         .extent = picture->size,
                         .unpacked = calloc(width, 1),
                         .scaled = calloc(width, 1),
                         .sums = calloc(width, sizeof(uint32_t)),
                         .errors = calloc(ERROR_ROWS * width, sizeof(int32_t))};
    const bool done = renderer.unpacked && renderer.scaled && renderer.sums && renderer.errors
                          ? render_rows(&renderer, host, figure, error)
                          : error_out_of_memory(error);
    free(renderer.unpacked);
    free(renderer.scaled);
    free(renderer.sums);
    free(renderer.errors);
    return done;
}

bool picture_render(const Picture *picture, Rendering rendering, const Host *host, Figure *figure,
                    Error *error) {
    rendering.threshold = rendering.threshold > 0 ? rendering.threshold : PICTURE_USUAL_THRESHOLD;
    const bool is_as_it_came =
        !picture->shades && rendering.fit.x == 0 && rendering.trim == TRIM_NONE && !rendering.inverts;
    const Reshape turn = {.kind = RESHAPE_TURN, .orientation = picture->upright};
    Figure made = {0};
    const bool done =
        figure_check_size(FIGURE_BITMAP, rendering.fit.x, rendering.fit.y, error) &&
        (is_as_it_came ? bit_grid_copy(&picture->bits, &made.bits, error)
                       : render_shades(picture, rendering, host, &made, error)) &&
        (picture->upright == ORIENTATION_NONE || figure_reshape_in_place(&made, turn, error)) &&
        (rendering.fit.x == 0 ||
         figure_reshape_in_place(&made, (Reshape){.kind = RESHAPE_PAD, .size = rendering.fit}, error));
    if (done) {
        *figure = made;
    } else {
        figure_free(&made);
    }
    return done;
}
