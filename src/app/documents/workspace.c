#include "app/documents/workspace.h"

#include "platform/system.h"

/* Nothing is shown again once the program has begun to quit. */
static void show_for_mode(void *workspace, Document *document) {
    if (((const Workspace *)workspace)->shown->is_shown) {
        workspace_show(workspace, document);
    }
}

static void open_for_mode(void *data, const Mode *mode, void *work) {
    Workspace *workspace = data;
    Tabs *tabs = workspace->modes;
    while (tabs->context.mode != mode) {
        tabs++;
    }
    if (tabs_open(tabs, workspace_new_header(workspace), ORIGIN_PASTE, work)) {
        workspace_enter(workspace, tabs);
    }
}

bool workspace_start(Workspace *workspace, App *app, const Mode *const modes[], const Mode *first,
                     Error *error) {
    size_t index = (size_t)app_setting(app, "mode", 0, 0, MAX_MODES);
    workspace->app = app;
    for (size_t i = 0; modes[i]; i++) {
        workspace->modes[workspace->mode_count++].context = (ModeContext){.app = app,
                                                                          .mode = modes[i],
                                                                          .show = show_for_mode,
                                                                          .open = open_for_mode,
                                                                          .workspace = workspace};
        index = modes[i] == first ? i : index;
    }
    Tabs *tabs = &workspace->modes[index < workspace->mode_count ? index : 0];
    if (!tabs_start(tabs, error)) {
        return false;
    }
    workspace_enter(workspace, tabs);
    return true;
}

static void autosave_all(Workspace *workspace, bool quitting) {
    for (size_t i = 0; i < workspace->mode_count; i++) {
        tabs_autosave(&workspace->modes[i], quitting);
    }
    settings_store_autosave(&workspace->app->settings, workspace->app->jobs, quitting);
}

void workspace_finish(Workspace *workspace) {
    App *app = workspace->app;
    dialogs_close(&app->dialogs);
    if (workspace->shown) {
        document_set_shown(workspace->shown, false);
    }
    jobs_drain(app->jobs);
    autosave_all(workspace, true);
    jobs_drain(app->jobs);
    dialogs_close(&app->dialogs);
    for (size_t i = 0; i < workspace->mode_count; i++) {
        tabs_free(&workspace->modes[i]);
    }
}

bool workspace_start_mode(Tabs *tabs) {
    Error error;
    return tabs->current || app_check(tabs->context.app, tabs_start(tabs, &error), &error);
}

void workspace_enter(Workspace *workspace, Tabs *tabs) {
    App *app = workspace->app;
    if (!workspace_start_mode(tabs) || tabs->current == workspace->shown) {
        return;
    }
    if (workspace->shown) {
        document_set_shown(workspace->shown, false);
    }
    dialogs_close(&app->dialogs);
    ui_menu_close(&app->ui);
    notice_dismiss(&app->notice);
    app->ui.focus = UI_NO_ID;
    workspace->tabs = tabs;
    workspace->shown = tabs->current;
    document_set_shown(workspace->shown, true);
    app_set_setting(app, "mode", tabs - workspace->modes);
    ui_redraw_at(&app->ui, 0);
}

void workspace_show(Workspace *workspace, Document *document) {
    for (Tabs *tabs = workspace->modes; tabs < workspace->modes + workspace->mode_count; tabs++) {
        if (tabs->context.mode == document->mode && document->is_open) {
            tabs_select(tabs, document);
            workspace_enter(workspace, tabs);
        }
    }
}

static double last_closed_at(const Tabs *tabs) {
    return tabs->closed.items[tabs->closed.count - 1]->switched_at;
}

Tabs *workspace_last_closed(Workspace *workspace) {
    Tabs *last = NULL;
    for (Tabs *tabs = workspace->modes; tabs < workspace->modes + workspace->mode_count; tabs++) {
        if (tabs->closed.count > 0 && (!last || last_closed_at(tabs) > last_closed_at(last))) {
            last = tabs;
        }
    }
    return last;
}

/* A dialog may point into any document's state, so none is destroyed under one. */
void workspace_autosave(Workspace *workspace) {
    autosave_all(workspace, false);
    for (size_t i = 0; i < workspace->mode_count && !dialogs_any(&workspace->app->dialogs); i++) {
        tabs_save_memory(&workspace->modes[i]);
    }
}

DocumentHeader workspace_new_header(Workspace *workspace) {
    const int64_t now = system_time();
    workspace->last_request = MAX(now, workspace->last_request + 1);
    return (DocumentHeader){.order = workspace->last_request, .status = DOCUMENT_EDITED};
}
