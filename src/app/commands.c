#include "app/shell.h"

/* Most of the shell's commands need only the App: the argument picks which. */
typedef enum Action {
    ACTION_NEW,
    ACTION_OPEN,
    ACTION_RECENT,
    ACTION_SAVE,
    ACTION_SAVE_AS,
    ACTION_COPY,
    ACTION_PASTE,
    ACTION_FIT,
    ACTION_CANCEL,
    ACTION_MORE,
    ACTION_PREFERENCES,
    ACTION_FULL_SCREEN,
    ACTION_HELP,
    ACTION_QUIT,
} Action;

static GridView *current_view(const App *app) {
    return app->current->mode->view(app->current->state);
}

static void start_anew(App *app) {
    app_forget_file(app, app->current->mode);
    app->current->mode->start_anew(app->current->state);
}

static void copy(App *app) {
    app_copy(app, app->current->mode->copy);
}

static void paste(App *app) {
    Buffer text = {0};
    window_add_clipboard(&text);
    if (text.size > 0) {
        shell_open_text(app, buffer_span(&text));
    } else {
        app_notice(
            app,
            MESSAGE("The clipboard holds no text, or too much. A large pattern can be opened as a file."));
    }
    buffer_free(&text);
}

static void cancel(App *app) {
    JobReport report;
    if (jobs_report(app->jobs, &report)) {
        jobs_cancel(app->jobs, report.id);
        app_notice(app, MESSAGE("Cancelled"));
    } else if (app->notice.until > app->ui.now) {
        app->notice.until = 0;
    } else {
        current_view(app)->cursor_shown = false;
    }
}

static void act(void *state, int32_t action) {
    App *app = state;
    switch ((Action)action) {
    case ACTION_NEW: start_anew(app); break;
    case ACTION_OPEN: shell_show_open(app); break;
    case ACTION_RECENT: shell_recent_menu(app); break;
    case ACTION_SAVE: shell_save(app, false); break;
    case ACTION_SAVE_AS: shell_save(app, true); break;
    case ACTION_COPY: copy(app); break;
    case ACTION_PASTE: paste(app); break;
    case ACTION_FIT: grid_view_fit(current_view(app)); break;
    case ACTION_CANCEL: cancel(app); break;
    case ACTION_MORE: shell_more_menu(app); break;
    case ACTION_PREFERENCES: shell_show_preferences(app); break;
    case ACTION_FULL_SCREEN: window_toggle_full_screen(app->ui.window); break;
    case ACTION_HELP: shell_show_help(app); break;
    case ACTION_QUIT: app->quitting = true; break;
    }
}

static bool has_recent(const void *state, int32_t unused) {
    (void)unused;
    return ((const App *)state)->settings.recent_count > 0;
}

static void travel(void *state, int32_t direction) {
    const ModeSlot *slot = ((const App *)state)->current;
    slot->mode->travel(slot->state, (Direction)direction);
}

static bool can_travel(const void *state, int32_t direction) {
    const ModeSlot *slot = ((const App *)state)->current;
    return slot->mode->can_travel(slot->state, (Direction)direction);
}

/* The digit pressed picks the mode, so a new mode needs no new command. */
static void switch_mode(void *state, int32_t unused) {
    (void)unused;
    App *app = state;
    const size_t index = (size_t)(app->ui.input.key[0] - '1');
    if (index < app->slot_count) {
        shell_enter(app, &app->slots[index]);
    }
}

static void zoom(void *state, int32_t steps) {
    grid_view_zoom(current_view(state), steps);
}

static void move_cursor(void *state, int32_t unused) {
    (void)unused;
    App *app = state;
    const Cell step = input_arrow(&app->ui.input);
    app->ui.focus = UI_NO_ID;
    grid_view_move_cursor(current_view(app), step.x, step.y);
}

static void pan(void *state, int32_t unused) {
    (void)unused;
    const Cell step = input_arrow(&app_ui(state)->input);
    grid_view_pan(current_view(state), step.x, step.y);
}

