#include "core/formats/rotate/byte_array.h"

enum { BYTES_PER_LINE = 16 };

static void make_c_name(Span wanted, char name[ARRAY_NAME_SIZE]) {
    wanted = wanted.size > 0 ? wanted : span_of("figure");
    size_t size = 0;
    if (ascii_is_digit(wanted.data[0])) {
        name[size++] = '_';
    }
    for (size_t i = 0; i < wanted.size && size + 1 < ARRAY_NAME_SIZE; i++) {
        const char byte = wanted.data[i];
        name[size++] = (char)(ascii_is_letter(byte) || ascii_is_digit(byte) ? byte : '_');
    }
    name[size] = '\0';
}

static void write_bytes(const BitGrid *grid, Packing packing, Buffer *out) {
    Buffer bytes = {0};
    packing_pack(grid, packing, &bytes);
    out->failed |= bytes.failed;
    for (size_t i = 0; i < bytes.size; i++) {
        const uint8_t byte = (uint8_t)bytes.data[i];
        const char literal[] = {' ', '0', 'x', ascii_digit(byte >> 4), ascii_digit(byte & 15), ','};
        if (i % BYTES_PER_LINE == 0) {
            buffer_add_text(out, "\n ");
        }
        buffer_add(out, (Span){literal, sizeof literal - (i + 1 == bytes.size)});
    }
    buffer_add_text(out, "\n};\n");
    buffer_free(&bytes);
}

void byte_array_write(const BitGrid *grid, Packing packing, const ArrayLabel *label, Buffer *out) {
    char c_name[ARRAY_NAME_SIZE];
    make_c_name(span_of(label->name), c_name);
    buffer_printf(out, "// %dx%d, %s\nconst unsigned char %s[]%s = {", grid->width, grid->height,
                  PACKING_NAMES[packing], c_name, label->progmem ? " PROGMEM" : "");
    write_bytes(grid, packing, out);
}

void xbm_write(const BitGrid *grid, const ArrayLabel *label, Buffer *out) {
    Span wanted = span_of(label->name);
    span_drop_suffix(&wanted, "_bits");
    char prefix[ARRAY_NAME_SIZE];
    make_c_name(wanted, prefix);
    buffer_printf(out, "#define %s_width %d\n#define %s_height %d\n", prefix, grid->width, prefix,
                  grid->height);
    buffer_printf(out,
                  label->progmem ? "static const unsigned char %s_bits[] PROGMEM = {"
                                 : "static unsigned char %s_bits[] = {",
                  prefix);
    write_bytes(grid, PACKING_ROWS_LSB, out);
}
