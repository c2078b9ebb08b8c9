/* Reads the explanations as a person would: every formula is parsed from its sentence, and checked against
 * the board and against the lines before it. */
#include "core/mines/game/game.h"
#include "core/mines/solver/generate/generate.h"
#include "core/mines/solver/positions.h"

#include <ctype.h>

enum { GAMES = 700, MOST_CELLS = 480, UNKNOWN = 0, SAFE, MINE };

typedef struct Formula {
    int times[MINE_MOST_GROUPS];
    int total;
} Formula;

typedef struct Bounds {
    int least[MINE_MOST_GROUPS];
    int most[MINE_MOST_GROUPS];
} Bounds;

typedef struct Reader {
    const MinePosition *position;
    char known[MOST_CELLS];
    const MineStep *step;
} Reader;

typedef struct Tally {
    int positions, sums, counts, suppositions, nested, subtractions, too_long;
} Tally;

static int group_of(char letter) {
    return isupper(letter) ? letter - 'A' : letter - 'a' + MINE_MOST_GROUPS / 2;
}

static const char *argument(const Message *message, size_t index) {
    const char *text = message->texts + (index > 0 ? message->arguments[0].text.size : 0);
    return test_printf("%.*s", (int)message->arguments[index].text.size, text);
}

/* Reads "A + 2B − C = 3 − 1 = 2", and checks that the sides without letters agree. */
static Formula parse(const char *text) {
    Formula formula = {0};
    int sides = 0, value = 0, sign = 1;
    for (char *rest = (char *)text;; rest++) {
        if (*rest == '=' || !*rest) {
            assert_true(sides++ < 2 || value == formula.total);
            formula.total = value;
            value = 0;
            sign = 1;
            if (!*rest) {
                return formula;
            }
        } else if (*rest == '+' || (uint8_t)*rest > 127) {
            sign = *rest == '+' ? 1 : -1;
        } else if (*rest != ' ') {
            const int number = isdigit(*rest) ? (int)strtol(rest, &rest, 10) : 1;
            if (isalpha(*rest)) {
                formula.times[group_of(*rest)] = sign * number;
            } else {
                value += sign * number;
                rest--;
            }
        }
    }
}

static Formula combine(Formula left, Formula right, int sign) {
    for (int i = 0; i < MINE_MOST_GROUPS; i++) {
        left.times[i] += sign * right.times[i];
    }
    left.total += sign * right.total;
    return left;
}

static bool same(Formula left, Formula right) {
    return memcmp(&left, &right, sizeof left) == 0;
}

/* Its groups are just the unknown cells around the number, or on the board; its total is what they hold. */
static Formula read_equation(const Reader *reader, const MineSentence *sentence) {
    const Formula formula = parse(argument(&sentence->text, 0));
    const MineSize size = reader->position->size;
    int named[MOST_CELLS] = {0};
    for (size_t group = 0; group < MINE_MOST_GROUPS; group++) {
        for (size_t i = 0; i < reader->step->groups[group].count; i++) {
            named[mine_size_index(size, reader->step->groups[group].items[i])] += formula.times[group];
        }
    }
    int need = sentence->has_number ? (int)mine_position_at(reader->position, sentence->number) : size.mines;
    FOR_EACH_CELL(cell, size) {
        const size_t i = mine_size_index(size, cell);
        const bool counts = !sentence->has_number ||
                            (abs(cell.x - sentence->number.x) <= 1 && abs(cell.y - sentence->number.y) <= 1);
        assert_int_equal(named[i], counts && reader->known[i] == UNKNOWN);
        need -= counts && reader->known[i] == MINE;
    }
    assert_int_equal(formula.total, need);
    return formula;
}

static size_t cells_in(const MineStep *step, Formula formula, int sign, const MineCells *list) {
    size_t count = 0;
    for (size_t group = 0; group < step->group_count; group++) {
        for (size_t i = 0; formula.times[group] * sign > 0 && i < step->groups[group].count; i++) {
            for (size_t k = 0; k < list->count; k++) {
                count += cell_equals(list->items[k], step->groups[group].items[i]);
            }
        }
    }
    return count;
}

static void read_sum(const Reader *reader) {
    const MineStep *step = reader->step;
    Formula lines[100] = {0};
    int count = 0;
    for (const MineSentence *sentence = step->sentences;
         sentence < step->sentences + step->sentence_count - 2; sentence++) {
        if (strncmp(sentence->text.id, "Add", 3) != 0) {
            lines[count++] = read_equation(reader, sentence);
            continue;
        }
        for (int added = (int)sentence->text.arguments[1].integer; added > 1; added--, count--) {
            lines[count - 2] = combine(lines[count - 2], lines[count - 1], 1);
        }
        assert_true(same(parse(argument(&sentence->text, 0)), lines[count - 1]));
    }
    assert_int_equal(count, 2);
    const Formula result = parse(argument(&step->sentences[step->sentence_count - 2].text, 0));
    assert_true(same(result, combine(lines[0], lines[1], -1)) ||
                same(result, combine(lines[1], lines[0], -1)));
    int most = 0;
    for (size_t group = 0; group < step->group_count; group++) {
        most += MAX(result.times[group], 0) * (int)step->groups[group].count;
    }
    const int mine_sign = step->mines.count > 0 ? 1 : -1;
    assert_int_equal(result.total, step->mines.count > 0 ? most : 0);
    assert_int_equal(cells_in(step, result, mine_sign, &step->mines), step->mines.count);
    assert_int_equal(cells_in(step, result, -mine_sign, &step->safe), step->safe.count);
    for (size_t group = 0; step->mines.count == 0 && group < step->group_count; group++) {
        assert_true(result.times[group] >= 0);
    }
}

