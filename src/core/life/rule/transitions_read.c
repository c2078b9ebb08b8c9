#include "core/life/rule/transitions.h"

#include <string.h>

enum { LONGEST_VARIABLE = 64, VALUE_LIMIT = 1 << 22 };

typedef struct TableShape {
    const char *name;
    int32_t input_count;
    CellOffset inputs[MOST_INPUTS];
} TableShape;

static const TableShape SHAPES[] = {
    {"vonNeumann", 5, {{0, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}}},
    {"Moore", 9, {{0, 0}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}},
    {"hexagonal", 7, {{0, 0}, {0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}}},
    {"oneDimensional", 3, {{0, 0}, {-1, 0}, {1, 0}}},
};

typedef struct Symmetries {
    int64_t turns; /* 0 until they are known */
    bool reflects;
    bool permutes;
} Symmetries;

/* A state or a variable. */
typedef struct Term {
    Span name;
    uint32_t values; /* the number of its list of states */
} Term;

typedef struct TableReader {
    Transitions *table;
    Span symmetry_name;
    Symmetries symmetries;
    WordLists names;  /* of the variables; the value of each is the number of its list of states, plus one */
    WordLists values; /* those lists; the value of each is the number of its set */
    uint32_t singles[MOST_STATES]; /* the list for each single state */
    uint32_t line;
} TableReader;

void transitions_free(Transitions *table) {
    word_lists_free(&table->sets);
    free(table->items);
    *table = (Transitions){0};
}

static bool add_values(TableReader *reader, const uint32_t states[], size_t count, uint32_t *number,
                       Error *error) {
    uint32_t set[SET_WORDS] = {0};
    for (size_t i = 0; i < count; i++) {
        set[states[i] / 32] |= 1U << states[i] % 32;
    }
    return (reader->values.word_count < VALUE_LIMIT ||
            FAIL(error, "its variables are past the limit of 2^22 states in all")) &&
           word_lists_number(&reader->values, states, count, number, error) &&
           word_lists_number(&reader->table->sets, set, SET_WORDS, &reader->values.lists[*number].value,
                             error);
}

/* The variable's place in `names`, which the next call may move. */
static WordList *find_variable(TableReader *reader, Span name, Error *error) {
    uint32_t words[LONGEST_VARIABLE / sizeof(uint32_t)] = {0};
    uint32_t number = 0;
    if (name.size == 0 || name.size > LONGEST_VARIABLE) {
        FAIL(error, "found \"{0}\"; expected a state or a variable", utf8_head(name, 40));
        return NULL;
    }
    memcpy(words, name.data, name.size);
    return word_lists_number(&reader->names, words, (name.size + 3) / 4, &number, error)
               ? &reader->names.lists[number]
               : NULL;
}

static bool find_term(TableReader *reader, Span name, Term *term, Error *error) {
    const WordList *variable = find_variable(reader, name, error);
    int64_t state = 0;
    if (!variable) {
        return false;
    }
    if (variable->value == 0 && !span_to_integer(name, 0, reader->table->states - 1, &state)) {
        return FAIL(error, "found \"{0}\"; expected a variable, or a state below {1}", name,
                    reader->table->states);
    }
    *term = (Term){name, variable->value > 0 ? variable->value - 1 : reader->singles[state]};
    return true;
}

static bool take_token(Span *rest, Span *token) {
    static const char SEPARATORS[] = ", \t={}";
    *rest = span_from(*rest, span_find_other(*rest, SEPARATORS));
    *token = span_head(*rest, span_find_any(*rest, SEPARATORS));
    *rest = span_from(*rest, token->size);
    return token->size > 0;
}

static bool read_variable(TableReader *reader, Span rest, Error *error) {
    uint32_t states[MOST_STATES];
    bool has[MOST_STATES] = {0};
    size_t count = 0;
    Span name;
    take_token(&rest, &name);
    for (Span token; take_token(&rest, &token);) {
        Term term;
        if (!find_term(reader, token, &term, error)) {
            return false;
        }
        for (uint32_t i = 0; i < reader->values.lists[term.values].size; i++) {
            const uint32_t state = word_lists_at(&reader->values, term.values)[i];
            if (!has[state]) {
                has[state] = true;
                states[count++] = state;
            }
        }
    }
    uint32_t values = 0;
    WordList *variable = NULL;
    if (!(count > 0 || FAIL(error, "the variable {0} has no states", name)) ||
        !add_values(reader, states, count, &values, error) ||
        !(variable = find_variable(reader, name, error))) {
        return false;
    }
    variable->value = values + 1;
    return true;
}

