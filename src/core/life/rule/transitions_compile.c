/* A tail is what a transition still asks of the cells from some level on, with its output. A node of the tree
 * follows from the list of tails that are still in the running, so each distinct list is worked out once. */
#include "core/life/rule/transitions.h"

#include <string.h>

enum { WORK_LIMIT = 1 << 28, WORD_LIMIT = 1 << 24, LOOK_UP_WORK = 24 };

/* The words of a tail. After the last level a tail is just its output. */
enum { TAIL_SET, TAIL_REST, TAIL_MATCHES_ALL, TAIL_WORDS };

typedef struct Level {
    WordLists tails; /* the value of each is the last `round` that listed it */
    WordLists lists; /* the value of each is its node, plus one */
    WordLists nodes; /* likewise */
    uint32_t *list;  /* the one being made */
    size_t capacity;
} Level;

typedef struct Compiler {
    const Transitions *table;
    DecisionTree *tree;
    uint32_t every_state; /* the number of that set */
    uint32_t round;
    size_t work;
    size_t words; /* kept in the lists */
    Level levels[MOST_INPUTS];
    uint32_t *firsts; /* each transition's tail after the centre */
} Compiler;

static uint32_t find_full_set(const Transitions *table) {
    for (uint32_t set = 0; set < table->sets.count; set++) {
        int32_t size = 0;
        for (size_t i = 0; i < SET_WORDS; i++) {
            size += __builtin_popcount(word_lists_at(&table->sets, set)[i]);
        }
        if (size == table->states) {
            return set;
        }
    }
    return UINT32_MAX;
}

static bool spend(Compiler *compiler, size_t work, size_t words, Error *error) {
    compiler->work += work;
    compiler->words += words;
    return (compiler->work <= WORK_LIMIT && compiler->words <= WORD_LIMIT) ||
           FAIL(error, "compiling it is past the limit of 2^28 steps or 64 MiB");
}

/* Numbers a list, and counts what a new one takes to keep. */
static bool number_list(Compiler *compiler, WordLists *set, const uint32_t words[], size_t size,
                        uint32_t *number, Error *error) {
    const size_t before = set->count;
    return word_lists_number(set, words, size, number, error) &&
           spend(compiler, LOOK_UP_WORK + size,
                 (set->count - before) * (size + 2 * sizeof(WordList) / sizeof *words), error);
}

static bool add_tails(Compiler *compiler, const Transition *transition, uint32_t *tail, Error *error) {
    bool matches_all = true;
    *tail = transition->output;
    for (int32_t depth = compiler->tree->depth - 1; depth > 0; depth--) {
        matches_all = matches_all && transition->inputs[depth] == compiler->every_state;
        const uint32_t words[TAIL_WORDS] = {transition->inputs[depth], *tail, matches_all};
        if (!number_list(compiler, &compiler->levels[depth].tails, words, TAIL_WORDS, tail, error)) {
            return false;
        }
    }
    return true;
}

/* Appends a tail to the level's list unless it is there. False once nothing after it could matter. */
static bool list_tail(const Compiler *compiler, Level *level, size_t *size, uint32_t tail) {
    if (level->tails.lists[tail].value != compiler->round) {
        level->tails.lists[tail].value = compiler->round;
        level->list[(*size)++] = tail;
    }
    return !word_lists_at(&level->tails, tail)[TAIL_MATCHES_ALL];
}

static bool share_node(Compiler *compiler, Level *level, const uint32_t entries[], uint32_t *node,
                       Error *error) {
    uint32_t number = 0;
    if (!number_list(compiler, &level->nodes, entries, (size_t)compiler->tree->states, &number, error)) {
        return false;
    }
    uint32_t *known = &level->nodes.lists[number].value;
    if (*known == 0 && !decision_tree_add(compiler->tree, entries, node, error)) {
        return false;
    }
    *known = *known ? *known : *node + 1;
    *node = *known - 1;
    return true;
}

static bool compile_list(Compiler *compiler, int32_t depth, size_t size, uint32_t *node, Error *error);

/* The states from `first` on, up to a multiple of 32, that match the same tails as it does. */
typedef struct Alike {
    uint32_t first;
    uint32_t states; /* bits of that word of a set */
} Alike;

