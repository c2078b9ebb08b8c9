#include "platform/desktop.h"

#include <stdlib.h>

#ifdef GRIDPLAY_FONTCONFIG
#include <fontconfig/fontconfig.h>
#endif

const char *desktop_language(void) {
    static const char *const variables[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value && *value) {
            return value;
        }
    }
    return "";
}

FileChoice desktop_choose_file(const FileRequest *request, Buffer *path, size_t *kind) {
    (void)request, (void)path;
    *kind = 0;
    return FILE_HAS_NO_DIALOG;
}

#ifdef GRIDPLAY_FONTCONFIG

static FcPattern *closest_font(FcConfig *config, Codepoint character) {
    FcPattern *wanted = FcNameParse((const FcChar8 *)"sans-serif:outline=true:color=false");
    FcCharSet *characters = FcCharSetCreate();
    FcPattern *match = NULL;
    if (wanted && characters && FcCharSetAddChar(characters, character) &&
        FcPatternAddCharSet(wanted, FC_CHARSET, characters) &&
        FcConfigSubstitute(config, wanted, FcMatchPattern)) {
        FcResult result;
        FcDefaultSubstitute(wanted);
        match = FcFontMatch(config, wanted, &result);
    }
    FcCharSetDestroy(characters);
    FcPatternDestroy(wanted);
    return match;
}

/* It has a configuration of its own, since the shared one may be in use for the window's frame. */
bool desktop_find_font(Codepoint character, FontTaker *take, void *data) {
    FcConfig *config = FcInitLoadConfigAndFonts();
    if (!config) {
        return false;
    }
    FcPattern *font = closest_font(config, character);
    int face_index = 0;
    FcCharSet *characters = NULL;
    FcChar8 *file = NULL;
    const bool found = font && FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
                       FcCharSetHasChar(characters, character) &&
                       FcPatternGetString(font, FC_FILE, 0, &file) == FcResultMatch &&
                       FcPatternGetInteger(font, FC_INDEX, 0, &face_index) == FcResultMatch &&
                       take(data, (const char *)file, face_index);
    FcPatternDestroy(font);
    FcConfigDestroy(config);
    return found;
}

void desktop_list_fonts(FontLister *add, void *data) {
    FcConfig *config = FcInitLoadConfigAndFonts();
    if (!config) {
        return;
    }
    const FcFontSet *fonts = FcConfigGetFonts(config, FcSetSystem);
    for (int i = 0; fonts && i < fonts->nfont; i++) {
        FcChar8 *name = NULL;
        FcChar8 *file = NULL;
        FcBool is_outline = FcFalse;
        int face_index = 0;
        if (FcPatternGetString(fonts->fonts[i], FC_FULLNAME, 0, &name) == FcResultMatch &&
            FcPatternGetString(fonts->fonts[i], FC_FILE, 0, &file) == FcResultMatch &&
            FcPatternGetInteger(fonts->fonts[i], FC_INDEX, 0, &face_index) == FcResultMatch &&
            FcPatternGetBool(fonts->fonts[i], FC_OUTLINE, 0, &is_outline) == FcResultMatch && is_outline) {
            add(data, (const char *)name, (const char *)file, face_index);
        }
    }
    FcConfigDestroy(config);
}

#else

void desktop_list_fonts(FontLister *add, void *data) {
    (void)add, (void)data;
}

bool desktop_find_font(Codepoint character, FontTaker *take, void *data) {
    (void)character, (void)take, (void)data;
    return false;
}

#endif
