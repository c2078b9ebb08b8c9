#include "core/life/engine/tiles/square_stack.h"

#include <string.h>

/* A taller one leaves too little room for another. */
enum { TALLEST_SLICE = SQUARE_SIDE - 2 * TILE_RIM - 1 };

/* The rows of a square that can change: those with cells, and as many beyond as a cell can spread. Where that
 * is past the square's end, the missing rows are counted, and stand empty in the stack. */
typedef struct Slice {
    uint64_t *rows;
    int32_t height;
    int32_t missing_above;
    int32_t missing_below;
} Slice;

typedef struct Stack {
    KernelSquare square;
    Slice slices[SQUARE_SIDE];
    int32_t places[SQUARE_SIDE]; /* of their first rows */
    int32_t count;
    int32_t height;
} Stack;

static Slice slice_of(uint64_t filled, int32_t generations, KernelSquare *square) {
    const int32_t above = __builtin_ctzll(filled) - generations;
    const int32_t below = __builtin_clzll(filled) - generations;
    return (Slice){&square->rows[MAX(above, 0)], SQUARE_SIDE - MAX(above, 0) - MAX(below, 0), MAX(-above, 0),
                   MAX(-below, 0)};
}

static int32_t full_height(Slice slice) {
    return slice.missing_above + slice.height + slice.missing_below;
}

static void push(Stack *stack, Slice slice) {
    if (stack->count == 0) {
        memset(&stack->square, 0, sizeof stack->square);
    }
    const int32_t place = stack->places[stack->count] = stack->height + slice.missing_above;
    memcpy(&stack->square.rows[place], slice.rows, (size_t)slice.height * sizeof *slice.rows);
    stack->slices[stack->count++] = slice;
    stack->height += full_height(slice);
}

static void step_and_empty(Stack *stack, const Kernel *kernel, const KernelPass *pass) {
    kernel->step_square(pass, &stack->square, NULL);
    for (int32_t i = 0; i < stack->count; i++) {
        const Slice slice = stack->slices[i];
        memcpy(slice.rows, &stack->square.rows[stack->places[i]], (size_t)slice.height * sizeof *slice.rows);
    }
    stack->count = stack->height = 0;
}

size_t square_stack_step(const Kernel *kernel, const KernelPass *pass, KernelSquare squares[], size_t count) {
    Stack stack;
    stack.count = stack.height = 0;
    size_t runs = 0;
    for (size_t i = 0; i < count; i++) {
        const uint64_t filled = kernel->filled_rows(&squares[i]);
        if (filled == 0) {
            continue;
        }
        const Slice slice = slice_of(filled, pass->generations, &squares[i]);
        if (full_height(slice) > TALLEST_SLICE) {
            kernel->step_square(pass, &squares[i], NULL);
            runs++;
            continue;
        }
        if (stack.height + full_height(slice) > SQUARE_SIDE) {
            step_and_empty(&stack, kernel, pass);
            runs++;
        }
        push(&stack, slice);
    }
    if (stack.count > 0) {
        step_and_empty(&stack, kernel, pass);
        runs++;
    }
    return runs;
}
