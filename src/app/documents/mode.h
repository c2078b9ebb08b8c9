/* What a mode is: a table of functions and a table of commands. The shell knows nothing else about one.
 *
 * Each document has a `state`, which its mode makes and alone understands. `work` is what a reader has made
 * of a file, a paste or a stored text: it belongs to no document yet, so any thread may handle it.
 *
 * Everything runs on the window's thread, except where a comment says "on a job's thread". */
#pragma once

#include "app/documents/preview.h"
#include "app/services/buttons.h"
#include "core/base/undo_stack.h"
#include "io/content.h"
#include "ui/grid/view.h"

typedef struct Document Document;

typedef enum Suitability {
    SUITS_NOT,
    SUITS_IF_CURRENT, /* a last resort, never worth switching to */
    SUITS_FAIRLY,
    SUITS_BEST,
} Suitability;

typedef enum Origin {
    ORIGIN_STARTER, /* what the mode shows when it is first met; this and the next come with no work */
    ORIGIN_BLANK,   /* what New gives */
    ORIGIN_FILE,
    ORIGIN_PASTE,
    ORIGIN_STORE,
} Origin;

/* A document as it was at one moment, to be turned into bytes while the user carries on. The document's state
 * lasts until the snapshot has been released. */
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

/* The programming exercise that a mode answers. */
typedef struct ExerciseInfo {
    MessageId name;
    const char *source; /* the judge, and its number there */
    const char *sample; /* as it would be pasted */
} ExerciseInfo;

/* A switch in Preferences, which is off at first. */
typedef struct ModeOption {
    const char *setting; /* NULL ends a table */
    MessageId label;
} ModeOption;

typedef struct Mode {
    const char *name; /* for --mode, and for its stored files */
    MessageId title;
    MessageId untitled;             /* a tab's title from its number, where it has no file and no name */
    const CommandContext *contexts; /* the innermost first */
    const ExerciseInfo *exercise;
    const ModeOption *options; /* or NULL */

    /* What the mode's documents share, made before the first and freed after the last. Both may be NULL. */
    void *(*create_shared)(App *app, Error *error);
    void (*destroy_shared)(void *shared);

    /* Work, on a job's thread. The readers return NULL on failure. */
    Suitability (*suits)(const Content *content);
    void *(*read)(const Content *content, const Host *host, Error *error);
    void *(*read_stored)(Span text, const Host *host, Error *error);
    void (*preview)(void *work, Preview *preview); /* fills a zeroed one; may be NULL */
    void (*discard)(void *work);

    /* A state starts out of sight, with nothing to undo. `create` takes the work over, even on failure. */
    void *(*create)(Document *document, Origin origin, void *work, Error *error);
    void (*destroy)(void *state); /* it is out of sight, and all its jobs have finished */
    /* Out of sight, a state is only stored, measured, shown or destroyed, or has a job finish. These three
     * may be NULL. */
    void (*show)(void *state);
    void (*hide)(void *state); /* for another tab or mode, to close, or to quit */
    void (*lose_focus)(void *state);
    /* Roughly, in bytes. Past a bound, documents that are out of sight are destroyed, and later loaded again.
     * May be NULL. */
    size_t (*memory)(const void *state);
    /* What the work calls itself, if anything; and whether it is over, like a won game. Both may be NULL. */
    const char *(*work_name)(const void *state, Ui *ui);
    bool (*is_finished)(const void *state);
    /* It holds nothing of the user's, whatever was done to it, and so counts as untouched. May be NULL. */
    bool (*is_blank)(const void *state);

    Saver saver;
    SnapshotTaker *copy;  /* text for the clipboard */
    SnapshotTaker *store; /* text with a version, for `read_stored` */

    /* Both can be undone, and call `document_replace` if the present work gives way. */
    void (*start_anew)(void *state);
    void (*paste)(void *state, void *work); /* takes the work over */
    bool (*can_undo)(const void *state, Direction direction);
    void (*undo)(void *state, Direction direction);

    /* Each pass calls these in this order; `draw` and `describe` only on passes that draw. */
    void (*tick)(void *state, Ui *ui); /* may be NULL */
    void (*toolbar)(void *state, Toolbar *toolbar);
    void (*panel)(void *state, Ui *ui, Rect *column); /* it scrolls if more is cut than there is */
    GridView *(*view)(void *state);
    void (*pointer)(void *state, const GridPointer *pointer);
    void (*draw)(void *state, Ui *ui, Rect area);
    const char *(*describe)(void *state, Ui *ui); /* the status line: what the pointed cell means */

    /* Widgets that float over the grid, on every pass; may be NULL. Only they themselves take clicks. */
    void (*overlay)(void *state, Ui *ui, Rect area);
} Mode;
