/* A Life pattern's run, as an animated GIF. */
#pragma once

#include "core/life/render/state_colors.h"
#include "core/life/rule/state.h"

enum { ANIMATION_MOST_FRAMES = 10000, ANIMATION_LARGEST_ZOOM = 64, ANIMATION_FASTEST_RATE = 50 };
enum { ANIMATION_USUAL_RATE = 10 };

typedef struct AnimationPlan {
    int64_t frames; /* the first is the pattern as it is */
    int64_t every;  /* generations from one frame to the next */
    int32_t zoom;   /* pixels a cell; 0 picks one, and shrinks what is too large for a pixel each */
    int32_t rate;   /* frames a second */
    Box area;       /* if empty, the bounded grid or else all that the frames touch */
    BoardColors colors;
} AnimationPlan;

bool animation_check_frames(int64_t frames, Error *error);

/* Collects. */
bool pattern_animate(NodeStore *store, const UniverseState *start, const AnimationPlan *plan,
                     const Host *host, Buffer *out, Error *error);
