/* What the shell offers a mode. All of it is for the window's thread, except `app_wake`. */
#pragma once

#include "app/jobs.h"
#include "app/mode.h"
#include "io/stored.h"
#include "ui/widgets/popup.h"

Ui *app_ui(App *app);
Jobs *app_jobs(App *app);
/* From any thread: asks for a frame. */
void app_wake(App *app);

/* A passing remark, and a failure. Neither takes any key or click. `file` may be NULL. A cancel is not shown.
 */
void app_notice(App *app, Message message);
void app_report(App *app, const char *file, const Error *error);
/* Reports `error` unless `done`, which it returns. */
bool app_check(App *app, bool done, const Error *error);
/* Zeroed memory, or NULL once its lack has been reported. */
void *app_allocate(App *app, size_t size);

/* Commands, by name. A button's id is `ui_id(name)`. */

/* The command's label, icon, tooltip and state, to adjust before `app_button_as`. */
Button app_command_look(App *app, const char *name);
/* Each runs the command when it is clicked. */
void app_button_as(App *app, Rect rect, const char *name, const Button *look);
void app_button(App *app, Rect rect, const char *name); /* drops the icon if it does not fit */
void app_icon_button(App *app, Rect rect, const char *name);
void app_switch(App *app, Rect rect, const char *name);
/* Cuts a button off the left of the toolbar. In a narrow window it takes the icon from `look`. */
Rect app_tool_place(App *app, Rect *row, Button *look);
void app_tool(App *app, Rect *row, const char *name);
/* A menu of the mode's commands, below `anchor`. A NULL name starts a new group. */
void app_command_menu(App *app, Rect anchor, const char *const names[], size_t count);
/* Does nothing if it is not enabled. */
void app_run(App *app, const char *name);

typedef struct Dialog {
    MessageId title;
    Point size; /* of the inside, where the window has room */
    void *data;
    bool (*run)(void *data, Ui *ui, Rect inside); /* on every pass; false closes it */
    void (*release)(void *data);                  /* however it closes; may be NULL */
} Dialog;

/* Replaces any other. `ui_set_focus` then picks its first field. */
void app_show_dialog(App *app, Dialog dialog);

/* X11 hands over no more than about this through SDL. */
enum { CLIPBOARD_LIMIT = 900 * 1000 };

/* Copies what `take` makes of the present mode's state. Text past the limit offers Save instead. */
void app_copy(App *app, SnapshotTaker *take);
/* The same with a snapshot already made, which it takes over. */
void app_copy_snapshot(App *app, Snapshot snapshot);
/* For a mode that learns of it early. `saver` must be static. */
void app_offer_to_save(App *app, const Mode *mode, const Saver *saver);
/* Asks for a name and a format, then saves. It first goes back to `mode`, if the user has moved on while a
 * job ran. `saver` must be static. */
void app_export(App *app, const Mode *mode, MessageId title, const Saver *saver);
/* The work is no longer what was opened or saved, so the next Save asks for a name. The shell sees to New,
 * Open and Paste; a mode calls it for its own ways to other work, undo and redo among them. */
void app_forget_file(App *app, const Mode *mode);

/* Call it after every change: the mode's `store` then follows within two seconds, unless that is slow. */
void app_changed(App *app, const Mode *mode);

/* Small preferences, kept between runs. Name them as "life.tint". The result is held to the range. */
int32_t app_setting(const App *app, const char *name, int32_t fallback, int32_t least, int32_t most);
void app_set_setting(App *app, const char *name, int32_t value);

/* Reads and perhaps rewrites a file in the state folder, on a job's thread (io/stored.h). The shell reports
 * any trouble; `finish` is as a job's. `name` must be static. */
void app_edit_stored(App *app, const char *name, StoredEdit *edit,
                     void (*finish)(void *data, const Error *failure), void *data);
