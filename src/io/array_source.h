/* A source with its arrays, kept so that they can be read again and written back into it. */
#pragma once

#include "core/base/ref_count.h"
#include "core/formats/rotate/array/array_layouts.h"
#include "core/formats/rotate/array/array_rewrite.h"
#include "io/content.h"

typedef struct ArraySource {
    RefCount refs;
    Content content;
    ByteArrays arrays;
} ArraySource;

/* NULL on failure. */
ArraySource *array_source_read(const Content *content, Error *error);
size_t array_source_memory(const ArraySource *source);

/* How to read an array when a move is made on all: as its source states, with what that leaves open taken
 * from `model`, the array that the user has seen. False for one that may be no bitmap at all. */
bool array_source_layout_like(const ArraySource *source, size_t index, size_t model,
                              const BitPlaces *model_places, BitPlaces *places);

typedef enum SourceForm {
    SOURCE_AS_IT_CAME, /* with its line ends, its odd spaces and its encoding */
    SOURCE_IN_UTF_8,   /* the same for the clipboard */
} SourceForm;

/* There is a change for each array. */
bool array_source_rewrite(const ArraySource *source, const ArrayChange changes[], SourceForm form,
                          Buffer *out, Message *notice, Error *error);
