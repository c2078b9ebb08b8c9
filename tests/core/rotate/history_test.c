#include "core/rotate/history.h"
#include "support/test.h"

static PoseHistory history;

static Pose *present(void) {
    return &history.poses[history.present];
}

static void add_blank(int32_t width, int32_t height) {
    Figure figure = {0};
    Error error;
    assert_done(figure_create(&figure, FIGURE_BITMAP, width, height, &error), &error);
    pose_history_add(&history, (Pose){.cells = shared_figure_make(&figure, &error)});
}

static void apply(Reshape reshape) {
    Pose pose = pose_copy(present());
    Error error;
    if (reshape.kind == RESHAPE_TURN) {
        trail_add(&pose.trail, reshape.orientation);
    } else {
        assert_done(pose_reshape(&pose, reshape, &error), &error);
    }
    pose_history_add(&history, pose);
}

TEST(edits_act_on_the_figure_as_it_lies_and_leave_the_past_alone) {
    add_blank(3, 2);
    apply((Reshape){.kind = RESHAPE_TURN, .orientation = ORIENTATION_CLOCKWISE});
    assert_ptr_equal(present()->cells, history.poses[0].cells);
    Error error;
    assert_done(pose_set(present(), (Cell){1, 0}, 1, &error), &error);
    assert_true(cell_equals(pose_source(present(), (Cell){1, 0}), (Cell){0, 0}));
    assert_true(pose_cell_spoils(present(), ORIENTATION_FLIP_LEFT_RIGHT, (Cell){0, 0}));
    assert_false(pose_cell_spoils(present(), ORIENTATION_FLIP_LEFT_RIGHT, (Cell){1, 2}));

    apply((Reshape){.kind = RESHAPE_RESIZE, .size = {5, 3}});
    assert_true(cell_equals(pose_size(present()), (Cell){5, 3}));
    assert_int_equal(pose_get(present(), (Cell){1, 0}), 1);
    assert_int_equal(present()->trail.net, ORIENTATION_CLOCKWISE);

    pose_history_step(&history, -1);
    pose_history_step(&history, -1);
    assert_false(pose_history_can_step(&history, -1));
    assert_int_equal(bit_grid_population(&present()->cells->figure.bits), 0);
    apply((Reshape){.kind = RESHAPE_INVERT});
    assert_false(pose_history_can_step(&history, 1));
    pose_history_free(&history);
}

TEST(the_oldest_poses_go_when_it_is_too_long_or_too_large) {
    add_blank(FIGURE_BITMAP_LIMIT, FIGURE_BITMAP_LIMIT);
    for (int32_t i = 0; i < POSE_HISTORY_LENGTH + 5; i++) {
        apply((Reshape){.kind = RESHAPE_TURN, .orientation = ORIENTATION_HALF});
    }
    assert_int_equal(history.count, POSE_HISTORY_LENGTH);
    for (int32_t i = 0; i < 9; i++) {
        add_blank(FIGURE_BITMAP_LIMIT, FIGURE_BITMAP_LIMIT);
    }
    assert_int_equal(history.count, POSE_HISTORY_MEMORY / present()->cells->shared.memory);
    pose_history_free(&history);
}

TEST_MAIN(cmocka_unit_test(edits_act_on_the_figure_as_it_lies_and_leave_the_past_alone),
          cmocka_unit_test(the_oldest_poses_go_when_it_is_too_long_or_too_large))
