/* Numbers distinct lists of words, from 0 in the order that they are first seen. Zeroed, it is empty. */
#pragma once

#include "core/base/error.h"

typedef struct WordList {
    uint32_t start;
    uint32_t size;
    uint32_t hash;
    uint32_t value; /* the caller's; 0 at first */
} WordList;

typedef struct WordLists {
    WordList *lists;
    size_t count;
    size_t capacity;
    uint32_t *words; /* of all the lists, end to end */
    size_t word_count;
    size_t word_capacity;
    uint32_t *index; /* open addressing; a list's number plus one */
    size_t index_size;
} WordLists;

void word_lists_free(WordLists *set);

/* Adds the list if it is new, which may move the others. The caller keeps all the words below 2^32. */
bool word_lists_number(WordLists *set, const uint32_t words[], size_t size, uint32_t *number, Error *error);

/* Sooner, where all the lists have `size` words. */
static inline const uint32_t *word_lists_at_sized(const WordLists *set, uint32_t number, size_t size) {
    return set->words + number * size;
}

static inline const uint32_t *word_lists_at(const WordLists *set, uint32_t number) {
    return set->words + set->lists[number].start;
}
