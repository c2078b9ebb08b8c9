#include "io/figure_source.h"

#include "core/rotate/glyph_table.h"

#include <stdio.h>
#include <stdlib.h>

enum { LONGEST_WORD = 16 }; /* in characters */

/* 福, "good fortune", which is hung upside down at the New Year. */
static const char EXAMPLE[] = "                        \n"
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

static void destroy_source(void *object) {
    FigureSource *source = object;
    for (size_t i = 0; source->works && i < source->file.source->arrays.count; i++) {
        ref_release(source->works[i]);
    }
    free(source->works);
    figure_file_free(&source->file);
    buffer_free(&source->expected);
    free(source);
}

void figure_source_set_name(FigureSource *source, Span name) {
    name = utf8_head(name, FIGURE_NAME_SIZE - 1);
    snprintf(source->name, FIGURE_NAME_SIZE, "%.*s", (int)name.size, name.data);
}

bool figures_are_same_work(const TurnedFigure *one, const TurnedFigure *other) {
    return one->source == other->source || (one->origin && one->origin == other->origin);
}

/* Takes over `file`, even on failure. */
static bool from_file(FigureFile *file, TurnedFigure *figure, Error *error) {
    FigureSource *source = malloc(sizeof *source);
    if (!source) {
        figure_file_free(file);
        return error_out_of_memory(error);
    }
    *source = (FigureSource){.refs = REF_COUNT(destroy_source), .file = *file};
    const bool done = ((figure_width(&file->figure) > 0 && figure_height(&file->figure) > 0) ||
                       FAIL(error, "the matrix is empty, so there is nothing to turn")) &&
                      turned_create(figure, &source->file.figure, error);
    if (!done) {
        destroy_source(source);
        return false;
    }
    figure_source_set_name(source, span_of(file->style.label.name));
    figure->source = source;
    figure->source_memory = sizeof *source;
    if (file->picture) {
        figure->keeps_edits = true;
        figure->origin = file->picture;
        figure->origin_memory = picture_memory(&file->picture->picture);
    }
    return true;
}

bool figure_from_cells(Figure *cells, FigureStyle style, TurnedFigure *figure, Error *error) {
    FigureFile file = {.figure = *cells, .style = style};
    *cells = (Figure){0};
    return from_file(&file, figure, error);
}

bool figure_from_example(TurnedFigure *figure, Error *error) {
    FigureFile file = {.style = FIGURE_STYLE_DEFAULT};
    const bool done = text_figure_read(span_of(EXAMPLE), NULL, &file.figure, &file.style.symbols, error) &&
                      from_file(&file, figure, error);
    if (done) {
        figure->source->is_example = true;
    }
    return done;
}

bool figure_from_works(const FigureFile *file, ArrayWork *const works[], int32_t glyph, TurnedFigure *figure,
                       Error *error) {
    const ArrayWork *work = works[file->array_index];
    const Figure shown = glyph_table_at(&work->cells, glyph);
    FigureFile own = *file;
    own.figure = (Figure){0};
    if (!bit_grid_copy(&shown.bits, &own.figure.bits, error)) {
        return false;
    }
    ref_retain(own.source);
    if (!from_file(&own, figure, error)) {
        return false;
    }
    const size_t count = file->source->arrays.count;
    FigureSource *source = figure->source;
    source->works = malloc_or_fail(count * sizeof *source->works, error);
    if (!source->works) {
        turned_free(figure);
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        source->works[i] = ref_retain(works[i]);
    }
    source->glyph = glyph;
    figure->turns = work->turns;
    figure->source_memory += count * sizeof *source->works + figure_memory(&work->cells);
    figure->origin = file->source;
    figure->origin_memory = array_source_memory(file->source);
    return true;
}

