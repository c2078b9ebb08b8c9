#include "core/formats/format.h"

typedef struct FormatNames {
    const char *name;
    const char *extensions[4]; /* the usual one first */
} FormatNames;

static const FormatNames NAMES[FORMAT_COUNT] = {
    [FORMAT_TEXT] = {"text", {".txt"}},
    [FORMAT_MATRIX] = {"matrix", {".json", ".matrix"}},
    [FORMAT_MINE_FIELDS] = {"fields", {".txt"}},
    [FORMAT_MINE_POSITION] = {"mine", {".mine"}},
    [FORMAT_MINE_GAME] = {"game", {".minegame"}},
    [FORMAT_MINE_CODE] = {"code", {".txt"}},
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
    [FORMAT_BYTE_ARRAY] = {"c", {".h", ".c", ".ino", ".cpp"}},
};

bool format_is_binary(Format format) {
    return format == FORMAT_PNG || format == FORMAT_PBM || format == FORMAT_MBF;
}

bool format_is_mines(Format format) {
    return format >= FORMAT_MINE_FIELDS && format <= FORMAT_MBF;
}

bool format_is_life_pattern(Format format) {
    return format >= FORMAT_RLE && format <= FORMAT_MCELL;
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
