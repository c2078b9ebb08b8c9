/* Memory that is handed out piece by piece and taken back all at once. A zeroed Arena is ready.
 *
 * Its limit is the work budget for counting layouts once, since the time taken follows the memory used. */
#pragma once

#include "core/base/numbers.h"

typedef struct ArenaBlock ArenaBlock;

typedef struct Arena {
    ArenaBlock *newest;
    char *next;
    size_t room;  /* at `next` */
    size_t taken; /* since it was last emptied */
    bool failed;  /* the system ran out of memory; sticky */
} Arena;

#define ARENA_LIMIT (40 * MEBIBYTE)

/* Zeroed room for `count` items; NULL past ARENA_LIMIT, or when memory runs out. */
#define ARENA_TAKE(arena, Type, count) ((Type *)mine_arena_take(arena, sizeof(Type) * (size_t)(count)))
void *mine_arena_take(Arena *arena, size_t size);

void mine_arena_empty(Arena *arena);
void mine_arena_free(Arena *arena);