static bool add_transition(Transitions *table, const Transition *transition, Error *error) {
    if (table->count == TRANSITION_LIMIT) {
        return FAIL(error, "written out, it is past the limit of 2^20 transitions");
    }
    if (!ARRAY_RESERVE(table->items, table->capacity, table->count + 1)) {
        return error_out_of_memory(error);
    }
    table->items[table->count++] = *transition;
    return true;
}

/* Adds each distinct order of the inputs from `first` on. */
static bool add_permutations(Transitions *table, Transition transition, int32_t first, Error *error) {
    if (first == table->input_count) {
        return add_transition(table, &transition, error);
    }
    for (int32_t i = first; i < table->input_count; i++) {
        int32_t earliest = first;
        while (transition.inputs[earliest] != transition.inputs[i]) {
            earliest++;
        }
        Transition swapped = transition;
        swapped.inputs[first] = transition.inputs[i];
        swapped.inputs[i] = transition.inputs[first];
        if (earliest == i && !add_permutations(table, swapped, first + 1, error)) {
            return false;
        }
    }
    return true;
}

static bool add_images(TableReader *reader, const Transition *transition, Error *error) {
    const Symmetries symmetries = reader->symmetries;
    const int32_t ring = reader->table->input_count - 1;
    if (symmetries.permutes) {
        return add_permutations(reader->table, *transition, 1, error);
    }
    for (int32_t image = 0; image < symmetries.turns << symmetries.reflects; image++) {
        const int64_t turn = image % symmetries.turns * ring / symmetries.turns;
        Transition turned = *transition;
        for (int32_t i = 0; i < ring; i++) {
            turned.inputs[1 + i] =
                transition->inputs[1 + (turn + (image < symmetries.turns ? i : ring - i)) % ring];
        }
        if (!add_transition(reader->table, &turned, error)) {
            return false;
        }
    }
    return true;
}

static int32_t compare_names(Span left, Span right) {
    const int32_t order = memcmp(left.data, right.data, MIN(left.size, right.size));
    return order != 0 ? order : (left.size > right.size) - (left.size < right.size);
}

/* A variable that occurs twice is bound. Golly's order, which can matter, varies the last by name slowest. */
static const Term *last_bound(const TableReader *reader, const Term terms[]) {
    const Term *last = NULL;
    for (int32_t i = 0; i <= reader->table->input_count; i++) {
        for (int32_t j = 0; j < i && reader->values.lists[terms[i].values].size > 1; j++) {
            if (compare_names(terms[i].name, terms[j].name) == 0 &&
                (!last || compare_names(terms[i].name, last->name) > 0)) {
                last = &terms[i];
            }
        }
    }
    return last;
}

static bool add_unbound(TableReader *reader, const Term terms[], Error *error) {
    const Term *output = &terms[reader->table->input_count];
    if (reader->values.lists[output->values].size > 1) {
        return FAIL(error, "the output {0} must be a state, or a variable among the inputs", output->name);
    }
    Transition transition = {.output = word_lists_at(&reader->values, output->values)[0],
                             .line = reader->line};
    for (int32_t i = 0; i < reader->table->input_count; i++) {
        transition.inputs[i] = reader->values.lists[terms[i].values].value;
    }
    return add_images(reader, &transition, error);
}

static bool add_terms(TableReader *reader, const Term terms[], Error *error) {
    const Term *bound = last_bound(reader, terms);
    if (!bound) {
        return add_unbound(reader, terms, error);
    }
    for (uint32_t value = 0; value < reader->values.lists[bound->values].size; value++) {
        const uint32_t single = reader->singles[word_lists_at(&reader->values, bound->values)[value]];
        Term fixed[MOST_INPUTS + 1] = {0};
        for (int32_t i = 0; i <= reader->table->input_count; i++) {
            fixed[i] = (Term){terms[i].name,
                              compare_names(terms[i].name, bound->name) == 0 ? single : terms[i].values};
        }
        if (!add_terms(reader, fixed, error)) {
            return false;
        }
    }
    return true;
}

