#include "platform/thread.h"

#include "platform/reason.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>

#ifdef __APPLE__
#define WAITING_CLOCK CLOCK_REALTIME /* the only one that its conditions know */
#else
#define WAITING_CLOCK CLOCK_MONOTONIC
#endif

struct Thread {
    pthread_t handle;
    void (*run)(void *data);
    void *data;
};

struct Monitor {
    pthread_mutex_t mutex;
    pthread_cond_t condition;
};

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
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK_SIZE);
    const int problem = pthread_create(&thread->handle, &attributes, enter_thread, thread);
    pthread_attr_destroy(&attributes);
    if (problem != 0) {
        free(thread);
        fail_with_reason(error, PHRASE("a thread cannot be started: {0}"), problem);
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

Monitor *monitor_create(Error *error) {
    Monitor *monitor = malloc(sizeof *monitor);
    if (!monitor) {
        error_out_of_memory(error);
        return NULL;
    }
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
#ifndef __APPLE__
    pthread_condattr_setclock(&attributes, WAITING_CLOCK);
#endif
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
    enum { NANOSECONDS = 1000000000 };
    struct timespec until;
    clock_gettime(WAITING_CLOCK, &until);
    const int64_t nanoseconds =
        until.tv_nsec + (int64_t)(CLAMP(seconds, 0, MONITOR_LONGEST_WAIT) * NANOSECONDS);
    until.tv_sec += nanoseconds / NANOSECONDS;
    until.tv_nsec = nanoseconds % NANOSECONDS;
    pthread_cond_timedwait(&monitor->condition, &monitor->mutex, &until);
}

void monitor_wake_all(Monitor *monitor) {
    pthread_cond_broadcast(&monitor->condition);
}
