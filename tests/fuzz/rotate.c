#include "core/formats/rotate/stored_figure.h"
#include "core/rotate/glyph_table.h"
#include "fuzz/targets.h"
#include "io/figure_store.h"

static void require_round_trip(const FigureFile *file) {
    Content written = {.format = file->style.format};
    Buffer again = {0};
    FigureFile back = {0};
    Message warning;
    Error error;
    FUZZ_REQUIRE(figure_file_write(&file->figure, &file->style, NULL, &written.data, &warning, &error));
    FUZZ_REQUIRE(figure_file_read(&written, &(FigureRequest){0}, NULL, &back, &error));
    FUZZ_REQUIRE(figure_file_write(&back.figure, &back.style, NULL, &again, &warning, &error));
    FUZZ_REQUIRE(bit_grid_equals(&file->figure.bits, &back.figure.bits));
    /* A bitmap's name may have been made fit for C. */
    if (!file->source) {
        fuzz_require_same(&written.data, &again);
    }
    content_free(&written);
    buffer_free(&again);
    figure_file_free(&back);
}

static bool rewrite(const FigureFile *file, const Figure *cells, Buffer *out) {
    ArrayChange *changes = calloc(file->source->arrays.count, sizeof *changes);
    Message notice;
    Error error;
    changes[file->array_index] = (ArrayChange){cells, file->places, file->places.layout.packing};
    const bool done = array_source_rewrite(file->source, changes, SOURCE_AS_IT_CAME, out, &notice, &error);
    free(changes);
    return done;
}

/* No move changes nothing. A turn may be refused, but must not crash. */
static void require_rewrite(const FigureFile *file) {
    Buffer same = {0};
    Buffer changed = {0};
    Figure turned = {0};
    Error error;
    FUZZ_REQUIRE(rewrite(file, &file->figure, &same));
    fuzz_require_same(&file->source->content.original, &same);
    if (glyph_table_reshape(&file->figure,
                            (Reshape){.kind = RESHAPE_TURN, .orientation = ORIENTATION_CLOCKWISE}, &turned,
                            &error)) {
        rewrite(file, &turned, &changed);
    }
    figure_free(&turned);
    buffer_free(&changed);
    buffer_free(&same);
}

bool fuzz_figure(const Content *content, Error *error) {
    FigureFile file;
    if (!figure_file_read(content, &(FigureRequest){.may_guess = true}, NULL, &file, error)) {
        return false;
    }
    /* A column of numbers reads back as digits, and a first row of two may read back as the size. */
    const bool is_narrow = file.style.format == FORMAT_NUMBERS && figure_width(&file.figure) <= 2;
    if (!is_narrow && figure_width(&file.figure) * figure_height(&file.figure) <= FUZZ_MOST_CELLS) {
        require_round_trip(&file);
    }
    if (file.source && file.source->content.original.size > 0) {
        require_rewrite(&file);
    }
    figure_file_free(&file);
    return true;
}

static bool rewrite_stored(Span text, Buffer *out, Error *error) {
    StoredFigure stored;
    if (!stored_figure_read(text, &stored, error)) {
        return false;
    }
    stored.turns = (TurnLog){0}; /* a long log may be folded differently the second time */
    stored_figure_write(&stored, out);
    figure_free(&stored.figure);
    return true;
}

bool fuzz_stored_figure(const Content *content, Error *error) {
    return fuzz_rewrite_twice(rewrite_stored, content, error);
}

static bool rewrite_source(Span text, Buffer *out, Error *error) {
    TurnedFigure figure;
    if (!figure_from_stored(text, &figure, error)) {
        return false;
    }
    figure.turns = (TurnLog){0};
    const bool done = figure_store(&figure, &figure.source->file.style, out, error);
    turned_free(&figure);
    return done;
}

bool fuzz_stored_source(const Content *content, Error *error) {
    return fuzz_rewrite_twice(rewrite_source, content, error);
}
