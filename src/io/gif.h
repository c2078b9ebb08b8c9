/* Animated GIFs that loop for ever, through giflib. */
#pragma once

#include "core/base/buffer.h"
#include "core/base/color.h"
#include "core/base/error.h"

typedef struct GifMovie {
    int32_t width;
    int32_t height;
    int32_t frames;
    int32_t delay; /* of each frame, in hundredths of a second */
    Color palette[256];
    /* Called for each frame in turn. It fills all of `pixels`, row by row, with places in the palette. */
    bool (*draw)(void *data, int32_t frame, uint8_t pixels[], Error *error);
    void *data;
} GifMovie;

bool gif_write(const GifMovie *movie, Buffer *out, Error *error);