/* A list starts with the state that a cell keeps if no tail matches. Drops the states that prove unlike. */
static bool compile_entry(Compiler *compiler, int32_t depth, size_t size, Alike *alike, uint32_t *entry,
                          Error *error) {
    const Level *level = &compiler->levels[depth];
    Level *below = depth + 1 < compiler->tree->depth ? &compiler->levels[depth + 1] : NULL;
    const WordLists *sets = &compiler->table->sets;
    const uint32_t bit = 1U << alike->first % 32;
    uint32_t states = alike->states;
    size_t kept = 1;
    bool is_open = true;
    compiler->round++;
    *entry = level->list[0];
    for (size_t i = 1; is_open && i < size; i++) {
        const uint32_t *tail = word_lists_at_sized(&level->tails, level->list[i], TAIL_WORDS);
        const uint32_t set = word_lists_at_sized(sets, tail[TAIL_SET], SET_WORDS)[alike->first / 32];
        states &= set & bit ? set : ~set;
        if (set & bit) {
            *entry = tail[TAIL_REST];
            is_open = below && list_tail(compiler, below, &kept, tail[TAIL_REST]);
        }
    }
    alike->states = states;
    if (below) {
        below->list[0] = is_open ? level->list[0] : 0;
    }
    return spend(compiler, size, 0, error) &&
           (!below || compile_list(compiler, depth + 1, kept, entry, error));
}

/* States that are alike share an entry. */
static bool compile_entries(Compiler *compiler, int32_t depth, size_t size, uint32_t entries[],
                            Error *error) {
    const uint32_t count = (uint32_t)compiler->tree->states;
    for (uint32_t base = 0; base < count; base += 32) {
        for (uint32_t left = UINT32_MAX >> (32 - MIN(count - base, 32)); left != 0;) {
            Alike alike = {base + (uint32_t)__builtin_ctz(left), left};
            uint32_t entry = 0;
            if (!compile_entry(compiler, depth, size, &alike, &entry, error)) {
                return false;
            }
            left &= ~alike.states;
            for (uint32_t rest = alike.states; rest != 0; rest &= rest - 1) {
                entries[base + (uint32_t)__builtin_ctz(rest)] = entry;
            }
        }
    }
    return true;
}

static bool compile_list(Compiler *compiler, int32_t depth, size_t size, uint32_t *node, Error *error) {
    Level *level = &compiler->levels[depth];
    uint32_t number = 0;
    if (!number_list(compiler, &level->lists, level->list, size, &number, error)) {
        return false;
    }
    if (level->lists.lists[number].value > 0) {
        *node = level->lists.lists[number].value - 1;
        return true;
    }
    uint32_t entries[MOST_STATES];
    const bool done = compile_entries(compiler, depth, size, entries, error) &&
                      share_node(compiler, level, entries, node, error);
    level->lists.lists[number].value = done ? *node + 1 : 0;
    return done;
}

static bool compile_centre(Compiler *compiler, uint32_t state, uint32_t *node, Error *error) {
    const Transitions *table = compiler->table;
    Level *level = &compiler->levels[1];
    size_t size = 1;
    bool is_open = true;
    compiler->round++;
    for (size_t i = 0; is_open && i < table->count; i++) {
        is_open = !transitions_set_has(table, table->items[i].inputs[0], state) ||
                  list_tail(compiler, level, &size, compiler->firsts[i]);
    }
    level->list[0] = is_open ? state : 0;
    return spend(compiler, table->count, 0, error) && compile_list(compiler, 1, size, node, error);
}

static bool compile(Compiler *compiler, Error *error) {
    const Transitions *table = compiler->table;
    uint32_t entries[MOST_STATES];
    bool done = true;
    for (size_t i = 0; done && i < table->count; i++) {
        done = add_tails(compiler, &table->items[i], &compiler->firsts[i], error);
    }
    for (Level *level = compiler->levels; done && level < compiler->levels + MOST_INPUTS; level++) {
        done =
            ARRAY_RESERVE(level->list, level->capacity, level->tails.count + 1) || error_out_of_memory(error);
    }
    for (uint32_t state = 0; done && state < (uint32_t)table->states; state++) {
        done = compile_centre(compiler, state, &entries[state], error);
    }
    return done && decision_tree_add(compiler->tree, entries, &compiler->tree->root, error);
}

bool transitions_compile(const Transitions *table, DecisionTree *tree, Error *error) {
    Compiler compiler = {table, tree, find_full_set(table),
                         .firsts = malloc_or_fail((table->count + 1) * sizeof(uint32_t), error)};
    tree->states = table->states;
    tree->depth = table->input_count;
    memcpy(tree->inputs, table->inputs, sizeof tree->inputs);
    const bool done = compiler.firsts && compile(&compiler, error);
    for (Level *level = compiler.levels; level < compiler.levels + MOST_INPUTS; level++) {
        word_lists_free(&level->tails);
        word_lists_free(&level->lists);
        word_lists_free(&level->nodes);
        free(level->list);
    }
    free(compiler.firsts);
    return done;
}
