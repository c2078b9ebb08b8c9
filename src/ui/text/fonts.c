#include "ui/text/fonts.h"

#include "platform/assets.h"
#include "platform/desktop.h"
#include "ui/text/stems.h"

#include <SDL_ttf.h>
#include <stdlib.h>

typedef enum Face { FACE_REGULAR, FACE_BOLD, FACE_CHINESE, BUILT_IN_FACES, MAX_FACES = 16 } Face;

enum { POINTS_PER_INCH = 72, MAX_GLYPH_SIZE = 2047 };

struct Fonts {
    TTF_Font *faces[MAX_FACES]; /* the system's follow the built-in ones */
    size_t face_count;
    TTF_Font *chosen;      /* for bitmaps; or NULL */
    Codepoint missing[64]; /* searched for in vain, by their low bits */
    SpriteCache glyphs;
};

static TTF_Font *open_built_in(const char *name) {
    const Span bytes = asset_find(name);
    return TTF_OpenFontRW(SDL_RWFromConstMem(bytes.data, (int)bytes.size), SDL_TRUE, 16);
}

Fonts *fonts_open(Error *error) {
    static const char *const names[BUILT_IN_FACES] = {"fonts/Inter-Regular.otf", "fonts/Inter-SemiBold.otf",
                                                      "fonts/NotoSansCJKsc-Regular.otf"};
    Fonts *fonts = calloc(1, sizeof *fonts);
    if (!fonts) {
        error_out_of_memory(error);
        return NULL;
    }
    bool done = TTF_Init() == 0;
    while (done && fonts->face_count < BUILT_IN_FACES) {
        fonts->faces[fonts->face_count] = open_built_in(names[fonts->face_count]);
        done = fonts->faces[fonts->face_count++] != NULL;
    }
    if (!done) {
        FAIL_AS(error, ERROR_SYSTEM, "the fonts cannot be loaded: {0}", TTF_GetError());
        fonts_close(fonts);
        return NULL;
    }
    return fonts;
}

void fonts_close(Fonts *fonts) {
    if (!fonts) {
        return;
    }
    for (size_t i = 0; i < fonts->face_count; i++) {
        TTF_CloseFont(fonts->faces[i]);
    }
    TTF_CloseFont(fonts->chosen);
    sprite_cache_clear(&fonts->glyphs);
    free(fonts);
    TTF_Quit();
}

bool fonts_have_built_in(const Fonts *fonts, Codepoint character) {
    return TTF_GlyphIsProvided32(fonts->faces[FACE_REGULAR], character) ||
           TTF_GlyphIsProvided32(fonts->faces[FACE_CHINESE], character);
}

typedef struct FontSearch {
    Codepoint character;
    TTF_Font *face;
} FontSearch;

static bool take_font(void *data, const char *path, int32_t face_index) {
    FontSearch *search = data;
    TTF_Font *face = TTF_OpenFontIndex(path, 16, face_index);
    if (face && TTF_GlyphIsProvided32(face, search->character)) {
        search->face = face;
    } else {
        TTF_CloseFont(face);
    }
    return search->face != NULL;
}

static TTF_Font *open_system_face(Fonts *fonts, Codepoint character) {
    Codepoint *missing = &fonts->missing[character % COUNT_OF(fonts->missing)];
    FontSearch search = {.character = character};
    if (*missing != character && fonts->face_count < MAX_FACES &&
        desktop_find_font(character, take_font, &search)) {
        fonts->faces[fonts->face_count++] = search.face;
    } else {
        *missing = character;
    }
    return search.face;
}

/* NULL if no font has the character. */
static TTF_Font *face_for(Fonts *fonts, Codepoint character, bool bold) {
    for (size_t i = bold ? FACE_BOLD : FACE_REGULAR; i < fonts->face_count; i++) {
        if (TTF_GlyphIsProvided32(fonts->faces[i], character)) {
            return fonts->faces[i];
        }
    }
    return open_system_face(fonts, character);
}

/* Averages each run of `phases` columns into a pixel, after `shift` empty ones. */
static Mask narrow_down(const SDL_Surface *wide, int32_t phases, int32_t shift) {
    const Mask mask = mask_create((wide->w + shift + phases - 1) / phases, wide->h);
    for (int32_t y = 0; y < mask.height; y++) {
        const Color *row = (const Color *)wide->pixels + y * (wide->pitch / (int32_t)sizeof(Color));
        for (int32_t x = 0; x < mask.width; x++) {
            uint32_t sum = 0;
            for (int32_t column = MAX(x * phases - shift, 0); column < MIN((x + 1) * phases - shift, wide->w);
                 column++) {
                sum += row[column] >> 24;
            }
            mask.coverage[y * mask.width + x] = (uint8_t)(sum / (uint32_t)phases);
        }
    }
    return mask;
}

