/* The states that undo and redo move between, oldest first. */
#pragma once

#include "core/base/error.h"

typedef enum Direction { DIRECTION_UNDO, DIRECTION_REDO } Direction;

typedef struct UndoStack {
    char *states;
    size_t state_size;
    size_t limit;
    void (*release)(void *state);
    size_t count;
    size_t present; /* an index; there is no present state until the first push */
} UndoStack;

bool undo_stack_create(UndoStack *stack, size_t state_size, size_t limit, void (*release)(void *state),
                       Error *error);
/* A zeroed one may be freed too. */
void undo_stack_free(UndoStack *stack);

void *undo_stack_at(const UndoStack *stack, size_t index);
void *undo_stack_present(const UndoStack *stack);

/* Takes `state` over as the present one. It drops what could be redone, and at the limit the oldest. */
void undo_stack_push(UndoStack *stack, const void *state);
/* Keeps the oldest `count`; the last of them is the present one if that has gone. */
void undo_stack_truncate(UndoStack *stack, size_t count);
/* The oldest must not be the present one. */
void undo_stack_drop_oldest(UndoStack *stack);

bool undo_stack_can_move(const UndoStack *stack, Direction direction);
/* Does nothing at either end. */
void undo_stack_move(UndoStack *stack, Direction direction);
