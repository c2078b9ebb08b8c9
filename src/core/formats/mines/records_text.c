#include "core/formats/mines/records_text.h"

#include "core/formats/mines/board_entry.h"

#include <inttypes.h>

#define TITLE "Gridplay mines records"
/* Version 2 has graded boards. It is written only when there are some, so that older releases read the rest.
 */
enum { VERSION = 2 };

static bool read_figure(Entry *entry, const char *key, int64_t most, int64_t *value, Error *error) {
    return entry_expect(entry, key, error) && entry_number(entry, 0, most, value, error);
}

static bool read_times(Entry *entry, MineRecord *record, Error *error) {
    bool done = entry_expect(entry, "times", error);
    while (done && entry_has_more(entry) && record->time_count < MINE_RECORD_TIMES) {
        done = entry_number(entry, 0, ENTRY_MAX_NUMBER, &record->best_times[record->time_count++], error);
    }
    return done && entry_end(entry, error);
}

static bool read_record(Entry *entry, MineRecords *records, Error *error) {
    MineRecord record = {0};
    if (!board_entry_read(entry, &record.size, &record.kind, error) ||
        !read_figure(entry, "played", ENTRY_MAX_NUMBER, &record.played, error) ||
        !read_figure(entry, "won", record.played, &record.won, error) ||
        !read_figure(entry, "streak", record.won, &record.streak, error) ||
        !read_figure(entry, "best-streak", record.won, &record.best_streak, error) ||
        !read_times(entry, &record, error)) {
        return false;
    }
    const size_t count = records->count;
    return mine_records_put(records, &record, error) &&
           (records->count > count ||
            FAIL_AT(error, entry->line, "this board already has a line of records"));
}

bool mine_records_read(Span text, MineRecords *records, Error *error) {
    LineScanner lines = {.rest = text};
    MineRecords read = {0};
    bool done = entry_heading(&lines, TITLE, VERSION, error);
    for (Entry entry; done && entry_next(&lines, &entry);) {
        done = read_record(&entry, &read, error);
    }
    if (!done) {
        mine_records_free(&read);
        return false;
    }
    *records = read;
    return true;
}

void mine_records_write(const MineRecords *records, Buffer *out) {
    bool has_grades = false;
    for (size_t i = 0; i < records->count; i++) {
        has_grades |= mine_kind_grade(records->items[i].kind) != MINE_GRADE_ANY;
    }
    buffer_printf(out, TITLE " %d\n", has_grades ? VERSION : 1);
    for (size_t i = 0; i < records->count; i++) {
        const MineRecord *record = &records->items[i];
        board_entry_write(record->size, record->kind, out);
        buffer_printf(out,
                      " played %" PRId64 " won %" PRId64 " streak %" PRId64 " best-streak %" PRId64 " times",
                      record->played, record->won, record->streak, record->best_streak);
        for (size_t place = 0; place < record->time_count; place++) {
            buffer_printf(out, " %" PRId64, record->best_times[place]);
        }
        buffer_add_byte(out, '\n');
    }
}
