/* A pattern with a store of its own, so that it can pass between threads; and the text it is kept in between
 * runs.
 *
 *     Gridplay Life 1
 *     format matrix          the format it came in
 *     matrix 3 4 rows        a matrix's width and height, and `rows` or `line`
 *     work own               or `starter`: nothing but the pattern that Gridplay offered
 *     [M2] ...               a macrocell for each state that it was given, oldest first,
 *     [M2] ...               and one for the present, with the name and the comments
 *     end */
#pragma once

#include "core/formats/life/pattern.h"

enum { PARCEL_MOST_ORIGINS = 16 };

typedef struct Parcel {
    NodeStore *store;
    Pattern pattern;
    bool is_own_work;
    size_t origin_count;
    UniverseState origins[PARCEL_MOST_ORIGINS]; /* the openings and edits that led to it, oldest first */
    Message warning;                            /* from reading it */
} Parcel;

/* Empty, under Conway's rule. */
Parcel *parcel_create(size_t budget, const Host *host, Error *error);
void parcel_free(Parcel *parcel);

/* From any pattern format. */
Parcel *parcel_read(Format format, Span text, const Host *host, Error *error);

Parcel *parcel_read_stored(Span text, const Host *host, Error *error);
bool parcel_write_stored(const Parcel *parcel, size_t size_limit, const Host *host, Buffer *out,
                         Error *error);
