/* Long work, off the window's thread. */
#pragma once

#include "core/base/host.h"

/* Each lane is one thread, and runs its jobs in the order they came. */
typedef enum JobLane {
    JOB_LANE_WORK,  /* a mode's own: solving, generating, turning */
    JOB_LANE_FILES, /* opening, saving and copying */
    JOB_LANE_STORE, /* what Gridplay keeps for itself */
    JOB_LANE_COUNT,
} JobLane;

typedef struct Job {
    JobLane lane;
    MessageId label; /* shown with its progress and a Cancel button if it lasts; NULL for quiet work */
    bool outlasts_quitting;
    void *data;
    /* On the lane's thread. It is skipped if the job is cancelled before its turn. */
    bool (*run)(void *data, const Host *host, Error *error);
    /* On the window's thread, exactly once, and never from inside `jobs_start` or `jobs_cancel` unless memory
     * has run out. `failure` is NULL on success. After a cancel it is ERROR_CANCELLED even if `run` had ended
     * well, so no stale result is ever delivered. */
    void (*finish)(void *data, const Error *failure);
} Job;

typedef uint64_t JobId;
#define NO_JOB ((JobId)0)

typedef struct Jobs Jobs;

/* `wake` is called from any thread when there is something for `jobs_deliver`. */
Jobs *jobs_create(void (*wake)(void *context), void *context, Error *error);
/* Cancels what need not outlast quitting, and finishes everything. */
void jobs_drain(Jobs *jobs);
/* After `jobs_drain`. */
void jobs_free(Jobs *jobs);

JobId jobs_start(Jobs *jobs, Job job);
/* Does nothing for NO_JOB, or a job that has finished. */
void jobs_cancel(Jobs *jobs, JobId id);

/* Calls `finish` for those that have ended. */
void jobs_deliver(Jobs *jobs);
/* Delivers until none is left, or `seconds` have passed. Returns whether none is left. */
bool jobs_settle(Jobs *jobs, double seconds);
bool jobs_idle(const Jobs *jobs);

typedef struct JobReport {
    JobId id;
    MessageId label;
    double seconds; /* since it was started */
    double fraction;
} JobReport;

/* The oldest job that has a label. False if there is none. */
bool jobs_report(Jobs *jobs, JobReport *report);
