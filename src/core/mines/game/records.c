#include "core/mines/game/records.h"

#include <stdlib.h>

void mine_records_free(MineRecords *records) {
    free(records->items);
    *records = (MineRecords){0};
}

/* The number of records if there is none for this board. */
static size_t find(const MineRecords *records, MineSize size, MineKind kind) {
    size_t i = 0;
    while (i < records->count &&
           !(mine_size_equals(records->items[i].size, size) && records->items[i].kind == kind)) {
        i++;
    }
    return i;
}

MineRecord mine_records_get(const MineRecords *records, MineSize size, MineKind kind) {
    const size_t index = find(records, size, kind);
    return index < records->count ? records->items[index] : (MineRecord){.size = size, .kind = kind};
}

bool mine_records_put(MineRecords *records, const MineRecord *record, Error *error) {
    const size_t index = find(records, record->size, record->kind);
    if (index == MINE_RECORDS_MOST) {
        return FAIL(error, "the records have reached the limit of {0:,} different boards", MINE_RECORDS_MOST);
    }
    if (!ARRAY_RESERVE(records->items, records->capacity, index + 1)) {
        return error_out_of_memory(error);
    }
    records->items[index] = *record;
    records->count = MAX(records->count, index + 1);
    return true;
}

size_t mine_record_place(const MineRecord *record, int64_t milliseconds) {
    size_t place = 0;
    while (place < record->time_count && record->best_times[place] <= milliseconds) {
        place++;
    }
    return place;
}

static void insert_time(MineRecord *record, int64_t milliseconds) {
    const size_t place = mine_record_place(record, milliseconds);
    if (place == MINE_RECORD_TIMES) {
        return;
    }
    record->time_count = MIN(record->time_count + 1, MINE_RECORD_TIMES);
    for (size_t i = record->time_count - 1; i > place; i--) {
        record->best_times[i] = record->best_times[i - 1];
    }
    record->best_times[place] = milliseconds;
}

bool mine_records_add(MineRecords *records, MineResult result, Error *error) {
    MineRecord record = mine_records_get(records, result.size, result.kind);
    record.played++;
    record.won += result.won;
    record.streak = result.won ? record.streak + 1 : 0;
    record.best_streak = MAX(record.best_streak, record.streak);
    if (result.won) {
        insert_time(&record, result.milliseconds);
    }
    return mine_records_put(records, &record, error);
}
