/* The Life mode as the window's thread sees it, and what its files share. */
#pragma once

#include "app/documents/saving.h"
#include "app/life/worker.h"
#include "core/life/analysis/library.h"

typedef enum Tool { TOOL_DRAW, TOOL_SELECT, TOOL_MOVE, TOOL_COUNT } Tool;

typedef enum Drag { DRAG_NONE, DRAG_PAINT, DRAG_SELECT, DRAG_SELECTION } Drag;

enum { MOST_WET_CELLS = 256, SPEED_COUNT = 13, USUAL_SPEED = 3 };

/* Painted cells that no frame shows yet. They are drawn on top, so that ink never lags behind the hand. */
typedef struct WetInk {
    bool alive;
    size_t count;
    GridCell cells[MOST_WET_CELLS];
    Ticket tickets[MOST_WET_CELLS];
} WetInk;

typedef struct Life {
    App *app;
    Document *document;
    Worker *worker;
    Frame *frame; /* never NULL */
    GridView view;
    Box cells_before_jump;

    Wishes wishes; /* as last sent */
    Ticket ordered;
    Ticket opened;   /* the last order to open a file */
    Ticket cut;      /* the last order to clear what was being copied */
    Ticket sent;     /* the last order or wish */
    Ticket escorted; /* a job waits for a frame that shows this; 0 if there is no such job */

    bool playing;
    uint32_t run;
    int32_t speed; /* an index into LIFE_SPEEDS */
    bool tints;
    bool follows;
    bool introduces;

    Tool tool;
    Drag drag;
    bool dragged;    /* beyond the first cell */
    GridCell anchor; /* of a selection being made */
    GridCell reach;
    WetInk wet;
} Life;

extern const int64_t LIFE_SPEEDS[SPEED_COUNT];

/* link.c: the window's end of the line to the worker. */

bool life_connect(Life *life, Error *error);
Ticket life_order(Life *life, Order order);
Ticket life_edit(Life *life, PatternEdit edit);
/* Undoes that order, unless another has followed it. */
void life_take_back(Life *life, Ticket ticket);
/* Taking a large pattern over from its reader lasts too, so this goes on showing progress. */
void life_open_file(Life *life, PatternDocument *parcel);
/* Both pause. They show their progress if they last, and can be cancelled. */
void life_step(Life *life, int64_t generations);
void life_go_to(Life *life, int64_t generation);
void life_set_playing(Life *life, bool playing);
void life_send_wishes(Life *life);
void life_receive(Life *life);
/* Orders are on their way that the frame does not show yet. */
bool life_is_behind(const Life *life);

/* commands.c */

extern const CommandContext LIFE_CONTEXTS[];
void life_set_speed(Life *life, int32_t speed);

/* pointer.c */

void life_pointer(void *state, const GridPointer *pointer);
void life_set_tool(Life *life, Tool tool);
void life_toggle(Life *life, GridCell cell);
/* The pointed cell, or else the middle of the view. */
GridCell life_aim(const Life *life);
Box life_cells_in_view(const Life *life);

/* draw.c */

void life_draw(void *state, Ui *ui, Rect area);
const char *life_describe(void *state, Ui *ui);
/* What the frame has at a cell; SHADE_EMPTY beyond it. */
uint8_t life_shade_at(const Frame *frame, GridCell cell);
bool life_shade_is_alive(uint8_t shade);

/* draw_edges.c */

void life_draw_edges(const Life *life, Ui *ui, Rect area);

/* introduction.c */

bool life_can_introduce(const Life *life);
bool life_introduces(const Life *life);
void life_run_introduction(Life *life, Ui *ui, Rect area);

/* panel.c */

void life_toolbar(void *state, Toolbar *toolbar);
void life_panel(void *state, Ui *ui, Rect *column);
void life_overlay(void *state, Ui *ui, Rect area);
/* With its thousands marked, or as a power of ten when that would be too long to take in. */
const char *life_say_count(Ui *ui, Int128 count);

/* plot.c */

void life_run_plot(Life *life, Ui *ui, Rect rect);

/* import.c */

Suitability life_suits(const Content *content);
void *life_read(const Content *content, const Host *host, Error *error);
void life_paste(void *state, void *work);
PatternDocument *life_read_library(const LibraryEntry *entry, Error *error);
/* Opens a pattern of the library, or with ORDER_STAMP makes it the ghost. */
void life_take_from_library(Life *life, const LibraryEntry *entry, OrderKind kind);

/* export.c */

size_t life_save_choices(const void *state, SaveChoice choices[MAX_SAVE_CHOICES]);
bool life_save(void *state, Format format, Snapshot *snapshot, Error *error);
bool life_copy(void *state, Snapshot *snapshot, Error *error);
bool life_store(void *state, Snapshot *snapshot, Error *error);
void life_copy_answer(Life *life);
void life_export_picture(Life *life);

/* The dialogs, each in a file of its own. */

void life_show_library(Life *life);
void life_show_rule(Life *life);
void life_show_go_to(Life *life);
void life_show_notes(Life *life);

/* rule_dialog.c */

enum { EDGE_KINDS = TOPOLOGY_SPHERE + 1 };
extern const MessageId LIFE_EDGE_LABELS[EDGE_KINDS];
/* The rule's name if it has one, else its spelling without the grid. */
const char *life_rule_name(Ui *ui, const Rule *rule);
/* Changes the kind of edges, keeping the grid's size or choosing one. */
void life_set_edges(Life *life, TopologyKind kind);

/* mode.c */

/* A file's name or author: translated if it is one of the library's, and otherwise just as it stands. */
const char *life_say_credit(Ui *ui, const char *text);
void life_warn(Life *life, const Message *warning);
