/* A picture with shades, and the bitmap that it gives for a display. */
#pragma once

#include "core/rotate/figure.h"

enum { PICTURE_WHITE = 255, PICTURE_USUAL_THRESHOLD = 128 };

/* It owns its pixels. */
typedef struct Picture {
    Cell size;
    uint8_t *shades;     /* row by row, laid on white; NULL if the picture came as bits */
    BitGrid bits;        /* those; a set one is black */
    Orientation upright; /* the move that a camera asks for */
    bool has_transparency;
} Picture;

bool picture_create(Picture *picture, Cell size, Error *error);
void picture_free(Picture *picture);
size_t picture_memory(const Picture *picture);
/* Whether any pixel is neither black nor white. */
bool picture_has_shades(const Picture *picture);

/* How a pixel becomes a shade. */
typedef enum PictureRule {
    PICTURE_DARKNESS, /* as it looks, laid on white */
    PICTURE_OPACITY,  /* for a light drawing on nothing, which white would swallow: dark where it is opaque */
} PictureRule;

/* For a decoder. It also notes any transparency. */
static inline uint8_t picture_shade(Picture *picture, PictureRule rule, int32_t grey, int32_t alpha) {
    picture->has_transparency |= alpha != UINT8_MAX;
    return (uint8_t)(PICTURE_WHITE -
                     (PICTURE_WHITE - (rule == PICTURE_OPACITY ? 0 : grey)) * alpha / UINT8_MAX);
}

typedef enum Dither {
    DITHER_NONE,
    DITHER_FLOYD_STEINBERG,
    DITHER_ATKINSON,
    DITHER_BAYER,
    DITHER_COUNT
} Dither;
extern const char *const DITHER_NAMES[DITHER_COUNT];

/* Which pixels the picture is cut down to, before it is fitted. */
typedef enum Trim { TRIM_NONE, TRIM_TO_DARK, TRIM_TO_LIGHT } Trim;

/* Zeroed, it sets the pixels that are darker than the usual threshold. */
typedef struct Rendering {
    Cell fit; /* the picture keeps its shape, on clear cells; 0 by 0 for its own size */
    Trim trim;
    int32_t threshold; /* the grey, from 1 to 255, below which a cell is set; dithering sets half the cells
                          there */
    Dither dither;
    bool inverts; /* the light cells are set instead; those around the picture stay clear */
} Rendering;

bool picture_render(const Picture *picture, Rendering rendering, const Host *host, Figure *figure,
                    Error *error);
