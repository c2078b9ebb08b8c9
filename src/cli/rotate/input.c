#include "cli/rotate/input.h"

#include "platform/system.h"

bool rotate_size_option(const CliCall *call, const char *name, Cell *size, Error *error) {
    const char *text = cli_option(call, name);
    if (!text) {
        return true;
    }
    Span rest = span_of(text);
    int64_t width = 0;
    int64_t height = 0;
    if (!span_take_integer(&rest, &width) || !span_take_times(&rest) || !span_take_integer(&rest, &height) ||
        rest.size > 0 || width < 1 || height < 1) {
        return FAIL_AS(error, ERROR_USAGE, "--{0} is \"{1}\"; expected a width and a height, such as 128x64",
                       name, text);
    }
    *size = (Cell){(int32_t)MIN(width, INT32_MAX), (int32_t)MIN(height, INT32_MAX)};
    return true;
}

static bool parse_request(const CliCall *call, FigureRequest *request, Error *error) {
    const bool is_table = cli_option(call, "glyph") != NULL;
    Cell size = {0};
    size_t packing = PACKING_COUNT;
    int64_t threshold = 0;
    if (is_table && cli_option(call, "size")) {
        return FAIL_AS(error, ERROR_USAGE,
                       "--size is for one picture and --glyph for a table; give only one");
    }
    if (!rotate_size_option(call, is_table ? "glyph" : "size", &size, error) ||
        !cli_choice(call, "packing", PACKING_NAMES, PACKING_COUNT, &packing, error) ||
        !cli_integer(call, "threshold", 1, 255, &threshold, error)) {
        return false;
    }
    request->array_name = cli_option(call, "array");
    request->layout =
        (ArrayHint){size.x, size.y, packing < PACKING_COUNT, (Packing)(packing % PACKING_COUNT), is_table};
    request->rendering.threshold = (int32_t)threshold;
    return true;
}

/* A list of decimals is a byte array only because the user says how it is packed. */
static Format format_meant(Format detected, const FigureRequest *request) {
    if ((request->layout.has_packing || request->layout.is_table) &&
        (detected == FORMAT_TEXT || detected == FORMAT_MATRIX || detected == FORMAT_NUMBERS ||
         detected == FORMAT_PAGE)) {
        return FORMAT_BYTE_ARRAY;
    }
    const bool is_refused = detected == FORMAT_PAGE || detected == FORMAT_MBF;
    if (!format_is_figure(detected) && !format_is_picture(detected) && detected != FORMAT_CELLS &&
        !is_refused) {
        const Message warning = MESSAGE(
            "the text looks like the {0} format; it is read as rows of characters", format_name(detected));
        cli_warn(&warning);
    }
    return detected;
}

/* A reader of text would quote a binary format's bytes. */
static bool force_format(Content *content, Format format, Error *error) {
    const bool is_binary = format_is_binary(content->format) && !utf8_is_valid(buffer_span(&content->data));
    if (is_binary && format != content->format) {
        return format_refuse(content->format, PHRASE("the format that --from names"), error);
    }
    content->format = format;
    return true;
}

bool rotate_read_figure(CliCall *call, Rendering rendering, FigureFile *file, Error *error) {
    const char *names[FIGURE_FORMAT_COUNT];
    for (size_t i = 0; i < FIGURE_FORMAT_COUNT; i++) {
        names[i] = format_name(FIGURE_FORMATS[i]);
    }
    size_t from = FIGURE_FORMAT_COUNT;
    FigureRequest request = {.rendering = rendering};
    Content content;
    system_recycle_memory();
    if (!cli_choice(call, "from", names, FIGURE_FORMAT_COUNT, &from, error) ||
        !parse_request(call, &request, error)) {
        return false;
    }
    request.names_format = from < FIGURE_FORMAT_COUNT;
    if (!(request.names_format && FIGURE_FORMATS[from] == FORMAT_TEXT ? cli_read_whole
                                                                      : cli_read)(call, &content, error)) {
        return false;
    }
    content.format = request.names_format ? content.format : format_meant(content.format, &request);
    const bool done = (!request.names_format || force_format(&content, FIGURE_FORMATS[from], error)) &&
                      figure_file_read(&content, &request, &call->host, file, error);
    content_free(&content);
    if (done && file->notice.id) {
        cli_warn(&file->notice);
    }
    if (done && file->warning.id) {
        cli_warn(&file->warning);
    }
    return done;
}