/* Narrows the bounds by "A = 0, B ≥ 1". */
static Bounds narrowed(Bounds bounds, const char *text) {
    for (; text; text = strchr(text, ',') ? strchr(text, ',') + 2 : NULL) {
        const int group = group_of(*text);
        const int value = (int)strtol(strchr(text + 2, ' '), NULL, 10);
        bounds.least[group] =
            strncmp(text + 2, "≤", 3) == 0 ? bounds.least[group] : MAX(bounds.least[group], value);
        bounds.most[group] =
            strncmp(text + 2, "≥", 3) == 0 ? bounds.most[group] : MIN(bounds.most[group], value);
    }
    return bounds;
}

static int total_of(Formula formula, const int values[]) {
    int total = 0;
    for (int i = 0; i < MINE_MOST_GROUPS; i++) {
        total += formula.times[i] * values[i];
    }
    return total;
}

static void assert_forced(Bounds before, Bounds after, Formula formula) {
    for (int i = 0; i < MINE_MOST_GROUPS; i++) {
        assert_true(after.least[i] == before.least[i] ||
                    (formula.times[i] &&
                     after.least[i] <= formula.total - total_of(formula, before.most) + before.most[i]));
        assert_true(after.most[i] == before.most[i] ||
                    (formula.times[i] &&
                     after.most[i] >= formula.total - total_of(formula, before.least) + before.least[i]));
    }
}

/* Between them, the supposition and its opposite leave out no value of any group. */
static void assert_opposites(Bounds outer, Bounds supposed, Bounds opposite) {
    int changed = 0;
    for (int i = 0; i < MINE_MOST_GROUPS; i++) {
        changed += supposed.least[i] != outer.least[i] || supposed.most[i] != outer.most[i] ||
                   opposite.least[i] != outer.least[i] || opposite.most[i] != outer.most[i];
        for (int value = outer.least[i]; value <= outer.most[i]; value++) {
            assert_true((value >= supposed.least[i] && value <= supposed.most[i]) ||
                        (value >= opposite.least[i] && value <= opposite.most[i]));
        }
    }
    assert_true(changed <= 1);
}

static void read_supposition(const Reader *reader, Tally *tally) {
    const MineStep *step = reader->step;
    Bounds free = {0};
    for (size_t group = 0; group < step->group_count; group++) {
        free.most[group] = (int)step->groups[group].count;
    }
    const char *first = argument(&step->sentences[0].text, 0);
    const MineCells *concluded = step->safe.count > 0 ? &step->safe : &step->mines;
    Bounds bounds = narrowed(free, first), outer[3], supposed[3];
    int depth = 0;
    assert_opposites(free, bounds, narrowed(free, test_printf("%c = %zu", *first, step->mines.count)));
    assert_int_equal(cells_in(step, parse(test_printf("%c = 0", *first)), 1, concluded),
                     step->safe.count + step->mines.count);
    bool is_broken = false;
    for (const MineSentence *line = step->sentences + 1; line < step->sentences + step->sentence_count - 1;
         line++) {
        const char *id = line->text.id;
        assert_int_equal(is_broken, strncmp(id, "So", 2) == 0);
        is_broken = line->is_broken;
        if (strncmp(id, "Now", 3) == 0) {
            outer[depth] = bounds;
            supposed[depth++] = bounds = narrowed(bounds, argument(&line->text, 0));
            tally->nested++;
        } else if (strncmp(id, "So", 2) == 0) {
            bounds = narrowed(outer[--depth], argument(&line->text, 0));
            assert_opposites(outer[depth], supposed[depth], bounds);
        } else if (is_broken) {
            const Formula formula = read_equation(reader, line);
            const int stated = (int)line->text.arguments[2].integer;
            assert_true(strstr(test_say(&line->text), "too many")
                            ? total_of(formula, bounds.least) >= stated && stated > formula.total
                            : total_of(formula, bounds.most) <= stated && stated < formula.total);
        } else {
            const Bounds after = narrowed(bounds, argument(&line->text, 1));
            assert_forced(bounds, after, read_equation(reader, line));
            bounds = after;
        }
    }
    assert_true(is_broken && depth == 0);
}

