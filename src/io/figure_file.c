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

bool figure_file_render(FigureFile *file, Rendering rendering, const Host *host, Error *error) {
    const PictureFile *picture = file->picture;
    file->rendering = rendering;
    if (picture->rule == PICTURE_OPACITY) {
        file->notice = MESSAGE(
            "The picture is light on a transparent ground. Pixels more opaque than the threshold are set.");
    } else if (!picture->is_exact && rendering.dither == DITHER_NONE) {
        file->notice = MESSAGE(
            "The picture has shades or transparency. Pixels darker than the threshold, {0} of 255, are set.",
            rendering.threshold);
    }
    return picture_render(&picture->picture, rendering, host, &file->figure, error);
}

/* Only PNG is written, so any picture is written as one. */
static bool read_picture(const Content *content, Rendering rendering, const Host *host, FigureFile *file,
                         Error *error) {
    rendering.threshold = rendering.threshold > 0 ? rendering.threshold : PICTURE_USUAL_THRESHOLD;
    file->style.format = FORMAT_PNG;
    file->picture = picture_file_read(content, rendering.threshold, host, error);
    return file->picture && figure_file_render(file, rendering, host, error);
}

const ByteArray *figure_file_array(const FigureFile *file) {
    return &file->source->arrays.items[file->array_index];
}

ArrayLayouts figure_file_layouts(const FigureFile *file) {
    return file->source ? array_layouts_rank(figure_file_array(file), (ArrayHint){0}) : (ArrayLayouts){0};
}

static Span label_of(const void *data, int32_t glyph) {
    const FigureFile *file = data;
    return byte_array_glyph_label(figure_file_array(file), &file->places, glyph);
}

GlyphLabels figure_file_labels(const FigureFile *file) {
    return (GlyphLabels){file->source ? label_of : NULL, file};
}

/* A size that the user gives is more likely that of a picture than of the glyphs in a table. */
static int32_t suitability(const ByteArray *array, ArrayHint hint) {
    const ArrayClaim claim = array_claim(array, hint);
    return array->foreign ? 0 : claim.fits ? 3 - (claim.is_table && hint.width > 0 && !hint.is_table) : 1;
}

static bool choose_array(const FigureRequest *request, FigureFile *file, Error *error) {
    enum { SURE = 3 };
    const ByteArrays *arrays = &file->source->arrays;
    int32_t best = -1;
    for (size_t i = 0; i < arrays->count && best < SURE; i++) {
        const ByteArray *array = &arrays->items[i];
        const int32_t own = !request->array_name
                                ? suitability(array, request->layout)
                                : SURE * (strcmp(request->array_name, array->label.name) == 0);
        if (own > best || (own == best && array->bytes.size > figure_file_array(file)->bytes.size)) {
            file->array_index = i;
            best = own;
        }
    }
    return !request->array_name || best == SURE ||
           FAIL(error, "no array is named \"{0}\"; the first is \"{1}\"", request->array_name,
                arrays->items[0].label.name);
}

/* Beside a font that Gridplay cannot read, a list with no size of its own is one of that font's tables. */
static void prefer_foreign(FigureFile *file) {
    const ByteArrays *arrays = &file->source->arrays;
    const ByteArray *chosen = figure_file_array(file);
    const bool has_size = array_claim(chosen, (ArrayHint){0}).fits;
    for (size_t i = 0; i < arrays->count && !has_size; i++) {
        if (arrays->items[i].foreign && arrays->items[i].bytes.size > chosen->bytes.size) {
            file->array_index = i;
            return;
        }
    }
}

bool figure_file_read_array(FigureFile *file, ArrayHint hint, bool may_guess, Error *error) {
    const ByteArray *array = figure_file_array(file);
    const Error *passed_over = &file->source->arrays.passed_over;
    if (!array_choose_layout(array, hint, may_guess, &file->places, &file->notice, error)) {
        return false;
    }
    if (passed_over->message.id) {
        file->warning = MESSAGE("A list was passed over, for something on line {0} that is no plain value.",
                                passed_over->line);
    }
    file->style.label = array->label;
    file->style.packing = file->places.layout.packing;
    return array_unpack(array, &file->places, &file->figure, &file->warning, error);
}

static bool read_array(const Content *content, const FigureRequest *request, FigureFile *file, Error *error) {
    file->source = array_source_read(content, error);
    if (!file->source || !choose_array(request, file, error)) {
        return false;
    }
    if (!request->array_name && request->layout.width == 0) {
        prefer_foreign(file);
    }
    if (file->source->arrays.count > 1 && !request->array_name) {
        file->notice = MESSAGE("There are {0} arrays. This is \"{1}\".", file->source->arrays.count,
                               figure_file_array(file)->label.name);
    }
    return figure_file_read_array(file, request->layout, request->may_guess, error);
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
    case FORMAT_PNG:
    case FORMAT_JPEG:
    case FORMAT_BMP:
    case FORMAT_GIF: return read_picture(content, request->rendering, host, file, error);
    case FORMAT_XBM:
    case FORMAT_BYTE_ARRAY: return read_array(content, request, file, error);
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
    ref_release(file->picture);
    ref_release(file->source);
}

static bool write_bitmap(const Figure *bitmap, const FigureStyle *style, const Host *host, Buffer *out,
                         Error *error) {
    const BitGrid *grid = &bitmap->bits;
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
    default:
        byte_array_write(bitmap, style->packing, style->language, &style->label, style->glyph_labels, out);
        break;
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
        done = write_bitmap(figure, style, host, out, error);
    } else {
        *warning =
            MESSAGE("This format holds only set and clear cells. Every cell but a space or a zero is set.");
        done = figure_silhouette(figure, &silhouette, error) &&
               write_bitmap(&silhouette, style, host, out, error);
    }
    figure_free(&silhouette);
    return done && buffer_check(out, error);
}
