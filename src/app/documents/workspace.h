/* Every mode's tabs, and which document the window shows. */
#pragma once

#include "app/documents/tabs.h"

enum { MAX_MODES = 9 };

typedef struct Workspace {
    App *app;
    Tabs modes[MAX_MODES]; /* each is started when it is first needed */
    size_t mode_count;
    Tabs *tabs;           /* the present mode's */
    Document *shown;      /* their current one, which may not be loaded yet */
    int64_t last_request; /* the time of the latest request to open something */
    int64_t last_shown_request;
} Workspace;

/* Fills a zeroed one. `modes` ends with NULL. With no `first` it starts in the mode last used. */
bool workspace_start(Workspace *workspace, App *app, const Mode *const modes[], const Mode *first,
                     Error *error);
/* Stores all work, waits for that, and frees the documents. */
void workspace_finish(Workspace *workspace);

/* False, after reporting why, if the mode cannot be started. */
bool workspace_start_mode(Tabs *tabs);
/* Shows the current document of these tabs. Call it too after anything that may have changed that. */
void workspace_enter(Workspace *workspace, Tabs *tabs);
/* Does nothing for one that has been closed. */
void workspace_show(Workspace *workspace, Document *document);

/* The tabs that have the document closed last; NULL if none has any. */
Tabs *workspace_last_closed(Workspace *workspace);

/* After each frame. */
void workspace_autosave(Workspace *workspace);

/* For work that is about to be opened. Its tab comes after all that were asked for before. */
DocumentHeader workspace_new_header(Workspace *workspace);
