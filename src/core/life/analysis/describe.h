/* An identity in words: "Glider: spaceship, period 4, c/4 diagonal". */
#pragma once

#include "core/life/analysis/identify.h"
#include "core/life/analysis/library.h"

typedef struct PatternDescription {
    MessageId name; /* from the library; or NULL */
    Message kind;   /* no message if it is unknown */
    int64_t from;   /* the generation at which it begins, if that is yet to come; else 0 */
    int64_t period; /* 0 if it does not repeat */
} PatternDescription;

/* `identity` and `apgcode` are what `identify` found from `start`. */
PatternDescription describe(const Identity *identity, const UniverseState *start, Span apgcode);
void description_format(const PatternDescription *description, const Catalog *catalog, Buffer *out);

/* What kind of thing it is, in lower case: "spaceship, period 4, c/4 diagonal". */
Message describe_library_entry(const LibraryEntry *entry);
