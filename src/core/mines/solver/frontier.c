#include "core/mines/solver/frontier.h"

#include <stdlib.h>

/* A mark counts only in the round in which it was made, so that a restart costs nothing. */
struct MineFrontierMark {
    uint64_t chosen;
    uint64_t gathered;
    int32_t clue; /* a gathered number's index in its part */
};

bool mine_frontier_create(MineFrontier *frontier, const MineSheet *sheet) {
    const size_t cells = mine_size_cells(sheet->size);
    *frontier = (MineFrontier){
        .sheet = sheet,
        .marks = calloc((size_t)sheet->spot_count, sizeof *frontier->marks),
        .clues = malloc(cells * sizeof *frontier->clues),
        .groups = malloc(cells * sizeof *frontier->groups),
    };
    return frontier->marks && frontier->clues && frontier->groups;
}

void mine_frontier_free(MineFrontier *frontier) {
    free(frontier->marks);
    free(frontier->clues);
    free(frontier->groups);
    *frontier = (MineFrontier){0};
}

void mine_frontier_restart(MineFrontier *frontier) {
    frontier->round++;
    frontier->clue_count = 0;
    frontier->group_count = 0;
}

void mine_frontier_choose(MineFrontier *frontier, Spot number) {
    frontier->marks[number].chosen = frontier->round;
}

bool mine_frontier_has_gathered(const MineFrontier *frontier, Spot spot) {
    return frontier->marks[spot].gathered == frontier->round;
}

/* The index of a number's clue, which is added to the part if it is new. */
static int32_t clue_of(MineFrontier *frontier, MinePart *part, Spot number) {
    MineFrontierMark *mark = &frontier->marks[number];
    if (mark->gathered != frontier->round) {
        const Square *square = &frontier->sheet->squares[number];
        mark->gathered = frontier->round;
        mark->clue = part->clue_count++;
        part->clues[mark->clue] =
            (MineClue){.spot = number, .need = square->need, .unknown = square->unknown};
    }
    return mark->clue;
}

static Patch chosen_around(const MineFrontier *frontier, Spot cell) {
    const MineSheet *sheet = frontier->sheet;
    Patch chosen = 0;
    for (Patch rest = patch_neighbours() & ~sheet->squares[cell].unknown; rest;) {
        const int32_t bit = patch_take(&rest);
        chosen |= (Patch)(frontier->marks[cell + sheet->offsets[bit]].chosen == frontier->round) << bit;
    }
    return chosen;
}

static void add_group(MineFrontier *frontier, MinePart *part, Spot centre, Patch numbers) {
    MineGroup *group = &part->groups[part->group_count++];
    *group = (MineGroup){0};
    while (numbers) {
        const int32_t index = clue_of(frontier, part, sheet_take(frontier->sheet, centre, &numbers));
        MineClue *clue = &part->clues[index];
        group->clues[group->clue_count++] = index;
        clue->groups[clue->group_count++] = group;
    }
}

/* All of a group's cells touch each of its numbers, so the first of those meets the whole group. */
static void group_cells(MineFrontier *frontier, MinePart *part, const MineClue *clue) {
    MineGroup *new_groups = &part->groups[part->group_count];
    Patch numbers_of[NEIGHBOURS_MOST];
    int32_t new_count = 0;
    for (Patch rest = clue->unknown; rest;) {
        const int32_t bit = patch_take(&rest);
        const Spot cell = clue->spot + frontier->sheet->offsets[bit];
        if (mine_frontier_has_gathered(frontier, cell)) {
            continue;
        }
        const Patch numbers = patch_move(chosen_around(frontier, cell), bit);
        int32_t index = 0;
        while (index < new_count && numbers_of[index] != numbers) {
            index++;
        }
        if (index == new_count) {
            numbers_of[new_count++] = numbers;
            add_group(frontier, part, clue->spot, numbers);
        }
        new_groups[index].cells[new_groups[index].size++] = cell;
        frontier->marks[cell].gathered = frontier->round;
        part->cell_count++;
    }
}

MinePart mine_frontier_gather(MineFrontier *frontier, Spot number) {
    MinePart part = {.clues = &frontier->clues[frontier->clue_count],
                     .groups = &frontier->groups[frontier->group_count]};
    for (int32_t i = clue_of(frontier, &part, number); i < part.clue_count; i++) {
        group_cells(frontier, &part, &part.clues[i]);
    }
    frontier->clue_count += part.clue_count;
    frontier->group_count += part.group_count;
    return part;
}
