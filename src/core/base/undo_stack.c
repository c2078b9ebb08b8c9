#include "core/base/undo_stack.h"

#include <stdlib.h>
#include <string.h>

bool undo_stack_create(UndoStack *stack, size_t state_size, size_t limit, void (*release)(void *state),
                       Error *error) {
    *stack = (UndoStack){malloc(limit * state_size), state_size, limit, release, 0, 0};
    return stack->states || error_out_of_memory(error);
}

void undo_stack_free(UndoStack *stack) {
    undo_stack_truncate(stack, 0);
    free(stack->states);
    stack->states = NULL;
}

void *undo_stack_at(const UndoStack *stack, size_t index) {
    return stack->states + index * stack->state_size;
}

void *undo_stack_present(const UndoStack *stack) {
    return undo_stack_at(stack, stack->present);
}

void undo_stack_push(UndoStack *stack, const void *state) {
    undo_stack_truncate(stack, stack->present + 1);
    if (stack->count == stack->limit) {
        undo_stack_drop_oldest(stack);
    }
    stack->present = stack->count++;
    memcpy(undo_stack_present(stack), state, stack->state_size);
}

void undo_stack_truncate(UndoStack *stack, size_t count) {
    while (stack->count > count) {
        stack->release(undo_stack_at(stack, --stack->count));
    }
    stack->present = MIN(stack->present, MAX(stack->count, 1) - 1);
}

void undo_stack_drop_oldest(UndoStack *stack) {
    stack->release(stack->states);
    memmove(stack->states, undo_stack_at(stack, 1), --stack->count * stack->state_size);
    stack->present--;
}

bool undo_stack_can_move(const UndoStack *stack, Direction direction) {
    return direction == DIRECTION_UNDO ? stack->present > 0 : stack->present + 1 < stack->count;
}

void undo_stack_move(UndoStack *stack, Direction direction) {
    if (undo_stack_can_move(stack, direction)) {
        stack->present = direction == DIRECTION_UNDO ? stack->present - 1 : stack->present + 1;
    }
}
