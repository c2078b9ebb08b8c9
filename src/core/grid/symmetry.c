#include "core/grid/symmetry.h"

typedef bool SymmetryTest(const void *grid, Orientation orientation, bool *holds, Error *error);

static bool test_bits(const void *grid, Orientation orientation, bool *holds, Error *error) {
    BitGrid turned;
    if (!bit_grid_turn(grid, orientation, &turned, error)) {
        return false;
    }
    *holds = bit_grid_equals(grid, &turned);
    bit_grid_free(&turned);
    return true;
}

static bool test_values(const void *grid, Orientation orientation, bool *holds, Error *error) {
    ValueGrid turned;
    if (!value_grid_turn(grid, orientation, &turned, error)) {
        return false;
    }
    *holds = value_grid_equals(grid, &turned);
    value_grid_free(&turned);
    return true;
}

static bool find(const void *grid, Cell size, SymmetryTest *test, const Host *host, Symmetry *symmetry,
                 Error *error) {
    Symmetry found = 1 << ORIENTATION_NONE;
    for (Orientation orientation = ORIENTATION_CLOCKWISE; orientation < ORIENTATION_COUNT; orientation++) {
        bool holds = false;
        if (!host_continue(host, (double)orientation / ORIENTATION_COUNT, error) ||
            (symmetry_is_possible(orientation, size.x, size.y) && !test(grid, orientation, &holds, error))) {
            return false;
        }
        found |= (Symmetry)(holds << orientation);
    }
    *symmetry = found;
    return true;
}

bool bit_grid_symmetry(const BitGrid *grid, const Host *host, Symmetry *symmetry, Error *error) {
    return find(grid, (Cell){grid->width, grid->height}, test_bits, host, symmetry, error);
}

bool value_grid_symmetry(const ValueGrid *grid, const Host *host, Symmetry *symmetry, Error *error) {
    return find(grid, (Cell){grid->width, grid->height}, test_values, host, symmetry, error);
}

Symmetry symmetry_turned(Symmetry symmetry, Orientation turn) {
    Symmetry turned = 0;
    for (Orientation orientation = 0; orientation < ORIENTATION_COUNT; orientation++) {
        const Orientation seen =
            orientation_compose(orientation_compose(orientation_inverse(turn), orientation), turn);
        turned |= (Symmetry)(symmetry_has(symmetry, orientation) << seen);
    }
    return turned;
}

bool symmetry_is_possible(Orientation orientation, int32_t width, int32_t height) {
    return width == height || !orientation_steps(orientation).swap_axes;
}
