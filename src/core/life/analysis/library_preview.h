/* A short run of one of the library's patterns, to be played over and over. */
#pragma once

#include "core/life/analysis/library.h"
#include "core/life/rule/state.h"

enum { PREVIEW_MOST_FRAMES = 300 };

typedef struct LibraryPreview {
    Box area;         /* where the action is; the frames may have cells beyond it */
    bool is_seamless; /* the first frame follows from the last */
    int32_t frame_count;
    Tree frames[PREVIEW_MOST_FRAMES]; /* a generation each */
} LibraryPreview;

/* Adds the glider that shows an eater or a reflector at work, and leaves other patterns alone. `tree` is
 * held. */
bool library_add_glider(const LibraryEntry *entry, NodeStore *store, Tree *tree, Error *error);

/* `start` is the entry's pattern. Collects. The frames are held for as long as the store lasts. */
bool library_preview_record(const LibraryEntry *entry, NodeStore *store, const UniverseState *start,
                            const Host *host, LibraryPreview *preview, Error *error);
