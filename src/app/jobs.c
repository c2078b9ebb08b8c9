#include "app/jobs.h"

#include "platform/system.h"
#include "platform/thread.h"

#include <stdatomic.h>
#include <stdlib.h>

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
} Entry;

typedef struct Lane {
    Jobs *jobs;
    Thread *thread;
} Lane;

/* The monitor guards the list, each entry's state, and `ending`. Only the window's thread changes the list.
 */
struct Jobs {
    Monitor *monitor;
    Entry *first;
    JobId last_id;
    bool draining;
    bool ending;
    Lane lanes[JOB_LANE_COUNT];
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

static void run_lane(void *data) {
    const Lane *lane = data;
    Jobs *jobs = lane->jobs;
    monitor_enter(jobs->monitor);
    while (!jobs->ending) {
        Entry *entry = jobs->first;
        while (entry && (entry->state != JOB_WAITING || &jobs->lanes[entry->job.lane] != lane)) {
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

Jobs *jobs_create(void (*wake)(void *context), void *context, Error *error) {
    Jobs *jobs = malloc(sizeof *jobs);
    if (!jobs) {
        error_out_of_memory(error);
        return NULL;
    }
    *jobs = (Jobs){.monitor = monitor_create(error), .wake = wake, .context = context};
    bool done = jobs->monitor != NULL;
    for (Lane *lane = jobs->lanes; done && lane < jobs->lanes + JOB_LANE_COUNT; lane++) {
        lane->jobs = jobs;
        lane->thread = thread_start(run_lane, lane, error);
        done = lane->thread != NULL;
    }
    if (!done) {
        jobs_free(jobs);
        return NULL;
    }
    return jobs;
}

void jobs_drain(Jobs *jobs) {
    jobs->draining = true;
    for (Entry *entry = jobs->first; entry; entry = entry->next) {
        entry->cancelled = entry->cancelled || !entry->job.outlasts_quitting;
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
        for (size_t i = 0; i < JOB_LANE_COUNT; i++) {
            thread_join(jobs->lanes[i].thread);
        }
        monitor_free(jobs->monitor);
    }
    free(jobs);
}

JobId jobs_start(Jobs *jobs, Job job) {
    Entry *entry = malloc(sizeof *entry);
    if (!entry) {
        Error error;
        error_out_of_memory(&error);
        job.finish(job.data, &error);
        return NO_JOB;
    }
    *entry = (Entry){.job = job,
                     .id = ++jobs->last_id,
                     .started = system_seconds(),
                     .cancelled = jobs->draining && !job.outlasts_quitting};
    monitor_enter(jobs->monitor);
    Entry **end = &jobs->first;
    while (*end) {
        end = &(*end)->next;
    }
    *end = entry;
    monitor_wake_all(jobs->monitor);
    monitor_leave(jobs->monitor);
    return jobs->last_id;
}

void jobs_cancel(Jobs *jobs, JobId id) {
    for (Entry *entry = jobs->first; entry; entry = entry->next) {
        if (entry->id == id) {
            entry->cancelled = true;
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

void jobs_deliver(Jobs *jobs) {
    jobs_settle(jobs, 0);
}

bool jobs_report(Jobs *jobs, JobReport *report) {
    for (const Entry *entry = jobs->first; entry; entry = entry->next) {
        if (entry->job.label && !entry->cancelled) {
            *report =
                (JobReport){entry->id, entry->job.label, system_seconds() - entry->started, entry->fraction};
            return true;
        }
    }
    return false;
}
