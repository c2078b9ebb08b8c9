/* The worker by itself, on a budget small enough to run out. */
#include "app/life/worker/worker.h"
#include "core/formats/life/pattern.h"
#include "support/test.h"

/* Fills the plane with noise. */
static const char EXPLOSION[] = "x = 4, y = 3, rule = B2/S\n2obo$3bo$o!";

static Error error;
static WorkerMessages messages; /* that came with the last frame */

static void ignore(void *context) {
    (void)context;
}

static WorkerGroup group = {.wake = ignore};

static void send(Worker *worker, Request request) {
    assert_done(worker_send(worker, request, &error), &error);
}

static Frame *frame_at(Worker *worker, RequestId id) {
    assert_done(id != 0 && worker_await(worker, id, true, NULL, &error), &error);
    Frame *frame = worker_receive(worker, &messages);
    assert_non_null(frame);
    return frame;
}

static Frame *frame_after(Worker *worker, Request request) {
    return frame_at(worker, worker_send(worker, request, &error));
}

static int64_t generation_after(Worker *worker, Request request) {
    Frame *frame = frame_after(worker, request);
    const int64_t generation = frame->generation;
    frame_free(frame);
    return generation;
}

static void set_hidden(Worker *worker, bool is_hidden) {
    frame_free(frame_at(worker,
                        worker_set_view(worker, &(ViewRequest){.is_hidden = is_hidden, .speed = 1}, &error)));
}

static Worker *join_group(const char *rle) {
    Worker *worker =
        worker_create(&group, pattern_read_document(FORMAT_RLE, span_of(rle), NULL, NULL, &error), &error);
    assert_done(worker, &error);
    set_hidden(worker, false);
    return worker;
}

/* No other worker may be running, since it would be reading the budget. */
static Worker *start_shown(const char *rle, size_t budget) {
    group.budget = budget;
    return join_group(rle);
}

static Worker *start_explosion(void) {
    return start_shown(EXPLOSION, 2 * MEBIBYTE);
}

TEST(at_the_budget_it_stops_says_so_and_can_go_back) {
    Worker *worker = start_explosion();
    const int64_t reached = generation_after(worker, (Request){.kind = REQUEST_GO_TO, .generation = 1000000});
    assert_contains(test_say(&messages.failure.message), "memory budget of 2 MiB");
    assert_in_range(reached, 100, 100000);
    assert_int_equal(generation_after(worker, (Request){.kind = REQUEST_GO_TO, .generation = 50}), 50);
    assert_null(messages.failure.message.id);
    worker_free(worker);
}

static int64_t stored_generation(Worker *worker) {
    Capture *capture = worker_capture(worker, COPY_WITH_PAST, &error);
    const PatternDocument *document = worker_await_capture(worker, capture, NULL, &error);
    const int64_t generation = document ? document->pattern.state.generation : -1;
    ref_release(capture);
    return generation;
}

TEST(a_pattern_too_large_to_store_falls_back_to_its_last_edit) {
    Worker *worker = start_explosion();
    send(worker, (Request){.kind = REQUEST_STEP, .generation = 20});
    assert_int_equal(stored_generation(worker), 20);
    send(worker, (Request){.kind = REQUEST_STEP, .generation = 480});
    assert_int_equal(stored_generation(worker), 0);
    send(worker, (Request){.kind = REQUEST_EDIT, .edit.kind = EDIT_TOGGLE});
    assert_int_equal(stored_generation(worker), -1);
    assert_contains(test_say(&error.message), "too large");
    worker_free(worker);
}

TEST(edits_made_during_a_long_capture_stay_out_of_it) {
    Worker *worker = start_shown("x = 0, y = 0\n!", 64 * MEBIBYTE);
    const PatternEdit soup = {.kind = EDIT_RANDOM, .box = {0, 0, 2999, 2999}};
    Frame *frame = frame_after(worker, (Request){.kind = REQUEST_EDIT, .edit = soup});
    Capture *first = worker_capture(worker, COPY_PATTERN, &error);
    send(worker, (Request){.kind = REQUEST_STEP, .generation = 1});
    send(worker, (Request){.kind = REQUEST_EDIT, .edit.kind = EDIT_CLEAR});
    Capture *second = worker_capture(worker, COPY_PATTERN, &error);
    const PatternDocument *document = worker_await_capture(worker, first, NULL, &error);
    assert_true(tree_population(document->store, document->pattern.state.tree) == frame->population);
    assert_int_equal(worker_await_capture(worker, second, NULL, &error)->pattern.state.tree.root, NODE_EMPTY);
    ref_release(first);
    ref_release(second);
    frame_free(frame);
    worker_free(worker);
}

