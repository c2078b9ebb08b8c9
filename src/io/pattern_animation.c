#include "io/pattern_animation.h"

#include "core/life/engine/universe.h"
#include "core/life/render/render.h"
#include "core/life/rule/bounds.h"
#include "core/life/rule/states.h"
#include "io/gif.h"

#include <stdlib.h>
#include <string.h>

/* In pixels. */
enum { USUAL_SIDE = 640, LARGEST_USUAL_ZOOM = 16, LEAST_SPACED_ZOOM = 5, LARGEST_SIDE = 4096 };
enum { MOST_PIXELS = 1 << 30 };

/* An animation has no ghost, so that place in the palette is free. */
enum { SHADE_GAP = SHADE_GHOST };

typedef struct Animation {
    NodeStore *store;
    Universe *universe;
    const AnimationPlan *plan;
    const Host *host;
    Viewport viewport;
    int32_t zoom;
    int32_t slant; /* among hexagons, the half pixels by which a row lies left of the one above */
    uint8_t *shades;
    GifMovie movie;
} Animation;

/* The progress shown is that of the frames, not of each step. */
static bool go_to_frame(const Animation *animation, int32_t frame, double progress, Error *error) {
    Host quiet = animation->host ? *animation->host : (Host){0};
    quiet.progress = NULL;
    return host_continue(animation->host, progress, error) &&
           (frame == 0 || universe_advance(animation->universe, animation->plan->every, &quiet, error));
}

/* With a dead cell all round. */
static bool find_touched_area(const Animation *animation, Box *area, Error *error) {
    for (int32_t frame = 0; frame < animation->plan->frames; frame++) {
        Box cells;
        if (!go_to_frame(animation, frame, 0, error)) {
            return false;
        }
        if (tree_box(animation->store, universe_state(animation->universe)->tree, &cells)) {
            *area = box_is_empty(*area) ? cells : box_around(*area, cells);
        }
    }
    if (box_is_empty(*area)) {
        return FAIL(error, "there are no cells to animate");
    }
    *area = box_grown(*area, 1);
    return true;
}

static bool find_area(const Animation *animation, const UniverseState *start, Box *area, Error *error) {
    const Box grid = bounds_of(&start->rule.topology);
    *area = animation->plan->area;
    if (box_is_empty(*area) && box_width(grid) < LIFE_LIMIT && box_height(grid) < LIFE_LIMIT) {
        *area = grid;
    }
    return !box_is_empty(*area) ||
           (find_touched_area(animation, area, error) && universe_set(animation->universe, start, error));
}

static bool lay_out(Animation *animation, const Rule *rule, Box area, Error *error) {
    const AnimationPlan *plan = animation->plan;
    const int32_t level = plan->zoom > 0 ? 0 : box_fitting_level(area, 2 * USUAL_SIDE, 2 * USUAL_SIDE);
    const Box blocks = box_in_blocks(area, level);
    const Int128 fitting = USUAL_SIDE / MAX(box_width(blocks), box_height(blocks));
    animation->zoom = plan->zoom > 0 ? plan->zoom : (int32_t)CLAMP(fitting, 1, LARGEST_USUAL_ZOOM);
    animation->slant = rule->neighbourhood == NEIGHBOURHOOD_HEXAGONAL ? animation->zoom : 0;
    const Int128 width =
        box_width(blocks) * animation->zoom + (box_height(blocks) - 1) * animation->slant / 2;
    const Int128 height = box_height(blocks) * animation->zoom;
    if (MAX(width, height) > LARGEST_SIDE) {
        return FAIL(error, "the animation would be {0:,} x {1:,} pixels; the limit is {2:,} a side", width,
                    height, (int32_t)LARGEST_SIDE);
    }
    if (width * height * plan->frames > MOST_PIXELS) {
        return FAIL(error, "{0:,} frames of {1:,} x {2:,} pixels pass the limit of 2^30 pixels in all",
                    plan->frames, width, height);
    }
    animation->viewport = viewport_of_blocks(blocks, level);
    animation->movie.width = (int32_t)width;
    animation->movie.height = (int32_t)height;
    return true;
}

static void fill_palette(const Rule *rule, BoardColors theme, Color palette[256]) {
    if (states_have_colors(rule)) {
        state_colors(rule, theme, palette);
    } else {
        shade_colors(theme, palette);
    }
    palette[SHADE_GAP] = state_gap_color(rule, theme, palette[SHADE_EMPTY]);
}

static void paint_tiles(const Animation *animation, uint8_t pixels[]) {
    const size_t width = (size_t)animation->movie.width;
    const size_t rows = (size_t)animation->viewport.height;
    const size_t zoom = (size_t)animation->zoom;
    const size_t tile = zoom - (zoom >= LEAST_SPACED_ZOOM);
    const uint8_t *shade = animation->shades;
    memset(pixels, SHADE_GAP, width * rows * zoom);
    for (size_t row = 0; row < rows; row++, pixels += width * zoom) {
        uint8_t *left = pixels + (rows - 1 - row) * (size_t)animation->slant / 2;
        for (int32_t x = 0; x < animation->viewport.width; x++, left += zoom) {
            memset(left, *shade++, tile);
        }
        for (size_t y = 1; y < tile; y++) {
            memcpy(pixels + y * width, pixels, width);
        }
    }
}

static bool draw_frame(void *data, int32_t frame, uint8_t pixels[], Error *error) {
    const Animation *animation = data;
    if (!go_to_frame(animation, frame, (double)frame / animation->movie.frames, error)) {
        return false;
    }
    const UniverseState *state = universe_state(animation->universe);
    (states_have_colors(&state->rule) ? render_states : render_cells)(animation->store, state->tree,
                                                                      animation->viewport, animation->shades);
    paint_tiles(animation, pixels);
    return node_store_check(animation->store, error);
}

static bool write_frames(Animation *animation, const Rule *rule, Buffer *out, Error *error) {
    const AnimationPlan *plan = animation->plan;
    GifMovie *movie = &animation->movie;
    movie->frames = (int32_t)plan->frames;
    movie->delay = (100 + plan->rate / 2) / plan->rate;
    movie->draw = draw_frame;
    movie->data = animation;
    fill_palette(rule, plan->colors, movie->palette);
    animation->shades = malloc_or_fail(viewport_block_count(animation->viewport), error);
    const bool done = animation->shades && gif_write(movie, out, error);
    free(animation->shades);
    return done;
}

bool animation_check_frames(int64_t frames, Error *error) {
    return frames <= ANIMATION_MOST_FRAMES ||
           FAIL(error, "the animation would have {0:,} frames; the limit is {1:,}", frames,
                (int32_t)ANIMATION_MOST_FRAMES);
}

bool pattern_animate(NodeStore *store, const UniverseState *start, const AnimationPlan *plan,
                     const Host *host, Buffer *out, Error *error) {
    if (!animation_check_frames(plan->frames, error) || !node_hold(store, start->tree.root, error)) {
        return false;
    }
    Animation animation = {store, universe_create(store, error), plan, .host = host};
    Box area;
    const bool done = animation.universe && universe_set(animation.universe, start, error) &&
                      find_area(&animation, start, &area, error) &&
                      lay_out(&animation, &start->rule, area, error) &&
                      write_frames(&animation, &start->rule, out, error);
    universe_free(animation.universe);
    node_release(store, start->tree.root);
    return done;
}
