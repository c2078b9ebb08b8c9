#include "app/services/settings_store.h"

#include "io/stored.h"

static const StoredFile SETTINGS_FILE = {USER_FOLDER_SETTINGS, "settings.txt"};

static bool read_settings(void *data, Span old, Buffer *text, Error *error) {
    (void)text;
    return old.size == 0 || settings_read(old, data, error);
}

Message settings_store_load(SettingsStore *store, Ui *ui, Notice *notice) {
    store->ui = ui;
    store->notice = notice;
    Message set_aside = {0};
    Error ignored; /* the defaults serve, and storing a change will say what is wrong */
    stored_edit(SETTINGS_FILE, read_settings, &store->values, &set_aside, &ignored);
    return set_aside;
}

void settings_store_set(SettingsStore *store, const char *name, int64_t value) {
    if (settings_get(&store->values, name, INT64_MAX) != value &&
        settings_set(&store->values, span_of(name), value)) {
        settings_set(&store->changes, span_of(name), value);
        autosave_mark(&store->autosave, store->ui);
    }
}

void settings_store_add_recent(SettingsStore *store, const char *path) {
    settings_add_recent(&store->values, span_of(path));
    settings_add_recent(&store->changes, span_of(path));
    autosave_mark(&store->autosave, store->ui);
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

static bool write_changes(void *data, const Host *host, Error *error) {
    (void)host;
    SettingsStore *store = data;
    return stored_edit(SETTINGS_FILE, merge_settings, &store->in_flight, &store->set_aside, error);
}

static void finish_writing(void *data, const Error *failure) {
    SettingsStore *store = data;
    notice_report_stored(store->notice, SETTINGS_FILE.name,
                         autosave_end(&store->autosave, store->ui, failure), &store->set_aside);
    store->set_aside = (Message){0};
    if (!failure) {
        store->in_flight = (Settings){0};
    }
}

void settings_store_autosave(SettingsStore *store, Jobs *jobs, bool quitting) {
    if (autosave_begin(&store->autosave, store->ui, quitting)) {
        settings_merge(&store->in_flight, &store->changes);
        store->changes = (Settings){0};
        jobs_start(jobs, (Job){.owner = store,
                               .must_finish = true,
                               .data = store,
                               .run = write_changes,
                               .finish = finish_writing});
    }
}
