#include "core/formats/format.h"

typedef struct FormatNames {
    const char *name;
    const char *extensions[9]; /* the usual one first */
} FormatNames;

static const FormatNames NAMES[FORMAT_COUNT] = {
    [FORMAT_TEXT] = {"text", {".txt"}},
    [FORMAT_MATRIX] = {"matrix", {".json", ".matrix"}},
    [FORMAT_NUMBERS] = {"numbers", {".txt"}},
    [FORMAT_PAGE] = {"page", {".txt"}},
    [FORMAT_MINE_FIELDS] = {"fields", {".txt"}},
    [FORMAT_MINE_POSITION] = {"mine", {".mine"}},
    [FORMAT_MINE_GAME] = {"game", {".minegame"}},
    [FORMAT_MINE_CODE] = {"code", {".txt"}},
    [FORMAT_MINE_BOARD] = {"board", {".board"}},
    [FORMAT_TATHAM] = {"tatham", {".txt"}},
    [FORMAT_RAWVF] = {"rawvf", {".rawvf"}},
    [FORMAT_AVF] = {"avf", {".avf"}},
    [FORMAT_RMV] = {"rmv", {".rmv"}},
    [FORMAT_EVF] = {"evf", {".evf"}},
    [FORMAT_MBF] = {"mbf", {".mbf"}},
    [FORMAT_RLE] = {"rle", {".rle"}},
    [FORMAT_CELLS] = {"cells", {".cells"}},
    [FORMAT_LIFE_105] = {"life105", {".lif", ".life"}},
    [FORMAT_LIFE_106] = {"life106", {".lif", ".life"}},
    [FORMAT_MACROCELL] = {"mc", {".mc"}},
    [FORMAT_APGCODE] = {"apgcode", {".txt"}},
    [FORMAT_MCELL] = {"mcell", {".mcl"}},
    [FORMAT_FU] = {"fu", {".txt"}},
    [FORMAT_PBM] = {"pbm", {".pbm"}},
    [FORMAT_XBM] = {"xbm", {".xbm"}},
    [FORMAT_PNG] = {"png", {".png"}},
    [FORMAT_JPEG] = {"jpeg", {".jpg", ".jpeg"}},
    [FORMAT_BMP] = {"bmp", {".bmp"}},
    [FORMAT_GIF] = {"gif", {".gif"}},
    [FORMAT_BYTE_ARRAY] = {"c", {".h", ".c", ".ino", ".cpp"}},
    [FORMAT_SOURCE] = {"source", {".h", ".c", ".ino", ".cpp", ".py", ".rs", ".go", ".asm", ".xbm"}},
};

bool format_is_picture(Format format) {
    return format >= FORMAT_PNG && format <= FORMAT_GIF;
}

bool format_is_binary(Format format) {
    return format_is_picture(format) || format == FORMAT_PBM ||
           (format >= FORMAT_AVF && format <= FORMAT_MBF);
}

bool format_is_mines(Format format) {
    return format >= FORMAT_MINE_FIELDS && format <= FORMAT_MBF;
}

bool format_is_life_pattern(Format format) {
    return format >= FORMAT_RLE && format <= FORMAT_MCELL;
}

static MessageId describe(Format format) {
    switch (format) {
    case FORMAT_MATRIX:
    case FORMAT_NUMBERS: return PHRASE("a matrix");
    case FORMAT_PAGE:
        return PHRASE("a program or a page of text, with no sample under a heading such as Sample Input");
    case FORMAT_MINE_POSITION: return PHRASE("a Minesweeper position");
    case FORMAT_RAWVF:
    case FORMAT_AVF:
    case FORMAT_RMV:
    case FORMAT_EVF: return PHRASE("a Minesweeper replay");
    case FORMAT_FU: return PHRASE("the upside-down character exercise");
    case FORMAT_PNG: return PHRASE("a PNG picture");
    case FORMAT_JPEG: return PHRASE("a JPEG picture");
    case FORMAT_BMP: return PHRASE("a BMP picture");
    case FORMAT_GIF: return PHRASE("a GIF picture");
    case FORMAT_PBM: return PHRASE("a Netpbm picture");
    case FORMAT_XBM:
    case FORMAT_BYTE_ARRAY: return PHRASE("a byte array");
    default: return format_is_mines(format) ? PHRASE("a Minesweeper board") : PHRASE("a Life pattern");
    }
}

bool format_refuse(Format found, MessageId expected, Error *error) {
    return FAIL_AT(error, format_is_binary(found) ? 0 : 1, "found {0}; expected {1}",
                   argument_phrase(describe(found)), argument_phrase(expected));
}

const char *format_name(Format format) {
    return NAMES[format].name;
}

const char *format_extension(Format format) {
    return NAMES[format].extensions[0];
}

static bool has_extension_of(Span path, Format format) {
    const FormatNames *names = &NAMES[format];
    for (size_t i = 0; i < COUNT_OF(names->extensions) && names->extensions[i]; i++) {
        if (span_ends_with_folded(path, names->extensions[i])) {
            return true;
        }
    }
    return false;
}

bool format_from_path(const char *path, const Format choices[], size_t count, Format *format) {
    Span name = span_of(path);
    span_drop_suffix(&name, ".gz");
    for (size_t i = 0; i < count; i++) {
        if (has_extension_of(name, choices[i])) {
            *format = choices[i];
            return true;
        }
    }
    return false;
}
