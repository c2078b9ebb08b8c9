/* A copy of the pattern that the worker makes and a job waits for. It is reference counted. */
#pragma once

#include "core/life/document/copier.h"
#include "platform/thread.h"

typedef struct Capture {
    RefCount ref;
    CopyScope scope;
    Monitor *monitor; /* guards the rest */
    bool ready;
    PatternDocument *document; /* NULL after a failure */
    Error failure;
} Capture;

Capture *capture_create(CopyScope scope, Error *error);
/* Takes the document over. */
void capture_deliver(Capture *capture, PatternDocument *document, const Error *failure);
/* On a job's thread. The document lasts as long as the capture. */
PatternDocument *capture_await(Capture *capture, const Host *host, Error *error);
