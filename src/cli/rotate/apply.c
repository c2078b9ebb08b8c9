#include "cli/rotate/input.h"
#include "core/rotate/glyph_table.h"
#include "core/rotate/turn_log.h"

typedef struct Plan {
    Rendering rendering;
    Reshape turn;
    bool inverts;
    size_t packing;  /* PACKING_COUNT to keep the input's */
    size_t language; /* LANGUAGE_COUNT unless one is asked for */
    bool rewrites;
    bool takes_all;
} Plan;

static bool check_plan(const CliCall *call, const Plan *plan, Error *error) {
    if (plan->takes_all && !plan->rewrites) {
        return FAIL_AS(error, ERROR_USAGE, "--all needs --rewrite");
    }
    return !plan->rewrites || !(cli_option(call, "to") || cli_option(call, "language")) ||
           FAIL_AS(error, ERROR_USAGE,
                   "--rewrite keeps the input's form, so it goes with neither --to nor --language");
}

/* Checks every option before any input is read. */
static bool parse_plan(const CliCall *call, Plan *plan, Error *error) {
    size_t orientation = 0;
    size_t dither = DITHER_NONE;
    int64_t block = 0;
    Format format = FORMAT_TEXT;
    *plan = (Plan){.inverts = cli_option(call, "invert") != NULL,
                   .packing = PACKING_COUNT,
                   .language = LANGUAGE_COUNT,
                   .rewrites = cli_option(call, "rewrite") != NULL,
                   .takes_all = cli_option(call, "all") != NULL};
    if (!cli_pick("OP", call->operand, TURN_NAMES, ORIENTATION_COUNT, &orientation, error) ||
        !cli_integer(call, "block", 1, FIGURE_BITMAP_LIMIT, &block, error) ||
        !rotate_size_option(call, "fit", &plan->rendering.fit, error) ||
        !cli_choice(call, "dither", DITHER_NAMES, DITHER_COUNT, &dither, error) ||
        !cli_choice(call, "to-packing", PACKING_NAMES, PACKING_COUNT, &plan->packing, error) ||
        !cli_choice(call, "language", LANGUAGE_NAMES, LANGUAGE_COUNT, &plan->language, error) ||
        (!plan->rewrites && !cli_output_format(call, FIGURE_FORMATS, FIGURE_FORMAT_COUNT, &format, error))) {
        return false;
    }
    plan->rendering.dither = (Dither)dither;
    plan->turn = (Reshape){.kind = block > 0 ? RESHAPE_BLOCKS : RESHAPE_TURN,
                           .orientation = (Orientation)orientation,
                           .block = (int32_t)block};
    return check_plan(call, plan, error);
}

/* A picture is fitted as it is read; any other bitmap is a picture in black and white. */
static bool fit_bitmap(Figure *figure, Rendering rendering, const Host *host, Error *error) {
    if (figure->kind != FIGURE_BITMAP || figure->glyph_count > 0 ||
        figure_width(figure) * figure_height(figure) == 0) {
        return FAIL(error, "only a picture or one bitmap can be fitted");
    }
    Picture picture = {figure_size(figure), .bits = figure->bits};
    *figure = (Figure){0};
    const bool done = picture_render(&picture, rendering, host, figure, error);
    picture_free(&picture);
    return done;
}

static bool carry_out(const Plan *plan, Figure *figure, bool is_fitted, const Host *host, Error *error) {
    return (is_fitted || plan->rendering.fit.x == 0 || fit_bitmap(figure, plan->rendering, host, error)) &&
           glyph_table_reshape_in_place(figure, plan->turn, error) &&
           (!plan->inverts || glyph_table_reshape_in_place(figure, (Reshape){.kind = RESHAPE_INVERT}, error));
}

static void warn_if_any(const Message *warning) {
    if (warning->id) {
        cli_warn(warning);
    }
}

static bool write_figure(CliCall *call, const Plan *plan, FigureFile *file, Error *error) {
    FigureStyle style = file->style;
    style.glyph_labels = figure_file_labels(file);
    style.packing = plan->packing < PACKING_COUNT ? (Packing)plan->packing : style.packing;
    style.language = plan->language < LANGUAGE_COUNT ? (Language)plan->language : LANGUAGE_C;
    style.format =
        plan->packing < PACKING_COUNT || plan->language < LANGUAGE_COUNT ? FORMAT_BYTE_ARRAY : style.format;
    Message warning = {0};
    const bool done = (style.language != LANGUAGE_C ||
                       cli_output_format(call, FIGURE_FORMATS, FIGURE_FORMAT_COUNT, &style.format, error)) &&
                      figure_file_write(&file->figure, &style, &call->host, &call->output, &warning, error);
    warn_if_any(&warning);
    return done;
}

