#include "core/mines/solver/count/arena.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = alignof(max_align_t), SMALLEST_BLOCK = 32768 };

struct ArenaBlock {
    ArenaBlock *older;
    size_t size;
    alignas(ALIGNMENT) char bytes[];
};

static bool add_block(Arena *arena, size_t least) {
    const size_t size = MAX(least, MAX(arena->taken / 2, SMALLEST_BLOCK));
    ArenaBlock *block = malloc(sizeof *block + size);
    if (!block) {
        arena->failed = true;
        return false;
    }
    *block = (ArenaBlock){arena->newest, size};
    arena->newest = block;
    arena->next = block->bytes;
    arena->room = size;
    return true;
}

void *mine_arena_take(Arena *arena, size_t size) {
    size = (size / ALIGNMENT + 1) * ALIGNMENT;
    if (size > ARENA_LIMIT - arena->taken || (size > arena->room && !add_block(arena, size))) {
        return NULL;
    }
    void *piece = arena->next;
    arena->next += size;
    arena->room -= size;
    arena->taken += size;
    return memset(piece, 0, size);
}

static void free_blocks(ArenaBlock *block) {
    while (block) {
        ArenaBlock *older = block->older;
        free(block);
        block = older;
    }
}

void mine_arena_empty(Arena *arena) {
    if (arena->newest) {
        free_blocks(arena->newest->older);
        arena->newest->older = NULL;
        arena->next = arena->newest->bytes;
        arena->room = arena->newest->size;
    }
    arena->taken = 0;
}

void mine_arena_free(Arena *arena) {
    free_blocks(arena->newest);
    *arena = (Arena){0};
}
