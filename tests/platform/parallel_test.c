/* The pool of threads. */
#include "support/test.h"

#include "platform/parallel.h"
#include "platform/system.h"
#include "platform/thread.h"

#include <stdatomic.h>

enum { THREADS = 7, ROUNDS = 200, OUTER = 5, INNER = 9 };

static void count_visit(void *data, size_t index) {
    ((int *)data)[index]++;
}

static void run_inner_loop(void *data, size_t index) {
    parallel_for(THREADS, INNER, count_visit, (int *)data + index * INNER);
}

static void run_rounds(void *data) {
    for (int32_t round = 0; round < ROUNDS; round++) {
        parallel_for(THREADS, OUTER, run_inner_loop, data);
    }
}

TEST(loops_may_nest_and_come_from_two_threads_at_once) {
    Error error;
    int visits[2][OUTER * INNER] = {0};
    Thread *other = thread_start(run_rounds, visits[1], &error);
    assert_non_null(other);
    run_rounds(visits[0]);
    thread_join(other);
    for (size_t i = 0; i < COUNT_OF(visits[0]); i++) {
        assert_int_equal(visits[0][i], ROUNDS);
        assert_int_equal(visits[1][i], ROUNDS);
    }
}

typedef struct Meeting {
    atomic_int arrived;
    atomic_int met_all;
    atomic_int newcomers;
} Meeting;

static _Thread_local bool has_met_before;

static void meet(void *data, size_t index) {
    (void)index;
    Meeting *meeting = data;
    const double deadline = system_seconds() + 60;
    meeting->newcomers += !has_met_before;
    has_met_before = true;
    meeting->arrived++;
    while (meeting->arrived < THREADS && system_seconds() < deadline) {
    }
    meeting->met_all += meeting->arrived == THREADS;
}

TEST(tasks_run_at_once_and_on_the_same_threads_each_time) {
    for (int32_t round = 0; round < 3; round++) {
        Meeting meeting = {0};
        parallel_for(THREADS, THREADS, meet, &meeting);
        assert_int_equal(meeting.met_all, THREADS);
        assert_int_equal(meeting.newcomers, round == 0 ? THREADS : 0);
    }
}

TEST_MAIN(cmocka_unit_test(loops_may_nest_and_come_from_two_threads_at_once),
          cmocka_unit_test(tasks_run_at_once_and_on_the_same_threads_each_time))