static const Command COMMANDS[] = {
    {.name = "mode", .label = PHRASE("Switch mode"), .keys = "1 2 3", .run = switch_mode},
    {.name = "new",
     .label = PHRASE("New"),
     .keys = "Ctrl+N",
     .run = act,
     .argument = ACTION_NEW,
     .in_menu = true,
     .starts_group = true},
    {.name = "open",
     .label = PHRASE("Open…"),
     .keys = "Ctrl+O",
     .run = act,
     .argument = ACTION_OPEN,
     .in_menu = true},
    {.name = "recent",
     .label = PHRASE("Open recent…"),
     .keys = "Ctrl+Shift+O",
     .run = act,
     .enabled = has_recent,
     .argument = ACTION_RECENT,
     .in_menu = true},
    {.name = "save",
     .label = PHRASE("Save"),
     .keys = "Ctrl+S",
     .run = act,
     .argument = ACTION_SAVE,
     .in_menu = true},
    {.name = "save-as",
     .label = PHRASE("Save as…"),
     .keys = "Ctrl+Shift+S",
     .run = act,
     .argument = ACTION_SAVE_AS,
     .in_menu = true},
    {.name = "undo",
     .label = PHRASE("Undo"),
     .keys = "Ctrl+Z",
     .run = travel,
     .enabled = can_travel,
     .argument = DIRECTION_UNDO,
     .repeats = true,
     .in_menu = true,
     .starts_group = true},
    {.name = "redo",
     .label = PHRASE("Redo"),
     .keys = "Ctrl+Shift+Z Ctrl+Y",
     .run = travel,
     .enabled = can_travel,
     .argument = DIRECTION_REDO,
     .repeats = true,
     .in_menu = true},
    {.name = "copy",
     .label = PHRASE("Copy"),
     .keys = "Ctrl+C",
     .icon = &ICON_COPY,
     .run = act,
     .argument = ACTION_COPY,
     .in_menu = true},
    {.name = "paste",
     .label = PHRASE("Paste"),
     .keys = "Ctrl+V",
     .run = act,
     .argument = ACTION_PASTE,
     .in_menu = true},
    {.name = "zoom-in",
     .label = PHRASE("Zoom in"),
     .keys = "Ctrl+= Ctrl++",
     .icon = &ICON_PLUS,
     .run = zoom,
     .argument = 1,
     .repeats = true},
    {.name = "zoom-out",
     .label = PHRASE("Zoom out"),
     .keys = "Ctrl+-",
     .icon = &ICON_MINUS,
     .run = zoom,
     .argument = -1,
     .repeats = true},
    {.name = "fit",
     .label = PHRASE("Fit to the window"),
     .keys = "F",
     .icon = &ICON_FIT,
     .run = act,
     .argument = ACTION_FIT},
    {.name = "cursor",
     .label = PHRASE("Move the cursor"),
     .keys = "Left Right Up Down",
     .run = move_cursor,
     .repeats = true},
    {.name = "pan",
     .label = PHRASE("Move the view"),
     .keys = "Ctrl+Left Ctrl+Right Ctrl+Up Ctrl+Down",
     .run = pan,
     .repeats = true},
    {.name = "cancel",
     .label = PHRASE("Cancel"),
     .keys = "Esc",
     .icon = &ICON_CLOSE,
     .run = act,
     .argument = ACTION_CANCEL},
    {.name = "more",
     .label = PHRASE("More"),
     .keys = "F10",
     .icon = &ICON_MENU,
     .run = act,
     .argument = ACTION_MORE},
    {.name = "preferences",
     .label = PHRASE("Preferences…"),
     .keys = "Ctrl+,",
     .run = act,
     .argument = ACTION_PREFERENCES,
     .in_menu = true,
     .starts_group = true},
    {.name = "full-screen",
     .label = PHRASE("Full screen"),
     .keys = "F11",
     .run = act,
     .argument = ACTION_FULL_SCREEN,
     .in_menu = true},
    {.name = "help",
     .label = PHRASE("Help"),
     .keys = "F1 ?",
     .icon = &ICON_HELP,
     .run = act,
     .argument = ACTION_HELP},
    {.name = "quit",
     .label = PHRASE("Quit"),
     .keys = "Ctrl+Q",
     .run = act,
     .argument = ACTION_QUIT,
     .in_menu = true},
    {0},
};

static const Gesture GESTURES[] = {
    {PHRASE("Zoom"), PHRASE("Wheel")},
    {PHRASE("Move the view"), PHRASE("Ctrl+drag")},
    {PHRASE("Open a file"), PHRASE("Drop it on the window")},
    {PHRASE("Move between controls"), PHRASE("Tab")},
    {0},
};

const CommandContext SHELL_CONTEXTS[] = {
    {.title = PHRASE("Everywhere"), .commands = COMMANDS, .gestures = GESTURES},
    {0},
};
