#include "io/figure_file.h"

#include "core/formats/matrix/rows.h"
#include "core/formats/rotate/fu.h"
#include "core/formats/rotate/pbm.h"
#include "io/png.h"

#include <string.h>

static bool read_matrix(Span text, FigureFile *file, Error *error) {
    Figure *figure = &file->figure;
    MatrixLayout *layout = &file->style.layout;
    figure->kind = matrix_is_binary(text) ? FIGURE_BITMAP : FIGURE_INTEGERS;
    if (!(figure->kind == FIGURE_BITMAP
              ? matrix_read_bits(text, FIGURE_BITMAP_LIMIT, &figure->bits, layout, error)
              : matrix_read_values(text, FIGURE_VALUES_LIMIT, &figure->values, layout, error))) {
        return false;
    }
    file->style.format = matrix_layout_format(*layout);
    file->notice = matrix_notice(text, *layout);
    return true;
}

static bool may_be_column(Span text, const Figure *figure) {
    return figure->kind == FIGURE_CHARACTERS && figure_width(figure) > 1 && figure_height(figure) > 1 &&
           span_find_other(text, "0123456789-\n") == text.size;
}

static bool read_text(Span text, const FigureRequest *request, const Host *host, FigureFile *file,
                      Error *error) {
    file->style.format = FORMAT_TEXT;
    if (!text_figure_read(text, host, &file->figure, &file->style.symbols, error)) {
        return false;
    }
    if (!request->names_format && may_be_column(text, &file->figure)) {
        file->notice =
            MESSAGE("Each digit was taken as a cell. For a column of numbers, put each in brackets.");
    }
    return true;
}

static bool read_png(Span bytes, int32_t threshold, const Host *host, FigureFile *file, Error *error) {
    threshold = threshold > 0 ? threshold : PICTURE_USUAL_THRESHOLD;
    PictureRule rule = PICTURE_EXACT;
    if (!picture_read_png(bytes, FIGURE_BITMAP_LIMIT, threshold, host, &file->figure.bits, &rule, error)) {
        return false;
    }
    file->threshold = rule != PICTURE_EXACT ? threshold : 0;
    if (rule == PICTURE_DARKNESS) {
        file->notice = MESSAGE(
            "The picture has shades or transparency. Pixels darker than the threshold, {0} of 255, are set.",
            threshold);
    } else if (rule == PICTURE_OPACITY) {
        file->notice = MESSAGE(
            "The picture is light on a transparent ground. Pixels more opaque than the threshold are set.");
    }
    return true;
}

/* What the user said, then what the source says. */
static ArrayHint hint_for(const ByteArray *array, const FigureRequest *request, Format format) {
    ArrayHint hint = array->hint;
    if (request->layout.width > 0) {
        hint.width = request->layout.width;
        hint.height = request->layout.height;
    }
    if (request->layout.has_packing || format == FORMAT_XBM) {
        hint.has_packing = true;
        hint.packing = request->layout.has_packing ? request->layout.packing : PACKING_ROWS_LSB;
    }
    return hint;
}

static bool hint_fits(ArrayHint hint, const ByteArray *array) {
    bool fits = false;
    for (Packing packing = 0; packing < PACKING_COUNT; packing++) {
        fits |= (!hint.has_packing || packing == hint.packing) &&
                array_layout_byte_count((ArrayLayout){hint.width, hint.height, packing}) == array->bytes.size;
    }
    return fits;
}

static bool choose_array(const FigureRequest *request, FigureFile *file, Error *error) {
    const ByteArray *items = file->arrays.items;
    if (request->array_number > 0) {
        file->array_index = MIN(request->array_number, file->arrays.count) - 1;
        return true;
    }
    for (size_t i = 0; i < file->arrays.count; i++) {
        if (request->array_name ? strcmp(request->array_name, items[i].label.name) == 0
                                : hint_fits(hint_for(&items[i], request, file->style.format), &items[i])) {
            file->array_index = i;
            return true;
        }
        file->array_index = items[i].bytes.size > items[file->array_index].bytes.size ? i : file->array_index;
    }
    return !request->array_name || FAIL(error, "no array is named \"{0}\"; the first is \"{1}\"",
                                        request->array_name, items[0].label.name);
}

static bool guess_layout(const ByteArray *array, ArrayHint hint, bool may_guess, ArrayLayout *layout,
                         Message *notice, Error *error) {
    const ArrayLayouts layouts = array_layouts_rank(buffer_span(&array->bytes), hint);
    if (layouts.count == 0) {
        return FAIL_AT(error, array->line,
                       "found {0:,} bytes, which fill no bitmap within the limit of {1:,} a side",
                       array->bytes.size, FIGURE_BITMAP_LIMIT);
    }
    const ArrayLayout hinted = *layout;
    *layout = layouts.items[0];
    if (!may_guess) {
        return FAIL_AT(
            error, array->line,
            "a byte array needs its size and packing; the likeliest are --size {0}x{1} --packing {2}",
            layout->width, layout->height, PACKING_NAMES[layout->packing]);
    }
    if (hint.width > 0 && !hint_fits(hint, array)) {
        *notice = MESSAGE(
            "Found {0} {0|byte|bytes}, but expected {1} for {2}x{3}. Pick the reading that looks right.",
            array->bytes.size, array_layout_byte_count(hinted), hint.width, hint.height);
    } else {
        *notice = MESSAGE("This is the likeliest reading of the array. If it looks wrong, pick another.");
    }
    return true;
}

