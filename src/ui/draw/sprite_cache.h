/* Glyphs and icons, kept once they are rasterised. */
#pragma once

#include "ui/draw/canvas.h"

typedef struct Sprite {
    uint64_t key; /* 0 in an empty slot */
    Mask mask;
    int32_t left; /* from the pen to the mask */
    int32_t top;
    int32_t advance;
} Sprite;

enum { SPRITE_CACHE_SLOTS = 4096 };

/* A zeroed cache is empty and ready. It starts afresh when it fills, so use a sprite before adding another.
 */
typedef struct SpriteCache {
    Sprite slots[SPRITE_CACHE_SLOTS];
    size_t count;
    size_t bytes;
} SpriteCache;

const Sprite *sprite_cache_find(SpriteCache *cache, uint64_t key);
/* Takes over the sprite's mask. */
const Sprite *sprite_cache_add(SpriteCache *cache, Sprite sprite);
void sprite_cache_clear(SpriteCache *cache);

/* All clear; 0 by 0 when memory runs out. */
Mask mask_create(int32_t width, int32_t height);
