#include "io/figure_store.h"

#include "core/formats/entry.h"
#include "core/formats/expected_output.h"
#include "core/formats/rotate/stored_figure.h"
#include "core/rotate/glyph_table.h"
#include "io/figure_arrays.h"

#include <string.h>

#define TITLE "gridplay source"
enum { VERSION = 1, BYTES_PER_LINE = 64 };

static const char *const KIND_NAMES[] = {"picture", "glyphs"};
static const char *const STATE_NAMES[] = {"unedited", "edited"};

static void write_hexadecimal(Span bytes, Buffer *out) {
    for (size_t i = 0; i < bytes.size; i++) {
        const uint8_t byte = (uint8_t)bytes.data[i];
        const char digits[] = {ascii_digit(byte >> 4), ascii_digit(byte & 15), '\n'};
        buffer_add(out, (Span){digits, (i + 1) % BYTES_PER_LINE == 0 || i + 1 == bytes.size ? 3 : 2});
    }
}

static bool is_damaged(const LineScanner *lines, Error *error) {
    return FAIL_AT(error, lines->number, "the stored figure is damaged");
}

static bool read_hexadecimal(LineScanner *lines, size_t size, Buffer *bytes, Error *error) {
    for (Span line; bytes->size < size && !bytes->failed;) {
        if (!lines_next_filled(lines, &line) || line.size != 2 * MIN(size - bytes->size, BYTES_PER_LINE) ||
            span_find_other(line, "0123456789abcdefABCDEF") < line.size) {
            return is_damaged(lines, error);
        }
        for (size_t i = 0; i < line.size; i += 2) {
            buffer_add_byte(
                bytes, (char)(ascii_digit_value(line.data[i]) << 4 | ascii_digit_value(line.data[i + 1])));
        }
    }
    return buffer_check(bytes, error);
}

static BitPlaces stored_places(Cell size, int32_t count) {
    BitPlaces places = bit_places_padded((ArrayLayout){size.x, size.y, PACKING_ROWS_MSB, true}, 8);
    places.count = count;
    return places;
}

static void write_work(const ArrayWork *work, size_t index, Buffer *out) {
    const ArrayLayout layout = work->read_as.layout;
    const Cell size = glyph_table_size(&work->cells);
    buffer_printf(out, "work %zu %s %d %d %s %s %s %d %d\n", index, KIND_NAMES[layout.is_table], layout.width,
                  layout.height, PACKING_NAMES[layout.packing], TURN_NAMES[work->turns.net],
                  STATE_NAMES[work->is_edited], size.x, size.y);
    const BitPlaces places = stored_places(size, work->read_as.count);
    Buffer bytes = {0};
    buffer_add_repeated(&bytes, 0, bit_places_glyph_bytes(&places) * (size_t)places.count);
    if (!bytes.failed) {
        packing_pack(&work->cells.bits, &places, (uint8_t *)bytes.data);
        write_hexadecimal(buffer_span(&bytes), out);
    }
    out->failed |= bytes.failed;
    buffer_free(&bytes);
}

static bool write_source(const TurnedFigure *figure, Buffer *out, Error *error) {
    const FigureFile *file = &figure->source->file;
    const Span original = buffer_span(&file->source->content.original);
    ArrayWork **works = figure_works(figure, error);
    if (!works) {
        return false;
    }
    buffer_printf(out, TITLE " %d\ntext %zu\n", VERSION, original.size);
    write_hexadecimal(original, out);
    for (size_t i = 0; i < file->source->arrays.count; i++) {
        if (works[i]) {
            write_work(works[i], i, out);
        }
    }
    buffer_printf(out, "shown %zu %d\n", file->array_index, figure->source->glyph);
    figure_works_free(figure, works);
    return true;
}

bool figure_store(const TurnedFigure *figure, const FigureStyle *style, Buffer *out, Error *error) {
    const ArraySource *source = figure->source->file.source;
    expected_output_write(buffer_span(&figure->source->expected), out);
    if (source && source->content.original.size > 0 && !write_source(figure, out, error)) {
        return false;
    }
    stored_figure_write(&(StoredFigure){*turned_cells(figure), figure->turns, *style}, out);
    return true;
}

typedef struct StoredSource {
    FigureFile file;
    ArrayWork **works;
    int32_t glyph;
} StoredSource;

static bool read_size(Entry *entry, Cell *size, Error *error) {
    int64_t sides[2] = {0};
    const bool done = entry_number(entry, 1, FIGURE_BITMAP_LIMIT, &sides[0], error) &&
                      entry_number(entry, 1, FIGURE_BITMAP_LIMIT, &sides[1], error);
    *size = (Cell){(int32_t)sides[0], (int32_t)sides[1]};
    return done;
}

static bool read_layout(Entry *entry, const ByteArray *array, BitPlaces *places, Error *error) {
    size_t is_table = 0;
    size_t packing = 0;
    Cell size;
    return entry_choice(entry, KIND_NAMES, COUNT_OF(KIND_NAMES), &is_table, error) &&
           read_size(entry, &size, error) &&
           entry_choice(entry, PACKING_NAMES, PACKING_COUNT, &packing, error) &&
           array_check(array, (ArrayLayout){size.x, size.y, (Packing)packing, is_table == 1}, places, error);
}

