#include "app/life/worker/capture.h"

#include <stdlib.h>

#define POLL_SECONDS 0.02

static void destroy(void *object) {
    Capture *capture = object;
    pattern_document_free(capture->document);
    monitor_free(capture->monitor);
    free(capture);
}

Capture *capture_create(CopyScope scope, Error *error) {
    Capture *capture = malloc(sizeof *capture);
    Monitor *monitor = capture ? monitor_create(error) : NULL;
    if (!monitor) {
        free(capture);
        error_out_of_memory(error);
        return NULL;
    }
    *capture = (Capture){REF_COUNT(destroy), scope, .monitor = monitor};
    return capture;
}

void capture_deliver(Capture *capture, PatternDocument *document, const Error *failure) {
    monitor_enter(capture->monitor);
    capture->document = document;
    capture->failure = *failure;
    capture->ready = true;
    monitor_wake_all(capture->monitor);
    monitor_leave(capture->monitor);
}

PatternDocument *capture_await(Capture *capture, const Host *host, Error *error) {
    monitor_enter(capture->monitor);
    while (!capture->ready && host_continue(host, 0, error)) {
        monitor_wait_for(capture->monitor, POLL_SECONDS);
    }
    PatternDocument *document = capture->document;
    if (capture->ready && !document) {
        *error = capture->failure;
    }
    monitor_leave(capture->monitor);
    return document;
}
