#include "ui/text/stems.h"

#include <math.h>
#include <stdlib.h>

/* Less than a half, since a stroke that is too thin reads better than two that merge. */
#define THICKENING 0.35F

enum {
    UNKNOWN = -1,
    INK_COVERAGE = 112, /* under half, so that thin level strokes survive */
    HAIRLINE_COVERAGE = 64,
    WIDEST_STEM = 256, /* in columns of the wide glyph */
};

typedef struct Run {
    int32_t start;
    int32_t end;
} Run;

/* Moves on to the row's next stretch of ink. Start it zeroed. */
static bool next_run(const Mask *wide, int32_t y, Run *run) {
    const uint8_t *row = wide->coverage + (size_t)y * (size_t)wide->width;
    for (run->start = run->end; run->start < wide->width && row[run->start] < INK_COVERAGE; run->start++) {
    }
    for (run->end = run->start; run->end < wide->width && row[run->end] >= INK_COVERAGE; run->end++) {
    }
    return run->end > run->start;
}

void stems_keep_hairlines(Mask *wide) {
    const int32_t width = wide->width;
    for (int32_t i = 0; i < width * wide->height; i++) {
        uint8_t *here = &wide->coverage[i];
        const int32_t above = i >= width ? here[-width] : 0;
        const int32_t below = i + width < width * wide->height ? here[width] : 0;
        const bool is_crest = *here > above && *here >= below && MIN(above, below) == 0;
        *here = is_crest && *here + above + below >= HAIRLINE_COVERAGE ? UINT8_MAX : *here;
    }
}

int32_t stems_measure(const Mask *wide) {
    int32_t counts[WIDEST_STEM + 1] = {0};
    int32_t commonest = 0;
    for (int32_t y = 0; y < wide->height; y++) {
        for (Run run = {0}; next_run(wide, y, &run);) {
            const int32_t length = run.end - run.start;
            if (length <= WIDEST_STEM && ++counts[length] > counts[commonest]) {
                commonest = length;
            }
        }
    }
    return commonest;
}

/* Every run is trimmed or padded alike, by what makes a stem whole pixels. `earlier` is where the rows above
 * put the same two edges, or UNKNOWN: a bar must stop where its stem does. */
static Run snap(Run run, int32_t stem, int32_t stretch, Run earlier) {
    const float pixel = (float)stretch;
    const int32_t whole_stem = MAX((int32_t)((float)stem / pixel + THICKENING), 1);
    const float trim = ((float)stem / pixel - (float)whole_stem) / 2;
    int32_t start =
        earlier.start != UNKNOWN ? earlier.start : (int32_t)lroundf((float)run.start / pixel + trim);
    const int32_t end =
        earlier.end != UNKNOWN ? earlier.end : (int32_t)lroundf((float)run.end / pixel - trim);
    const bool is_stem = 3 * abs(run.end - run.start - stem) < stretch;
    start = MAX(is_stem && earlier.end != UNKNOWN ? end - whole_stem : start, 0);
    return (Run){start, is_stem ? start + whole_stem : MAX(end, start + 1)};
}

Mask stems_snap(const Mask *wide, int32_t stem, int32_t stretch) {
    Run *edges = malloc(((size_t)wide->width + 1) * sizeof *edges); /* by column */
    if (!edges) {
        return (Mask){0};
    }
    for (int32_t x = 0; x <= wide->width; x++) {
        edges[x] = (Run){UNKNOWN, UNKNOWN};
    }
    const Mask mask = mask_create(wide->width / stretch + 3, wide->height);
    for (int32_t y = 0; y < mask.height; y++) {
        for (Run run = {0}; next_run(wide, y, &run);) {
            const Run pixels = snap(run, stem, stretch, (Run){edges[run.start].start, edges[run.end].end});
            edges[run.start].start = pixels.start;
            edges[run.end].end = pixels.end;
            for (int32_t x = pixels.start; x < MIN(pixels.end, mask.width); x++) {
                mask.coverage[y * mask.width + x] = UINT8_MAX;
            }
        }
    }
    free(edges);
    return mask;
}
