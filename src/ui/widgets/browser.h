/* The file browser in the Open and Save dialogs. SDL2 has no file dialog, and this one needs no other
 * program. */
#pragma once

#include "platform/folder.h"
#include "ui/widgets/list.h"
#include "ui/widgets/popup.h"
#include "ui/widgets/text_field.h"

/* The kinds of file that Save offers. */
typedef struct FileKinds {
    size_t count;
    MessageId labels[16];
    const char *extensions[16];
} FileKinds;

typedef struct Browser {
    FileKinds kinds;
    size_t kind;
    Buffer folder;
    Listing listing;
    List list;
    TextField name;
    bool name_is_listed; /* it stands for the current entry, whose bytes a text field may not hold */
    Message problem;
    bool confirming; /* the name is taken, and the user has been asked */
    Buffer path;     /* the answer */
} Browser;

/* With no `kinds` it is for opening. */
void browser_start(Browser *browser, Ui *ui, const char *folder, const char *name, const FileKinds *kinds);
void browser_free(Browser *browser);

DialogAnswer ui_browser(Ui *ui, Rect inside, Browser *browser);