static bool read_array(Span text, const FigureRequest *request, FigureFile *file, Error *error) {
    if (!byte_arrays_read(text, &file->arrays, error) || !choose_array(request, file, error)) {
        return false;
    }
    const ByteArray *array = &file->arrays.items[file->array_index];
    if (file->arrays.count > 1 && !request->array_name && request->array_number == 0) {
        file->notice =
            MESSAGE("There are {0} arrays. This is \"{1}\".", file->arrays.count, array->label.name);
    }
    const ArrayHint hint = hint_for(array, request, file->style.format);
    ArrayLayout layout = {hint.width, hint.height, hint.packing};
    if ((hint.width == 0 || !hint.has_packing) &&
        !guess_layout(array, hint, request->may_guess, &layout, &file->notice, error)) {
        return false;
    }
    file->array_layout = layout;
    file->style.label = array->label;
    file->style.packing = layout.packing;
    return byte_array_unpack(array, layout, &file->figure, error);
}

static bool read_any(const Content *content, const FigureRequest *request, const Host *host, FigureFile *file,
                     Error *error) {
    const Span data = buffer_span(&content->data);
    switch (content->format) {
    case FORMAT_MATRIX: return read_matrix(data, file, error);
    case FORMAT_NUMBERS:
        return matrix_rows_are_drawing(data) ? read_text(data, request, host, file, error)
                                             : read_matrix(data, file, error);
    case FORMAT_FU: return fu_read(data, &file->figure, &file->style.symbols.set, error);
    case FORMAT_PBM: return pbm_read(data, &file->figure, error);
    case FORMAT_PNG: return read_png(data, request->threshold, host, file, error);
    case FORMAT_XBM:
    case FORMAT_BYTE_ARRAY: return read_array(data, request, file, error);
    case FORMAT_PAGE:
    case FORMAT_MBF: return format_refuse(content->format, PHRASE("a figure"), error);
    default: return read_text(data, request, host, file, error);
    }
}

bool figure_file_read(const Content *content, const FigureRequest *request, const Host *host,
                      FigureFile *file, Error *error) {
    FigureFile read = {.style = FIGURE_STYLE_DEFAULT};
    read.style.format = content->format;
    if (!read_any(content, request, host, &read, error)) {
        figure_file_free(&read);
        return false;
    }
    *file = read;
    return true;
}

void figure_file_free(FigureFile *file) {
    figure_free(&file->figure);
    byte_arrays_free(&file->arrays);
}

static bool write_bitmap(const BitGrid *grid, const FigureStyle *style, const Host *host, Buffer *out,
                         Error *error) {
    if (grid->width == 0 || grid->height == 0) {
        return FAIL(error, "the figure has no cells, so only a matrix can hold it");
    }
    if (style->format == FORMAT_FU && grid->width != grid->height) {
        return FAIL(error, "the figure is {0} by {1}; the exercise needs a square", grid->width,
                    grid->height);
    }
    switch (style->format) {
    case FORMAT_PNG: return picture_write_png(grid, host, out, error);
    case FORMAT_FU: fu_write(grid, style->symbols.set, out); break;
    case FORMAT_PBM: pbm_write(grid, out); break;
    case FORMAT_XBM: xbm_write(grid, &style->label, out); break;
    default: byte_array_write(grid, style->packing, &style->label, out); break;
    }
    return true;
}

static bool write_digits_as_matrix(const Figure *figure, MatrixLayout layout, Buffer *out, Error *error) {
    ValueGrid digits;
    if (!value_grid_turn(&figure->values, ORIENTATION_NONE, &digits, error)) {
        return false;
    }
    bool done = true;
    for (int64_t i = 0; done && i < (int64_t)digits.width * digits.height; i++) {
        const Character character = digits.values[i];
        digits.values[i] = character - '0';
        done = (character >= '0' && character <= '9') || FAIL(error, "found {0}; a matrix holds only numbers",
                                                              argument_character(character_base(character)));
    }
    if (done) {
        matrix_write_values(&digits, layout, out);
    }
    value_grid_free(&digits);
    return done;
}

static bool write_matrix(const Figure *figure, MatrixLayout layout, Buffer *out, Error *error) {
    switch (figure->kind) {
    case FIGURE_BITMAP: matrix_write_bits(&figure->bits, layout, out); return true;
    case FIGURE_INTEGERS: matrix_write_values(&figure->values, layout, out); return true;
    default: return write_digits_as_matrix(figure, layout, out, error);
    }
}

bool figure_file_write(const Figure *figure, const FigureStyle *style, const Host *host, Buffer *out,
                       Message *warning, Error *error) {
    Figure silhouette = {0};
    bool done = false;
    if (style->format == FORMAT_TEXT) {
        done = text_figure_write(figure, style->symbols, out, error);
    } else if (style->format == FORMAT_MATRIX || style->format == FORMAT_NUMBERS) {
        done = write_matrix(figure, matrix_layout_for(style->format, style->layout), out, error);
    } else if (figure->kind == FIGURE_BITMAP) {
        done = write_bitmap(&figure->bits, style, host, out, error);
    } else {
        *warning =
            MESSAGE("This format holds only set and clear cells. Every cell but a space or a zero is set.");
        done = figure_silhouette(figure, &silhouette, error) &&
               write_bitmap(&silhouette.bits, style, host, out, error);
    }
    figure_free(&silhouette);
    return done && buffer_check(out, error);
}