static ArrayChange change_to(const Plan *plan, const Figure *cells, const BitPlaces *read_as) {
    return (ArrayChange){cells, *read_as,
                         plan->packing < PACKING_COUNT ? (Packing)plan->packing : read_as->layout.packing};
}

static bool change_other(const CliCall *call, const Plan *plan, const FigureFile *file, size_t index,
                         Figure *cells, ArrayChange *change, Error *error) {
    const ByteArray *array = &file->source->arrays.items[index];
    BitPlaces places;
    Message warning = {0};
    if (!array_source_layout_like(file->source, index, file->array_index, &file->places, &places)) {
        warning = MESSAGE("\"{0}\" on line {1} is left as it is, since its size and packing are not known",
                          array->label.name, array->line);
    } else if (array_unpack(array, &places, cells, &warning, error) &&
               carry_out(plan, cells, false, &call->host, error)) {
        *change = change_to(plan, cells, &places);
    } else {
        return error_at_line(error, array->line);
    }
    warn_if_any(&warning);
    return true;
}

static bool rewrite(CliCall *call, const Plan *plan, const FigureFile *file, Error *error) {
    if (!file->source) {
        return FAIL(error, "--rewrite needs a byte array in source code");
    }
    const size_t count = file->source->arrays.count;
    ArrayChange *changes = calloc(count, sizeof *changes);
    Figure *others = calloc(count, sizeof *others);
    bool done = (changes && others) || error_out_of_memory(error);
    for (size_t i = 0; done && i < count; i++) {
        if (i == file->array_index) {
            changes[i] = change_to(plan, &file->figure, &file->places);
        } else if (plan->takes_all) {
            done = change_other(call, plan, file, i, &others[i], &changes[i], error);
        }
    }
    Message notice = {0};
    done =
        done && array_source_rewrite(file->source, changes, SOURCE_AS_IT_CAME, &call->output, &notice, error);
    warn_if_any(done ? &notice : &(Message){0});
    for (size_t i = 0; others && i < count; i++) {
        figure_free(&others[i]);
    }
    free(others);
    free(changes);
    return done;
}

static bool run(CliCall *call, Error *error) {
    Plan plan;
    FigureFile file;
    if (!parse_plan(call, &plan, error) || !rotate_read_figure(call, plan.rendering, &file, error)) {
        return false;
    }
    const bool done =
        carry_out(&plan, &file.figure, file.picture != NULL, &call->host, error) &&
        (plan.rewrites ? rewrite(call, &plan, &file, error) : write_figure(call, &plan, &file, error));
    figure_file_free(&file);
    return done;
}

static const CliOption OPTIONS[] = {
    {"fit", 0, "WxH", "first scale a picture to fit, keeping its shape, and centre it"},
    {"dither", 0, "HOW", "none (the default), floyd-steinberg, atkinson or bayer"},
    {"invert", 0, NULL, "also swap the two states of a figure that has two"},
    {"block", 0, "N", "turn each N x N block in place; N divides both sides"},
    {"to", 0, "FORMAT", "text, matrix, numbers, pbm, xbm, png, c or fu (default: by OUT, or as read)"},
    {"to-packing", 0, "P", "the packing of the byte array written (default: as read, else rows-msb)"},
    {"language", 0, "L", "the language of the byte array written: c, micropython or rust"},
    {"rewrite", 0, NULL, "write the input back with only the array's numbers and sizes changed"},
    {"all", 0, NULL, "with --rewrite, change every array whose size and packing are known"},
    ROTATE_INPUT_OPTIONS,
    {0},
};

const CliCommand CLI_ROTATE_APPLY = {
    .mode = "rotate",
    .name = "apply",
    .operand = "OP",
    .summary =
        "Turn or flip a figure, or convert it\n"
        "OP is none, cw, ccw, half, flip-lr, flip-tb, transpose or anti-transpose. A figure is rows of\n"
        "characters or numbers, a matrix, a picture (PNG, JPEG, BMP, GIF, PBM or XBM), or a byte array or a\n"
        "font in source code.",
    .example =
        "gridplay-cli rotate apply none photo.jpg --fit 128x64 --dither atkinson --to-packing pages-lsb",
    .options = OPTIONS,
    .run = run,
};
