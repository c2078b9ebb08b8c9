#include "io/figure_arrays.h"

#include "core/rotate/glyph_table.h"

#include <string.h>

static const ArrayWork *present_work(const TurnedFigure *figure) {
    const FigureSource *source = figure->source;
    return source->works ? source->works[source->file.array_index] : NULL;
}

const Figure *figure_table(const TurnedFigure *figure) {
    const ArrayWork *work = present_work(figure);
    return work && work->cells.glyph_count > 0 ? &work->cells : NULL;
}

bool figure_array_is_edited(const TurnedFigure *figure) {
    return figure->cells_changed || present_work(figure)->is_edited;
}

ArrayWork **figure_works(const TurnedFigure *figure, Error *error) {
    const FigureSource *source = figure->source;
    const size_t count = source->file.source->arrays.count;
    ArrayWork *updated = array_work_updated(present_work(figure), source->glyph, figure, error);
    ArrayWork **works = updated ? malloc_or_fail(count * sizeof *works, error) : NULL;
    for (size_t i = 0; works && i < count; i++) {
        works[i] = ref_retain(i == source->file.array_index ? updated : source->works[i]);
    }
    ref_release(updated);
    return works;
}

void figure_works_free(const TurnedFigure *figure, ArrayWork **works) {
    for (size_t i = 0; works && i < figure->source->file.source->arrays.count; i++) {
        ref_release(works[i]);
    }
    free(works);
}

/* Frees `works`. If all has gone well so far, the figure first becomes a glyph of them. */
static bool finish(bool done, TurnedFigure *figure, const FigureFile *file, ArrayWork **works, int32_t glyph,
                   Error *error) {
    TurnedFigure made;
    done = done && figure_from_works(file, works, glyph, &made, error);
    figure_works_free(figure, works);
    if (done) {
        const bool is_same_array = file->array_index == figure->source->file.array_index;
        made.source->layouts = is_same_array ? figure->source->layouts : figure_file_layouts(file);
        if (is_same_array) {
            figure_source_set_name(made.source, span_of(figure->source->name));
        }
        turned_free(figure);
        *figure = made;
    }
    return done;
}

bool figure_show_glyph(TurnedFigure *figure, int32_t glyph, Error *error) {
    ArrayWork **works = figure_works(figure, error);
    return finish(works != NULL, figure, &figure->source->file, works, glyph, error);
}

/* Work that the user has on that array is kept, unless they `restart` it. */
static bool read_array(TurnedFigure *figure, size_t index, ArrayHint hint, bool restarts, Error *error) {
    FigureFile file = {
        .style = figure->source->file.style, .source = figure->source->file.source, .array_index = index};
    ArrayWork **works = figure_works(figure, error);
    bool done = works && figure_file_read_array(&file, hint, true, error);
    if (done && (restarts || !works[index])) {
        ref_release(works[index]);
        works[index] = array_work_create(&file.places, &file.figure, error);
        done = works[index] != NULL;
    }
    if (done && restarts) {
        works[index]->is_picked = true;
    }
    figure_free(&file.figure);
    return finish(done, figure, &file, works, done ? glyph_table_sample(&works[index]->cells) : 0, error);
}

bool figure_show_array(TurnedFigure *figure, size_t index, Error *error) {
    const ArrayWork *work = figure->source->works[index];
    return read_array(figure, index, work ? array_hint_of(work->read_as.layout) : (ArrayHint){0}, false,
                      error);
}

bool figure_read_as(TurnedFigure *figure, ArrayLayout layout, Error *error) {
    return read_array(figure, figure->source->file.array_index, array_hint_of(layout), true, error);
}

bool figure_reshape_all(TurnedFigure *figure, Reshape reshape, Error *error) {
    if (!figure_table(figure) || reshape.kind == RESHAPE_SHIFT || reshape.kind == RESHAPE_CLEAR) {
        return turned_reshape(figure, reshape, error);
    }
    const Reshape turn_back = {.kind = RESHAPE_TURN, .orientation = orientation_inverse(figure->turns.net)};
    ArrayWork **works = figure_works(figure, error);
    ArrayWork *work = works ? works[figure->source->file.array_index] : NULL; /* not yet shared */
    Figure flat = {0};
    const bool done = work && array_work_flatten(work, &flat, error) &&
                      glyph_table_reshape_in_place(&flat, reshape, error) &&
                      glyph_table_reshape_in_place(&flat, turn_back, error);
    if (done) {
        figure_free(&work->cells);
        work->cells = flat;
        work->is_edited = true;
    } else {
        figure_free(&flat);
    }
    return finish(done, figure, &figure->source->file, works, figure->source->glyph, error);
}

/* Leaves `*work` NULL for an array that may be no bitmap. */
static bool turn_like(const TurnedFigure *figure, size_t index, ArrayWork **work, Error *error) {
    const FigureFile *file = &figure->source->file;
    ArrayWork *old = *work;
    const bool is_touched = old && (old->is_edited || old->is_picked || old->turns.count > 0);
    BitPlaces places;
    if (!is_touched &&
        !array_source_layout_like(file->source, index, file->array_index, &file->places, &places)) {
        *work = NULL;
        ref_release(old);
        return true;
    }
    Figure copy;
    if (is_touched) {
        const bool is_copied =
            glyph_table_reshape(&old->cells, (Reshape){.kind = RESHAPE_TURN}, &copy, error);
        *work = is_copied ? array_work_create(&old->read_as, &copy, error) : NULL;
    } else {
        *work = array_work_read(&file->source->arrays.items[index], &places, error);
    }
    if (*work) {
        (*work)->turns = figure->turns;
        (*work)->is_picked = is_touched;
        (*work)->is_edited = is_touched && old->is_edited;
    }
    ref_release(old);
    return *work != NULL;
}

bool figure_turn_every_array(TurnedFigure *figure, size_t *count, Error *error) {
    const FigureFile *file = &figure->source->file;
    ArrayWork **works = figure_works(figure, error);
    bool done = works != NULL;
    *count = 0;
    for (size_t i = 0; done && i < file->source->arrays.count; i++) {
        done = i == file->array_index || turn_like(figure, i, &works[i], error);
        *count += works[i] != NULL;
    }
    return finish(done, figure, file, works, figure->source->glyph, error);
}

bool figure_flatten_all(const TurnedFigure *figure, Figure *flat, Error *error) {
    if (!figure_table(figure)) {
        return turned_flatten(figure, flat, error);
    }
    *flat = (Figure){0};
    ArrayWork *work = array_work_updated(present_work(figure), figure->source->glyph, figure, error);
    const bool done = work && array_work_flatten(work, flat, error);
    ref_release(work);
    return done;
}

bool figure_can_rewrite(const TurnedFigure *figure) {
    const FigureFile *file = &figure->source->file;
    return file->source && file->source->content.original.size > 0;
}

bool figure_wants_rewrite(const TurnedFigure *figure) {
    const FigureFile *file = &figure->source->file;
    return figure_can_rewrite(figure) && file->style.packing == file->places.layout.packing &&
           strcmp(file->style.label.name, figure_file_array(file)->label.name) == 0;
}

bool figure_rewrite(const TurnedFigure *figure, SourceForm form, Buffer *out, Message *notice, Error *error) {
    ArrayWork **works = figure_works(figure, error);
    const bool done =
        works && array_works_rewrite(figure->source->file.source, works, form, out, notice, error);
    figure_works_free(figure, works);
    *notice = done ? *notice : (Message){0};
    return done;
}
