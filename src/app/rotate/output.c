#include "app/rotate/output.h"

#include "core/formats/expected_output.h"
#include "core/formats/rotate/fu.h"
#include "core/formats/rotate/pbm.h"
#include "core/formats/rotate/stored_figure.h"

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
    const Output *output = data;
    const TurnedFigure *figure = &output->figure;
    if (output->kind == OUTPUT_EXERCISE_ANSWER) {
        return fu_write_answer(&turned_cells(figure)->bits, output->style.symbols.set, out, error);
    }
    if (output->kind == OUTPUT_EXERCISE_ROWS) {
        text_bitmap_write(&turned_cells(figure)->bits, CELL_SYMBOLS_DEFAULT, out);
        return true;
    }
    if (output->kind == OUTPUT_STORE) {
        expected_output_write(buffer_span(&figure->source->expected), out);
        stored_figure_write(&(StoredFigure){*turned_cells(figure), figure->turns, output->style}, out);
        return true;
    }
    Figure flat;
    const bool done = turned_flatten(figure, &flat, error) && write_flat(output, &flat, host, out, error);
    figure_free(&flat);
    return done;
}

static void release_output(void *data) {
    Output *output = data;
    turned_free(&output->figure);
    free(output);
}

bool output_snapshot(const TurnedFigure *figure, OutputKind kind, FigureStyle style, Snapshot *snapshot,
                     Error *error) {
    Output *output = malloc(sizeof *output);
    if (!output) {
        return error_out_of_memory(error);
    }
    *output = (Output){kind, style, turned_copy(figure)};
    *snapshot = (Snapshot){.data = output, .write = write_output, .release = release_output};
    return true;
}

size_t output_file_choices(const TurnedFigure *figure, SaveChoice choices[MAX_SAVE_CHOICES]) {
    size_t count = 0;
    for (size_t i = 0; i < FIGURE_FORMAT_COUNT; i++) {
        const SaveChoice choice = FILE_CHOICES[i];
        if (format_holds_figure(choice.format, turned_cells(figure))) {
            choices[count++] = choice;
            if (choice.format == figure->source->file.style.format) {
                choices[count - 1] = choices[0];
                choices[0] = choice;
            }
        }
    }
    return count;
}

bool output_file(const TurnedFigure *figure, Format format, Snapshot *snapshot, Error *error) {
    FigureStyle style = figure->source->file.style;
    style.format = format;
    return format_holds_figure(format, turned_cells(figure))
               ? output_snapshot(figure, OUTPUT_FILE, style, snapshot, error)
               : FAIL(error, "this format cannot hold the figure; save it as another");
}
