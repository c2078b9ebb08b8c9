/* Colours, as 0xAARRGGBB. */
#pragma once

#include "core/base/numbers.h"

typedef uint32_t Color;

/* The opaque colour `weight` 255ths of the way from `from` to `to`. */
static inline Color color_blend(Color from, Color to, uint32_t weight) {
    weight += weight >> 7;
    const uint32_t red_blue = (from & 0xFF00FF) * (256 - weight) + (to & 0xFF00FF) * weight;
    const uint32_t green = (from & 0xFF00) * (256 - weight) + (to & 0xFF00) * weight;
    return 0xFF000000 | ((red_blue & 0xFF00FF00) | (green & 0xFF0000)) >> 8;
}

static inline Color color_mix(Color from, Color to, float fraction) {
    return color_blend(from, to, (uint32_t)(CLAMP(fraction, 0, 1) * 255 + 0.5F));
}

/* The same colour with its opacity multiplied. */
static inline Color color_faded(Color color, float opacity) {
    return (color & 0xFFFFFF) | (uint32_t)((float)(color >> 24) * CLAMP(opacity, 0, 1) + 0.5F) << 24;
}
