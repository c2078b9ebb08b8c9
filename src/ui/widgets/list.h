/* What scrolls: any column of widgets, and a list of like rows. */
#pragma once

#include "ui/ui.h"

/* Zeroed at first, and kept by its owner from pass to pass. */
typedef struct Scroll {
    float offset;
    float content_height;
    float grab_offset; /* where on the thumb the pointer holds it */
    Rect frame;
    Rect outer_clip;
    size_t first_widget;
} Scroll;

/* Returns a column as wide as `frame`, to cut rows from. The bar lies over its right edge: leave a margin. */
Rect ui_scroll_begin(Ui *ui, Scroll *scroll, Rect frame);
/* `column` is what the cuts have left. The wheel scrolls, and the focus is kept in view. */
void ui_scroll_end(Ui *ui, UiId id, Scroll *scroll, Rect column);
/* Lets the arrows and page keys scroll, for text with no widgets in it. */
void ui_scroll_by_keys(Ui *ui, Scroll *scroll);

/* Zeroed at first, and kept by its owner. */
typedef struct List {
    Scroll scroll;
    size_t current;
    bool is_moved; /* the owner sets it with `current`, to have that scrolled to the top */
} List;

typedef struct ListItems {
    size_t count;
    float height;
    bool takes_arrows; /* Up and Down move through it even while a search field has the focus */
    void (*draw)(Ui *ui, Rect rect, size_t index, const void *data); /* called only for those in view */
    const void *data;
} ListItems;

typedef enum ListEvent {
    LIST_IDLE,
    LIST_MOVED,     /* a click or an arrow has made an item `current` */
    LIST_ACTIVATED, /* a double click, or Enter */
} ListEvent;

ListEvent ui_list(Ui *ui, UiId id, Rect frame, List *list, const ListItems *items);
