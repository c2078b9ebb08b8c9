#include "app/life/view/preview.h"

#include "core/life/document/pattern.h"
#include "core/life/render/render.h"
#include "core/life/rule/named_rules.h"
#include "core/life/rule/states.h"

enum { MARGIN = 1, LARGEST_TRIMMED = 1 << 20 /* in live cells */ };

/* Escaped gliders would shrink the rest to a speck. So each side in turn loses a quarter of the box, for as
 * long as over four fifths of the cells remain. */
static Box box_of_most(NodeStore *store, Tree tree) {
    const Uint128 population = tree_population(store, tree);
    Box box = {0};
    for (int32_t turn = 0, refusals = 0; tree_box(store, tree, &box) && refusals < 4; turn++) {
        const Int128 length = turn % 2 ? box_height(box) : box_width(box);
        const int64_t cut = (int64_t)(length / (turn % 4 < 2 ? 4 : -4));
        const Box kept = turn % 2 ? box_shifted(box, 0, cut) : box_shifted(box, cut, 0);
        const bool may_trim = length > PREVIEW_MOST_ROWS && population <= LARGEST_TRIMMED;
        const Tree rest = may_trim ? tree_crop(store, tree, kept) : TREE_EMPTY;
        refusals = tree_population(store, rest) * 5 > population * 4 ? 0 : refusals + 1;
        tree = refusals == 0 ? rest : tree;
    }
    return box;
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
        shades[i] = shades[i] == SHADE_EMPTY   ? COLOR_STAGE
                    : shades[i] * filled < sum ? COLOR_ACCENT
                                               : COLOR_TILE_ON;
    }
}

void life_preview(void *work, Preview *preview) {
    const PatternDocument *document = work;
    const UniverseState *state = &document->pattern.state;
    const Tree live = states_live_cells(document->store, state);
    const Box box = box_of_most(document->store, live);
    const int32_t level =
        box_fitting_level(box, PREVIEW_MOST_COLUMNS - 2 * MARGIN, PREVIEW_MOST_ROWS - 2 * MARGIN);
    const Viewport viewport = viewport_of_blocks(box_grown(box_in_blocks(box, level), MARGIN), level);
    render_cells(document->store, live, viewport, preview->colors);
    color_shades(preview->colors, viewport_block_count(viewport));
    preview->width = viewport.width;
    preview->height = viewport.height;
    Buffer spelling = {0};
    const NamedRule *named = named_rule_find(&state->rule, &spelling);
    preview->caption = MESSAGE("{0}, generation {1:,}, {2:,} {2|cell|cells}",
                               named ? argument_phrase(named->name) : argument_span(buffer_span(&spelling)),
                               state->generation, states_population(document->store, state));
    buffer_free(&spelling);
}
