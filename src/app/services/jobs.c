#include "app/services/jobs.h"

#include "platform/system.h"
#include "platform/thread.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_UNOWNED_AT_ONCE = 8 };

typedef enum JobState { JOB_WAITING, JOB_RUNNING, JOB_SUCCEEDED, JOB_FAILED } JobState;

typedef struct Entry {
    struct Entry *next;
    Job job;
    JobId id;
    double started;
    JobState state;
    Error error;
    atomic_bool cancelled;
    _Atomic double fraction;
    max_align_t data[]; /* the copy of the job's */
} Entry;

/* The monitor guards the list, each entry's state, and `ending`. Only the window's thread relinks it. */
struct Jobs {
    Monitor *monitor;
    Entry *first;
    JobId last_id;
    bool draining;
    bool ending;
    Thread **threads; /* as many as jobs have ever been ready at once */
    size_t thread_count;
    size_t thread_capacity;
    void (*wake)(void *context);
    void *context;
};

static bool entry_should_stop(void *context) {
    return ((const Entry *)context)->cancelled;
}

static void entry_progress(void *context, double fraction) {
    ((Entry *)context)->fraction = fraction;
}

static JobState run_entry(Entry *entry) {
    Host host = system_host();
    host.context = entry;
    host.should_stop = entry_should_stop;
    host.progress = entry_progress;
    return !entry->cancelled && entry->job.run(entry->job.data, &host, &entry->error) ? JOB_SUCCEEDED
                                                                                      : JOB_FAILED;
}

/* It has not ended, and waits for no earlier job. */
static bool is_ready(const Jobs *jobs, const Entry *entry) {
    const size_t most = entry->job.owner ? 1 : MOST_UNOWNED_AT_ONCE;
    size_t ahead = 0;
    for (const Entry *other = jobs->first; other != entry && ahead < most; other = other->next) {
        ahead += other->state <= JOB_RUNNING && other->job.owner == entry->job.owner &&
                 other->job.lane == entry->job.lane;
    }
    return entry->state <= JOB_RUNNING && ahead < most;
}

static void run_thread(void *data) {
    Jobs *jobs = data;
    monitor_enter(jobs->monitor);
    while (!jobs->ending) {
        Entry *entry = jobs->first;
        while (entry && (entry->state != JOB_WAITING || !is_ready(jobs, entry))) {
            entry = entry->next;
        }
        if (!entry) {
            monitor_wait(jobs->monitor);
            continue;
        }
        entry->state = JOB_RUNNING;
        monitor_leave(jobs->monitor);
        const JobState outcome = run_entry(entry);
        monitor_enter(jobs->monitor);
        entry->state = outcome;
        monitor_wake_all(jobs->monitor);
        jobs->wake(jobs->context);
    }
    monitor_leave(jobs->monitor);
}

static bool add_thread(Jobs *jobs, Error *error) {
    if (!ARRAY_RESERVE(jobs->threads, jobs->thread_capacity, jobs->thread_count + 1)) {
        return error_out_of_memory(error);
    }
    Thread *thread = thread_start(run_thread, jobs, error);
    if (thread) {
        jobs->threads[jobs->thread_count++] = thread;
    }
    return thread != NULL;
}

Jobs *jobs_create(void (*wake)(void *context), void *context, Error *error) {
    Jobs *jobs = malloc(sizeof *jobs);
    if (!jobs) {
        error_out_of_memory(error);
        return NULL;
    }
    *jobs = (Jobs){.monitor = monitor_create(error), .wake = wake, .context = context};
    if (!jobs->monitor || !add_thread(jobs, error)) {
        jobs_free(jobs);
        return NULL;
    }
    return jobs;
}

static void vacate_slot(Entry *entry) {
    if (entry->job.slot) {
        *entry->job.slot = NO_JOB;
        entry->job.slot = NULL;
    }
}

static void cancel(Entry *entry) {
    entry->cancelled = true;
    vacate_slot(entry);
}

void jobs_drain(Jobs *jobs) {
    jobs->draining = true;
    for (Entry *entry = jobs->first; entry; entry = entry->next) {
        if (!entry->job.must_finish) {
            cancel(entry);
        }
    }
    while (!jobs_settle(jobs, 1)) {
    }
}

