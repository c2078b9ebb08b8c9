#include "app/shell/commands.h"

#include "app/documents/earlier_dialog.h"
#include "app/documents/file_dialog.h"
#include "app/documents/opening.h"
#include "app/documents/saving.h"
#include "app/shell/help.h"
#include "platform/file.h"
#include "ui/clipboard.h"

#define RECENT_MENU ui_id("recent")

/* Most of these commands need nothing but their state: the argument picks which. */
typedef enum Action {
    ACTION_NEW,
    ACTION_OPEN,
    ACTION_RECENT,
    ACTION_EARLIER,
    ACTION_SAVE,
    ACTION_SAVE_AS,
    ACTION_NEW_TAB,
    ACTION_CLOSE_TAB,
    ACTION_REOPEN_TAB,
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

static Workspace *workspace_of(const void *state) {
    return ((const ShellCommands *)state)->workspace;
}

static GridView *view_of(const Document *document) {
    return document->mode->view(document->state);
}

static void open_answer(void *workspace, const Saver *saver, const char *path, Format format) {
    (void)saver;
    (void)format;
    open_file(workspace, path);
}

static void open_recent_menu(App *app, Rect anchor) {
    const Settings *settings = &app->settings.values;
    MenuItem items[SETTINGS_MAX_RECENT];
    for (size_t i = 0; i < settings->recent_count; i++) {
        items[i] = (MenuItem){.label = path_name(settings->recent[i]),
                              .disabled = !file_exists(settings->recent[i])};
    }
    ui_menu_open(&app->ui, RECENT_MENU, anchor, items, settings->recent_count);
}

static void paste(Workspace *workspace) {
    Buffer text = {0};
    clipboard_read(CONTENT_LIMIT, &text);
    if (text.size > 0) {
        open_text(workspace, buffer_span(&text));
    } else {
        app_notice(
            workspace->app,
            MESSAGE("The clipboard holds no text, or too much. A large pattern can be opened as a file."));
    }
    buffer_free(&text);
}

static void cancel(const Document *shown) {
    App *app = shown->app;
    JobReport report;
    if (jobs_report(app->jobs, shown, &report)) {
        jobs_cancel(app->jobs, report.id);
        app_notice(app, MESSAGE("Cancelled"));
    } else if (!notice_dismiss(&app->notice) && shown->state) {
        view_of(shown)->cursor_shown = false;
    }
}

static void act(void *state, int32_t action) {
    ShellCommands *commands = state;
    Workspace *workspace = commands->workspace;
    Document *shown = workspace->shown;
    App *app = workspace->app;
    switch ((Action)action) {
    case ACTION_NEW: shown->mode->start_anew(shown->state); break;
    case ACTION_OPEN:
        file_dialog_show(shown, (FileQuestion){PHRASE("Open a file"), NULL, open_answer, workspace});
        break;
    case ACTION_RECENT: open_recent_menu(app, commands->menu_anchor); break;
    case ACTION_EARLIER: earlier_dialog_show(workspace); break;
    case ACTION_SAVE: document_save(shown, false); break;
    case ACTION_SAVE_AS: document_save(shown, true); break;
    case ACTION_NEW_TAB: tabs_add_blank(workspace->tabs); break;
    case ACTION_CLOSE_TAB: tabs_close(workspace->tabs, shown); break;
    case ACTION_REOPEN_TAB: reopen_last(workspace); break;
    case ACTION_COPY: document_copy(shown, shown->mode->copy); break;
    case ACTION_PASTE: paste(workspace); break;
    case ACTION_FIT: grid_view_fit(view_of(shown)); break;
    case ACTION_CANCEL: cancel(shown); break;
    case ACTION_MORE: dispatcher_open_more_menu(&app->dispatcher, commands->menu_anchor); break;
    case ACTION_PREFERENCES: preferences_show_dialog(commands->preferences, workspace->shown->mode); break;
    case ACTION_FULL_SCREEN: window_toggle_full_screen(app->ui.window); break;
    case ACTION_HELP: help_show(app, shown->mode->contexts, SHELL_CONTEXTS); break;
    case ACTION_QUIT: commands->quitting = true; break;
    }
    workspace_enter(workspace, workspace->tabs);
}

static bool is_loaded(const void *state, int32_t unused) {
    (void)unused;
    return workspace_of(state)->shown->state != NULL;
}

static bool has_recent(const void *state, int32_t unused) {
    (void)unused;
    return workspace_of(state)->app->settings.values.recent_count > 0;
}

static void undo(void *state, int32_t direction) {
    Workspace *workspace = workspace_of(state);
    tabs_undo(workspace->tabs, (Direction)direction);
    workspace_enter(workspace, workspace->tabs);
}

static bool can_undo(const void *state, int32_t direction) {
    return tabs_can_undo(workspace_of(state)->tabs, (Direction)direction);
}

/* The digit pressed picks the mode, so a new mode needs no new command. */
static void switch_mode(void *state, int32_t unused) {
    (void)unused;
    Workspace *workspace = workspace_of(state);
    const size_t index = (size_t)(workspace->app->ui.input.key[0] - '1');
    if (index < workspace->mode_count) {
        workspace_enter(workspace, &workspace->modes[index]);
    }
}

static void switch_tab(void *state, int32_t step) {
    Workspace *workspace = workspace_of(state);
    const Tabs *tabs = workspace->tabs;
    const int64_t index = (int64_t)tabs_index_of(tabs, tabs->current) + step;
    workspace_show(workspace, tabs->open.items[floor_modulo(index, (int64_t)tabs->open.count)]);
}

static void zoom(void *state, int32_t steps) {
    grid_view_zoom(view_of(workspace_of(state)->shown), steps);
}

static void move_cursor(void *state, int32_t unused) {
    (void)unused;
    const Document *shown = workspace_of(state)->shown;
    const Cell step = input_arrow(&shown->app->ui.input);
    shown->app->ui.focus = UI_NO_ID;
    grid_view_move_cursor(view_of(shown), step.x, step.y);
}

static void pan(void *state, int32_t unused) {
    (void)unused;
    const Document *shown = workspace_of(state)->shown;
    const Cell step = input_arrow(&shown->app->ui.input);
    grid_view_pan(view_of(shown), step.x, step.y);
}

static const Command COMMANDS[] = {
    {.name = "mode", .label = PHRASE("Switch mode"), .keys = "1 2 3", .run = switch_mode},
    {.name = "new",
     .label = PHRASE("New"),
     .keys = "Ctrl+N",
     .run = act,
     .enabled = is_loaded,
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
    {.name = "earlier",
     .label = PHRASE("Earlier work…"),
     .keys = "Ctrl+H",
     .run = act,
     .argument = ACTION_EARLIER,
     .in_menu = true},
    {.name = "save",
     .label = PHRASE("Save"),
     .keys = "Ctrl+S",
     .run = act,
     .enabled = is_loaded,
     .argument = ACTION_SAVE,
     .in_menu = true},
    {.name = "save-as",
     .label = PHRASE("Save as…"),
     .keys = "Ctrl+Shift+S",
     .run = act,
     .enabled = is_loaded,
     .argument = ACTION_SAVE_AS,
     .in_menu = true},
    {.name = "new-tab",
     .label = PHRASE("New tab"),
     .keys = "Ctrl+T",
     .icon = &ICON_PLUS,
     .run = act,
     .argument = ACTION_NEW_TAB,
     .in_menu = true,
     .starts_group = true},
    {.name = "close-tab",
     .label = PHRASE("Close the tab"),
     .keys = "Ctrl+W",
     .run = act,
     .argument = ACTION_CLOSE_TAB,
     .in_menu = true},
    {.name = "reopen-tab",
     .label = PHRASE("Reopen a closed tab"),
     .keys = "Ctrl+Shift+T",
     .run = act,
     .argument = ACTION_REOPEN_TAB,
     .in_menu = true},
    {.name = "next-tab",
     .label = PHRASE("Next tab"),
     .keys = "Ctrl+Tab",
     .run = switch_tab,
     .argument = 1,
     .repeats = true},
    {.name = "previous-tab",
     .label = PHRASE("Previous tab"),
     .keys = "Ctrl+Shift+Tab",
     .run = switch_tab,
     .argument = -1,
     .repeats = true},
    {.name = "undo",
     .label = PHRASE("Undo"),
     .keys = "Ctrl+Z",
     .run = undo,
     .enabled = can_undo,
     .argument = DIRECTION_UNDO,
     .repeats = true,
     .in_menu = true,
     .starts_group = true},
    {.name = "redo",
     .label = PHRASE("Redo"),
     .keys = "Ctrl+Shift+Z Ctrl+Y",
     .run = undo,
     .enabled = can_undo,
     .argument = DIRECTION_REDO,
     .repeats = true,
     .in_menu = true},
    {.name = "copy",
     .label = PHRASE("Copy"),
     .keys = "Ctrl+C",
     .icon = &ICON_COPY,
     .run = act,
     .enabled = is_loaded,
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
     .enabled = is_loaded,
     .argument = 1,
     .repeats = true},
    {.name = "zoom-out",
     .label = PHRASE("Zoom out"),
     .keys = "Ctrl+-",
     .icon = &ICON_MINUS,
     .run = zoom,
     .enabled = is_loaded,
     .argument = -1,
     .repeats = true},
    {.name = "fit",
     .label = PHRASE("Fit to the window"),
     .keys = "F",
     .icon = &ICON_FIT,
     .run = act,
     .enabled = is_loaded,
     .argument = ACTION_FIT},
    {.name = "cursor",
     .label = PHRASE("Move the cursor"),
     .keys = "Left Right Up Down",
     .run = move_cursor,
     .enabled = is_loaded,
     .repeats = true},
    {.name = "pan",
     .label = PHRASE("Move the view"),
     .keys = "Ctrl+Left Ctrl+Right Ctrl+Up Ctrl+Down",
     .run = pan,
     .enabled = is_loaded,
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

static CommandScope shown_commands(void *state) {
    const Document *shown = workspace_of(state)->shown;
    return (CommandScope){shown->state ? shown->mode->contexts : NULL, shown->state};
}

Dispatcher shell_commands_dispatcher(ShellCommands *commands, Ui *ui) {
    return (Dispatcher){.ui = ui, .outer = {SHELL_CONTEXTS, commands}, .inner = shown_commands};
}

void shell_commands_run_menus(ShellCommands *commands) {
    App *app = commands->workspace->app;
    size_t index = 0;
    dispatcher_run_menu(&app->dispatcher);
    if (ui_menu_chose(&app->ui, RECENT_MENU, &index)) {
        open_file(commands->workspace, app->settings.values.recent[index]);
    }
}
