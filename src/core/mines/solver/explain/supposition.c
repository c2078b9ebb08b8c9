#include "core/mines/solver/explain/supposition.h"

enum {
    MOST_GROUPS_NESTED = 32, /* for suppositions three deep */
    MOST_LINES = 512,
    LINE_WORDS = MOST_LINES / 64
};

/* A group holds at least, or at most, so many mines. */
typedef enum Side { SIDE_LEAST, SIDE_MOST, SIDE_COUNT } Side;

typedef enum LineKind {
    LINE_SUPPOSED,
    LINE_FORCED,  /* by an equation */
    LINE_BROKEN,  /* an equation, whose left side is then at least or at most `value` */
    LINE_REFUTED, /* the opposite of the last supposition */
} LineKind;

typedef struct Line {
    LineKind kind;
    int32_t equation;
    int32_t group;
    Side side;
    int32_t value;
} Line;

typedef struct LineSet {
    uint64_t words[LINE_WORDS];
} LineSet;

typedef struct Bound {
    int32_t value;
    LineSet support; /* all the lines that it rests on */
} Bound;

/* A plain value, so that a supposition can be tried on a copy. */
typedef struct Reasoning {
    const Equations *equations;
    Bound bounds[MINE_MOST_GROUPS][SIDE_COUNT];
    Line lines[MOST_LINES];
    int32_t line_count;
    LineSet refutation; /* once an equation has broken */
} Reasoning;

static Side opposite_side(Side side) {
    return side == SIDE_LEAST ? SIDE_MOST : SIDE_LEAST;
}

static bool is_tighter(Side side, int32_t value, int32_t than) {
    return side == SIDE_LEAST ? value > than : value < than;
}

static bool set_has(const LineSet *set, int32_t line) {
    return set->words[line / 64] >> line % 64 & 1;
}

static int32_t set_size(const LineSet *set) {
    int32_t size = 0;
    for (size_t i = 0; i < LINE_WORDS; i++) {
        size += mask_size(set->words[i]);
    }
    return size;
}

/* Two are kept for a broken equation, and the line that follows from it. */
static bool has_room(const Reasoning *reasoning) {
    return reasoning->line_count + 2 < MOST_LINES;
}

static void add_line(Reasoning *reasoning, Line line, LineSet support) {
    support.words[reasoning->line_count / 64] |= mask_of(reasoning->line_count % 64);
    reasoning->lines[reasoning->line_count++] = line;
    if (line.kind == LINE_BROKEN) {
        reasoning->refutation = support;
    } else {
        reasoning->bounds[line.group][line.side] = (Bound){line.value, support};
    }
}

static Bound total_of(const Reasoning *reasoning, uint64_t groups, Side side) {
    Bound total = {0};
    while (groups) {
        const Bound *bound = &reasoning->bounds[mask_take(&groups)][side];
        total.value += bound->value;
        for (size_t i = 0; i < LINE_WORDS; i++) {
            total.support.words[i] |= bound->support.words[i];
        }
    }
    return total;
}

static bool find_broken(Reasoning *reasoning) {
    for (int32_t i = 0; i < reasoning->equations->count; i++) {
        const Equation *equation = &reasoning->equations->items[i];
        for (Side side = 0; side < SIDE_COUNT; side++) {
            const Bound total = total_of(reasoning, equation->groups, side);
            if (is_tighter(side, total.value, equation->need)) {
                add_line(reasoning, (Line){LINE_BROKEN, i, 0, side, total.value}, total.support);
                return true;
            }
        }
    }
    return false;
}

/* Adds the bounds that one equation tightens. With `must_follow`, only those that rest on an earlier line. */
static bool apply_equation(Reasoning *reasoning, int32_t index, bool must_follow) {
    const Equation *equation = &reasoning->equations->items[index];
    const int32_t before = reasoning->line_count;
    for (uint64_t rest = equation->groups; rest;) {
        const int32_t group = mask_take(&rest);
        for (Side side = 0; side < SIDE_COUNT && has_room(reasoning); side++) {
            const Bound others = total_of(reasoning, equation->groups & ~mask_of(group), opposite_side(side));
            const int32_t value = equation->need - others.value;
            if (is_tighter(side, value, reasoning->bounds[group][side].value) &&
                (!must_follow || set_size(&others.support) > 0)) {
                add_line(reasoning, (Line){LINE_FORCED, index, group, side, value}, others.support);
            }
        }
    }
    return reasoning->line_count > before;
}

