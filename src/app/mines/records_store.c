#include "app/mines/records_store.h"

#include "core/formats/mines/records_text.h"
#include "io/stored.h"

static const StoredFile RECORDS_FILE = {USER_FOLDER_STATE, "mines-records.txt"};

typedef struct UpdateJob {
    RecordsStore *store;
    uint64_t number; /* of the result; 0 if there is none */
    MineResult result;
    bool is_best;
    MineRecords records;
    Message set_aside;
} UpdateJob;

static bool edit_records(void *data, Span old, Buffer *text, Error *error) {
    UpdateJob *job = data;
    const MineResult result = job->result;
    mine_records_free(&job->records);
    if (old.size > 0 && !mine_records_read(old, &job->records, error)) {
        return false;
    }
    if (job->number == 0) {
        return true;
    }
    const MineRecord before = mine_records_get(&job->records, result.size, result.kind);
    job->is_best = result.won && mine_record_place(&before, result.milliseconds) == 0;
    if (!mine_records_add(&job->records, result, error)) {
        error->kind = ERROR_MEMORY; /* a full file is not a damaged one, to be set aside */
        return false;
    }
    mine_records_write(&job->records, text);
    return true;
}

static bool run_update(void *data, const Host *host, Error *error) {
    (void)host;
    return stored_edit(RECORDS_FILE, edit_records, data, &((UpdateJob *)data)->set_aside, error);
}

static void finish_update(void *data, const Error *failure) {
    UpdateJob *job = data;
    RecordsStore *store = job->store;
    mine_records_free(failure ? &job->records : &store->records);
    if (!failure) {
        store->records = job->records;
        store->last_best = job->is_best ? job->number : store->last_best;
    }
    notice_report_stored(&store->app->notice, RECORDS_FILE.name, failure, &job->set_aside);
}

void records_store_update(RecordsStore *store, const MineGame *game) {
    UpdateJob job = {.store = store};
    if (game) {
        job.number = ++store->last_result;
        job.result = (MineResult){game->size, game->kind, game->state == MINE_GAME_WON, game->milliseconds};
    }
    jobs_start(store->app->jobs, (Job){.owner = store,
                                       .must_finish = true,
                                       .data = &job,
                                       .data_size = sizeof job,
                                       .run = run_update,
                                       .finish = finish_update});
}
