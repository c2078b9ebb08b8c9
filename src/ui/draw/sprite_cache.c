#include "ui/draw/sprite_cache.h"

#include <stdlib.h>

static Sprite *slot_for(SpriteCache *cache, uint64_t key) {
    size_t index = (size_t)(key * 0x9E3779B97F4A7C15U >> 40) % SPRITE_CACHE_SLOTS;
    while (cache->slots[index].key != 0 && cache->slots[index].key != key) {
        index = (index + 1) % SPRITE_CACHE_SLOTS;
    }
    return &cache->slots[index];
}

const Sprite *sprite_cache_find(SpriteCache *cache, uint64_t key) {
    const Sprite *slot = slot_for(cache, key);
    return slot->key == key ? slot : NULL;
}

const Sprite *sprite_cache_add(SpriteCache *cache, Sprite sprite) {
    if (cache->count > SPRITE_CACHE_SLOTS * 3 / 4 || cache->bytes > 8 * MEBIBYTE) {
        sprite_cache_clear(cache);
    }
    cache->count++;
    cache->bytes += (size_t)sprite.mask.width * (size_t)sprite.mask.height;
    Sprite *slot = slot_for(cache, sprite.key);
    *slot = sprite;
    return slot;
}

void sprite_cache_clear(SpriteCache *cache) {
    for (size_t i = 0; i < SPRITE_CACHE_SLOTS; i++) {
        free(cache->slots[i].mask.coverage);
        cache->slots[i] = (Sprite){0};
    }
    cache->count = 0;
    cache->bytes = 0;
}

Mask mask_create(int32_t width, int32_t height) {
    uint8_t *coverage = calloc((size_t)width * (size_t)height + 1, 1);
    return coverage ? (Mask){width, height, coverage} : (Mask){0};
}
