/* Many independent jobs on all cores, with their output in order. */
#pragma once

#include "cli/command.h"

/* Runs on any thread, and writes only to `out`. */
typedef bool CliJob(void *data, size_t index, Buffer *out, Error *error);

/* Adds every job's output to the call's. The error is that of the first job to fail, whatever the threads. */
bool cli_run_batch(CliCall *call, size_t count, CliJob *job, void *data, Error *error);
