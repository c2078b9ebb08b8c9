#include "core/formats/detect/foreign.h"

#include <string.h>

enum { BYTES_LOOKED_AT = 1024, MOST_STRAY_CONTROLS = 2 };

typedef enum SignatureKind {
    SIGNATURE_BINARY, /* it could start a text too, so it counts only among binary bytes */
    SIGNATURE_ALWAYS,
} SignatureKind;

typedef struct Signature {
    size_t offset;
    Span bytes;
    SignatureKind kind;
    MessageId name;
} Signature;

#define BYTES(literal) \
    { literal, sizeof(literal) - 1 }

static const char ARCHIVE[] = PHRASE("an archive: unpack it first");
static const char OFFICE[] =
    PHRASE("an office document: copy the cells from it, or save it as CSV or plain text");
static const char PROGRAM[] = PHRASE("a compiled program");
static const char UTF_32[] = PHRASE("UTF-32 text: save it as UTF-8");

/* Office documents are zip archives, and are known by the name of their first member. */
static const Signature SIGNATURES[] = {
    {30, BYTES("[Content_Types].xml"), SIGNATURE_BINARY, OFFICE},
    {30, BYTES("_rels/"), SIGNATURE_BINARY, OFFICE},
    {30, BYTES("docProps/"), SIGNATURE_BINARY, OFFICE},
    {30, BYTES("xl/"), SIGNATURE_BINARY, OFFICE},
    {30, BYTES("mimetypeapplication/vnd.oasis"), SIGNATURE_BINARY, OFFICE},
    {0, BYTES("\xD0\xCF\x11\xE0"), SIGNATURE_BINARY, OFFICE},
    {0, BYTES("{\\rtf"), SIGNATURE_ALWAYS, OFFICE},
    {0, BYTES("PK"), SIGNATURE_BINARY, PHRASE("a zip archive: unpack it first")},
    {0, BYTES("7z\xBC\xAF"), SIGNATURE_BINARY, ARCHIVE},
    {0, BYTES("Rar!"), SIGNATURE_BINARY, ARCHIVE},
    {0, BYTES("BZh"), SIGNATURE_BINARY, ARCHIVE},
    {1, BYTES("7zXZ"), SIGNATURE_BINARY, ARCHIVE},
    {0, BYTES("\x28\xB5\x2F\xFD"), SIGNATURE_BINARY, ARCHIVE},
    {257, BYTES("ustar"), SIGNATURE_BINARY, ARCHIVE},
    {0, BYTES("%PDF-"), SIGNATURE_ALWAYS, PHRASE("a PDF document: copy the text from it")},
    {8, BYTES("WEBP"), SIGNATURE_BINARY, PHRASE("a WebP picture: save it as PNG")},
    {0, BYTES("II*\0"), SIGNATURE_BINARY, PHRASE("a TIFF picture: save it as PNG")},
    {0, BYTES("MM\0*"), SIGNATURE_BINARY, PHRASE("a TIFF picture: save it as PNG")},
    {4, BYTES("ftyp"), SIGNATURE_BINARY, PHRASE("a video, or a HEIF picture")},
    {0, BYTES("\x93NUMPY"), SIGNATURE_BINARY, PHRASE("a binary NumPy array: write it with savetxt")},
    {0, BYTES("MATLAB "), SIGNATURE_BINARY, PHRASE("a MAT-file: write the matrix with writematrix")},
    {0, BYTES("\177ELF"), SIGNATURE_BINARY, PROGRAM},
    {0, BYTES("MZ"), SIGNATURE_BINARY, PROGRAM},
    {0, BYTES("\xFF\xFE\0\0"), SIGNATURE_BINARY, UTF_32},
    {0, BYTES("\0\0\xFE\xFF"), SIGNATURE_BINARY, UTF_32},
    {0, BYTES("\x11\x4D"), SIGNATURE_BINARY,
     PHRASE("an MVF replay of Minesweeper Clone: convert it to RawVF")},
    {0, BYTES("SAVEFILE:41:Simon Tatham"), SIGNATURE_ALWAYS,
     PHRASE("a saved game of Tatham's puzzles: copy its game ID instead")},
};

/* Terminals, printers and DOS leave some controls in text. */
static bool is_binary_character(Codepoint character) {
    return codepoint_is_control(character) &&
           (character >= 0x80 || character == 0 || !strchr("\t\n\v\f\r\x1A\x1B", (int)character));
}

/* A clipboard or a C program may leave zeros after a text. */
static size_t count_binary(Span text) {
    while (text.size > 0 && text.data[text.size - 1] == '\0' && text.size <= BYTES_LOOKED_AT) {
        text.size--;
    }
    size_t count = 0;
    for (Span rest = span_head(text, BYTES_LOOKED_AT); rest.size > 0;) {
        count += is_binary_character(utf8_take(&rest));
    }
    return count;
}

static bool refuse(MessageId name, Error *error) {
    return FAIL(error, "Gridplay cannot read {0}", argument_phrase(name));
}

bool foreign_check_signature(Span bytes, Error *error) {
    for (const Signature *known = SIGNATURES; known < SIGNATURES + COUNT_OF(SIGNATURES); known++) {
        const Span there = span_from(bytes, known->offset);
        if (there.size >= known->bytes.size &&
            memcmp(there.data, known->bytes.data, known->bytes.size) == 0 &&
            (known->kind == SIGNATURE_ALWAYS || count_binary(bytes) > 0)) {
            return refuse(known->name, error);
        }
    }
    return true;
}

/* A stray control in a text is for its reader to name, with the line. A pattern's comments may hold anything.
 */
bool foreign_check_text(Span text, Format detected, Error *error) {
    const bool is_one_line = detected == FORMAT_TEXT && span_find(text, '\n') == text.size;
    const bool is_binary = (text.size > 0 && text.data[0] == '\0') ||
                           count_binary(text) > (is_one_line ? 0 : MOST_STRAY_CONTROLS);
    return !is_binary || detected == FORMAT_PBM ||
           (format_is_life_pattern(detected) && detected != FORMAT_CELLS) ||
           refuse(PHRASE("binary data of this kind"), error);
}

Format page_detect(Span text) {
    static const char *const starts[] = {"<!doctype", "<html",         "<?xml",          "<svg", "#include",
                                         "int main(", "public class ", "class Solution", "def "};
    LineScanner lines = {.rest = text};
    for (Span line; lines_next_filled(&lines, &line);) {
        for (size_t i = 0; i < COUNT_OF(starts); i++) {
            const bool is_python = starts[i][0] == 'd';
            if (ascii_lower(line.data[0]) == starts[i][0] && span_starts_with_folded(line, starts[i]) &&
                (!is_python || span_ends_with_folded(line, ":"))) {
                return FORMAT_PAGE;
            }
        }
    }
    return FORMAT_TEXT;
}
