#include "platform/desktop.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#ifdef GRIDPLAY_FONTCONFIG
#include <fontconfig/fontconfig.h>
#endif

/* Xlib is opened at run time, as SDL opens it, so that the program also starts where there is none. */
typedef struct Xlib {
    void *(*open_display)(const char *name);
    const char *(*resources)(void *display);
    int (*close_display)(void *display);
} Xlib;

static bool find_function(void *library, const char *name, void *function_address) {
    void *found = dlsym(library, name);
    memcpy(function_address, &found, sizeof found);
    return found != NULL;
}

static float scale_from_resources(const char *resources) {
    const float usual_dpi = 96;
    LineScanner lines = {.rest = span_of(resources ? resources : "")};
    int64_t dpi = 0;
    for (Span line; lines_next(&lines, &line);) {
        if (span_take(&line, "Xft.dpi:") && span_take_integer(&line, &dpi)) {
            return (float)dpi / usual_dpi;
        }
    }
    return 1;
}

float desktop_scale(void) {
    void *library = dlopen("libX11.so.6", RTLD_LAZY | RTLD_NOLOAD);
    if (!library) {
        return 1;
    }
    Xlib xlib;
    const bool found = find_function(library, "XOpenDisplay", &xlib.open_display) &&
                       find_function(library, "XResourceManagerString", &xlib.resources) &&
                       find_function(library, "XCloseDisplay", &xlib.close_display);
    void *display = found ? xlib.open_display(NULL) : NULL;
    float scale = 1;
    if (display) {
        scale = scale_from_resources(xlib.resources(display));
        xlib.close_display(display);
    }
    dlclose(library);
    return scale;
}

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

#ifdef GRIDPLAY_FONTCONFIG

static FcPattern *closest_font(Codepoint character) {
    FcPattern *wanted = FcNameParse((const FcChar8 *)"sans-serif:outline=true:color=false");
    FcCharSet *characters = FcCharSetCreate();
    FcPattern *match = NULL;
    if (wanted && characters && FcCharSetAddChar(characters, character) &&
        FcPatternAddCharSet(wanted, FC_CHARSET, characters) &&
        FcConfigSubstitute(NULL, wanted, FcMatchPattern)) {
        FcResult result;
        FcDefaultSubstitute(wanted);
        match = FcFontMatch(NULL, wanted, &result);
    }
    FcCharSetDestroy(characters);
    FcPatternDestroy(wanted);
    return match;
}

bool desktop_find_font(Codepoint character, Buffer *path, int32_t *face_index) {
    FcPattern *font = closest_font(character);
    FcCharSet *characters = NULL;
    FcChar8 *file = NULL;
    const bool found = font && FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
                       FcCharSetHasChar(characters, character) &&
                       FcPatternGetString(font, FC_FILE, 0, &file) == FcResultMatch &&
                       FcPatternGetInteger(font, FC_INDEX, 0, face_index) == FcResultMatch;
    if (found) {
        buffer_add_text(path, (const char *)file);
    }
    FcPatternDestroy(font);
    FcFini();
    return found;
}

#else

bool desktop_find_font(Codepoint character, Buffer *path, int32_t *face_index) {
    (void)character, (void)path, (void)face_index;
    return false;
}

#endif