/* Takes over `file`, even on failure. */
static bool from_array(FigureFile *file, TurnedFigure *figure, Error *error) {
    ArrayWork *work = array_work_create(&file->places, &file->figure, error);
    ArrayWork **works = calloc(file->source->arrays.count, sizeof *works);
    if (works) {
        works[file->array_index] = work;
    }
    const bool done = work && works
                          ? figure_from_works(file, works, glyph_table_sample(&work->cells), figure, error)
                          : error_out_of_memory(error);
    if (done) {
        figure->source->layouts = figure_file_layouts(file);
    }
    free(works);
    ref_release(work);
    figure_file_free(file);
    return done;
}

bool figure_from_content(const Content *content, const Host *host, TurnedFigure *figure, Error *error) {
    FigureFile file;
    if (!figure_file_read(content, &(FigureRequest){.may_guess = true}, host, &file, error) ||
        !(file.source ? from_array : from_file)(&file, figure, error)) {
        return false;
    }
    if (content->format == FORMAT_FU) {
        buffer_add(&figure->source->expected, buffer_span(&content->expected));
    }
    if (!buffer_check(&figure->source->expected, error)) {
        turned_free(figure);
        return false;
    }
    return true;
}

static Span character_at(const void *text, int32_t index) {
    Span rest = *(const Span *)text;
    for (int32_t i = 0; i < index; i++) {
        utf8_take(&rest);
    }
    const Span start = rest;
    utf8_take(&rest);
    return span_head(start, start.size - rest.size);
}

/* It is written as source and read back, so that it is a table like any other. */
bool figure_from_glyphs(const Figure *table, Span text, TurnedFigure *figure, Error *error) {
    Buffer source = {0};
    Content content = {0};
    byte_array_write(table, PACKING_ROWS_MSB, LANGUAGE_C, &(ArrayLabel){.name = "font"},
                     (GlyphLabels){character_at, &text}, &source);
    const bool done = buffer_check(&source, error) &&
                      content_from_bytes_whole(buffer_span(&source), NULL, &content, error) &&
                      figure_from_content(&content, NULL, figure, error);
    content_free(&content);
    buffer_free(&source);
    return done;
}

bool figure_to_exercise(const TurnedFigure *figure, TurnedFigure *exercise, Error *error) {
    FigureStyle style = figure->source->file.style;
    style.format = FORMAT_FU;
    style.symbols.clear = style.symbols.set == ' ' ? style.symbols.clear : ' ';
    Figure flat;
    if (!turned_flatten(figure, &flat, error) || !figure_from_cells(&flat, style, exercise, error)) {
        return false;
    }
    figure_source_set_name(exercise->source, span_of(figure->source->name));
    return true;
}

/* A figure that was cropped and is then fitted should fill the display, so its picture is trimmed instead. */
bool figure_render_again(TurnedFigure *figure, Rendering rendering, const Host *host, Error *error) {
    const FigureFile *old = &figure->source->file;
    const bool is_rescaled = !cell_equals(rendering.fit, old->rendering.fit);
    bool was_inverted = false;
    if (is_rescaled && turned_was_cropped(figure, &was_inverted)) {
        rendering.trim = was_inverted != old->rendering.inverts ? TRIM_TO_LIGHT : TRIM_TO_DARK;
    }
    FigureFile file = {.style = old->style, .picture = ref_retain(old->picture)};
    TurnedFigure fresh;
    if (!figure_file_render(&file, rendering, host, error)) {
        figure_file_free(&file);
        return false;
    }
    if (!from_file(&file, &fresh, error)) {
        return false;
    }
    const bool done = turned_redo_edits(&fresh, figure, is_rescaled, error);
    turned_free(done ? figure : &fresh);
    *figure = done ? fresh : *figure;
    return done;
}

bool figure_as_word(const TurnedFigure *figure, Buffer *word) {
    const Figure *cells = turned_cells(figure);
    const FigureStyle *style = &figure->source->file.style;
    const bool drawing =
        cells->kind == FIGURE_BITMAP && (style->symbols.clear != ' ' || style->symbols.set == '@');
    Error ignored;
    return style->format == FORMAT_TEXT && !drawing && figure_height(cells) == 1 &&
           figure_width(cells) <= LONGEST_WORD && text_figure_write(cells, style->symbols, word, &ignored);
}
