/* An identity in words: "Glider: spaceship, period 4, c/4 diagonal". */
#pragma once

#include "core/life/identify.h"
#include "core/life/library.h"

typedef struct Description {
    MessageId name; /* from the library; or NULL */
    Message kind;   /* no message if it is unknown */
    int64_t from;   /* the generation at which it begins, if that is yet to come; else 0 */
} Description;

/* `identity` and `apgcode` are what `identify` found from `start`. */
Description describe(const Identity *identity, const UniverseState *start, Span apgcode);
void description_format(const Description *description, const Catalog *catalog, Buffer *out);

/* What kind of thing it is, in lower case: "spaceship, period 4, c/4 diagonal". */
Message describe_library_entry(const LibraryEntry *entry);
