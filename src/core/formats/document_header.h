/* What a stored document says of itself, ahead of its mode's own text. See docs/stored-formats.md. */
#pragma once

#include "core/base/error.h"
#include "core/formats/format.h"

/* In the order of how much there is to lose. */
typedef enum DocumentStatus {
    DOCUMENT_UNTOUCHED, /* as Gridplay offered it */
    DOCUMENT_UNCHANGED, /* as its file has it */
    DOCUMENT_FINISHED,  /* the user's own, but over, as a game that is won or lost */
    DOCUMENT_EDITED,
    DOCUMENT_STATUS_COUNT,
} DocumentStatus;

enum {
    DOCUMENT_NAME_SIZE = 160,
    DOCUMENT_PATH_SIZE = 4096,
    DOCUMENT_HEADER_LIMIT = 4 * DOCUMENT_PATH_SIZE, /* as text, in which a path's byte may take three */
};

/* The file that a document was last opened from or saved to. */
typedef struct DocumentFile {
    char path[DOCUMENT_PATH_SIZE]; /* empty if there is none */
    int64_t stamp;                 /* which differs once anything else has changed the file */
    bool is_ours;                  /* it was saved from here, in `format`, so Save may replace it */
    Format format;
} DocumentFile;

typedef struct DocumentHeader {
    int64_t order;  /* tabs stand in this order */
    int64_t number; /* tells it from other tabs that have no name */
    DocumentStatus status;
    char name[DOCUMENT_NAME_SIZE]; /* that the work gives itself; may be empty */
    DocumentFile file;
} DocumentHeader;

/* For work that is stored with no header. */
#define DOCUMENT_HEADER_DEFAULT ((DocumentHeader){.number = 1, .status = DOCUMENT_EDITED})

/* False for a mode's own text, which is how work was stored while each mode had a single document. */
bool document_header_is_present(Span text);
/* Consumes the header, and leaves the mode's own text. */
bool document_header_read(Span *text, DocumentHeader *header, Error *error);
void document_header_write(const DocumentHeader *header, Buffer *out);

/* Cuts the name to fit, between characters. */
void document_header_set_name(DocumentHeader *header, Span name);

static inline bool document_status_is_worth_keeping(DocumentStatus status) {
    return status >= DOCUMENT_FINISHED;
}
