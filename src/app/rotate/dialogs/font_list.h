/* Choosing one of the computer's fonts, by a search and a list. */
#pragma once

#include "ui/widgets/list.h"
#include "ui/widgets/text_field.h"

typedef struct InstalledFont {
    char *name;
    char *path; /* NULL for Gridplay's own, which comes first */
    int32_t face_index;
} InstalledFont;

/* Zeroed at first. It asks the system for its fonts when it is first run. */
typedef struct FontList {
    InstalledFont *fonts;
    size_t count;
    size_t capacity;
    size_t *matches; /* those that the search leaves */
    size_t match_count;
    TextField search;
    List list;
    bool is_confirmed; /* in this pass, by Enter or a double click */
} FontList;

/* The font that the user has just chosen, or NULL. `chosen` is the name of the one to start at. */
const InstalledFont *font_list_run(FontList *list, Ui *ui, Rect rect, const char *chosen);
void font_list_free(FontList *list);
