/* The shell's own state, and what its files share. Modes see only app.h. */
#pragma once

#include "app/app.h"
#include "core/base/catalog.h"
#include "core/formats/settings.h"
#include "ui/widgets/list.h"

enum { MAX_MODES = 9, MAX_MENU_COMMANDS = 64 };

typedef enum StoreState {
    STORE_RESTORING,
    STORE_IDLE,
    STORE_WRITING,
    STORE_BARRED, /* what is stored could not be read or set aside, so it must not be replaced */
} StoreState;

/* When something that is kept between runs is next written. */
typedef struct Keeping {
    StoreState state;
    bool changed;
    bool failing; /* so that a full disk is reported once */
    double due;
} Keeping;

typedef struct ModeSlot {
    App *app;
    const Mode *mode;
    void *state; /* NULL until it is first shown */
    double created;
    Scroll panel;
    Keeping keeping;
    void *restored;    /* the document on its way back from the store */
    Buffer file;       /* last opened or saved */
    bool file_is_ours; /* it was saved from here, so Save may replace it */
    Format file_format;
    uint64_t file_serial; /* counts the times that the work became something else */
} ModeSlot;

typedef struct Notice {
    Buffer text;
    bool is_failure;
    bool shown; /* so it may give way when the user moves on */
    double until;
} Notice;

/* The toolbar drops its icons when it would overflow with them. */
typedef struct Toolbar {
    bool compact;
    float icon_width; /* that all the icons take, or would */
} Toolbar;

struct App {
    Ui ui;
    Jobs *jobs;
    double clock_offset; /* lets a test skip ahead */
    bool quitting;

    ModeSlot slots[MAX_MODES];
    size_t slot_count;
    ModeSlot *current;

    Dialog dialog; /* its `run` is NULL while there is none */
    Dialog next_dialog;
    Notice notice;
    Toolbar toolbar;
    Rect more_button;
    const char *menu_commands[MAX_MENU_COMMANDS];

    Settings settings;
    Settings setting_changes; /* not yet stored */
    Settings settings_in_flight;
    Keeping settings_keeping;
    Catalog catalog;
    float applied_scale;
    Scroll help_scroll;
};

/* shell.c */

typedef struct Launch {
    const Mode *mode; /* NULL for the one last used */
    const char *path; /* or NULL */
} Launch;

App *shell_create(Launch launch, Error *error);
/* Stores all work first. */
void shell_destroy(App *app);
double shell_now(const App *app);
void shell_handle(App *app, const Input *input);
void shell_draw(App *app);
ModeSlot *shell_slot_of(App *app, const Mode *mode);
/* Creates the mode unless it has been, and asks for its stored work. */
bool shell_start_mode(ModeSlot *slot, Error *error);
/* False, after reporting why, if the mode cannot be created. */
bool shell_enter(App *app, ModeSlot *slot);

/* layout.c: describes the whole window, once a pass. */
void shell_lay_out(App *app);

/* status_bar.c */
void shell_status_bar(App *app, Rect bar, Rect stage);
/* The user has moved on: the notice goes, unless it has yet to be seen. */
void shell_retire_notice(App *app);

/* commands.c: the commands that every mode has. Their state is the App. */
extern const CommandContext SHELL_CONTEXTS[];

/* dispatch.c */
void shell_dispatch_key(App *app, const Input *input);
/* The first of a command's keys, or all of them, as the user reads them. */
const char *shell_key_names(Ui *ui, const char *keys, bool all);
void shell_flat_button(App *app, Rect rect, const char *name);
void shell_more_menu(App *app);
void shell_run_menus(App *app);

/* opening.c */
void shell_open_file(App *app, const char *path);
void shell_open_text(App *app, Span text);

/* saving.c */
void shell_save(App *app, bool ask);
void shell_save_to(App *app, const Saver *saver, const char *path, Format format);

/* file_dialogs.c */
void shell_show_open(App *app);
void shell_recent_menu(App *app);
void shell_run_recent_menu(App *app);

/* keeping.c */
void shell_load_settings(App *app, Message *notice);
void shell_restore(ModeSlot *slot);
void shell_add_recent(App *app, const char *path);
/* Starts storing what has changed and is due; all that has changed, if `at_once`. */
void shell_keep(App *app, bool at_once);

/* preferences.c */
float shell_chosen_scale(const App *app);
void shell_apply_preferences(App *app);
void shell_show_preferences(App *app);

/* help.c */
void shell_show_help(App *app);
