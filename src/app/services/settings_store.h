/* The settings and the recent files. Only this window's changes are written, over whatever the file holds by
 * then, so that two windows keep each other's. */
#pragma once

#include "app/services/autosave.h"
#include "app/services/jobs.h"
#include "app/services/notice.h"
#include "core/formats/settings.h"

typedef struct SettingsStore {
    Ui *ui;
    Notice *notice;
    Settings values;
    Settings changes;   /* not yet being written */
    Settings in_flight; /* being written; they stay here if that fails, and go with the next */
    Message set_aside;
    Autosave autosave;
} SettingsStore;

/* Fills a zeroed store. Returns what the user must be told once there is a window, if anything. */
Message settings_store_load(SettingsStore *store, Ui *ui, Notice *notice);
void settings_store_set(SettingsStore *store, const char *name, int64_t value);
/* `path` is absolute. */
void settings_store_add_recent(SettingsStore *store, const char *path);
void settings_store_autosave(SettingsStore *store, Jobs *jobs, bool quitting);
