#include "io/figure_source.h"

#include "core/formats/rotate/stored_figure.h"
#include "io/png.h"

#include <stdlib.h>

/* 福, "good fortune", which is hung upside down at the New Year. */
static const char FIRST_FIGURE[] = "                        \n"
                                   "   @@                   \n"
                                   "    @@     @@@@@@@@@@@@ \n"
                                   "    @@     @@@@@@@@@@@@ \n"
                                   "                        \n"
                                   " @@@@@@@@   @@@@@@@@@@  \n"
                                   " @@@@@@@@   @@@@@@@@@@  \n"
                                   "      @@    @@      @@  \n"
                                   "     @@     @@      @@  \n"
                                   "    @@@     @@@@@@@@@@  \n"
                                   "   @@@@@    @@@@@@@@@@  \n"
                                   "  @@@@@@@               \n"
                                   " @@ @@ @@  @@@@@@@@@@@@ \n"
                                   " @  @@  @  @@@@@@@@@@@@ \n"
                                   "    @@     @@   @@   @@ \n"
                                   "    @@     @@   @@   @@ \n"
                                   "    @@     @@@@@@@@@@@@ \n"
                                   "    @@     @@@@@@@@@@@@ \n"
                                   "    @@     @@   @@   @@ \n"
                                   "    @@     @@   @@   @@ \n"
                                   "    @@     @@@@@@@@@@@@ \n"
                                   "    @@     @@@@@@@@@@@@ \n"
                                   "    @@     @@        @@ \n"
                                   "                        \n";

static void destroy_provenance(void *thing) {
    Provenance *provenance = thing;
    shared_drop(provenance->source);
    byte_arrays_free(&provenance->arrays);
    free(provenance);
}

static void destroy_content(void *thing) {
    SharedContent *source = thing;
    content_free(&source->content);
    free(source);
}

bool figure_source_none(Figure *figure, FigureStyle style, Pose *pose, Error *error) {
    if (figure_width(figure) == 0 || figure_height(figure) == 0) {
        figure_free(figure);
        return FAIL(error, "the matrix is empty, so there is nothing to turn");
    }
    SharedFigure *cells = shared_figure_make(figure, error);
    Provenance *provenance = cells ? calloc(1, sizeof *provenance) : NULL;
    if (!provenance) {
        shared_drop(cells);
        return error_out_of_memory(error);
    }
    shared_start(&provenance->shared, sizeof *provenance, destroy_provenance);
    provenance->style = style;
    *pose = (Pose){.cells = cells, .origin = provenance};
    return true;
}

bool figure_source_example(Pose *pose, Error *error) {
    Figure figure;
    FigureStyle style = FIGURE_STYLE_USUAL;
    return text_figure_read(span_of(FIRST_FIGURE), NULL, &figure, &style.spelling, error) &&
           figure_source_none(&figure, style, pose, error);
}

static void take_arrays(Provenance *provenance, FigureFile *file, const Figure *figure) {
    const ByteArray *array = &file->arrays.items[file->array_index];
    provenance->reading = (Reading){figure_width(figure), figure_height(figure), file->style.packing};
    provenance->readings = readings_rank(buffer_span(&array->bytes), array->hint);
    provenance->array_index = file->array_index;
    provenance->arrays = file->arrays;
    file->arrays = (ByteArrays){0};
}

static bool read_as(const Content *content, FigureRequest request, const Host *host, Pose *pose,
                    Error *error) {
    FigureFile file;
    request.may_guess = true;
    if (!figure_file_read(content, &request, host, &file, error)) {
        return false;
    }
    const bool done = figure_source_none(&file.figure, file.style, pose, error);
    if (done) {
        Provenance *provenance = pose->origin;
        provenance->notice = file.notice;
        if (file.thresholded) {
            provenance->threshold = request.threshold > 0 ? request.threshold : PICTURE_USUAL_THRESHOLD;
        } else if (file.arrays.count > 0) {
            take_arrays(provenance, &file, &pose->cells->figure);
        }
    }
    figure_file_free(&file);
    return done;
}

static void attach(Provenance *provenance, SharedContent *source) {
    provenance->source = source;
    provenance->shared.memory += source->content.data.size;
}

static bool keep_source(Provenance *provenance, const Content *content, Error *error) {
    SharedContent *source = calloc(1, sizeof *source);
    if (!source) {
        return error_out_of_memory(error);
    }
    shared_start(&source->shared, content->data.size, destroy_content);
    source->content.format = content->format;
    buffer_add(&source->content.data, buffer_span(&content->data));
    attach(provenance, source);
    return buffer_check(&source->content.data, error);
}

bool figure_source_read(const Content *content, const Host *host, Pose *pose, Error *error) {
    if (!read_as(content, (FigureRequest){0}, host, pose, error)) {
        return false;
    }
    Provenance *provenance = pose->origin;
    if ((provenance->threshold > 0 || provenance->arrays.count > 0) &&
        !keep_source(provenance, content, error)) {
        pose_free(pose);
        return false;
    }
    return true;
}

bool figure_source_read_again(SharedContent *source, FigureRequest request, const Host *host, Pose *pose,
                              Error *error) {
    if (!read_as(&source->content, request, host, pose, error)) {
        return false;
    }
    attach(pose->origin, shared_hold(source));
    return true;
}

bool figure_source_read_stored(Span text, Pose *pose, Error *error) {
    StoredFigure stored;
    if (!stored_figure_read(text, &stored, error) ||
        !figure_source_none(&stored.figure, stored.style, pose, error)) {
        return false;
    }
    pose->trail = stored.trail;
    return true;
}