/* Draws the glyph `stretch` times too wide, and narrows it `phases` times. Without phases it is for a bitmap.
 */
static Sprite rasterise(TTF_Font *face, GlyphRequest request, int32_t stretch, int32_t phases) {
    TTF_SetFontHinting(face, phases > 1 ? TTF_HINTING_LIGHT : TTF_HINTING_MONO);
    TTF_SetFontSizeDPI(face, request.size, (unsigned)(POINTS_PER_INCH * stretch), POINTS_PER_INCH);
    Sprite sprite = {.top = -TTF_FontAscent(face)};
    int least_x = 0;
    int most_y = 0;
    TTF_GlyphMetrics32(face, request.character, &least_x, NULL, NULL, &most_y, &sprite.advance);
    SDL_Surface *wide = TTF_RenderGlyph32_Blended(face, request.character, (SDL_Color){255, 255, 255, 255});
    if (wide) {
        const int32_t start = request.phase + MIN(least_x, 0);
        sprite.left = (int32_t)floor_divide(start, phases);
        sprite.top = MIN(sprite.top, -most_y);
        sprite.mask = narrow_down(wide, phases, (int32_t)floor_modulo(start, phases));
        SDL_FreeSurface(wide);
    }
    return sprite;
}

/* From a character made of stems, where the face has one, so that its round letters match. */
static int32_t stem_width(TTF_Font *face, GlyphRequest request, int32_t stretch) {
    enum { FIRST_IDEOGRAPH = 0x2E80 };
    const Codepoint model = request.character < FIRST_IDEOGRAPH ? 'H' : U'中';
    request.character = TTF_GlyphIsProvided32(face, model) ? model : request.character;
    const Sprite wide = rasterise(face, request, stretch, 1);
    const int32_t width = stems_measure(&wide.mask);
    free(wide.mask.coverage);
    return width;
}

/* Only a small glyph needs the fine columns. */
static Sprite rasterise_in_bits(TTF_Font *face, GlyphRequest request) {
    const int32_t stretch = CLAMP(1024 / request.size, 1, 32);
    Sprite wide = rasterise(face, request, stretch, 1);
    stems_keep_hairlines(&wide.mask);
    const Sprite sprite = {.mask = stems_snap(&wide.mask, stem_width(face, request, stretch), stretch),
                           .left = (int32_t)floor_divide(wide.left, stretch),
                           .top = wide.top,
                           .advance = (wide.advance + stretch / 2) / stretch};
    free(wide.mask.coverage);
    return sprite;
}

const Sprite *fonts_glyph(Fonts *fonts, GlyphRequest request) {
    request.size = CLAMP(request.size, 1, MAX_GLYPH_SIZE);
    const uint64_t key = (uint64_t)request.character << 32 | (uint64_t)request.size << 8 |
                         (uint64_t)request.phase << 1 | request.bold;
    const Sprite *known = sprite_cache_find(&fonts->glyphs, key);
    if (known) {
        return known;
    }
    TTF_Font *face = face_for(fonts, request.character, request.bold);
    Sprite sprite = rasterise(face ? face : fonts->faces[FACE_REGULAR], request, GLYPH_PHASES, GLYPH_PHASES);
    sprite.key = key;
    return sprite_cache_add(&fonts->glyphs, sprite);
}

bool fonts_choose(Fonts *fonts, const char *path, int32_t face_index, Error *error) {
    TTF_CloseFont(fonts->chosen);
    fonts->chosen = path ? TTF_OpenFontIndex(path, 16, face_index) : NULL;
    return !path || fonts->chosen ||
           FAIL_AS(error, ERROR_SYSTEM, "the fonts cannot be loaded: {0}", TTF_GetError());
}

bool fonts_glyph_in_bits(Fonts *fonts, GlyphRequest request, Sprite *sprite, Error *error) {
    const bool is_chosen = fonts->chosen && TTF_GlyphIsProvided32(fonts->chosen, request.character);
    TTF_Font *face = is_chosen ? fonts->chosen : face_for(fonts, request.character, request.bold);
    if (!face) {
        return FAIL(error, "no font on this computer has {0}", argument_character(request.character));
    }
    request.size = CLAMP(request.size, 1, MAX_GLYPH_SIZE);
    *sprite = rasterise_in_bits(face, request);
    return true;
}
