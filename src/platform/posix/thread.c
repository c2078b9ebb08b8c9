#include "platform/thread.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

struct Thread {
    pthread_t handle;
    void (*run)(void *data);
    void *data;
};

struct Monitor {
    pthread_mutex_t mutex;
    pthread_cond_t condition;
};

typedef struct Loop {
    atomic_size_t next;
    size_t count;
    HostTask *task;
    void *data;
} Loop;

static void *enter_thread(void *data) {
    const Thread *thread = data;
    thread->run(thread->data);
    return NULL;
}

Thread *thread_start(void (*run)(void *data), void *data, Error *error) {
    Thread *thread = malloc(sizeof *thread);
    if (!thread) {
        error_out_of_memory(error);
        return NULL;
    }
    *thread = (Thread){.run = run, .data = data};
    const int problem = pthread_create(&thread->handle, NULL, enter_thread, thread);
    if (problem != 0) {
        free(thread);
        FAIL_AS(error, ERROR_SYSTEM, "a thread cannot be started: {0}", strerror(problem));
        return NULL;
    }
    return thread;
}

void thread_join(Thread *thread) {
    if (thread) {
        pthread_join(thread->handle, NULL);
        free(thread);
    }
}

static void run_loop(void *data) {
    Loop *loop = data;
    for (size_t index = loop->next++; index < loop->count; index = loop->next++) {
        loop->task(loop->data, index);
    }
}

void thread_parallel_for(int32_t threads, size_t count, HostTask *task, void *data) {
    Thread *helpers[255];
    Loop loop = {.count = count, .task = task, .data = data};
    size_t started = 0;
    for (; started + 1 < MIN((size_t)threads, count) && started < COUNT_OF(helpers); started++) {
        Error ignored;
        helpers[started] = thread_start(run_loop, &loop, &ignored);
    }
    run_loop(&loop);
    while (started > 0) {
        thread_join(helpers[--started]);
    }
}

Monitor *monitor_create(Error *error) {
    Monitor *monitor = malloc(sizeof *monitor);
    if (!monitor) {
        error_out_of_memory(error);
        return NULL;
    }
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(&monitor->condition, &attributes);
    pthread_condattr_destroy(&attributes);
    pthread_mutex_init(&monitor->mutex, NULL);
    return monitor;
}

void monitor_free(Monitor *monitor) {
    if (monitor) {
        pthread_cond_destroy(&monitor->condition);
        pthread_mutex_destroy(&monitor->mutex);
        free(monitor);
    }
}

void monitor_enter(Monitor *monitor) {
    pthread_mutex_lock(&monitor->mutex);
}

void monitor_leave(Monitor *monitor) {
    pthread_mutex_unlock(&monitor->mutex);
}

void monitor_wait(Monitor *monitor) {
    pthread_cond_wait(&monitor->condition, &monitor->mutex);
}

void monitor_wait_for(Monitor *monitor, double seconds) {
    enum { NANOSECONDS = 1000000000, LONGEST_SECONDS = 86400 };
    struct timespec until;
    clock_gettime(CLOCK_MONOTONIC, &until);
    const int64_t nanoseconds = until.tv_nsec + (int64_t)(CLAMP(seconds, 0, LONGEST_SECONDS) * NANOSECONDS);
    until.tv_sec += nanoseconds / NANOSECONDS;
    until.tv_nsec = nanoseconds % NANOSECONDS;
    pthread_cond_timedwait(&monitor->condition, &monitor->mutex, &until);
}

void monitor_wake_all(Monitor *monitor) {
    pthread_cond_broadcast(&monitor->condition);
}