TEST(it_ends_at_once_with_requests_still_waiting) {
    Worker *worker = start_explosion();
    send(worker, (Request){.kind = REQUEST_STEP, .generation = 400});
    send(worker,
         (Request){.kind = REQUEST_PASTE,
                   .document = pattern_read_document(FORMAT_RLE, span_of("o$o!"), NULL, NULL, &error)});
    Capture *capture = worker_capture(worker, COPY_PATTERN, &error);
    assert_done(capture, &error);
    ref_release(capture);
    worker_free(worker);
}

/* A hidden worker gives its memory back after its last frame. */
static void await_hidden_bytes_below(size_t limit) {
    Monitor *idle = monitor_create(&error);
    monitor_enter(idle);
    for (const double end = system_seconds() + 60; group.hidden_bytes >= limit && system_seconds() < end;) {
        monitor_wait_for(idle, 0.005);
    }
    monitor_leave(idle);
    monitor_free(idle);
    assert_in_range(group.hidden_bytes, 1, limit - 1);
}

TEST(hiding_frees_the_caches_and_keeps_undo_and_the_past) {
    Worker *worker = start_shown("b2o$2o$bo!", 64 * MEBIBYTE);
    const PatternEdit soup = {.kind = EDIT_RANDOM, .box = {0, 0, 299, 299}};
    Frame *start = frame_after(worker, (Request){.kind = REQUEST_EDIT, .edit = soup});
    Frame *early = frame_after(worker, (Request){.kind = REQUEST_GO_TO, .generation = 1900});
    assert_int_equal(generation_after(worker, (Request){.kind = REQUEST_GO_TO, .generation = 2000}), 2000);
    assert_int_equal(group.hidden_bytes, 0);
    set_hidden(worker, true);
    await_hidden_bytes_below(MEBIBYTE / 2);
    set_hidden(worker, false);
    Frame *again = frame_after(worker, (Request){.kind = REQUEST_GO_TO, .generation = 1900});
    assert_true(again->population == early->population);
    for (int32_t i = 0; i < 3; i++) {
        send(worker, (Request){.kind = REQUEST_EDIT, .edit.kind = EDIT_UNDO});
    }
    Frame *undone = frame_after(worker, (Request){.kind = REQUEST_EDIT, .edit.kind = EDIT_DESELECT});
    assert_true(undone->generation == 0 && undone->population == start->population);
    assert_int_equal(group.hidden_bytes, 0);
    frame_free(start);
    frame_free(early);
    frame_free(again);
    frame_free(undone);
    worker_free(worker);
}

TEST(what_a_hidden_pattern_takes_is_missing_from_the_budget_of_the_shown_one) {
    Worker *large = start_shown("o!", 4 * MEBIBYTE);
    const PatternEdit soup = {.kind = EDIT_RANDOM, .box = {0, 0, 2999, 2999}};
    frame_free(frame_after(large, (Request){.kind = REQUEST_EDIT, .edit = soup}));
    set_hidden(large, true);
    Worker *shown = join_group("o!");
    frame_free(frame_after(shown, (Request){.kind = REQUEST_EDIT, .edit = soup}));
    assert_contains(test_say(&messages.failure.message), "memory budget of 2 MiB");
    worker_free(large);
    frame_free(frame_after(shown, (Request){.kind = REQUEST_EDIT, .edit = soup}));
    assert_null(messages.failure.message.id);
    worker_free(shown);
}

TEST(a_hidden_pattern_gives_up_a_jump_that_would_not_end) {
    Worker *worker = start_shown("x = 0, y = 0, rule = B34/S34:T256,256\n!", 256 * MEBIBYTE);
    send(worker, (Request){.kind = REQUEST_EDIT, .edit.kind = EDIT_RANDOM});
    send(worker, (Request){.kind = REQUEST_GO_TO, .generation = LIFE_LIMIT});
    assert_done(worker_set_view(worker, &(ViewRequest){.is_hidden = true, .speed = 1}, &error), &error);
    assert_in_range(stored_generation(worker), 1, LIFE_LIMIT - 1);
    worker_free(worker);
}

TEST_MAIN(cmocka_unit_test(hiding_frees_the_caches_and_keeps_undo_and_the_past),
          cmocka_unit_test(what_a_hidden_pattern_takes_is_missing_from_the_budget_of_the_shown_one),
          cmocka_unit_test(a_hidden_pattern_gives_up_a_jump_that_would_not_end),
          cmocka_unit_test(at_the_budget_it_stops_says_so_and_can_go_back),
          cmocka_unit_test(a_pattern_too_large_to_store_falls_back_to_its_last_edit),
          cmocka_unit_test(edits_made_during_a_long_capture_stay_out_of_it),
          cmocka_unit_test(it_ends_at_once_with_requests_still_waiting))