static void read_subtractions(const Reader *reader, Tally *tally) {
    const MineSize size = reader->position->size;
    for (const MineSentence *line = reader->step->sentences;
         line < reader->step->sentences + reader->step->sentence_count; line++) {
        const char *sum = strstr(test_say(&line->text), "counts as ");
        if (sum) {
            const Neighbours around = neighbours_of(line->number, size.width, size.height);
            const int shows = (int)mine_position_at(reader->position, line->number);
            int mines = 0;
            for (int i = 0; i < around.count; i++) {
                mines += reader->known[mine_size_index(size, around.cells[i])] == MINE;
            }
            assert_string_equal(sum, test_printf("counts as %d − %d = %d.", shows, mines, shows - mines));
            tally->subtractions++;
        }
    }
}

static void learn(Reader *reader, const MineCells *cells, char fact, const MineBoard *board) {
    for (size_t i = 0; i < cells->count; i++) {
        assert_int_equal(mine_board_has_mine(board, cells->items[i]), fact == MINE);
        reader->known[mine_size_index(board->size, cells->items[i])] = fact;
    }
}

/* A step is read by itself: with just the facts that it shows, which must have been learned before. */
static void take_given(Reader *reader, const MineCells *cells, char fact, const Reader *learned) {
    for (size_t i = 0; i < cells->count; i++) {
        const size_t index = mine_size_index(reader->position->size, cells->items[i]);
        assert_int_equal(learned->known[index], fact);
        reader->known[index] = fact;
    }
}

static void read_hint(const MineGame *game, const MineHint *hint, Tally *tally) {
    Reader reader = {&game->position, {0}, NULL};
    for (size_t i = 0; i < mine_size_cells(game->size); i++) {
        const MineTile tile = game->position.tiles[i];
        reader.known[i] = tile == MINE_TILE_FLAGGED ? MINE : tile == MINE_TILE_HIDDEN ? UNKNOWN : SAFE;
    }
    const Reader bare = reader;
    Reader learned = reader;
    for (size_t i = 0; i < hint->step_count; i++) {
        reader = bare;
        reader.step = &hint->steps[i];
        take_given(&reader, &reader.step->known, MINE, &learned);
        take_given(&reader, &reader.step->cleared, SAFE, &learned);
        const char *first = reader.step->sentences[0].text.id;
        if (strstr(first, "Suppose")) {
            read_supposition(&reader, tally);
            tally->suppositions++;
        } else if (reader.step->group_count > 0) {
            read_sum(&reader);
            ++*(reader.step->kind == MINE_STEP_MINE_COUNT ? &tally->counts : &tally->sums);
        } else {
            read_subtractions(&reader, tally);
            tally->too_long += strstr(first, "too long") != NULL;
        }
        learn(&learned, &reader.step->safe, SAFE, &game->board);
        learn(&learned, &reader.step->mines, MINE, &game->board);
    }
    tally->positions++;
}

static void play_all(MineGame *game, MineAction action, const MineCells *cells) {
    Error error;
    for (size_t i = 0; i < cells->count; i++) {
        if (mine_position_at(&game->position, cells->items[i]) == MINE_TILE_HIDDEN) {
            assert_done(mine_game_play(game, (MineMove){action, cells->items[i], 0}, &error), &error);
        }
    }
}

/* Follows the hints. Where they guess, it opens any safe cell, which makes for tangled positions. */
static void play_by_hints(MineGame *game, Random *random, Tally *tally) {
    Error error;
    while (!mine_game_is_over(game)) {
        MineAnalysis analysis = analysis_of(&game->position);
        MineHint hint = {0};
        if (analysis.safe_count > 0) {
            assert_done(mine_hint_next(&game->position, &analysis, NULL, &hint, &error), &error);
            read_hint(game, &hint, tally);
        }
        for (size_t i = 0; i < hint.step_count; i++) {
            play_all(game, MINE_ACTION_FLAG, &hint.steps[i].mines);
            play_all(game, MINE_ACTION_OPEN, &hint.steps[i].safe);
        }
        for (size_t played = game->played; hint.step_count == 0 && game->played == played;) {
            Cell cell = mine_size_cell(game->size, random_below(random, mine_size_cells(game->size)));
            play_all(game, MINE_ACTION_OPEN,
                     &(MineCells){.items = &cell, .count = !mine_board_has_mine(&game->board, cell)});
        }
        mine_hint_free(&hint);
        mine_analysis_free(&analysis);
    }
}

TEST(the_arithmetic_of_every_explanation_holds) {
    Random random = random_seeded(14);
    Tally tally = {0};
    for (int i = 0; i < GAMES; i++) {
        const MineBoardSpec spec = {{9, 8, 18 + i % 8}, {4, 4}, .first_click = MINE_FIRST_CLICK_SAFE};
        BitGrid layout = {0};
        MineGame game = {0};
        Error error;
        assert_done(mine_generate(&spec, &random, NULL, &layout, &error) &&
                        mine_game_create_given(&game, &layout, &spec.start, &error),
                    &error);
        play_by_hints(&game, &random, &tally);
        mine_game_free(&game);
        bit_grid_free(&layout);
    }
    assert_true(tally.positions > 5000 && tally.sums > 100 && tally.counts > 30 && tally.suppositions > 20);
    assert_true(tally.nested > 0 && tally.subtractions > 500);
    assert_int_equal(tally.too_long, 0);
}

TEST_MAIN(cmocka_unit_test(the_arithmetic_of_every_explanation_holds))
