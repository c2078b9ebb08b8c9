/* The one remark or failure that the window shows at a time. It takes no key or click. */
#pragma once

#include "ui/ui.h"

typedef struct Notice {
    Ui *ui;
    Buffer text; /* empty while there is none */
    bool is_failure;
    double until; /* 0 until it has been drawn, since its time counts from then */
} Notice;

void notice_show(Notice *notice, Message message);
/* `file` may be NULL. A cancel is not shown. */
void notice_report(Notice *notice, const char *file, const Error *error);
/* For the end of a job on a stored file. `failure` may be NULL, and `set_aside` empty (io/stored.h). */
void notice_report_stored(Notice *notice, const char *name, const Error *failure, const Message *set_aside);

/* False if there was none to see. One that has yet to be drawn stays. */
bool notice_dismiss(Notice *notice);
/* A short remark is cut off the right of `row`; a long one, or a failure, lies over the foot of `stage`. */
void notice_draw(Notice *notice, Rect *row, Rect stage);
/* A failure that was never drawn goes to standard error. */
void notice_free(Notice *notice);
