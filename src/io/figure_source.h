/* Figures for editing. Each comes with its source: how it was written, and the other ways to read it. */
#pragma once

#include "io/array_work.h"
#include "io/figure_file.h"

enum { FIGURE_NAME_SIZE = 128 };

struct FigureSource {
    RefCount refs;
    FigureFile file;             /* its figure has been moved out */
    Buffer expected;             /* the output that came with an exercise; or empty */
    char name[FIGURE_NAME_SIZE]; /* the array's name, or the word that was drawn; may be empty */
    bool is_example;

    /* The rest is for a source with arrays. The figure is one glyph of the present array, or all of it, and
     * is newer than that array's work. */
    ArrayWork **works; /* for each array; NULL until it is read */
    int32_t glyph;
    ArrayLayouts layouts; /* the likeliest for the present array */
};

/* Cuts the name to fit, between characters. */
void figure_source_set_name(FigureSource *source, Span name);
/* Another way to read the same source or picture is still the same work. */
bool figures_are_same_work(const TurnedFigure *one, const TurnedFigure *other);

/* With nothing behind it. Takes over `cells`, even on failure. A figure with no cells is refused. */
bool figure_from_cells(Figure *cells, FigureStyle style, TurnedFigure *figure, Error *error);
/* What Rotate shows until it is given something else. */
bool figure_from_example(TurnedFigure *figure, Error *error);
bool figure_from_content(const Content *content, const Host *host, TurnedFigure *figure, Error *error);
/* From a table whose glyphs are the characters of `text`. */
bool figure_from_glyphs(const Figure *table, Span text, TurnedFigure *figure, Error *error);
/* Shows a glyph of `works[file->array_index]`. It shares the works, and the file's source. */
bool figure_from_works(const FigureFile *file, ArrayWork *const works[], int32_t glyph, TurnedFigure *figure,
                       Error *error);

/* The figure as it is seen becomes the input of the upside-down exercise. It is a square bitmap. */
bool figure_to_exercise(const TurnedFigure *figure, TurnedFigure *exercise, Error *error);

/* Renders the picture behind the figure anew, and makes the user's edits again. On failure it stays as it
 * was. */
bool figure_render_again(TurnedFigure *figure, Rendering rendering, const Host *host, Error *error);

/* Appends the text if the figure is one short line of writing, and no drawing such as `@ @` or `#..#`. */
bool figure_as_word(const TurnedFigure *figure, Buffer *word);
