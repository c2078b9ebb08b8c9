#include "core/formats/rotate/array/array_write.h"

#include "core/rotate/glyph_table.h"

#include <string.h>

enum { BYTES_PER_LINE = 16 };

const char *const LANGUAGE_NAMES[LANGUAGE_COUNT] = {"c", "micropython", "rust"};

typedef struct Syntax {
    const char *comment;
    const char *indent;
    const char *entry_start;
    const char *entry_end;
} Syntax;

static const Syntax SYNTAXES[LANGUAGE_COUNT] = {
    [LANGUAGE_C] = {"//", "  ", "{", "}"},
    [LANGUAGE_MICROPYTHON] = {"#", "    ", "bytearray([", "])"},
    [LANGUAGE_RUST] = {"//", "    ", "[", "]"},
};

static void make_name(Span wanted, bool in_capitals, char name[ARRAY_NAME_SIZE]) {
    ArrayLabel label = {0};
    array_label_set_name(&label, wanted.size > 0 ? wanted : span_of("figure"));
    for (size_t i = 0; i < ARRAY_NAME_SIZE; i++) {
        const char byte = label.name[i];
        name[i] = (char)(in_capitals && ascii_is_letter(byte) ? ascii_lower(byte) - 'a' + 'A' : byte);
    }
}

static void write_bytes(Span bytes, const Syntax *syntax, size_t margin, Buffer *out) {
    for (size_t i = 0; i < bytes.size; i++) {
        const uint8_t byte = (uint8_t)bytes.data[i];
        const char literal[] = {'0', 'x', ascii_digit(byte >> 4), ascii_digit(byte & 15)};
        if (i > 0 && i % BYTES_PER_LINE == 0) {
            buffer_printf(out, ",\n%s", syntax->indent);
            buffer_add_repeated(out, ' ', margin);
        } else if (i > 0) {
            buffer_add_text(out, ", ");
        }
        buffer_add(out, (Span){literal, sizeof literal});
    }
}

/* In quotes, so that a backslash cannot join the next line to the comment. */
static void write_label(Span label, const Syntax *syntax, Buffer *out) {
    if (label.size > 0) {
        buffer_printf(out, " %s \"", syntax->comment);
        buffer_add_printable(out, label);
        buffer_add_byte(out, '"');
    }
}

static void write_values(const BitGrid *grid, const BitPlaces *places, const Syntax *syntax,
                         GlyphLabels labels, Buffer *out) {
    const size_t size = bit_places_glyph_bytes(places);
    const bool is_table = places->layout.is_table;
    Buffer bytes = {0};
    buffer_add_repeated(&bytes, 0, size * (size_t)places->count);
    out->failed |= bytes.failed;
    if (!bytes.failed) {
        packing_pack(grid, places, (uint8_t *)bytes.data);
    }
    for (int32_t glyph = 0; !bytes.failed && glyph < places->count; glyph++) {
        const char *start = is_table ? syntax->entry_start : "";
        buffer_printf(out, "\n%s%s", syntax->indent, start);
        write_bytes((Span){bytes.data + (size_t)glyph * size, size}, syntax, strlen(start), out);
        if (is_table) {
            buffer_printf(out, "%s,", syntax->entry_end);
            write_label(labels.label ? labels.label(labels.data, glyph) : (Span){0}, syntax, out);
        }
    }
    buffer_add_byte(out, '\n');
    buffer_free(&bytes);
}

static void write_declaration(const BitPlaces *places, Language language, const char *name, bool progmem,
                              Buffer *out) {
    const size_t size = bit_places_glyph_bytes(places);
    const bool is_table = places->layout.is_table;
    if (language == LANGUAGE_MICROPYTHON) {
        buffer_printf(out, is_table ? "%s = [" : "%s = bytearray([", name);
    } else if (language == LANGUAGE_RUST) {
        buffer_printf(out, is_table ? "const %s: [[u8; %zu]; %d] = [" : "const %s: [u8; %zu] = [", name, size,
                      places->count);
    } else {
        buffer_printf(out, is_table ? "const unsigned char %s[][%zu]" : "const unsigned char %s[]", name,
                      size);
        buffer_add_text(out, progmem ? " PROGMEM = {" : " = {");
    }
}

static void write_python_end(ArrayLayout layout, const char *name, Buffer *out) {
    static const char *const formats[PACKING_COUNT] = {[PACKING_ROWS_MSB] = "MONO_HLSB",
                                                       [PACKING_ROWS_LSB] = "MONO_HMSB",
                                                       [PACKING_PAGES_LSB] = "MONO_VLSB"};
    buffer_add_text(out, layout.is_table ? "]\n" : "])\n");
    if (formats[layout.packing] && !layout.is_table) {
        buffer_printf(out, "%s_buffer = framebuf.FrameBuffer(%s, %d, %d, framebuf.%s)\n", name, name,
                      layout.width, layout.height, formats[layout.packing]);
    }
}

void byte_array_write(const Figure *figure, Packing packing, Language language, const ArrayLabel *label,
                      GlyphLabels labels, Buffer *out) {
    const Cell size = glyph_table_size(figure);
    BitPlaces places = bit_places_padded((ArrayLayout){size.x, size.y, packing, figure->glyph_count > 0}, 8);
    places.count = MAX(figure->glyph_count, 1);
    char name[ARRAY_NAME_SIZE];
    make_name(span_of(label->name), language == LANGUAGE_RUST, name);
    const bool is_python = language == LANGUAGE_MICROPYTHON;
    buffer_printf(out, "%s%s %dx%d%s, %s\n",
                  is_python && !places.layout.is_table ? "import framebuf\n\n" : "",
                  SYNTAXES[language].comment, size.x, size.y, places.layout.is_table ? " glyphs" : "",
                  PACKING_NAMES[packing]);
    write_declaration(&places, language, name, label->progmem, out);
    write_values(&figure->bits, &places, &SYNTAXES[language], labels, out);
    if (is_python) {
        write_python_end(places.layout, name, out);
    } else {
        buffer_add_text(out, language == LANGUAGE_RUST ? "];\n" : "};\n");
    }
}

void xbm_write(const BitGrid *grid, const ArrayLabel *label, Buffer *out) {
    Span wanted = span_of(label->name);
    span_drop_suffix(&wanted, "_bits");
    char prefix[ARRAY_NAME_SIZE];
    make_name(wanted, false, prefix);
    buffer_printf(out, "#define %s_width %d\n#define %s_height %d\n", prefix, grid->width, prefix,
                  grid->height);
    buffer_printf(out,
                  label->progmem ? "static const unsigned char %s_bits[] PROGMEM = {"
                                 : "static unsigned char %s_bits[] = {",
                  prefix);
    const BitPlaces places =
        bit_places_padded((ArrayLayout){grid->width, grid->height, PACKING_ROWS_LSB, false}, 8);
    write_values(grid, &places, &SYNTAXES[LANGUAGE_C], (GlyphLabels){0}, out);
    buffer_add_text(out, "};\n");
}
