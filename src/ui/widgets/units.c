#include "ui/widgets/units.h"

#include "platform/system.h"

#define DAY ((int64_t)24 * 60 * 60 * 1000000)

static bool is_same_day(LocalTime one, LocalTime other) {
    return one.year == other.year && one.month == other.month && one.day == other.day;
}

const char *say_date(Ui *ui, int64_t microseconds) {
    const LocalTime time = system_local_time(microseconds);
    Buffer text = {0};
    buffer_printf(&text, "%02d:%02d", time.hour, time.minute);
    const char *clock = ui_keep(ui, &text);
    if (is_same_day(time, system_local_time(system_time()))) {
        return SAY(ui, "Today, {0}", clock);
    }
    if (is_same_day(time, system_local_time(system_time() - DAY))) {
        return SAY(ui, "Yesterday, {0}", clock);
    }
    Buffer date = {0};
    buffer_printf(&date, "%d-%02d-%02d %s", time.year, time.month, time.day, clock);
    return ui_keep(ui, &date);
}

const char *say_bytes(Ui *ui, int64_t count) {
    const double size = (double)count;
    return count < 1000     ? SAY(ui, "{0} {0|byte|bytes}", count)
           : size < 999950  ? SAY(ui, "{0:.1} kB", size / 1e3)
           : size < 99995e4 ? SAY(ui, "{0:.1} MB", size / 1e6)
                            : SAY(ui, "{0:.1} GB", size / 1e9);
}
