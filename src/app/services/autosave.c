#include "app/services/autosave.h"

#include "platform/system.h"

#define DELAY_SECONDS 0.75
/* Writing takes no more than about one part in this many of the time, however large the work. */
#define REST_FACTOR 10.0

void autosave_mark(Autosave *autosave, Ui *ui) {
    if (!autosave->changed) {
        autosave->changed = true;
        autosave->due = MAX(autosave->due, ui->now + DELAY_SECONDS);
        ui_redraw_at(ui, autosave->due);
    }
}

void autosave_hurry(Autosave *autosave, Ui *ui) {
    autosave->changed = true;
    autosave->due = 0;
    ui_redraw_at(ui, 0);
}

bool autosave_begin(Autosave *autosave, Ui *ui, bool quitting) {
    if (autosave->writing || !(autosave->changed || (quitting && autosave->failing))) {
        return false;
    }
    if (!quitting && ui->now < autosave->due) {
        ui_redraw_at(ui, autosave->due);
        return false;
    }
    autosave->changed = false;
    autosave->writing = true;
    autosave->started = system_seconds();
    return true;
}

const Error *autosave_end(Autosave *autosave, const Ui *ui, const Error *failure) {
    const bool was_failing = autosave->failing;
    autosave->due = MAX(autosave->due, ui->now + (system_seconds() - autosave->started) * REST_FACTOR);
    autosave->writing = false;
    autosave->failing = failure != NULL;
    return was_failing ? NULL : failure;
}

bool autosave_is_up_to_date(const Autosave *autosave) {
    return !autosave->changed && !autosave->writing && !autosave->failing;
}
