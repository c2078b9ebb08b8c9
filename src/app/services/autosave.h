/* When to write something that is kept between runs: soon after it changes, and one write at a time. */
#pragma once

#include "ui/ui.h"

/* Zeroed at first. */
typedef struct Autosave {
    bool changed;
    bool writing;
    bool failing; /* the last write failed */
    double due;
    double started;
} Autosave;

void autosave_mark(Autosave *autosave, Ui *ui);
/* The same, but it is due at once. */
void autosave_hurry(Autosave *autosave, Ui *ui);
/* True if it is time to write, which the caller then starts. What failed is tried again on quitting. */
bool autosave_begin(Autosave *autosave, Ui *ui, bool quitting);
/* Returns the failure if it is worth reporting, so that a full disk is reported once; else NULL. */
const Error *autosave_end(Autosave *autosave, const Ui *ui, const Error *failure);
bool autosave_is_up_to_date(const Autosave *autosave);
