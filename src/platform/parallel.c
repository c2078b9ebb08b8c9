#include "platform/parallel.h"

#include "platform/thread.h"

#include <stdatomic.h>

enum { MOST_HELPERS = 255, CACHE_LINE = 64 };

/* About a tenth of a millisecond. Life's loops follow each other sooner than a sleeping thread can be woken.
 */
enum { SPINS_BEFORE_SLEEP = 4000 };

typedef struct Loop {
    atomic_size_t next;
    size_t count;
    HostTask *task;
    void *data;
} Loop;

/* A caller takes a helper from FREE to CLAIMED to ASKED. The helper goes on to WORKING and back to CLAIMED,
 * unless the caller gets to its task first. */
typedef enum HelperState { HELPER_FREE, HELPER_CLAIMED, HELPER_ASKED, HELPER_WORKING } HelperState;

typedef struct Helper {
    _Alignas(CACHE_LINE) _Atomic HelperState state;
    atomic_int sleepers; /* on the monitor */
    /* Set by the caller that has claimed it. */
    Monitor *monitor;
    Thread *thread;
    Loop *loop;
    size_t first_task;
} Helper;

static Helper helpers[MOST_HELPERS];

static void relax(void) {
#if defined(__x86_64__)
    __builtin_ia32_pause();
#elif defined(__aarch64__)
    __asm__ volatile("isb");
#endif
}

static bool change_state(Helper *helper, HelperState from, HelperState to) {
    return atomic_compare_exchange_strong(&helper->state, &from, to);
}

static void announce_state(Helper *helper, HelperState state) {
    helper->state = state;
    if (helper->sleepers > 0) {
        monitor_enter(helper->monitor);
        monitor_wake_all(helper->monitor);
        monitor_leave(helper->monitor);
    }
}

/* It spins again after a wake-up that came too late, since the next loop is then likely to be near. */
static void await_state(Helper *helper, HelperState state) {
    for (int32_t spins = 1; helper->state != state; spins++) {
        relax();
        if (spins == SPINS_BEFORE_SLEEP) {
            monitor_enter(helper->monitor);
            helper->sleepers++;
            if (helper->state != state) {
                monitor_wait(helper->monitor);
            }
            helper->sleepers--;
            monitor_leave(helper->monitor);
            spins = 0;
        }
    }
}

/* Each thread's first task is fixed, so that a loop that is run again finds its data in the same caches. */
static void run_tasks(Loop *loop, size_t first) {
    for (size_t index = first; index < loop->count; index = loop->next++) {
        loop->task(loop->data, index);
    }
}

static void run_helper(void *data) {
    Helper *helper = data;
    for (;;) {
        await_state(helper, HELPER_ASKED);
        if (change_state(helper, HELPER_ASKED, HELPER_WORKING)) {
            run_tasks(helper->loop, helper->first_task);
            announce_state(helper, HELPER_CLAIMED);
        }
    }
}

static bool has_started(Helper *helper) {
    Error ignored;
    if (!helper->monitor) {
        helper->monitor = monitor_create(&ignored);
    }
    if (helper->monitor && !helper->thread) {
        helper->thread = thread_start(run_helper, helper, &ignored);
    }
    return helper->thread != NULL;
}

/* Only among the first `threads - 1`, so that loops that run at once share the processors. */
static size_t claim_helpers(int32_t threads, size_t wanted, Helper *claimed[]) {
    size_t count = 0;
    for (int32_t i = 0; i < MIN(threads - 1, MOST_HELPERS) && count < wanted; i++) {
        if (!change_state(&helpers[i], HELPER_FREE, HELPER_CLAIMED)) {
            continue;
        }
        if (!has_started(&helpers[i])) {
            helpers[i].state = HELPER_FREE;
            break;
        }
        claimed[count++] = &helpers[i];
    }
    return count;
}

void parallel_for(int32_t threads, size_t count, HostTask *task, void *data) {
    Helper *claimed[MOST_HELPERS];
    const size_t helper_count = claim_helpers(threads, MAX(count, 1) - 1, claimed);
    Loop loop = {helper_count + 1, count, task, data};
    for (size_t i = 0; i < helper_count; i++) {
        claimed[i]->loop = &loop;
        claimed[i]->first_task = i + 1;
        announce_state(claimed[i], HELPER_ASKED);
    }
    run_tasks(&loop, 0);
    for (size_t i = 0; i < helper_count; i++) {
        if (change_state(claimed[i], HELPER_ASKED, HELPER_CLAIMED)) {
            task(data, i + 1);
        }
    }
    for (size_t i = 0; i < helper_count; i++) {
        await_state(claimed[i], HELPER_CLAIMED);
        claimed[i]->state = HELPER_FREE;
    }
}
