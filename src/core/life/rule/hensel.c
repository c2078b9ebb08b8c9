#include "core/life/rule/hensel.h"

enum { MOST_LETTERS = 13 };

typedef struct Family {
    const char *letters;
    uint16_t examples[MOST_LETTERS]; /* in octal, a digit for each row */
} Family;

/* Five to eight neighbours are the inverses of three to none, and keep their letters. */
static const Family FAMILIES[] = {
    {"", {0}},
    {"ce", {0400, 0200}},
    {"aceikn", {0600, 0500, 0240, 0202, 0410, 0401}},
    {"aceijknqry", {0640, 0504, 0250, 0700, 0610, 0412, 0604, 0601, 0602, 0502}},
    {"aceijknqrtwyz", {0740, 0505, 0252, 0606, 0612, 0614, 0704, 0641, 0650, 0702, 0611, 0605, 0603}},
};

const char *hensel_letters(int32_t count) {
    return FAMILIES[MIN(count, 8 - count)].letters;
}

uint32_t hensel_example(int32_t count, size_t index) {
    const uint32_t example = FAMILIES[MIN(count, 8 - count)].examples[index];
    return count > 4 ? example ^ NEIGHBOURHOOD_MOORE : example;
}

void hensel_set(RuleTable *table, uint32_t arrangement) {
    for (Orientation orientation = 0; orientation < ORIENTATION_COUNT; orientation++) {
        rule_table_set(table, rule_turn_arrangement(arrangement, orientation));
    }
}

char hensel_letter_of(uint32_t arrangement) {
    RuleTable alike = {0};
    hensel_set(&alike, arrangement & NEIGHBOURHOOD_MOORE);
    const int32_t count = __builtin_popcount(arrangement & NEIGHBOURHOOD_MOORE);
    const char *letters = hensel_letters(count);
    size_t index = 0;
    while (letters[index] && !rule_table_get(&alike, hensel_example(count, index))) {
        index++;
    }
    return letters[index];
}
