/* A pattern with its name and comments. */
#pragma once

#include "core/base/file_format.h"
#include "core/base/ref_count.h"
#include "core/life/rule/bounds.h"

/* All that a file says beside the cells, the rule and the generation. */
typedef struct PatternNotes {
    Buffer name;
    Buffer author;
    Buffer comments; /* each line ends in LF */
    Buffer expected; /* the output that came with an exercise's matrix; or empty */
    bool is_signed;  /* the user gave the author, so edits leave the credit as it is */
    Format format;   /* the one it came in; an apgcode counts as RLE */
    /* A matrix on the infinite plane is written at least as large as it came. */
    int32_t matrix_width;
    int32_t matrix_height;
    MatrixLayout matrix_layout;
} PatternNotes;

typedef struct Pattern {
    UniverseState state;
    PatternNotes notes;
} Pattern;

/* Where a board came from. Its undo steps share this, and so do the frames that show it. */
typedef struct PatternSource {
    RefCount ref;
    PatternNotes notes;      /* they never change, so any thread may read them */
    uint32_t opening;        /* differs for each pattern that was opened; clearing the board keeps it */
    uint32_t clearing;       /* differs for each time that the board was cleared or filled anew */
    atomic_bool is_own_work; /* see PatternDocument; an edit sets it */
} PatternSource;

enum { DOCUMENT_MOST_ORIGINS = 16 };

/* A pattern with a store of its own, so that it can pass between threads. */
typedef struct PatternDocument {
    NodeStore *store;
    Pattern pattern;
    bool is_own_work; /* the user opened or edited it, unlike the pattern that Gridplay starts with */
    size_t origin_count;
    UniverseState origins[DOCUMENT_MOST_ORIGINS]; /* the openings and edits that led to it, oldest first */
    Message warning;                              /* from reading it */
} PatternDocument;

/* The pattern's outline: its bounded grid, else the box around its matrix and its cells. False if none. */
bool pattern_outline(NodeStore *store, const Pattern *pattern, Box *outline);

static inline bool pattern_notes_any(const PatternNotes *notes) {
    return notes->name.size + notes->author.size + notes->comments.size > 0;
}

bool pattern_notes_copy(const PatternNotes *notes, PatternNotes *copy, Error *error);
/* For work that grew out of the pattern: its name and author become the first comment. */
bool pattern_notes_derive(const PatternNotes *notes, PatternNotes *derived, Error *error);
void pattern_notes_free(PatternNotes *notes);

/* Takes the notes over. */
PatternSource *pattern_source_create(PatternNotes *notes, uint32_t opening, bool is_own_work, Error *error);

/* Empty, under Conway's rule. */
PatternDocument *pattern_document_create(size_t budget, const Host *host, Error *error);
void pattern_document_free(PatternDocument *document);
