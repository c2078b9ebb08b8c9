#include "io/figure_source.h"

#include "core/formats/expected_output.h"
#include "core/formats/rotate/stored_figure.h"

#include <stdio.h>
#include <stdlib.h>

enum { LONGEST_WORD = 16 }; /* in characters */

struct SharedContent {
    RefCount refs;
    Content content;
};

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
    figure_file_free(&source->file);
    ref_release(source->content);
    buffer_free(&source->expected);
    free(source);
}

static void destroy_content(void *object) {
    SharedContent *shared = object;
    content_free(&shared->content);
    free(shared);
}

void figure_source_set_name(FigureSource *source, Span name) {
    name = utf8_head(name, FIGURE_NAME_SIZE - 1);
    snprintf(source->name, FIGURE_NAME_SIZE, "%.*s", (int)name.size, name.data);
}

bool figure_sources_are_same_work(const FigureSource *one, const FigureSource *other) {
    return one == other || (one->content && one->content == other->content);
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
    if (file->arrays.count > 0) {
        const ByteArray *array = &file->arrays.items[file->array_index];
        source->layouts = array_layouts_rank(buffer_span(&array->bytes), array->hint);
    }
    figure_source_set_name(source, span_of(file->style.label.name));
    figure->source = source;
    figure->source_memory = sizeof *source;
    return true;
}

bool figure_from_cells(Figure *cells, FigureStyle style, TurnedFigure *figure, Error *error) {
    FigureFile file = {.figure = *cells, .style = style};
    *cells = (Figure){0};
    return from_file(&file, figure, error);
}

bool figure_from_example(TurnedFigure *figure, Error *error) {
    FigureFile file = {.style = FIGURE_STYLE_DEFAULT};
    return text_figure_read(span_of(EXAMPLE), NULL, &file.figure, &file.style.symbols, error) &&
           from_file(&file, figure, error);
}

static bool read_content(const Content *content, FigureRequest request, const Host *host,
                         TurnedFigure *figure, Error *error) {
    FigureFile file;
    request.may_guess = true;
    return figure_file_read(content, &request, host, &file, error) && from_file(&file, figure, error);
}

static bool keep_content(TurnedFigure *figure, const Content *content, Error *error) {
    SharedContent *shared = malloc(sizeof *shared);
    if (!shared) {
        return error_out_of_memory(error);
    }
    *shared = (SharedContent){REF_COUNT(destroy_content), {.format = content->format}};
    buffer_add(&shared->content.data, buffer_span(&content->data));
    figure->source->content = shared;
    figure->source_memory += content->data.size;
    return buffer_check(&shared->content.data, error);
}

bool figure_from_content(const Content *content, const Host *host, TurnedFigure *figure, Error *error) {
    if (!read_content(content, (FigureRequest){0}, host, figure, error)) {
        return false;
    }
    const FigureFile *file = &figure->source->file;
    if (file->style.format == FORMAT_FU) {
        buffer_add(&figure->source->expected, buffer_span(&content->expected));
    }
    if (!buffer_check(&figure->source->expected, error) ||
        ((file->threshold > 0 || file->arrays.count > 0) && !keep_content(figure, content, error))) {
        turned_free(figure);
        return false;
    }
    return true;
}

bool figure_from_stored(Span text, TurnedFigure *figure, Error *error) {
    StoredFigure stored;
    Buffer expected = {0};
    if (!expected_output_take(&text, &expected, error) || !stored_figure_read(text, &stored, error) ||
        !figure_from_cells(&stored.figure, stored.style, figure, error)) {
        buffer_free(&expected);
        return false;
    }
    figure->turns = stored.turns;
    figure->source->expected = expected;
    return true;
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

bool figure_read_again(TurnedFigure *figure, FigureRequest request, const Host *host, Error *error) {
    const FigureSource *source = figure->source;
    TurnedFigure read;
    if (!read_content(&source->content->content, request, host, &read, error)) {
        return false;
    }
    read.source->content = ref_retain(source->content);
    read.source_memory = figure->source_memory;
    /* A layout is picked from unturned thumbnails, but a threshold is tuned on the figure as it is seen. */
    if (source->file.threshold > 0) {
        read.turns = figure->turns;
    }
    turned_free(figure);
    *figure = read;
    return true;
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
