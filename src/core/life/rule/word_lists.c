#include "core/life/rule/word_lists.h"

#include <string.h>

void word_lists_free(WordLists *set) {
    free(set->lists);
    free(set->words);
    free(set->index);
    *set = (WordLists){0};
}

static uint32_t hash_words(const uint32_t words[], size_t size) {
    uint64_t hash = size;
    for (size_t i = 0; i < size; i++) {
        hash = ((hash << 23 | hash >> 41) ^ words[i]) * 0x9E3779B97F4A7C15;
    }
    return (uint32_t)(hash >> 32);
}

/* The entry of that list, or the free one where it belongs. */
static uint32_t *find(const WordLists *set, const uint32_t words[], size_t size, uint32_t hash) {
    for (size_t place = hash;; place++) {
        uint32_t *entry = &set->index[place & (set->index_size - 1)];
        const WordList *list = *entry ? &set->lists[*entry - 1] : NULL;
        if (!list || (list->hash == hash && list->size == size &&
                      memcmp(set->words + list->start, words, size * sizeof *words) == 0)) {
            return entry;
        }
    }
}

static bool grow_index(WordLists *set) {
    const size_t size = MAX(2 * set->index_size, 64);
    uint32_t *index = calloc(size, sizeof *index);
    if (!index) {
        return false;
    }
    free(set->index);
    set->index = index;
    set->index_size = size;
    for (uint32_t i = 0; i < set->count; i++) {
        *find(set, word_lists_at(set, i), set->lists[i].size, set->lists[i].hash) = i + 1;
    }
    return true;
}

bool word_lists_number(WordLists *set, const uint32_t words[], size_t size, uint32_t *number, Error *error) {
    if ((2 * set->count >= set->index_size && !grow_index(set)) ||
        !ARRAY_RESERVE(set->lists, set->capacity, set->count + 1) ||
        !ARRAY_RESERVE(set->words, set->word_capacity, set->word_count + size)) {
        return error_out_of_memory(error);
    }
    const uint32_t hash = hash_words(words, size);
    uint32_t *entry = find(set, words, size, hash);
    if (*entry == 0) {
        memcpy(set->words + set->word_count, words, size * sizeof *words);
        set->lists[set->count++] = (WordList){(uint32_t)set->word_count, (uint32_t)size, hash, 0};
        set->word_count += size;
        *entry = (uint32_t)set->count;
    }
    *number = *entry - 1;
    return true;
}