/* Where every state is one digit, the commas may be left out. */
static bool read_transition(TableReader *reader, Span line, Error *error) {
    const int32_t count = reader->table->input_count + 1;
    const bool is_packed = span_find_any(span_head(line, (size_t)count), ", \t") == (size_t)count &&
                           span_find(line, ',') == line.size;
    Term terms[MOST_INPUTS + 1] = {0};
    Span rest = is_packed ? span_from(line, (size_t)count) : line;
    Span token;
    int32_t found = 0;
    for (; found < count && (is_packed || take_token(&rest, &token)); found++) {
        if (!find_term(reader, is_packed ? (Span){line.data + found, 1} : token, &terms[found], error)) {
            return false;
        }
    }
    if (found < count || take_token(&rest, &token)) {
        return FAIL(error, "found \"{0}\"; expected a transition of {1} states or variables",
                    utf8_head(line, 40), count);
    }
    return add_terms(reader, terms, error);
}

static bool parse_symmetries(Span name, int32_t ring, Symmetries *symmetries, Error *error) {
    Span rest = name;
    *symmetries = (Symmetries){.turns = 1};
    if (span_take_folded(&rest, "rotate") && span_take_integer(&rest, &symmetries->turns)) {
        symmetries->reflects = span_take_folded(&rest, "reflect");
    } else if (span_take_folded(&rest, "reflect_horizontal") || span_take_folded(&rest, "reflect")) {
        symmetries->reflects = true;
        symmetries->permutes = ring == 2;
    } else if (!span_take_folded(&rest, "none")) {
        symmetries->permutes = span_take_folded(&rest, "permute");
    }
    return (rest.size == 0 && symmetries->turns > 0 && ring % symmetries->turns == 0) ||
           FAIL(error, "the symmetries {0} are not supported in this neighbourhood", name);
}

/* Call it before each variable or transition. */
static bool end_header(TableReader *reader, Error *error) {
    const Transitions *table = reader->table;
    if (table->states == 0 || !table->inputs || reader->symmetry_name.size == 0) {
        return FAIL(error, "expected n_states, neighborhood and symmetries first");
    }
    for (uint32_t state = 0; reader->values.count < (size_t)table->states; state++) {
        if (!add_values(reader, &state, 1, &reader->singles[state], error)) {
            return false;
        }
    }
    return reader->symmetries.turns > 0 ||
           parse_symmetries(reader->symmetry_name, table->input_count - 1, &reader->symmetries, error);
}

static bool read_shape(Transitions *table, Span name, Error *error) {
    for (const TableShape *shape = SHAPES; shape < SHAPES + COUNT_OF(SHAPES); shape++) {
        if (span_equals_folded(name, shape->name)) {
            table->input_count = shape->input_count;
            table->inputs = shape->inputs;
            return true;
        }
    }
    return FAIL(error, "the neighbourhood {0} is not supported", name);
}

static bool take_label(Span *line, const char *label) {
    Span rest = *line;
    const bool found = span_take_folded(&rest, label) && span_take(&rest, ":");
    *line = found ? span_trim(rest) : *line;
    return found;
}

/* The symmetries may change on the way; the states and the neighbourhood may not. */
static bool read_line(TableReader *reader, Span line, Error *error) {
    const bool has_begun = reader->values.count > 0;
    int64_t states = 0;
    if (take_label(&line, "symmetries")) {
        reader->symmetry_name = line;
        reader->symmetries.turns = 0;
        return true;
    }
    if (!has_begun && take_label(&line, "neighborhood")) {
        return read_shape(reader->table, line, error);
    }
    if (!has_begun && take_label(&line, "n_states")) {
        const bool read = span_to_integer(line, 2, MOST_STATES, &states);
        reader->table->states = (int32_t)states;
        return read || FAIL(error, "expected n_states from 2 to 256");
    }
    const bool is_variable = span_starts_with_folded(line, "var ") || span_starts_with_folded(line, "var\t");
    return end_header(reader, error) &&
           (is_variable ? read_variable(reader, span_from(line, strlen("var")), error)
                        : read_transition(reader, line, error));
}

bool transitions_read(LineScanner *lines, Transitions *table, Error *error) {
    TableReader reader = {.table = table};
    bool done = true;
    for (Span line; done && section_next_line(lines, &line);) {
        reader.line = (uint32_t)lines->number;
        done = read_line(&reader, line, error);
    }
    done = done && end_header(&reader, error);
    word_lists_free(&reader.names);
    word_lists_free(&reader.values);
    return done;
}

uint32_t transitions_find_line(const Transitions *table, const uint8_t *cell, ptrdiff_t pitch) {
    for (size_t n = 0; n < table->count; n++) {
        int32_t i = 0;
        while (i < table->input_count &&
               transitions_set_has(table, table->items[n].inputs[i],
                                   cell[table->inputs[i].y * pitch + table->inputs[i].x])) {
            i++;
        }
        if (i == table->input_count) {
            return table->items[n].line;
        }
    }
    return 0;
}
