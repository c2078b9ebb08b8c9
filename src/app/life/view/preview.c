#include "app/life/view/preview.h"

#include "core/life/document/pattern.h"
#include "core/life/render/render.h"
#include "core/life/rule/named_rules.h"

#define LEAST_BLOCKS ((Box){-8, -5, 8, 5}) /* about the middle */
enum { MARGIN = 2 };

/* The finest that holds the cells and a margin. */
static Viewport viewport_around(Box cells) {
    const int32_t level =
        box_fitting_level(cells, PREVIEW_MOST_COLUMNS - 2 * MARGIN, PREVIEW_MOST_ROWS - 2 * MARGIN);
    const Box blocks = box_grown(box_in_blocks(cells, level), MARGIN);
    const GridCell middle = box_middle(blocks);
    return viewport_of_blocks(box_around(blocks, box_shifted(LEAST_BLOCKS, middle.x, middle.y)), level);
}

/* Blocks that are sparser than the pattern's average are dimmer, so that a dense pattern shows its grain. */
static void color_shades(uint8_t shades[], size_t count) {
    size_t sum = 0;
    size_t filled = 0;
    for (size_t i = 0; i < count; i++) {
        sum += shades[i];
        filled += shades[i] != SHADE_EMPTY;
    }
    for (size_t i = 0; i < count; i++) {
        shades[i] = shades[i] == SHADE_EMPTY   ? COLOR_TILE
                    : shades[i] * filled < sum ? COLOR_ACCENT
                                               : COLOR_TILE_ON;
    }
}

void life_preview(void *work, Preview *preview) {
    const PatternDocument *document = work;
    const UniverseState *state = &document->pattern.state;
    Box box = {0};
    tree_box(document->store, state->tree, &box);
    const Viewport viewport = viewport_around(box);
    render_cells(document->store, state->tree, viewport, preview->colors);
    color_shades(preview->colors, viewport_block_count(viewport));
    preview->width = viewport.width;
    preview->height = viewport.height;
    Buffer spelling = {0};
    const NamedRule *named = named_rule_find(&state->rule, &spelling);
    preview->caption = MESSAGE("{0}, generation {1:,}, {2:,} {2|cell|cells}",
                               named ? argument_phrase(named->name) : argument_span(buffer_span(&spelling)),
                               state->generation, tree_population(document->store, state->tree));
    buffer_free(&spelling);
}
