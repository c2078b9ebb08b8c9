#include "core/base/undo_stack.h"
#include "support/test.h"

#include <string.h>

/* A state is a letter, and this lists those released so far. */
static char released[16];

static void release(void *state) {
    released[strlen(released)] = *(const char *)state;
}

static UndoStack stack_of(const char *letters, size_t limit) {
    UndoStack stack;
    Error error;
    memset(released, 0, sizeof released);
    assert_done(undo_stack_create(&stack, 1, limit, release, &error), &error);
    for (; *letters; letters++) {
        undo_stack_push(&stack, letters);
    }
    return stack;
}

static char move(UndoStack *stack, Direction direction) {
    undo_stack_move(stack, direction);
    return *(const char *)undo_stack_present(stack);
}

TEST(undo_and_redo_stop_at_either_end) {
    UndoStack stack = stack_of("ab", 4);
    assert_false(undo_stack_can_move(&stack, DIRECTION_REDO));
    assert_int_equal(move(&stack, DIRECTION_REDO), 'b');
    assert_int_equal(move(&stack, DIRECTION_UNDO), 'a');
    assert_false(undo_stack_can_move(&stack, DIRECTION_UNDO));
    assert_int_equal(move(&stack, DIRECTION_UNDO), 'a');
    assert_int_equal(move(&stack, DIRECTION_REDO), 'b');
    undo_stack_free(&stack);
    assert_string_equal(released, "ba");
}

TEST(a_change_after_an_undo_drops_what_could_be_redone) {
    UndoStack stack = stack_of("abc", 4);
    move(&stack, DIRECTION_UNDO);
    move(&stack, DIRECTION_UNDO);
    undo_stack_push(&stack, "d");
    assert_string_equal(released, "cb");
    assert_false(undo_stack_can_move(&stack, DIRECTION_REDO));
    assert_int_equal(move(&stack, DIRECTION_UNDO), 'a');
    undo_stack_free(&stack);
}

TEST(the_oldest_go_at_the_limit) {
    UndoStack stack = stack_of("abcd", 2);
    assert_string_equal(released, "ab");
    assert_int_equal(move(&stack, DIRECTION_UNDO), 'c');
    assert_false(undo_stack_can_move(&stack, DIRECTION_UNDO));
    undo_stack_free(&stack);
}

TEST_MAIN(cmocka_unit_test(undo_and_redo_stop_at_either_end),
          cmocka_unit_test(a_change_after_an_undo_drops_what_could_be_redone),
          cmocka_unit_test(the_oldest_go_at_the_limit))
