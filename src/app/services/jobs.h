/* Long work, off the window's thread. */
#pragma once

#include "core/base/host.h"

typedef uint64_t JobId;
#define NO_JOB ((JobId)0)

/* An owner's jobs in one lane run in the order they came. No other job holds them up. */
typedef enum JobLane {
    JOB_LANE_WORK,    /* a mode's own: solving, generating, turning */
    JOB_LANE_FILES,   /* saving, copying and pasting */
    JOB_LANE_STORE,   /* what Gridplay keeps for itself */
    JOB_LANE_UNASKED, /* what a mode works out unasked, and nothing waits for */
} JobLane;

typedef struct Job {
    const void *owner; /* NULL for the window's own jobs, of which several run at once */
    JobLane lane;
    MessageId label;  /* shown with its progress and a Cancel button if it lasts; NULL for quiet work */
    bool must_finish; /* it goes on when its owner closes, or the program quits */
    /* Where only the latest result counts: starting cancels the job that the slot names. The slot then names
     * this one, and is NO_JOB again once it is cancelled or about to finish. May be NULL. */
    JobId *slot;
    void *data;
    size_t data_size; /* if not 0, the job works on its own copy of `data`, which is freed after `finish` */

    /* On another thread. It is skipped if the job is cancelled before its turn. */
    bool (*run)(void *data, const Host *host, Error *error);
    /* On the window's thread, exactly once, and never from inside `jobs_start` unless memory has run out.
     * `failure` is NULL on success. After a cancel it is ERROR_CANCELLED even if `run` had ended well, so no
     * stale result is ever delivered. */
    void (*finish)(void *data, const Error *failure);
} Job;

typedef struct Jobs Jobs;

/* `wake` is called from any thread when there is something for `jobs_settle` to deliver. */
Jobs *jobs_create(void (*wake)(void *context), void *context, Error *error);
/* Cancels what need not finish, and waits for the rest. */
void jobs_drain(Jobs *jobs);
/* After `jobs_drain`. */
void jobs_free(Jobs *jobs);

void jobs_start(Jobs *jobs, Job job);
/* Does nothing for NO_JOB, or a job that has finished. */
void jobs_cancel(Jobs *jobs, JobId id);
/* Spares those that must finish. */
void jobs_cancel_owned(Jobs *jobs, const void *owner);

/* Calls `finish` for jobs as they end, until none is left or `seconds` have passed. True if none is left. */
bool jobs_settle(Jobs *jobs, double seconds);
bool jobs_idle(const Jobs *jobs);
bool jobs_any_owned(const Jobs *jobs, const void *owner);

typedef struct JobReport {
    JobId id;
    MessageId label;
    double seconds; /* since it was started */
    double fraction;
} JobReport;

/* The oldest job with a label that is this owner's, or the window's own. False if there is none. */
bool jobs_report(const Jobs *jobs, const void *owner, JobReport *report);
