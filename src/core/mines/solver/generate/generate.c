#include "core/mines/solver/generate/generate.h"

#include "core/mines/solver/generate/repair.h"

/* How far from the start cells stay clear. */
static int32_t clear_reach(MineFirstClick first_click) {
    return first_click == MINE_FIRST_CLICK_OPENING ? 1 : 0;
}

static int32_t room_for_mines(const MineBoardSpec *spec, MineFirstClick first_click) {
    const int32_t reach = clear_reach(first_click);
    const MineSize size = spec->size;
    const Cell start = spec->start;
    const int32_t columns = MIN(start.x + reach, size.width - 1) - MAX(start.x - reach, 0) + 1;
    const int32_t rows = MIN(start.y + reach, size.height - 1) - MAX(start.y - reach, 0) + 1;
    return size.width * size.height - columns * rows;
}

bool mine_board_spec_check(const MineBoardSpec *spec, Error *error) {
    const MineSize size = spec->size;
    if (!mine_size_contains(size, spec->start)) {
        return FAIL(error, "the start is row {0}, column {1}; expected rows 0 to {2} and columns 0 to {3}",
                    spec->start.y, spec->start.x, size.height - 1, size.width - 1);
    }
    const int32_t room = room_for_mines(spec, spec->first_click);
    return size.mines <= room || FAIL(error,
                                      "a board of {0} by {1} has room for {2} {2|mine|mines}, not {3}, "
                                      "because the first click needs clear space",
                                      size.width, size.height, room, size.mines);
}

/* Goes through the cells in reading order, and gives each its fair share of the mines still to be placed.
 * A seed fixes a classic board for ever, so this must never change. */
static void scatter(const MineBoardSpec *spec, MineFirstClick first_click, Random *random, BitGrid *layout) {
    const int32_t reach = clear_reach(first_click);
    uint64_t room = (uint64_t)room_for_mines(spec, first_click);
    uint64_t mines = (uint64_t)spec->size.mines;
    FOR_EACH_CELL(cell, spec->size) {
        const bool is_mine =
            !cell_is_within(cell, spec->start, reach) && random_below(random, room--) < mines;
        bit_grid_set(layout, cell.x, cell.y, is_mine);
        mines -= is_mine;
    }
}

static bool make_no_guess(const MineBoardSpec *spec, Random *random, const Host *host, BitGrid *layout,
                          Error *error) {
    /* A lone number proves next to nothing, so the first click opens an area wherever there is room. */
    const bool opens = spec->size.mines <= room_for_mines(spec, MINE_FIRST_CLICK_OPENING);
    const MineFirstClick first_click = opens ? MINE_FIRST_CLICK_OPENING : MINE_FIRST_CLICK_SAFE;
    MineRepair repair;
    const bool made =
        mine_repair_create(&repair, spec->size, spec->start, clear_reach(first_click), random, host);
    bool solved = false;
    while (made && !solved && !mine_repair_must_stop(&repair)) {
        scatter(spec, first_click, random, layout);
        solved = mine_repair_run(&repair, layout);
    }
    solver_grid_free(&repair.deducer.grid);
    if (!made || (!solved && host_should_stop(host))) {
        return made ? error_cancelled(error) : error_out_of_memory(error);
    }
    return solved || FAIL(error,
                          "found no board of {0} by {1} with {2} {2|mine|mines} that can be solved without "
                          "guessing; try fewer mines",
                          spec->size.width, spec->size.height, spec->size.mines);
}

bool mine_generate(const MineBoardSpec *spec, Random *random, const Host *host, BitGrid *layout,
                   Error *error) {
    if (!mine_board_spec_check(spec, error) ||
        !bit_grid_create(layout, spec->size.width, spec->size.height, error)) {
        return false;
    }
    if (!spec->no_guess) {
        scatter(spec, spec->first_click, random, layout);
    } else if (!make_no_guess(spec, random, host, layout, error)) {
        bit_grid_free(layout);
        return false;
    }
    return true;
}
