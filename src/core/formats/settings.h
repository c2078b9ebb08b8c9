/* The window's settings: named whole numbers, and the recent files.
 *
 *     gridplay settings 1
 *     theme 1
 *     recent /home/me/glider.rle
 *
 * Names that this release does not know are kept. */
#pragma once

#include "core/base/error.h"

enum { SETTINGS_MAX_VALUES = 128, SETTINGS_MAX_RECENT = 10, SETTING_NAME_SIZE = 48, RECENT_PATH_SIZE = 1024 };

typedef struct Setting {
    char name[SETTING_NAME_SIZE];
    int64_t value;
} Setting;

/* A plain value; zeroed, it holds nothing. */
typedef struct Settings {
    Setting values[SETTINGS_MAX_VALUES];
    size_t value_count;
    char recent[SETTINGS_MAX_RECENT][RECENT_PATH_SIZE]; /* the latest first */
    size_t recent_count;
} Settings;

int64_t settings_get(const Settings *settings, const char *name, int64_t fallback);
/* False if there is no room for it. */
bool settings_set(Settings *settings, Span name, int64_t value);
/* Passes over a path that is too long. */
void settings_add_recent(Settings *settings, Span path);
/* Lays `changes` over `settings`, so that two windows keep each other's. */
void settings_merge(Settings *settings, const Settings *changes);

bool settings_read(Span text, Settings *settings, Error *error);
void settings_write(const Settings *settings, Buffer *out);
