#include "core/mines/solver/count/frontier.h"

/* A mark counts only in the round in which it was made, so that a restart costs nothing. */
struct MineFrontierMark {
    uint64_t chosen;
    uint64_t gathered;
    int32_t clue; /* a gathered number's index in its component */
};

MineFrontier mine_frontier_create(SolverGrid *grid) {
    return (MineFrontier){.grid = grid,
                          .marks = GRID_ZEROED_TABLE(grid, MineFrontierMark),
                          .clues = GRID_TABLE(grid, MineClue),
                          .groups = GRID_TABLE(grid, MineGroup)};
}

void mine_frontier_restart(MineFrontier *frontier) {
    frontier->round++;
    frontier->clue_count = 0;
    frontier->group_count = 0;
}

void mine_frontier_choose(MineFrontier *frontier, CellIndex number) {
    frontier->marks[number].chosen = frontier->round;
}

bool mine_frontier_has_gathered(const MineFrontier *frontier, CellIndex index) {
    return frontier->marks[index].gathered == frontier->round;
}

/* The index of a number's clue, which is added to the component if it is new. */
static int32_t clue_of(MineFrontier *frontier, MineComponent *component, CellIndex number) {
    MineFrontierMark *mark = &frontier->marks[number];
    if (mark->gathered != frontier->round) {
        const SolverCell *cell = &frontier->grid->cells[number];
        mark->gathered = frontier->round;
        mark->clue = component->clue_count++;
        component->clues[mark->clue] =
            (MineClue){.index = number, .need = cell->need, .unknown = cell->unknown};
    }
    return mark->clue;
}

static CellMask chosen_around(const MineFrontier *frontier, CellIndex cell) {
    const SolverGrid *grid = frontier->grid;
    CellMask chosen = 0;
    for (CellMask rest = mask_neighbours() & ~grid->cells[cell].unknown; rest;) {
        const int32_t bit = mask_take(&rest);
        chosen |= (CellMask)(frontier->marks[cell + grid->offsets[bit]].chosen == frontier->round) << bit;
    }
    return chosen;
}

static void add_group(MineFrontier *frontier, MineComponent *component, CellIndex centre, CellMask numbers) {
    MineGroup *group = &component->groups[component->group_count++];
    *group = (MineGroup){0};
    while (numbers) {
        const int32_t index = clue_of(frontier, component, take_cell(frontier->grid, centre, &numbers));
        MineClue *clue = &component->clues[index];
        group->clues[group->clue_count++] = index;
        clue->groups[clue->group_count++] = group;
    }
}

/* All of a group's cells touch each of its numbers, so the first of those meets the whole group. */
static void group_cells(MineFrontier *frontier, MineComponent *component, const MineClue *clue) {
    MineGroup *new_groups = &component->groups[component->group_count];
    CellMask numbers_of[NEIGHBOURS_MOST];
    int32_t new_count = 0;
    for (CellMask rest = clue->unknown; rest;) {
        const int32_t bit = mask_take(&rest);
        const CellIndex cell = clue->index + frontier->grid->offsets[bit];
        if (mine_frontier_has_gathered(frontier, cell)) {
            continue;
        }
        const CellMask numbers = mask_move(chosen_around(frontier, cell), bit);
        int32_t index = 0;
        while (index < new_count && numbers_of[index] != numbers) {
            index++;
        }
        if (index == new_count) {
            numbers_of[new_count++] = numbers;
            add_group(frontier, component, clue->index, numbers);
        }
        new_groups[index].cells[new_groups[index].size++] = cell;
        frontier->marks[cell].gathered = frontier->round;
        component->cell_count++;
    }
}

MineComponent mine_frontier_gather(MineFrontier *frontier, CellIndex number) {
    MineComponent component = {.clues = &frontier->clues[frontier->clue_count],
                               .groups = &frontier->groups[frontier->group_count]};
    for (int32_t i = clue_of(frontier, &component, number); i < component.clue_count; i++) {
        group_cells(frontier, &component, &component.clues[i]);
    }
    frontier->clue_count += component.clue_count;
    frontier->group_count += component.group_count;
    return component;
}
