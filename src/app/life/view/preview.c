#include "app/life/view/preview.h"

#include "core/life/document/pattern.h"
#include "core/life/render/render.h"
#include "core/life/rule/named_rules.h"

enum { LEAST_COLUMNS = 16, LEAST_ROWS = 10, MARGIN = 2 };

/* The finest that holds the box and a margin, widened to the shape of the preview. */
static Viewport viewport_around(Box box) {
    int32_t level = 0;
    while (box_width(box) > PREVIEW_MOST_COLUMNS - 2 * MARGIN ||
           box_height(box) > PREVIEW_MOST_ROWS - 2 * MARGIN) {
        box = box_in_blocks(box, 1);
        level++;
    }
    const int32_t width = MAX((int32_t)box_width(box) + 2 * MARGIN, LEAST_COLUMNS);
    const int32_t height = MAX((int32_t)box_height(box) + 2 * MARGIN, LEAST_ROWS);
    return (Viewport){(box.left + box.right + 1 - width) / 2, (box.top + box.bottom + 1 - height) / 2, width,
                      height, level};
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
    color_shades(preview->colors, (size_t)viewport.width * (size_t)viewport.height);
    preview->width = viewport.width;
    preview->height = viewport.height;
    Buffer spelling = {0};
    const NamedRule *named = named_rule_find(&state->rule, &spelling);
    preview->caption = MESSAGE("{0}, generation {1:,}, {2:,} {2|cell|cells}",
                               named ? argument_phrase(named->name) : argument_span(buffer_span(&spelling)),
                               state->generation, tree_population(document->store, state->tree));
    buffer_free(&spelling);
}
