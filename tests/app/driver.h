/* Drives the whole application with synthetic input, on SDL's dummy display and in a scratch home.
 *
 * Every action then waits for the job queue to empty and draws a frame. Animations are off. */
#pragma once

#include "app/documents/saving.h"
#include "app/modes.h"
#include "app/shell/shell.h"
#include "support/test.h"

#define FOR_EACH_MODE for (const Mode *const *mode = MODES; *mode; mode++)

/* In a new, empty home. Either argument may be NULL. */
App *driver_start(const char *mode, const char *path);
/* In a new home, whose only stored work is `MODE.txt` with this text. */
App *driver_start_on_stored(const char *mode, const char *text);
/* In the same home as last time. */
App *driver_restart(const char *mode, const char *path);
void driver_quit(App *app);
Shell *driver_shell(App *app);
/* The one that is shown. */
Document *driver_document(App *app);
/* The path of a file in that home's state folder. */
const char *driver_state_path(const char *name);
/* To prepare a home before `driver_restart`: an empty one, and a file in its state folder. */
void driver_new_home(void);
void driver_store(const char *name, const char *text);

/* Presses each in turn: "N N Ctrl+Z". */
void driver_keys(App *app, const char *keys);
/* Runs a command by its name. */
void driver_run(App *app, const char *name);
void driver_type(App *app, const char *text);
/* Moves the clock on. */
void driver_wait(App *app, double seconds);
void driver_resize(App *app, int32_t width, int32_t height);

Point driver_cell_point(App *app, int64_t x, int64_t y);
void driver_move(App *app, Point point);
void driver_press(App *app, Point point, MouseButton button, uint32_t modifiers);
void driver_release(App *app, Point point, MouseButton button);
void driver_click(App *app, Point point, MouseButton button);
void driver_click_cell(App *app, int64_t x, int64_t y, MouseButton button);
void driver_drag(App *app, Point from, Point to, MouseButton button, uint32_t modifiers);

/* An enabled widget in the topmost layer. Clicking scrolls it into view first. */
bool driver_has_widget(App *app, UiId id);
void driver_click_widget(App *app, UiId id);
/* Clicks the last text drawn that is exactly this: a menu's item, a list's row, a segment. */
void driver_click_text(App *app, const char *text);

/* What Ctrl+C gives. */
const char *driver_copied(App *app);
const char *driver_clipboard(void);
void driver_paste(App *app, const char *text);
void driver_drop(App *app, const char *path);

/* Every text in the last frame, a line each. */
const char *driver_screen(void);
/* Those that had to be shortened with an ellipsis. */
const char *driver_shortened(void);
/* Draws until the text shows, for work that is no job. Fails after a generous while. */
void driver_await(App *app, const char *text);
#define assert_shows(text) assert_contains(driver_screen(), text)

Color driver_pixel(App *app, Point point);

/* The steps that the actions are made of. These three do not wait. */
void driver_send(App *app, Input input);
void driver_set_size(int32_t width, int32_t height);
void driver_draw(App *app);
void driver_settle(App *app);
Input driver_key_input(Span chord);
