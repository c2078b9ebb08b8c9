#include "platform/thread.h"

#include "platform/reason.h"
#include "platform/windows/win32.h"

#include <math.h>
#include <stdlib.h>

struct Monitor {
    SRWLOCK lock;
    CONDITION_VARIABLE condition;
};

struct Thread {
    HANDLE handle;
    void (*run)(void *data);
    void *data;
    Monitor monitor;
    bool has_begun;
};

static DWORD WINAPI enter_thread(void *data) {
    Thread *thread = data;
    monitor_enter(&thread->monitor);
    thread->has_begun = true;
    monitor_wake_all(&thread->monitor);
    monitor_leave(&thread->monitor);
    thread->run(thread->data);
    return 0;
}

/* Wine writes an error to the terminal if the process ends while a thread is still starting. */
static void await_beginning(Thread *thread) {
    monitor_enter(&thread->monitor);
    while (!thread->has_begun) {
        monitor_wait(&thread->monitor);
    }
    monitor_leave(&thread->monitor);
}

Thread *thread_start(void (*run)(void *data), void *data, Error *error) {
    Thread *thread = malloc(sizeof *thread);
    if (!thread) {
        error_out_of_memory(error);
        return NULL;
    }
    *thread = (Thread){.run = run, .data = data};
    thread->handle =
        CreateThread(NULL, THREAD_STACK_SIZE, enter_thread, thread, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (!thread->handle) {
        fail_with_reason(error, PHRASE("a thread cannot be started: {0}"), last_errno());
        free(thread);
        return NULL;
    }
    await_beginning(thread);
    return thread;
}

void thread_join(Thread *thread) {
    if (thread) {
        WaitForSingleObject(thread->handle, INFINITE);
        CloseHandle(thread->handle);
        free(thread);
    }
}

/* Both members start as zeros. */
Monitor *monitor_create(Error *error) {
    Monitor *monitor = calloc(1, sizeof *monitor);
    if (!monitor) {
        error_out_of_memory(error);
    }
    return monitor;
}

void monitor_free(Monitor *monitor) {
    free(monitor);
}

void monitor_enter(Monitor *monitor) {
    AcquireSRWLockExclusive(&monitor->lock);
}

void monitor_leave(Monitor *monitor) {
    ReleaseSRWLockExclusive(&monitor->lock);
}

void monitor_wait(Monitor *monitor) {
    SleepConditionVariableSRW(&monitor->condition, &monitor->lock, INFINITE, 0);
}

void monitor_wait_for(Monitor *monitor, double seconds) {
    const DWORD milliseconds = (DWORD)ceil(CLAMP(seconds, 0, MONITOR_LONGEST_WAIT) * 1000);
    SleepConditionVariableSRW(&monitor->condition, &monitor->lock, milliseconds, 0);
}

void monitor_wake_all(Monitor *monitor) {
    WakeAllConditionVariable(&monitor->condition);
}
