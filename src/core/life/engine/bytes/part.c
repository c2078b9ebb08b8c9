#include "core/life/engine/bytes/part.h"

#include <string.h>

/* Of a cell that is worked out by itself; and the share of that for finding whether it has changed. */
#define CELL_WORK 5.0
#define REPLACE_WORK 0.5

/* A part's new states, and the ones that they replace. */
typedef struct Replacement {
    const uint8_t *next;
    ptrdiff_t next_pitch;
    uint8_t *old;
    ptrdiff_t old_pitch;
    ptrdiff_t width;
    ptrdiff_t block_end; /* old states from this column on may be another thread's */
} Replacement;

/* Of eight columns from `x` on, a byte for each that differs in any of those rows. */
static inline uint64_t differences(const Replacement *part, ptrdiff_t x, ptrdiff_t top, ptrdiff_t bottom) {
    const ptrdiff_t back = MAX(x + 8 - part->block_end, 0);
    uint64_t flips = 0;
    for (ptrdiff_t y = top; y <= bottom; y++) {
        uint64_t before;
        uint64_t after;
        memcpy(&before, part->old + y * part->old_pitch + x - back, sizeof before);
        memcpy(&after, part->next + y * part->next_pitch + x, sizeof after);
        flips |= before >> 8 * back ^ after;
    }
    return flips & UINT64_MAX >> 8 * MAX(x + 8 - part->width, 0);
}

static inline bool row_differs(const Replacement *part, ptrdiff_t y) {
    return part->width <= 8 ? differences(part, 0, y, y) != 0
                            : memcmp(part->old + y * part->old_pitch, part->next + y * part->next_pitch,
                                     (size_t)part->width) != 0;
}

/* Returns the box around the cells that differ. */
static Box replace(const Replacement *part, ptrdiff_t height) {
    Box box = {0, 0, (part->width - 1) / 8 * 8, height - 1};
    while (box.top < height && !row_differs(part, box.top)) {
        box.top++;
    }
    if (box.top == height) {
        return BOX_EMPTY;
    }
    while (!row_differs(part, box.bottom)) {
        box.bottom--;
    }
    uint64_t flips;
    while ((flips = differences(part, box.left, box.top, box.bottom)) == 0) {
        box.left += 8;
    }
    box.left += __builtin_ctzll(flips) / 8;
    while ((flips = differences(part, box.right, box.top, box.bottom)) == 0) {
        box.right -= 8;
    }
    box.right += 7 - __builtin_clzll(flips) / 8;
    for (ptrdiff_t y = box.top; y <= box.bottom; y++) {
        memcpy(part->old + y * part->old_pitch + box.left, part->next + y * part->next_pitch + box.left,
               (size_t)(box.right - box.left + 1));
    }
    return box;
}

/* From the first cell to the last, when the rows and the cells beside them lie end to end. */
static int32_t packed_length(int32_t width, int32_t height) {
    return (width + 2) * height - 2;
}

static bool walks_in_vectors(const Stepper *stepper, int32_t width, int32_t height) {
    return stepper_walks_in_vectors(stepper, packed_length(width, height), width * height);
}

/* The area is at most a leaf's size. Its target gets the pitch of the packed rows. */
static void walk_packed(const Stepper *stepper, StateArea *area) {
    enum { LONGEST_ROW = LEAF_SIDE + 2 };
    uint8_t packed[LONGEST_ROW * LONGEST_ROW + TREE_RUN];
    const ptrdiff_t pitch = area->target_pitch = area->width + 2;
    for (ptrdiff_t y = 0; y < area->height + 2; y++) {
        memcpy(&packed[y * pitch], area->source + (y - 1) * area->source_pitch - 1, LONGEST_ROW);
    }
    memset(&packed[(area->height + 2) * pitch], 0, TREE_RUN);
    stepper->kernel->walk_tree(&stepper->tree, &packed[pitch + 1], pitch, area->target,
                               packed_length(area->width, area->height));
}

void part_step(const ByteWindow *window, const Stepper *stepper, int64_t parity, BlockScratch scratch,
               AwakePart *part) {
    const ptrdiff_t corner = part->top * window->pitch + part->left;
    StateArea area = {.source = window->cells[0] + corner,
                      .source_pitch = window->pitch,
                      .target = scratch.next,
                      .target_pitch = window->block_width,
                      .width = part->right - part->left + 1,
                      .height = part->bottom - part->top + 1};
    if (stepper->only_counts) {
        stepper->kernel->step_counts(&stepper->counts, &area, scratch.sums);
    } else if (walks_in_vectors(stepper, area.width, area.height)) {
        walk_packed(stepper, &area);
    } else {
        cell_rule_step(&stepper->cells, parity, &area);
    }
    const Replacement replacement = {
        area.target,   area.target_pitch, window->cells[1] + corner,
        window->pitch, area.width,        window->block_width - part->left % window->block_width};
    const Box changed = box_shifted(replace(&replacement, area.height), part->left, part->top);
    *part = (AwakePart){part->block, (int32_t)changed.left, (int32_t)changed.top, (int32_t)changed.right,
                        (int32_t)changed.bottom};
}

static double counted_cell_work(const Stepper *stepper) {
    return count_plan_work(&stepper->counts) * 8 / stepper->kernel->lanes;
}

double part_work(const Stepper *stepper, int32_t width, int32_t height) {
    if (stepper->only_counts) {
        return counted_cell_work(stepper) * (width - 1 + LONGEST_VECTOR) * height;
    }
    return walks_in_vectors(stepper, width, height)
               ? stepper_walk_work(stepper, packed_length(width, height)) + REPLACE_WORK * width * height
               : CELL_WORK * width * height;
}

double part_cell_work(const Stepper *stepper) {
    return stepper->only_counts ? counted_cell_work(stepper)
                                : part_work(stepper, LEAF_SIDE, LEAF_SIDE) / LEAF_CELLS;
}
