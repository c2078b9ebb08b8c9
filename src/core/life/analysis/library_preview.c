#include "core/life/analysis/library_preview.h"

#include "core/life/engine/universe.h"
#include "core/life/store/tree_edit.h"

/* In generations. */
enum { USUAL_LENGTH = 200, AFTERMATH = 24, GUN_WARM_UP = 600 };
/* In cells. */
enum { SHIP_TRAVEL = 10, NARROW_MARGIN = 12, WIDE_MARGIN = 40 };

typedef struct PreviewPlan {
    int32_t frames;
    int32_t margin; /* how far the area may reach beyond the pattern as it starts */
    bool is_seamless;
    int32_t skipped; /* generations before the first frame */
} PreviewPlan;

bool library_add_glider(const LibraryEntry *entry, NodeStore *store, Tree *tree, Error *error) {
    static const Box CELLS[] = {{1, 0, 1, 0}, {2, 1, 2, 1}, {0, 2, 2, 2}};
    Box part;
    if (entry->glider.generations == 0 || !tree_box(store, *tree, &part)) {
        return true;
    }
    Tree both = *tree;
    for (size_t i = 0; i < COUNT_OF(CELLS); i++) {
        const Box cells = box_shifted(CELLS[i], part.left + entry->glider.x, part.top + entry->glider.y);
        both = tree_union(store, both, tree_solid(store, cells, 1));
    }
    return tree_keep(store, tree, both, error);
}

static PreviewPlan plan_for(const LibraryEntry *entry) {
    const int32_t generations = entry->generations;
    switch (entry->kind) {
    case LIBRARY_STILL_LIFE:
    case LIBRARY_OSCILLATOR:
    case LIBRARY_RELAY: return (PreviewPlan){generations, WIDE_MARGIN, .is_seamless = true};
    case LIBRARY_GUN: return (PreviewPlan){generations, NARROW_MARGIN, true, GUN_WARM_UP};
    case LIBRARY_SPACESHIP:
        return (PreviewPlan){generations * (SHIP_TRAVEL / entry->displacement[0] + 1), .margin = WIDE_MARGIN};
    case LIBRARY_DIEHARD: return (PreviewPlan){generations + AFTERMATH, .margin = WIDE_MARGIN};
    case LIBRARY_EATER:
    case LIBRARY_REFLECTOR:
        return (PreviewPlan){entry->glider.generations + AFTERMATH, .margin = NARROW_MARGIN};
    case LIBRARY_REPLICATOR:
        return (PreviewPlan){7 * generations + 1, .margin = WIDE_MARGIN}; /* up to eight copies */
    default: return (PreviewPlan){USUAL_LENGTH, .margin = WIDE_MARGIN};
    }
}

static bool record(NodeStore *store, Universe *universe, PreviewPlan plan, const Host *host,
                   LibraryPreview *preview, Error *error) {
    const Box reach = box_grown(preview->area, plan.margin);
    while (preview->frame_count < MIN(plan.frames, PREVIEW_MOST_FRAMES)) {
        const int32_t step = preview->frame_count == 0 ? plan.skipped : 1;
        if (!host_continue(host, 0, error) || !universe_advance(universe, step, host, error)) {
            return false;
        }
        const Tree tree = universe_state(universe)->tree;
        Box cells;
        if (!node_hold(store, tree.root, error)) {
            return false;
        }
        if (tree_box(store, tree_crop(store, tree, reach), &cells)) {
            preview->area = box_around(preview->area, cells);
        }
        preview->frames[preview->frame_count++] = tree;
    }
    return node_store_check(store, error);
}

bool library_preview_record(const LibraryEntry *entry, NodeStore *store, const UniverseState *start,
                            const Host *host, LibraryPreview *preview, Error *error) {
    const PreviewPlan plan = plan_for(entry);
    *preview = (LibraryPreview){.is_seamless = plan.is_seamless};
    if (!tree_box(store, start->tree, &preview->area)) {
        return FAIL(error, "there are no cells to animate");
    }
    Universe *universe = universe_create(store, error);
    const bool done = universe && universe_set(universe, start, error) &&
                      record(store, universe, plan, host, preview, error);
    universe_free(universe);
    return done;
}
