/* The inside of the Open and Save dialogs, for a system that has none of its own. */
#pragma once

#include "platform/desktop.h"
#include "platform/folder.h"
#include "ui/widgets/list.h"
#include "ui/widgets/popup.h"
#include "ui/widgets/text_field.h"

enum { BROWSER_PLACE_COUNT = USER_FOLDER_DOCUMENTS + 1 };

typedef struct Browser {
    FileKinds kinds; /* whose labels are yet to be translated */
    size_t kind;
    Buffer places[BROWSER_PLACE_COUNT]; /* by UserFolder; empty for one that the user lacks */
    Buffer folder;                      /* that is listed */
    Buffer base;                        /* from which a typed path starts; the list follows that path */
    Listing listing;
    List list;
    TextField name;
    bool name_is_listed; /* it stands for the current entry, whose bytes a text field may not hold */
    Message problem;
    bool confirming; /* the name is taken, and the user has been asked */
    Buffer path;     /* the answer */
} Browser;

void browser_start(Browser *browser, Ui *ui, const FileRequest *request);
void browser_free(Browser *browser);

DialogAnswer ui_browser(Ui *ui, Rect inside, Browser *browser);
