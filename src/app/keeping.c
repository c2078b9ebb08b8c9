/* What is kept between runs: each mode's work, the settings, and a mode's further files. */
#include "app/shell.h"

#include "platform/system.h"

#include <stdio.h>
#include <stdlib.h>

#define STORE_DELAY 0.75
/* Storing takes no more than about one part in this many of the time, however large the work. */
#define REST_FACTOR 10.0

static const StoredFile SETTINGS_FILE = {USER_FOLDER_SETTINGS, "settings.txt"};

/* One visit to a stored file, from the asking to the end of its job. */
typedef struct Visit {
    App *app;
    UserFolder folder;
    char name[64];
    Keeping *keeping; /* or NULL */
    double started;
    Message notice;

    StoredEdit *edit; /* NULL to write `snapshot` instead */
    Snapshot snapshot;
    void (*finish)(void *data, const Error *failure); /* or NULL */
    void *data;
} Visit;

static bool run_visit(void *data, const Host *host, Error *error) {
    Visit *visit = data;
    const StoredFile file = {visit->folder, visit->name};
    if (visit->edit) {
        return stored_edit(file, visit->edit, visit->data, &visit->notice, error);
    }
    Buffer text = {0};
    const bool done = visit->snapshot.write(visit->snapshot.data, host, &text, error) &&
                      buffer_check(&text, error) && stored_write(file, buffer_span(&text), error);
    buffer_free(&text);
    return done;
}

static void report_unkept(App *app, const char *name, const Error *failure) {
    const Message message =
        MESSAGE("Your work cannot be kept for next time. {0}: {1}", name, ui_say(&app->ui, failure->message));
    app_report(app, NULL, &(Error){.message = message});
}

static void end_visit(const Visit *visit, const Error *failure) {
    App *app = visit->app;
    Keeping *keeping = visit->keeping;
    if (failure && !(keeping && keeping->failing)) {
        report_unkept(app, visit->name, failure);
    } else if (visit->notice.id) {
        app_report(app, NULL, &(Error){.message = visit->notice});
    }
    if (keeping) {
        const double now = shell_now(app);
        keeping->due = MAX(keeping->due, now + (now - visit->started) * REST_FACTOR);
        keeping->state = failure && keeping->state == STORE_RESTORING ? STORE_BARRED : STORE_IDLE;
        keeping->failing = failure != NULL;
    }
    if (visit->snapshot.release) {
        visit->snapshot.release(visit->snapshot.data);
    }
    if (visit->finish) {
        visit->finish(visit->data, failure);
    }
}

static void finish_visit(void *data, const Error *failure) {
    end_visit(data, failure);
    free(data);
}

static void start_visit(App *app, JobLane lane, StoredFile file, Visit wanted) {
    wanted.app = app;
    wanted.folder = file.folder;
    wanted.started = shell_now(app);
    snprintf(wanted.name, sizeof wanted.name, "%s", file.name);
    Visit *visit = malloc(sizeof *visit);
    if (!visit) {
        Error error;
        error_out_of_memory(&error);
        end_visit(&wanted, &error);
        return;
    }
    *visit = wanted;
    jobs_start(app->jobs, (Job){.lane = lane,
                                .outlasts_quitting = true,
                                .data = visit,
                                .run = run_visit,
                                .finish = finish_visit});
}

void app_edit_stored(App *app, const char *name, StoredEdit *edit,
                     void (*finish)(void *data, const Error *failure), void *data) {
    start_visit(app, JOB_LANE_STORE, (StoredFile){USER_FOLDER_STATE, name},
                (Visit){.edit = edit, .finish = finish, .data = data});
}

static void visit_work(ModeSlot *slot, JobLane lane, Visit visit) {
    char name[sizeof visit.name];
    snprintf(name, sizeof name, "%s.txt", slot->mode->name);
    visit.keeping = &slot->keeping;
    start_visit(slot->app, lane, (StoredFile){USER_FOLDER_STATE, name}, visit);
}

static bool read_work(void *data, Span old, Buffer *text, Error *error) {
    (void)text;
    ModeSlot *slot = data;
    const Host host = system_host();
    slot->restored = old.size > 0 ? slot->mode->read_stored(old, &host, error) : NULL;
    return old.size == 0 || slot->restored;
}

