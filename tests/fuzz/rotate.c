#include "core/formats/rotate/stored_figure.h"
#include "fuzz/targets.h"
#include "io/figure_file.h"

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
    if (file->arrays.count == 0) {
        fuzz_require_same(&written.data, &again);
    }
    content_free(&written);
    buffer_free(&again);
    figure_file_free(&back);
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
