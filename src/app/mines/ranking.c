/* Each result is added to the file as it is then, under its lock, so two windows lose neither's games. */
#include "app/mines/mines.h"
#include "core/formats/mines/records_text.h"
#include "io/stored.h"

static const StoredFile RECORDS_FILE = {USER_FOLDER_STATE, "mines-records.txt"};

typedef struct Update {
    Mines *mines;
    uint64_t work_serial;
    bool has_result;
    MineResult result;
    bool is_best;
    MineRecords records;
    Message set_aside;
} Update;

static bool edit_records(void *data, Span old, Buffer *text, Error *error) {
    Update *update = data;
    const MineResult result = update->result;
    mine_records_free(&update->records);
    if (old.size > 0 && !mine_records_read(old, &update->records, error)) {
        return false;
    }
    if (!update->has_result) {
        return true;
    }
    const MineRecord before = mine_records_get(&update->records, result.size, result.kind);
    update->is_best = result.won && mine_record_place(&before, result.milliseconds) == 0;
    if (!mine_records_add(&update->records, result, error)) {
        error->kind = ERROR_MEMORY; /* a full file is not a damaged one, to be set aside */
        return false;
    }
    mine_records_write(&update->records, text);
    return true;
}

static bool run_update(void *data, const Host *host, Error *error) {
    (void)host;
    return stored_edit(RECORDS_FILE, edit_records, data, &((Update *)data)->set_aside, error);
}

static void finish_update(void *data, const Error *failure) {
    Update *update = data;
    Mines *mines = update->mines;
    if (failure) {
        mine_records_free(&update->records);
    } else {
        mine_records_free(&mines->records);
        mines->records = update->records;
        mines->afterword.set_record |= update->is_best && update->work_serial == mines->work_serial;
    }
    notice_report_stored(&mines->app->notice, RECORDS_FILE.name, failure, &update->set_aside);
}

void mines_update_records(Mines *mines, const MineResult *result) {
    Update update = {.mines = mines, .work_serial = mines->work_serial, .has_result = result != NULL};
    if (result) {
        update.result = *result;
    }
    document_start_job(mines->document, (Job){.lane = JOB_LANE_STORE,
                                              .must_finish = true,
                                              .data = &update,
                                              .data_size = sizeof update,
                                              .run = run_update,
                                              .finish = finish_update});
}
