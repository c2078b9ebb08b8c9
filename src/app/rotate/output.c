#include "app/rotate/output.h"

#include "core/formats/rotate/fu.h"
#include "core/formats/rotate/pbm.h"
#include "io/figure_arrays.h"
#include "io/figure_store.h"

#include <stdlib.h>

static const SaveChoice FILE_CHOICES[FIGURE_FORMAT_COUNT] = {
    {PHRASE("Text"), FORMAT_TEXT},         {PHRASE("Matrix"), FORMAT_MATRIX},
    {PHRASE("PNG picture"), FORMAT_PNG},   {PHRASE("PBM bitmap"), FORMAT_PBM},
    {PHRASE("XBM bitmap"), FORMAT_XBM},    {PHRASE("C byte array"), FORMAT_BYTE_ARRAY},
    {PHRASE("Exercise input"), FORMAT_FU}, {PHRASE("Rows of numbers"), FORMAT_NUMBERS},
};

typedef struct Output {
    OutputKind kind;
    FigureStyle style;
    TurnedFigure figure;
    App *app; /* NULL where there can be no notice */
    Message notice;
} Output;

static bool write_flat(const Output *output, const Figure *flat, const Host *host, Buffer *out,
                       Error *error) {
    if (output->kind == OUTPUT_CLIPBOARD && output->style.format == FORMAT_PBM) {
        pbm_write_plain(&flat->bits, out);
        return true;
    }
    Message loss; /* no format that loses anything is offered */
    return figure_file_write(flat, &output->style, host, out, &loss, error);
}

static bool write_output(void *data, const Host *host, Buffer *out, Error *error) {
    Output *output = data;
    const TurnedFigure *figure = &output->figure;
    if (output->kind == OUTPUT_EXERCISE_ANSWER) {
        return fu_write_answer(&turned_cells(figure)->bits, output->style.symbols.set, out, error);
    }
    if (output->kind == OUTPUT_EXERCISE_ROWS) {
        text_bitmap_write(&turned_cells(figure)->bits, CELL_SYMBOLS_DEFAULT, out);
        return true;
    }
    if (output->kind == OUTPUT_STORE) {
        return figure_store(figure, &output->style, out, error);
    }
    if (output->style.format == FORMAT_SOURCE) {
        return figure_rewrite(figure, output->kind == OUTPUT_FILE ? SOURCE_AS_IT_CAME : SOURCE_IN_UTF_8, out,
                              &output->notice, error);
    }
    Figure flat = {0};
    const bool done = figure_flatten_all(figure, &flat, error) && write_flat(output, &flat, host, out, error);
    figure_free(&flat);
    return done;
}

static void release_output(void *data) {
    Output *output = data;
    if (output->app && output->notice.id) {
        app_notice(output->app, output->notice);
    }
    turned_free(&output->figure);
    free(output);
}

bool output_snapshot(const TurnedFigure *figure, OutputKind kind, FigureStyle style, Snapshot *snapshot,
                     Error *error) {
    Output *output = malloc(sizeof *output);
    if (!output) {
        return error_out_of_memory(error);
    }
    *output = (Output){kind, style, .figure = turned_copy(figure)};
    output->style.glyph_labels = figure_file_labels(&figure->source->file);
    *snapshot = (Snapshot){.data = output, .write = write_output, .release = release_output};
    return true;
}

bool output_can_hold(const TurnedFigure *figure, Format format) {
    return format_holds_figure(format, turned_cells(figure)) &&
           !(format == FORMAT_FU && figure_table(figure));
}

bool output_source(App *app, const TurnedFigure *figure, OutputKind kind, Snapshot *snapshot, Error *error) {
    if (!figure_can_rewrite(figure)) {
        return FAIL(error, "this format cannot hold the figure; save it as another");
    }
    const bool done = output_snapshot(figure, kind, (FigureStyle){.format = FORMAT_SOURCE}, snapshot, error);
    if (done) {
        ((Output *)snapshot->data)->app = app;
    }
    return done;
}

size_t output_file_choices(const TurnedFigure *figure, SaveChoice choices[MAX_SAVE_CHOICES]) {
    size_t count = 0;
    for (size_t i = 0; i < FIGURE_FORMAT_COUNT; i++) {
        const SaveChoice choice = FILE_CHOICES[i];
        if (output_can_hold(figure, choice.format)) {
            choices[count++] = choice;
            if (choice.format == figure->source->file.style.format) {
                choices[count - 1] = choices[0];
                choices[0] = choice;
            }
        }
    }
    if (figure_can_rewrite(figure)) {
        const size_t place = figure_wants_rewrite(figure) ? 0 : count;
        choices[count++] = choices[0];
        choices[place] = (SaveChoice){PHRASE("The same source"), FORMAT_SOURCE};
    }
    return count;
}

bool output_file(const TurnedFigure *figure, Format format, Snapshot *snapshot, Error *error) {
    FigureStyle style = figure->source->file.style;
    style.format = format;
    return output_can_hold(figure, format)
               ? output_snapshot(figure, OUTPUT_FILE, style, snapshot, error)
               : FAIL(error, "this format cannot hold the figure; save it as another");
}
