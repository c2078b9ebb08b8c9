#include "cli/batch.h"

#include <stdatomic.h>
#include <stdlib.h>

/* Jobs run a round at a time, so that few results wait for their turn. */
enum { ROUND_SIZE = 1024 };

typedef struct Result {
    Buffer output;
    Error error;
    bool done;
} Result;

typedef struct Batch {
    const Host *host;
    CliJob *job;
    void *data;
    size_t count;
    size_t round_start;
    Result *results;
    atomic_size_t finished;
    atomic_size_t failed_index; /* of some job that failed: later ones need not run */
} Batch;

static void run_job(void *data, size_t offset) {
    Batch *batch = data;
    Result *result = &batch->results[offset];
    const size_t index = batch->round_start + offset;
    if (index > batch->failed_index) {
        return;
    }
    result->done = batch->job(batch->data, index, &result->output, &result->error) &&
                   buffer_check(&result->output, &result->error);
    if (!result->done) {
        batch->failed_index = index;
    }
    host_progress(batch->host, (double)++batch->finished / (double)batch->count);
}

static bool run_round(Batch *batch, Buffer *out, Error *error) {
    const size_t size = MIN(batch->count - batch->round_start, ROUND_SIZE);
    host_parallel_for(batch->host, size, run_job, batch);
    bool done = true;
    for (Result *result = batch->results; result < batch->results + size; result++) {
        if (done && !result->done) {
            *error = result->error;
            done = false;
        }
        buffer_add(out, buffer_span(&result->output));
        buffer_free(&result->output);
    }
    return done && buffer_check(out, error);
}

bool cli_run_batch(CliCall *call, size_t count, CliJob *job, void *data, Error *error) {
    Batch batch = {.host = &call->host,
                   .job = job,
                   .data = data,
                   .count = count,
                   .results = calloc(ROUND_SIZE, sizeof *batch.results),
                   .failed_index = SIZE_MAX};
    bool done = batch.results || error_out_of_memory(error);
    for (; done && batch.round_start < count; batch.round_start += ROUND_SIZE) {
        done = run_round(&batch, &call->output, error);
    }
    free(batch.results);
    return done;
}
