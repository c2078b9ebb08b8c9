#include "core/mines/practice/skills.h"

enum { MOST_TRIES = 100, LONGEST_ANSWER = 60000 };

/* What a miss is worth, and what a set that was never tried is taken to cost. */
#define MISS_SECONDS 30.0
#define UNTRIED_SECONDS 8.0

void skill_add(Skill *skill, bool is_right, int64_t milliseconds) {
    if (skill->tries >= MOST_TRIES) {
        const int64_t right = skill->right / 2;
        *skill = (Skill){skill->tries / 2, right, skill->milliseconds / MAX(skill->right, 1) * right};
    }
    skill->tries++;
    skill->right += is_right;
    skill->milliseconds += is_right ? MIN(milliseconds, LONGEST_ANSWER) : 0;
}

double skill_accuracy(Skill skill) {
    return (double)skill.right / (double)MAX(skill.tries, 1);
}

double skill_seconds(Skill skill) {
    return (double)skill.milliseconds / 1000 / (double)MAX(skill.right, 1);
}

static double cost_of(Skill skill) {
    const double accuracy = skill_accuracy(skill);
    return skill.tries == 0
               ? UNTRIED_SECONDS
               : accuracy * skill_seconds(skill) + (1 - accuracy) * (MISS_SECONDS + skill_seconds(skill));
}

void skills_rank(const Skills *skills, DrillSet order[DRILL_SET_COUNT]) {
    for (DrillSet set = 0; set < DRILL_SET_COUNT; set++) {
        size_t place = set;
        for (; place > 0 && cost_of(skills->of[order[place - 1]]) < cost_of(skills->of[set]); place--) {
            order[place] = order[place - 1];
        }
        order[place] = set;
    }
}