static ArrayWork *read_cells(LineScanner *lines, const BitPlaces *read_as, Cell size, Error *error) {
    const BitPlaces places = stored_places(size, read_as->count);
    Buffer bytes = {0};
    Figure cells;
    const bool done =
        read_hexadecimal(lines, bit_places_glyph_bytes(&places) * (size_t)places.count, &bytes, error) &&
        glyph_table_create(&cells, size, places.count, error);
    if (done) {
        cells.glyph_count = read_as->layout.is_table ? places.count : 0;
        packing_unpack(buffer_span(&bytes), &places, &cells.bits);
    }
    buffer_free(&bytes);
    return done ? array_work_create(read_as, &cells, error) : NULL;
}

static bool read_work(LineScanner *lines, Entry *entry, StoredSource *stored, Error *error) {
    const ByteArrays *arrays = &stored->file.source->arrays;
    int64_t index = 0;
    BitPlaces places;
    size_t net = 0;
    size_t is_edited = 0;
    Cell size;
    if (!entry_number(entry, 0, (int64_t)arrays->count - 1, &index, error) ||
        !read_layout(entry, &arrays->items[index], &places, error) ||
        !entry_choice(entry, TURN_NAMES, ORIENTATION_COUNT, &net, error) ||
        !entry_choice(entry, STATE_NAMES, COUNT_OF(STATE_NAMES), &is_edited, error) ||
        !read_size(entry, &size, error) || !entry_end(entry, error)) {
        return false;
    }
    ref_release(stored->works[index]);
    ArrayWork *work = stored->works[index] = read_cells(lines, &places, size, error);
    if (work) {
        turn_log_add(&work->turns, (Orientation)net);
        work->is_edited = is_edited == 1;
    }
    return work != NULL;
}

static bool read_text(LineScanner *lines, StoredSource *stored, Error *error) {
    Entry entry;
    int64_t size = 0;
    Buffer original = {0};
    Content content = {0};
    if (entry_heading(lines, TITLE, VERSION, error) && entry_line(lines, "text", &entry, error) &&
        entry_number(&entry, 1, CONTENT_ORIGINAL_LIMIT, &size, error) && entry_end(&entry, error) &&
        read_hexadecimal(lines, (size_t)size, &original, error) &&
        content_from_bytes(buffer_span(&original), NULL, &content, error)) {
        stored->file.source = array_source_read(&content, error);
    }
    content_free(&content);
    buffer_free(&original);
    stored->works =
        stored->file.source ? calloc(stored->file.source->arrays.count, sizeof *stored->works) : NULL;
    return stored->works || (stored->file.source && error_out_of_memory(error));
}

static bool read_source(LineScanner *lines, StoredSource *stored, Error *error) {
    Entry entry = {0};
    bool done = read_text(lines, stored, error);
    while (done && entry_next(lines, &entry) && entry_take(&entry, "work")) {
        done = read_work(lines, &entry, stored, error);
    }
    int64_t index = 0;
    int64_t glyph = 0;
    if (!done || !entry_expect(&entry, "shown", error) ||
        !entry_number(&entry, 0, (int64_t)stored->file.source->arrays.count - 1, &index, error)) {
        return false;
    }
    if (!stored->works[index]) {
        return is_damaged(lines, error);
    }
    stored->file.array_index = (size_t)index;
    stored->file.places = stored->works[index]->read_as;
    done = entry_number(&entry, 0, stored->file.places.count - 1, &glyph, error) && entry_end(&entry, error);
    stored->glyph = (int32_t)glyph;
    return done;
}

static void free_source(StoredSource *stored) {
    for (size_t i = 0; stored->works && i < stored->file.source->arrays.count; i++) {
        ref_release(stored->works[i]);
    }
    free(stored->works);
    figure_file_free(&stored->file);
}

bool figure_from_stored(Span text, TurnedFigure *figure, Error *error) {
    StoredSource source = {0};
    StoredFigure stored = {0};
    Buffer expected = {0};
    bool done = expected_output_take(&text, &expected, error);
    LineScanner lines = {.rest = text};
    done = done &&
           (!span_starts_with_folded(span_trim_left(text), TITLE) || read_source(&lines, &source, error)) &&
           stored_figure_read(lines.rest, &stored, error);
    source.file.style = stored.style;
    done = done && (source.works ? figure_from_works(&source.file, source.works, source.glyph, figure, error)
                                 : figure_from_cells(&stored.figure, stored.style, figure, error));
    if (done) {
        figure->turns = stored.turns;
        figure->source->expected = expected;
        figure->source->layouts = figure_file_layouts(&source.file);
    } else {
        buffer_free(&expected);
    }
    figure_free(&stored.figure);
    free_source(&source);
    return done;
}
