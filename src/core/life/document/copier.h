/* Copies the pattern out of an editor into a document, for another thread to write out. A large one takes
 * many slices, between which the editor may change: the copy is of the pattern as it was when it began. */
#pragma once

#include "core/life/document/editor.h"

typedef enum CopyScope {
    COPY_PATTERN,
    COPY_SELECTION,  /* or the pattern, if there is none */
    COPY_START,      /* the cells before they first ran, under the present rule */
    COPY_LAST_EDIT,  /* the pattern as it was last opened or edited */
    COPY_WITH_GHOST, /* as if that were placed where it hovers */
    COPY_WITH_PAST,  /* for storing */
} CopyScope;

typedef struct PatternCopier {
    CopyScope scope;
    Host host; /* for its allocator */
    NodeStore *from;
    PatternDocument *document;
    NodeMap copied;
    size_t count;
    UniverseState states[1 + DOCUMENT_MOST_ORIGINS]; /* held: the pattern, then its origins from the newest */
    size_t first;                                    /* the one that becomes the document's pattern */
    size_t next;                                     /* the one being copied */
} PatternCopier;

/* `budget` is the most that the copy may take; one for storing gets a small part of it. */
bool copier_begin(PatternCopier *copier, const Editor *editor, CopyScope scope, size_t budget,
                  const Host *host, Error *error);
/* Does a slice. False when it is time to end. */
bool copier_continue(PatternCopier *copier);
/* The document's trees are not held: nothing collects in its store but a universe, which holds its own. */
PatternDocument *copier_end(PatternCopier *copier, Error *error);
/* In place of `copier_end`. Does nothing to a copier that is zeroed or has ended. */
void copier_cancel(PatternCopier *copier);
