#include "core/mines/solver/count/sweep_plan.h"

typedef struct Progress {
    int32_t groups_taken;
    int32_t room;
    int32_t slot;  /* while active */
    int32_t since; /* the stage at which it became so */
} Progress;

typedef struct Planner {
    const MineComponent *component;
    Progress *progress; /* per clue */
    bool *taken;        /* per group */
    uint32_t used_slots;
    int32_t slot_clues[MINE_MAX_ACTIVE];
} Planner;

/* The active clue with the fewest groups left, the oldest among equals. With none, a far end of the
 * component. */
static int32_t next_clue(const Planner *planner) {
    int32_t best = planner->component->clue_count - 1;
    int64_t best_rank = INT64_MAX;
    for (uint32_t rest = planner->used_slots; rest; rest &= rest - 1) {
        const int32_t clue = planner->slot_clues[__builtin_ctz(rest)];
        const Progress *progress = &planner->progress[clue];
        const int64_t groups_left = planner->component->clues[clue].group_count - progress->groups_taken;
        const int64_t rank = groups_left * planner->component->group_count + progress->since;
        if (rank < best_rank) {
            best = clue;
            best_rank = rank;
        }
    }
    return best;
}

static const MineGroup *take_group(Planner *planner) {
    const MineClue *clue = &planner->component->clues[next_clue(planner)];
    MineGroup *const *group = &clue->groups[clue->group_count - 1];
    while (planner->taken[*group - planner->component->groups]) {
        group--;
    }
    planner->taken[*group - planner->component->groups] = true;
    return *group;
}

static bool activate(Planner *planner, int32_t index, int32_t stage_index, SweepStage *stage) {
    if (planner->used_slots == UINT32_MAX) {
        return false;
    }
    const MineClue *clue = &planner->component->clues[index];
    const int32_t slot = __builtin_ctz(~planner->used_slots);
    planner->used_slots |= 1U << slot;
    planner->slot_clues[slot] = index;
    planner->progress[index] =
        (Progress){.room = mask_size(clue->unknown), .slot = slot, .since = stage_index};
    stage->fresh |= (PackedNeeds)clue->need << (slot * MINE_NEED_BITS);
    return true;
}

static bool plan_stage(Planner *planner, int32_t stage_index, SweepStage *stage) {
    const MineGroup *group = take_group(planner);
    uint32_t finished_slots = 0;
    stage->group = group;
    for (int32_t i = 0; i < group->clue_count; i++) {
        Progress *progress = &planner->progress[group->clues[i]];
        if (progress->groups_taken == 0 && !activate(planner, group->clues[i], stage_index, stage)) {
            return false;
        }
        progress->groups_taken++;
        progress->room -= group->size;
        stage->shifts[i] = (uint8_t)(progress->slot * MINE_NEED_BITS);
        stage->rooms[i] = (uint8_t)progress->room;
        stage->per_mine |= (PackedNeeds)1 << stage->shifts[i];
        finished_slots |= (uint32_t)(progress->room == 0) << progress->slot;
    }
    planner->used_slots &= ~finished_slots;
    return true;
}

SweepStage *mine_sweep_plan(const MineComponent *component, Arena *arena) {
    SweepStage *stages = ARENA_TAKE(arena, SweepStage, component->group_count);
    Planner planner = {.component = component,
                       .progress = ARENA_TAKE(arena, Progress, component->clue_count),
                       .taken = ARENA_TAKE(arena, bool, component->group_count)};
    bool planned = stages && planner.progress && planner.taken;
    for (int32_t i = 0; planned && i < component->group_count; i++) {
        planned = plan_stage(&planner, i, &stages[i]);
    }
    return planned ? stages : NULL;
}
