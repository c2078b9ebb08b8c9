#include "platform/parallel.h"

#include "platform/thread.h"

#include <stdatomic.h>

typedef struct Loop {
    atomic_size_t next;
    size_t count;
    HostTask *task;
    void *data;
} Loop;

static void run_loop(void *data) {
    Loop *loop = data;
    for (size_t index = loop->next++; index < loop->count; index = loop->next++) {
        loop->task(loop->data, index);
    }
}

void parallel_for(int32_t threads, size_t count, HostTask *task, void *data) {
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
