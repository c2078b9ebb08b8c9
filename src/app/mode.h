/* What a mode is: a table of functions and a table of commands. The shell knows nothing else about one.
 *
 * Everything runs on the window's thread, except where a comment says "on a job's thread". */
#pragma once

#include "app/command.h"
#include "core/base/undo_stack.h"
#include "io/content.h"
#include "ui/grid/view.h"

typedef struct App App;

typedef enum Suitability {
    SUITS_NOT,
    SUITS_IF_CURRENT, /* a last resort, never worth switching to */
    SUITS_FAIRLY,
    SUITS_BEST,
} Suitability;

typedef enum Origin { ORIGIN_FILE, ORIGIN_PASTE, ORIGIN_STORE } Origin;

/* The work as it was at one moment, to be turned into bytes while the user carries on. */
typedef struct Snapshot {
    void *data;
    bool (*write)(void *data, const Host *host, Buffer *out, Error *error); /* on a job's thread */
    void (*release)(void *data);
} Snapshot;

typedef bool SnapshotTaker(void *state, Snapshot *snapshot, Error *error);

typedef struct SaveChoice {
    MessageId label;
    Format format;
} SaveChoice;

enum { MAX_SAVE_CHOICES = 16 };

/* A way to save: the mode's own, or an export. */
typedef struct Saver {
    /* Lists the formats on offer, the default first, and returns how many. */
    size_t (*choices)(const void *state, SaveChoice choices[MAX_SAVE_CHOICES]);
    bool (*snapshot)(void *state, Format format, Snapshot *snapshot, Error *error);
} Saver;

typedef struct Mode {
    const char *name; /* for --mode, and for its stored file */
    MessageId title;
    const CommandContext *contexts; /* the innermost first */

    /* A mode is created when it is first shown, with something on its grid. */
    void *(*create)(App *app, Error *error);
    void (*destroy)(void *state);    /* every job has finished by then */
    void (*leave)(void *state);      /* for another mode, or to quit; may be NULL */
    void (*lose_focus)(void *state); /* may be NULL */

    /* Opening. The first three run on a job's thread, so a document stands apart from the mode's state. The
     * readers return NULL on failure. */
    Suitability (*suits)(const Content *content);
    void *(*read)(const Content *content, const Host *host, Error *error);
    void *(*read_stored)(Span text, const Host *host, Error *error);
    void (*open)(void *state, void *document, Origin origin); /* takes the document over; can be undone */
    void (*discard)(void *document);
    /* Whether pasting it adds to the work instead of replacing it; may be NULL. */
    bool (*paste_joins)(const void *state, const void *document);

    /* Saving. */
    Saver saver;
    SnapshotTaker *copy;  /* text for the clipboard */
    SnapshotTaker *store; /* text with a version, for `read_stored` */

    void (*start_anew)(void *state); /* can be undone */
    bool (*can_travel)(const void *state, Direction direction);
    void (*travel)(void *state, Direction direction);

    /* Each pass calls these in this order; `draw` and `describe` only on passes that draw. */
    void (*tick)(void *state, Ui *ui); /* may be NULL */
    void (*toolbar)(void *state, Ui *ui, Rect *row);
    void (*panel)(void *state, Ui *ui, Rect *column); /* it scrolls if more is cut than there is */
    GridView *(*view)(void *state);
    void (*pointer)(void *state, const GridPointer *pointer);
    void (*draw)(void *state, Ui *ui, Rect area);
    const char *(*describe)(void *state, Ui *ui); /* the status line: what the pointed cell means */

    /* Widgets that float over the grid, on every pass; may be NULL. Only the widgets themselves take clicks.
     */
    void (*overlay)(void *state, Ui *ui, Rect area);
} Mode;

/* Ends with NULL. The first is shown at the first start. */
extern const Mode *const MODES[];