static void open_work(void *data, const Error *failure) {
    (void)failure;
    ModeSlot *slot = data;
    const bool changed = slot->keeping.changed;
    if (slot->restored) {
        slot->mode->open(slot->state, slot->restored, ORIGIN_STORE);
    }
    slot->restored = NULL;
    slot->keeping.changed = changed;
}

void shell_restore(ModeSlot *slot) {
    slot->keeping = (Keeping){.state = STORE_RESTORING};
    visit_work(slot, JOB_LANE_FILES, (Visit){.edit = read_work, .finish = open_work, .data = slot});
}

static void store_work(ModeSlot *slot) {
    Visit visit = {0};
    Error error;
    if (slot->mode->store(slot->state, &visit.snapshot, &error)) {
        visit_work(slot, JOB_LANE_STORE, visit);
    } else {
        slot->keeping.state = STORE_IDLE;
        report_unkept(slot->app, slot->mode->name, &error);
    }
}

static void mark_changed(App *app, Keeping *keeping) {
    if (!keeping->changed) {
        keeping->changed = true;
        keeping->due = MAX(keeping->due, shell_now(app) + STORE_DELAY);
        ui_redraw_at(&app->ui, keeping->due);
    }
}

void app_changed(App *app, const Mode *mode) {
    mark_changed(app, &shell_slot_of(app, mode)->keeping);
}

static bool read_settings(void *data, Span old, Buffer *text, Error *error) {
    (void)text;
    return old.size == 0 || settings_read(old, data, error);
}

void shell_load_settings(App *app, Message *notice) {
    Error ignored; /* the defaults serve, and storing a change will say what is wrong */
    stored_edit(SETTINGS_FILE, read_settings, &app->settings, notice, &ignored);
    app->settings_keeping.state = STORE_IDLE;
}

static bool merge_settings(void *data, Span old, Buffer *text, Error *error) {
    Settings settings = {0};
    if (!read_settings(&settings, old, text, error)) {
        return false;
    }
    settings_merge(&settings, data);
    settings_write(&settings, text);
    return true;
}

/* Changes that failed to be stored stay in flight, and go with the next. */
static void store_settings(App *app) {
    if (!app->settings_keeping.failing) {
        app->settings_in_flight = (Settings){0};
    }
    settings_merge(&app->settings_in_flight, &app->setting_changes);
    app->setting_changes = (Settings){0};
    start_visit(
        app, JOB_LANE_STORE, SETTINGS_FILE,
        (Visit){.keeping = &app->settings_keeping, .edit = merge_settings, .data = &app->settings_in_flight});
}

int32_t app_setting(const App *app, const char *name, int32_t fallback, int32_t least, int32_t most) {
    const int64_t value = settings_get(&app->settings, name, fallback);
    return (int32_t)CLAMP(value, least, most);
}

void app_set_setting(App *app, const char *name, int32_t value) {
    if (settings_get(&app->settings, name, INT64_MAX) != value &&
        settings_set(&app->settings, span_of(name), value)) {
        settings_set(&app->setting_changes, span_of(name), value);
        mark_changed(app, &app->settings_keeping);
    }
}

void shell_add_recent(App *app, const char *path) {
    Buffer absolute = {0};
    Error ignored;
    if (folder_resolve(path, &absolute, &ignored)) {
        settings_add_recent(&app->settings, buffer_span(&absolute));
        settings_add_recent(&app->setting_changes, buffer_span(&absolute));
        mark_changed(app, &app->settings_keeping);
    }
    buffer_free(&absolute);
}

/* True if it is time to store, which the caller then does. What failed is tried again on quitting. */
static bool take_turn(App *app, Keeping *keeping, bool at_once) {
    if (keeping->state != STORE_IDLE || !(keeping->changed || (at_once && keeping->failing))) {
        return false;
    }
    if (!at_once && app->ui.now < keeping->due) {
        ui_redraw_at(&app->ui, keeping->due);
        return false;
    }
    keeping->changed = false;
    keeping->state = STORE_WRITING;
    return true;
}

void shell_keep(App *app, bool at_once) {
    for (ModeSlot *slot = app->slots; slot < app->slots + app->slot_count; slot++) {
        if (slot->state && take_turn(app, &slot->keeping, at_once)) {
            store_work(slot);
        }
    }
    if (take_turn(app, &app->settings_keeping, at_once)) {
        store_settings(app);
    }
}