static bool apply_any(Reasoning *reasoning, bool must_follow) {
    bool applied = false;
    for (int32_t i = 0; i < reasoning->equations->count && !applied; i++) {
        applied = apply_equation(reasoning, i, must_follow);
    }
    return applied;
}

/* Adds a line and all that follows. True if an equation breaks. */
static bool follow(Reasoning *reasoning, Line line, LineSet support) {
    add_line(reasoning, line, support);
    while (!find_broken(reasoning)) {
        if (!apply_any(reasoning, true) && !apply_any(reasoning, false)) {
            return false;
        }
    }
    return true;
}

static bool disprove(Reasoning *reasoning, Line supposition, int32_t depth);

/* Of the suppositions that a group stands at one of its bounds, finds the one that is soonest disproved. */
static bool find_refutable(const Reasoning *reasoning, int32_t depth, Reasoning *refuted) {
    int32_t shortest = INT32_MAX;
    for (int32_t group = 0; group < reasoning->equations->group_count; group++) {
        const Bound *bounds = reasoning->bounds[group];
        for (Side side = 0; side < SIDE_COUNT && bounds[SIDE_LEAST].value < bounds[SIDE_MOST].value; side++) {
            Reasoning trial = *reasoning;
            const Line line = {LINE_SUPPOSED, 0, group, side, bounds[opposite_side(side)].value};
            if (disprove(&trial, line, depth) && set_size(&trial.refutation) < shortest) {
                shortest = set_size(&trial.refutation);
                *refuted = trial;
            }
        }
    }
    return shortest < INT32_MAX;
}

static bool find_shallowest(const Reasoning *reasoning, int32_t depth, Reasoning *refuted) {
    bool found = false;
    for (int32_t inner = 0; inner < depth && !found; inner++) {
        found = find_refutable(reasoning, inner, refuted);
    }
    return found;
}

/* `depth` is how many suppositions may stand inside one another, within this one. */
static bool disprove(Reasoning *reasoning, Line supposition, int32_t depth) {
    bool is_broken = follow(reasoning, supposition, (LineSet){0});
    for (Reasoning refuted;
         !is_broken && has_room(reasoning) && find_shallowest(reasoning, depth, &refuted);) {
        const Line inner = refuted.lines[reasoning->line_count];
        while (reasoning->line_count < refuted.line_count) {
            reasoning->lines[reasoning->line_count] = refuted.lines[reasoning->line_count];
            reasoning->line_count++;
        }
        const int32_t value = inner.value + (inner.side == SIDE_MOST ? 1 : -1);
        is_broken = has_room(reasoning) &&
                    follow(reasoning, (Line){LINE_REFUTED, 0, inner.group, opposite_side(inner.side), value},
                           refuted.refutation);
    }
    return is_broken;
}

/* As "B ≤ 1", or "B = 0" where the group's size leaves no other value. */
static void write_bound(const Equations *equations, Line line, Buffer *out) {
    const bool is_exact = line.value == (line.side == SIDE_MOST ? 0 : equations->groups[line.group].size);
    buffer_printf(out, "%s%c %s %d", out->size > 0 ? ", " : "", mine_group_letter((size_t)line.group),
                  is_exact                 ? "="
                  : line.side == SIDE_MOST ? "≤"
                                           : "≥",
                  line.value);
}

