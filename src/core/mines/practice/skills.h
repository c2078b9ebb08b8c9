/* How well the player does at each set of drills. */
#pragma once

#include "core/base/numbers.h"

typedef enum DrillSet {
    DRILL_ONE_ONE,
    DRILL_ONE_TWO,
    DRILL_ONE_TWO_ONE,
    DRILL_ONE_TWO_TWO_ONE,
    DRILL_THREE_NUMBERS,
    DRILL_MINE_COUNT,
    DRILL_MISTAKES, /* from the player's own games */
    DRILL_SET_COUNT,
} DrillSet;

/* Old answers fade: the counts are halved when they grow large. */
typedef struct Skill {
    int64_t tries;
    int64_t right;
    int64_t milliseconds; /* of the right answers */
} Skill;

typedef struct Skills {
    Skill of[DRILL_SET_COUNT];
} Skills;

void skill_add(Skill *skill, bool is_right, int64_t milliseconds);
/* Both are 0 until there is an answer to go by. */
double skill_accuracy(Skill skill);
double skill_seconds(Skill skill);

/* The weakest first. */
void skills_rank(const Skills *skills, DrillSet order[DRILL_SET_COUNT]);
