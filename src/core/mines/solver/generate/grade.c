#include "core/mines/solver/generate/grade.h"

#include "core/mines/solver/solve.h"

enum { NEAR_NUMBERS = 10 };

static MineRule rule_of(MineGrade grade) {
    return (MineRule)(grade - MINE_GRADE_EASY);
}

static bool step_by_rule(MineDeducer *deducer, MineRule rule) {
    const int32_t before = deducer->grid.unknown_count;
    while (deducer->grid.unknown_count == before && mine_deducer_step(deducer, rule)) {
    }
    return deducer->grid.unknown_count < before;
}

MineGrade mine_grade_take_step(MineSolver *solver, MineGrade hardest) {
    MineDeducer *deducer = &solver->deducer;
    if (step_by_rule(deducer, MINE_RULE_ONE) || mine_deducer_apply_mine_count(deducer)) {
        return MINE_GRADE_EASY;
    }
    for (MineGrade grade = MINE_GRADE_MEDIUM; grade <= MIN(hardest, MINE_GRADE_HARD); grade++) {
        if (step_by_rule(deducer, rule_of(grade))) {
            return grade;
        }
    }
    const bool is_solved = hardest == MINE_GRADE_EXPERT && solver->grid->unknown_count > 0 &&
                           mine_solve(solver) != MINE_ANALYSIS_IMPOSSIBLE && deducer->safe.count > 0;
    return is_solved ? MINE_GRADE_EXPERT : MINE_GRADE_ANY;
}

static bool rule_finds_safe(const MineSolver *solver, MineRule rule) {
    bool finds = false;
    for (int32_t i = 0; i < solver->numbers.count && !finds; i++) {
        MineDeduction found[MINE_MAX_DEDUCTIONS];
        for (int32_t k = mine_rule_apply(solver->grid, rule, solver->numbers.items[i], found); k-- > 0;) {
            finds |= found[k].safe != 0;
        }
    }
    return finds;
}

static bool count_finds_safe(MineSolver *solver) {
    LayoutCounter *trial = &solver->trial;
    bool found = false;
    if (layout_counter_count(trial, solver->numbers, MINE_SCOPE_NUMBERS) == COUNT_DONE &&
        layout_counter_find_odds(trial)) {
        for (int32_t i = 0; i < trial->odds_count; i++) {
            found |= group_odds_status(&trial->odds[i]) == CELL_SAFE;
        }
    }
    return found;
}

bool mine_grade_is_blocked(MineSolver *solver, CellIndex index, MineGrade grade) {
    mine_solver_list_near(solver, index, NEAR_NUMBERS);
    for (MineRule rule = 0; rule < rule_of(grade); rule++) {
        for (int32_t i = 0; i < solver->numbers.count; i++) {
            MineDeduction found[MINE_MAX_DEDUCTIONS];
            if (mine_rule_apply(solver->grid, rule, solver->numbers.items[i], found) > 0) {
                return false;
            }
        }
    }
    return true;
}

bool mine_grade_finds_safe(MineSolver *solver, MineGrade grade) {
    return grade == MINE_GRADE_EXPERT ? count_finds_safe(solver) : rule_finds_safe(solver, rule_of(grade));
}
