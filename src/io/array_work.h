/* What the user has made of each array in a source. It is kept while they look at another array or glyph. */
#pragma once

#include "core/rotate/turned_figure.h"
#include "io/array_source.h"

/* It never changes once it is shared. */
typedef struct ArrayWork {
    RefCount refs;
    BitPlaces read_as;
    Figure cells; /* before the turns; a table or a picture */
    TurnLog turns;
    bool is_edited; /* other than by turning */
    bool is_picked; /* the user chose how it is read */
} ArrayWork;

/* Takes over `cells`, even on failure, when it gives NULL. */
ArrayWork *array_work_create(const BitPlaces *read_as, Figure *cells, Error *error);
/* As the source has it. */
ArrayWork *array_work_read(const ByteArray *array, const BitPlaces *read_as, Error *error);
/* With `glyph` as `figure` now has it, and the figure's turns. */
ArrayWork *array_work_updated(const ArrayWork *work, int32_t glyph, const TurnedFigure *figure, Error *error);
/* Carries out the turns. */
bool array_work_flatten(const ArrayWork *work, Figure *flat, Error *error);

/* There is an entry for each array of the source, which is NULL for one that was never read. */
bool array_works_rewrite(const ArraySource *source, ArrayWork *const works[], SourceForm form, Buffer *out,
                         Message *notice, Error *error);