void jobs_free(Jobs *jobs) {
    if (jobs && jobs->monitor) {
        monitor_enter(jobs->monitor);
        jobs->ending = true;
        monitor_wake_all(jobs->monitor);
        monitor_leave(jobs->monitor);
        for (size_t i = 0; i < jobs->thread_count; i++) {
            thread_join(jobs->threads[i]);
        }
        monitor_free(jobs->monitor);
        free(jobs->threads);
    }
    free(jobs);
}

/* If no further thread can be started, the job waits for one of those that there are. */
static void enqueue(Jobs *jobs, Entry *entry) {
    monitor_enter(jobs->monitor);
    size_t ready = 0;
    Entry **end = &jobs->first;
    for (; *end; end = &(*end)->next) {
        ready += is_ready(jobs, *end);
    }
    *end = entry;
    if (ready + is_ready(jobs, entry) > jobs->thread_count) {
        Error ignored;
        add_thread(jobs, &ignored);
    }
    monitor_wake_all(jobs->monitor);
    monitor_leave(jobs->monitor);
}

void jobs_start(Jobs *jobs, Job job) {
    jobs_cancel(jobs, job.slot ? *job.slot : NO_JOB);
    Entry *entry = malloc(sizeof *entry + job.data_size);
    if (!entry) {
        Error error;
        error_out_of_memory(&error);
        job.finish(job.data, &error);
        return;
    }
    *entry = (Entry){.job = job, .id = ++jobs->last_id, .started = system_seconds()};
    if (job.data_size > 0) {
        entry->job.data = memcpy(entry->data, job.data, job.data_size);
    }
    if (job.slot) {
        *job.slot = entry->id;
    }
    if (jobs->draining && !job.must_finish) {
        cancel(entry);
    }
    enqueue(jobs, entry);
}

void jobs_cancel(Jobs *jobs, JobId id) {
    for (Entry *entry = jobs->first; entry; entry = entry->next) {
        if (entry->id == id) {
            cancel(entry);
        }
    }
}

void jobs_cancel_owned(Jobs *jobs, const void *owner) {
    for (Entry *entry = jobs->first; entry; entry = entry->next) {
        if (entry->job.owner == owner && !entry->job.must_finish) {
            cancel(entry);
        }
    }
}

/* Unlinks the oldest job that has ended, waiting for one until `deadline`. NULL if there is none. */
static Entry *take_ended(Jobs *jobs, double deadline) {
    monitor_enter(jobs->monitor);
    Entry **link = &jobs->first;
    for (;; link = &jobs->first) {
        while (*link && (*link)->state < JOB_SUCCEEDED) {
            link = &(*link)->next;
        }
        if (*link || !jobs->first || system_seconds() >= deadline) {
            break;
        }
        monitor_wait_for(jobs->monitor, deadline - system_seconds());
    }
    Entry *entry = *link;
    *link = entry ? entry->next : NULL;
    monitor_leave(jobs->monitor);
    return entry;
}

bool jobs_settle(Jobs *jobs, double seconds) {
    const double deadline = system_seconds() + seconds;
    const JobId last_id = jobs->last_id;
    for (Entry *entry = take_ended(jobs, deadline); entry; entry = take_ended(jobs, deadline)) {
        if (entry->cancelled) {
            error_cancelled(&entry->error);
        }
        vacate_slot(entry);
        entry->job.finish(entry->job.data,
                          entry->cancelled || entry->state == JOB_FAILED ? &entry->error : NULL);
        const bool overdue =
            entry->id > last_id && system_seconds() >= deadline; /* jobs may start jobs for ever */
        free(entry);
        if (overdue) {
            break;
        }
    }
    return jobs_idle(jobs);
}

bool jobs_idle(const Jobs *jobs) {
    return !jobs->first;
}

bool jobs_any_owned(const Jobs *jobs, const void *owner) {
    const Entry *entry = jobs->first;
    while (entry && entry->job.owner != owner) {
        entry = entry->next;
    }
    return entry != NULL;
}

bool jobs_report(const Jobs *jobs, const void *owner, JobReport *report) {
    for (const Entry *entry = jobs->first; entry; entry = entry->next) {
        if (entry->job.label && !entry->cancelled && (entry->job.owner == owner || !entry->job.owner)) {
            *report =
                (JobReport){entry->id, entry->job.label, system_seconds() - entry->started, entry->fraction};
            return true;
        }
    }
    return false;
}
