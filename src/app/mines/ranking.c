/* Each result is added to the file as it is then, under its lock, so two windows lose neither's games. */
#include "app/mines/mines.h"
#include "core/formats/mines/records_text.h"

#include <stdlib.h>

typedef struct Update {
    Mines *mines;
    uint64_t work_serial;
    bool has_result;
    MineResult result;
    bool is_best;
    MineRecords records;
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
    free(update);
}

void mines_update_records(Mines *mines, const MineResult *result) {
    Update *update = app_allocate(mines->app, sizeof *update);
    if (!update) {
        return;
    }
    *update = (Update){.mines = mines, .work_serial = mines->work_serial, .has_result = result != NULL};
    if (result) {
        update->result = *result;
    }
    app_edit_stored(mines->app, "mines-records.txt", edit_records, finish_update, update);
}
