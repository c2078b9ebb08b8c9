/* Figures for editing. Each comes with its source: how it was written, and the other ways to read it. */
#pragma once

#include "core/rotate/turned_figure.h"
#include "io/figure_file.h"

typedef struct SharedContent SharedContent;

enum { FIGURE_NAME_SIZE = 128 };

struct FigureSource {
    RefCount refs;
    FigureFile file;        /* its figure has been moved out */
    SharedContent *content; /* kept where it can be read in several ways: C source, or a shaded picture */
    ArrayLayouts layouts;   /* the likeliest for the array that was read */
    Buffer expected;        /* the output that came with an exercise; or empty */
    char name[FIGURE_NAME_SIZE]; /* the array's name, or the word that was drawn; may be empty */
};

/* Cuts the name to fit, between characters. */
void figure_source_set_name(FigureSource *source, Span name);
/* Another way to read the same C source or picture is still the same work. */
bool figure_sources_are_same_work(const FigureSource *one, const FigureSource *other);

/* With no content behind it. Takes over `cells`, even on failure. A figure with no cells is refused. */
bool figure_from_cells(Figure *cells, FigureStyle style, TurnedFigure *figure, Error *error);
/* What Rotate shows until it is given something else. */
bool figure_from_example(TurnedFigure *figure, Error *error);
bool figure_from_content(const Content *content, const Host *host, TurnedFigure *figure, Error *error);
bool figure_from_stored(Span text, TurnedFigure *figure, Error *error);

/* The figure as it is seen becomes the input of the upside-down exercise. It is a square bitmap. */
bool figure_to_exercise(const TurnedFigure *figure, TurnedFigure *exercise, Error *error);

/* Replaces the figure with its content, read as `request` says. On failure it stays as it was. */
bool figure_read_again(TurnedFigure *figure, FigureRequest request, const Host *host, Error *error);

/* Appends the text if the figure is one short line of writing, and no drawing such as `@ @` or `#..#`. */
bool figure_as_word(const TurnedFigure *figure, Buffer *word);