static Message equation_message(const Equations *equations, Line line, Span formula, Span bounds) {
    const CellIndex number = equations->items[line.equation].number;
    const Argument amount =
        argument_phrase(line.side == SIDE_LEAST ? PHRASE("too many: at least") : PHRASE("too few: at most"));
    if (number == NO_CELL) {
        return line.kind == LINE_FORCED ? MESSAGE("The mine count needs {0}, so {1}.", formula, bounds)
                                        : MESSAGE("But the mine count needs {0}, and would get {1} {2}.",
                                                  formula, amount, line.value);
    }
    const int32_t shows = solver_grid_number(equations->grid, number);
    return line.kind == LINE_FORCED ? MESSAGE("The {2} still needs {0}, so {1}.", formula, bounds, shows)
                                    : MESSAGE("But the {3} still needs {0}, and would get {1} {2}.", formula,
                                              amount, line.value, shows);
}

/* `bounds` are those of `line`, and of the lines before it that the same equation forced. */
static void say_line(const Equations *equations, Line line, Span bounds, MineStep *step) {
    if (line.kind == LINE_SUPPOSED || line.kind == LINE_REFUTED) {
        mine_step_say(step, line.kind == LINE_SUPPOSED
                                ? MESSAGE("Now suppose also that {0}.", bounds)
                                : MESSAGE("So the last supposition fails, and {0}.", bounds));
        return;
    }
    const Equation *equation = &equations->items[line.equation];
    Buffer formula = {0};
    equations_write_groups(equation->groups, " + ", &formula);
    buffer_printf(&formula, " = %d", equation->need);
    MineSentence sentence = equations_sentence(
        equations, equation, equation_message(equations, line, buffer_span(&formula), bounds));
    sentence.is_broken = line.kind == LINE_BROKEN;
    mine_step_add_sentence(step, sentence);
    step->failed |= formula.failed;
    buffer_free(&formula);
}

static void say_lines(const Reasoning *reasoning, MineStep *step) {
    Line told[MOST_LINES];
    int32_t count = 0;
    for (int32_t i = 1; i < reasoning->line_count; i++) {
        if (set_has(&reasoning->refutation, i)) {
            told[count++] = reasoning->lines[i];
        }
    }
    Buffer bounds = {0};
    for (int32_t i = 0; i < count; i++) {
        write_bound(reasoning->equations, told[i], &bounds);
        if (i + 1 == count || told[i].kind != LINE_FORCED || told[i + 1].kind != LINE_FORCED ||
            told[i + 1].equation != told[i].equation) {
            say_line(reasoning->equations, told[i], buffer_span(&bounds), step);
            buffer_truncate(&bounds, 0);
        }
    }
    step->failed |= bounds.failed;
    buffer_free(&bounds);
}

bool mine_supposition_word(const Equations *equations, int32_t goal, MineStep *step) {
    Reasoning reasoning = {.equations = equations};
    for (int32_t i = 0; i < equations->group_count; i++) {
        reasoning.bounds[i][SIDE_MOST].value = equations->groups[i].size;
    }
    const CellGroup *group = &equations->groups[goal];
    const bool is_safe = group->status == CELL_SAFE;
    const Line opposite = {LINE_SUPPOSED, 0, goal, is_safe ? SIDE_LEAST : SIDE_MOST,
                           is_safe ? 1 : group->size - 1};
    if (!disprove(&reasoning, opposite, equations->group_count <= MOST_GROUPS_NESTED ? 2 : 1)) {
        return false;
    }
    const char letter[] = {mine_group_letter((size_t)goal), '\0'};
    Buffer bound = {0};
    write_bound(equations, opposite, &bound);
    mine_step_say(
        step, is_safe ? MESSAGE("Suppose there were a mine in {1}: {0}.", buffer_span(&bound), letter)
                      : MESSAGE("Suppose there were a safe cell in {1}: {0}.", buffer_span(&bound), letter));
    say_lines(&reasoning, step);
    mine_step_say(step, is_safe ? MESSAGE("So every cell of {0} is safe.", letter)
                                : MESSAGE("So every cell of {0} is a mine.", letter));
    equations_fill_step(equations, mask_of(goal), step);
    step->failed |= bound.failed;
    buffer_free(&bound);
    return true;
}
