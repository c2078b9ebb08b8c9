/* The worker by itself, on a budget small enough to run out. */
#include "app/life/worker.h"
#include "support/test.h"

/* Fills the plane with noise. */
static const char EXPLOSION[] = "x = 4, y = 3, rule = B2/S\n2obo$3bo$o!";

static Error error;

static void ignore(void *context) {
    (void)context;
}

static Frame *obey(Worker *worker, Order order) {
    assert_done(worker_await(worker, worker_order(worker, order), true, NULL, &error), &error);
    Frame *frame = worker_take_frame(worker);
    assert_non_null(frame);
    return frame;
}

static int64_t generation_after(Worker *worker, Order order) {
    Frame *frame = obey(worker, order);
    const int64_t generation = frame->edit_state.state.generation;
    free(frame);
    return generation;
}

static Worker *start_explosion(void) {
    Worker *worker = worker_create(2 * MEBIBYTE, ignore, NULL, &error);
    assert_done(worker, &error);
    free(
        obey(worker, (Order){.kind = ORDER_OPEN,
                             .parcel = pattern_read_document(FORMAT_RLE, span_of(EXPLOSION), NULL, &error)}));
    return worker;
}

TEST(at_the_budget_it_stops_says_so_and_can_go_back) {
    Worker *worker = start_explosion();
    const int64_t reached = generation_after(worker, (Order){.kind = ORDER_GO_TO, .generation = 1000000});
    const News news = worker_take_news(worker);
    assert_contains(test_say(&news.failure.message), "memory budget of 2 MiB");
    assert_in_range(reached, 100, 100000);
    assert_int_equal(generation_after(worker, (Order){.kind = ORDER_GO_TO, .generation = 50}), 50);
    assert_null(worker_take_news(worker).failure.message.id);
    worker_free(worker);
}

static int64_t stored_generation(Worker *worker) {
    Capture *capture = capture_order(worker, CAPTURE_WITH_PAST, &error);
    const PatternDocument *parcel = capture_await(capture, NULL, &error);
    const int64_t generation = parcel ? parcel->pattern.state.generation : -1;
    capture_release(capture);
    return generation;
}

TEST(a_pattern_too_large_to_store_falls_back_to_its_last_edit) {
    Worker *worker = start_explosion();
    worker_order(worker, (Order){.kind = ORDER_STEP, .generation = 20});
    assert_int_equal(stored_generation(worker), 20);
    worker_order(worker, (Order){.kind = ORDER_STEP, .generation = 480});
    assert_int_equal(stored_generation(worker), 0);
    worker_order(worker, (Order){.kind = ORDER_EDIT, .edit.kind = EDIT_TOGGLE});
    assert_int_equal(stored_generation(worker), -1);
    assert_contains(test_say(&error.message), "too large");
    worker_free(worker);
}

TEST(edits_made_during_a_long_capture_stay_out_of_it) {
    Worker *worker = worker_create(64 * MEBIBYTE, ignore, NULL, &error);
    assert_done(worker, &error);
    const PatternEdit soup = {.kind = EDIT_RANDOM, .box = {0, 0, 2999, 2999}};
    Frame *frame = obey(worker, (Order){.kind = ORDER_EDIT, .edit = soup});
    Capture *first = capture_order(worker, CAPTURE_PATTERN, &error);
    worker_order(worker, (Order){.kind = ORDER_STEP, .generation = 1});
    worker_order(worker, (Order){.kind = ORDER_EDIT, .edit.kind = EDIT_CLEAR});
    Capture *second = capture_order(worker, CAPTURE_PATTERN, &error);
    const PatternDocument *parcel = capture_await(first, NULL, &error);
    assert_true(tree_population(parcel->store, parcel->pattern.state.tree) == frame->population);
    assert_int_equal(capture_await(second, NULL, &error)->pattern.state.tree.root, NODE_EMPTY);
    capture_release(first);
    capture_release(second);
    free(frame);
    worker_free(worker);
}

TEST(it_ends_at_once_with_orders_still_waiting) {
    Worker *worker = start_explosion();
    worker_order(worker, (Order){.kind = ORDER_STEP, .generation = 400});
    worker_order(worker, (Order){.kind = ORDER_STAMP,
                                 .parcel = pattern_read_document(FORMAT_RLE, span_of("o$o!"), NULL, &error)});
    Capture *capture = capture_order(worker, CAPTURE_PATTERN, &error);
    assert_done(capture, &error);
    capture_release(capture);
    worker_free(worker);
}

TEST_MAIN(cmocka_unit_test(at_the_budget_it_stops_says_so_and_can_go_back),
          cmocka_unit_test(a_pattern_too_large_to_store_falls_back_to_its_last_edit),
          cmocka_unit_test(edits_made_during_a_long_capture_stay_out_of_it),
          cmocka_unit_test(it_ends_at_once_with_orders_still_waiting))
