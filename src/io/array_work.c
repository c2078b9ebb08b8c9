#include "io/array_work.h"

#include "core/rotate/glyph_table.h"

static void destroy(void *object) {
    ArrayWork *work = object;
    figure_free(&work->cells);
    free(work);
}

ArrayWork *array_work_create(const BitPlaces *read_as, Figure *cells, Error *error) {
    ArrayWork *work = malloc_or_fail(sizeof *work, error);
    if (work) {
        *work = (ArrayWork){REF_COUNT(destroy), *read_as, .cells = *cells};
    } else {
        figure_free(cells);
    }
    *cells = (Figure){0};
    return work;
}

ArrayWork *array_work_read(const ByteArray *array, const BitPlaces *read_as, Error *error) {
    Figure cells;
    Message warning;
    return array_unpack(array, read_as, &cells, &warning, error) ? array_work_create(read_as, &cells, error)
                                                                 : NULL;
}

ArrayWork *array_work_updated(const ArrayWork *work, int32_t glyph, const TurnedFigure *figure,
                              Error *error) {
    Figure cells = {.glyph_count = work->cells.glyph_count};
    if (!bit_grid_copy(cells.glyph_count > 0 ? &work->cells.bits : &turned_cells(figure)->bits, &cells.bits,
                       error)) {
        return NULL;
    }
    if (cells.glyph_count > 0) {
        glyph_table_put(&cells, glyph, turned_cells(figure));
    }
    ArrayWork *updated = array_work_create(&work->read_as, &cells, error);
    if (updated) {
        updated->turns = figure->turns;
        updated->is_picked = work->is_picked;
        updated->is_edited = work->is_edited || figure->cells_changed;
    }
    return updated;
}

bool array_work_flatten(const ArrayWork *work, Figure *flat, Error *error) {
    return glyph_table_reshape(&work->cells, (Reshape){.kind = RESHAPE_TURN, .orientation = work->turns.net},
                               flat, error);
}

bool array_works_rewrite(const ArraySource *source, ArrayWork *const works[], SourceForm form, Buffer *out,
                         Message *notice, Error *error) {
    const size_t count = source->arrays.count;
    ArrayChange *changes = calloc(count, sizeof *changes);
    Figure *flats = calloc(count, sizeof *flats);
    bool done = (changes && flats) || error_out_of_memory(error);
    for (size_t i = 0; done && i < count; i++) {
        if (works[i]) {
            changes[i] = (ArrayChange){&flats[i], works[i]->read_as, works[i]->read_as.layout.packing};
            done = array_work_flatten(works[i], &flats[i], error);
        }
    }
    done = done && array_source_rewrite(source, changes, form, out, notice, error);
    for (size_t i = 0; flats && i < count; i++) {
        figure_free(&flats[i]);
    }
    free(flats);
    free(changes);
    return done;
}
