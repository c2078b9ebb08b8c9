/* The pose to bytes: for a file, the clipboard or the store. */
#include "app/rotate/state.h"

#include "core/formats/rotate/fu.h"
#include "core/formats/rotate/pbm.h"
#include "core/formats/rotate/stored_figure.h"

#include <stdlib.h>

typedef struct Output {
    Delivery delivery;
    FigureStyle style;
    Pose pose;
} Output;

static bool write_turned(const Output *output, const Figure *figure, const Host *host, Buffer *out,
                         Error *error) {
    if (output->delivery == DELIVERY_ANSWER) {
        return fu_write_answer(&figure->bits, output->style.spelling.set, out, error);
    }
    if (output->delivery == DELIVERY_CLIPBOARD && output->style.format == FORMAT_PBM) {
        pbm_write_plain(&figure->bits, out);
        return true;
    }
    Message loss; /* no format that loses anything is offered */
    return figure_file_write(figure, &output->style, host, out, &loss, error);
}

static bool write_output(void *data, const Host *host, Buffer *out, Error *error) {
    const Output *output = data;
    if (output->delivery == DELIVERY_STORE) {
        stored_figure_write(&(StoredFigure){output->pose.cells->figure, output->pose.trail, output->style},
                            out);
        return true;
    }
    Figure figure;
    const bool done =
        pose_figure(&output->pose, &figure, error) && write_turned(output, &figure, host, out, error);
    figure_free(&figure);
    return done;
}

static void release_output(void *data) {
    Output *output = data;
    pose_free(&output->pose);
    free(output);
}

bool rotate_snapshot(const Rotate *rotate, Delivery delivery, FigureStyle style, Snapshot *snapshot,
                     Error *error) {
    Output *output = malloc(sizeof *output);
    if (!output) {
        return error_out_of_memory(error);
    }
    *output = (Output){delivery, style, pose_copy(rotate_pose(rotate))};
    *snapshot = (Snapshot){.data = output, .write = write_output, .release = release_output};
    return true;
}

bool rotate_fits_format(const Rotate *rotate, Format format) {
    const Figure *cells = rotate_cells(rotate);
    switch (cells->kind) {
    case FIGURE_CHARACTERS: return format == FORMAT_TEXT;
    case FIGURE_INTEGERS: return format == FORMAT_MATRIX;
    default: return format != FORMAT_FU || figure_width(cells) == figure_height(cells);
    }
}

size_t rotate_save_choices(const void *state, SaveChoice choices[MAX_SAVE_CHOICES]) {
    static const SaveChoice all[] = {
        {PHRASE("Text"), FORMAT_TEXT},         {PHRASE("Matrix"), FORMAT_MATRIX},
        {PHRASE("PNG picture"), FORMAT_PNG},   {PHRASE("PBM bitmap"), FORMAT_PBM},
        {PHRASE("XBM bitmap"), FORMAT_XBM},    {PHRASE("C byte array"), FORMAT_BYTE_ARRAY},
        {PHRASE("Exercise input"), FORMAT_FU},
    };
    const Rotate *rotate = state;
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        if (rotate_fits_format(rotate, all[i].format)) {
            choices[count++] = all[i];
            if (all[i].format == rotate_provenance(rotate)->style.format) {
                choices[count - 1] = choices[0];
                choices[0] = all[i];
            }
        }
    }
    return count;
}

bool rotate_save(void *state, Format format, Snapshot *snapshot, Error *error) {
    FigureStyle style = rotate_provenance(state)->style;
    style.format = format;
    return rotate_fits_format(state, format)
               ? rotate_snapshot(state, DELIVERY_FILE, style, snapshot, error)
               : FAIL(error, "this format cannot hold the figure; save it as another");
}

static size_t picture_choices(const void *state, SaveChoice choices[MAX_SAVE_CHOICES]) {
    (void)state;
    choices[0] = (SaveChoice){PHRASE("PNG picture"), FORMAT_PNG};
    return 1;
}

const Saver ROTATE_PICTURE_SAVER = {.choices = picture_choices, .snapshot = rotate_save};
