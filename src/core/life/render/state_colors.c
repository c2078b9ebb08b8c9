#include "core/life/render/state_colors.h"

#include "core/life/render/render.h"
#include "core/life/rule/marks.h"

#include <math.h>

/* What Golly has behind the colours of a file that gives none for state 0. */
#define FILE_BACKGROUND 0xFF303030

typedef enum Hue { BLUE, VERMILION, YELLOW, GREEN, PURPLE, INK, GREY, HUE_COUNT } Hue;

/* On a dark and on a light ground. They follow Okabe and Ito's set, and differ in lightness too. */
static const Color HUES[HUE_COUNT][2] = {
    [BLUE] = {0xFF8DC8FF, 0xFF0B57C9},   [VERMILION] = {0xFFE5602A, 0xFFB83E00},
    [YELLOW] = {0xFFF0E442, 0xFFE8AE1C}, [GREEN] = {0xFF12A37C, 0xFF009E73},
    [PURPLE] = {0xFFD98BB8, 0xFFC56FA8}, [INK] = {0xFFFFFFFF, 0xFF14161B},
    [GREY] = {0xFF737B8A, 0xFF9AA1AE},
};

/* Fainter than its electrons. */
static const Color WIRE[2] = {0xFF6E5528, 0xFFEBCB8B};

static bool is_light(Color color) {
    return 299 * (color >> 16 & 0xFF) + 587 * (color >> 8 & 0xFF) + 114 * (color & 0xFF) > 128000;
}

Color life_ink_on(Color color) {
    return HUES[INK][is_light(color)];
}

static Color hue_on(Color ground, Hue hue) {
    return HUES[hue][is_light(ground)];
}

Color life_newborn_color(Color ground) {
    return hue_on(ground, GREEN);
}

/* Each round of the hues is fainter, and then they start again. */
static Color table_color(Color ground, int32_t state) {
    return color_mix(hue_on(ground, (Hue)((state - 1) % HUE_COUNT)), ground,
                     0.22F * (float)((state - 1) / HUE_COUNT % 3));
}

/* A fading cell is warm, unlike a live one, and sinks towards the ground: fastest at first, so that a long
 * fade shows its fronts. */
static Color fading_color(Color ground, int32_t state, int32_t states) {
    if (state == 1) {
        return hue_on(ground, BLUE);
    }
    const float age = logf((float)state - 1) / logf((float)states - 1);
    const Color warm = color_mix(hue_on(ground, VERMILION), hue_on(ground, PURPLE), age);
    return color_mix(warm, ground, 0.15F + 0.7F * age * age);
}

/* A dead cell is a faint form of the live one that leaves it. */
static Color mark_color(Color ground, int32_t state) {
    static const Hue LIVE_HUES[] = {BLUE, VERMILION, YELLOW, PURPLE, GREEN, INK};
    const Color live = state <= 2 * (int32_t)COUNT_OF(LIVE_HUES) ? hue_on(ground, LIVE_HUES[(state - 1) / 2])
                                                                 : table_color(ground, (state + 1) / 2 + 1);
    return state == MARK_WALL ? hue_on(ground, GREY)
           : state % 2        ? live
                              : color_mix(ground, live, state == MARK_TRAIL ? 0.2F : 0.42F);
}

void state_colors(const Rule *rule, BoardColors theme, Color colors[MOST_STATES]) {
    const RuleFile *file = rule->file;
    const Color ground = !file || !file->has_colors ? theme.dead
                         : file->colors[0]          ? file->colors[0]
                                                    : FILE_BACKGROUND;
    for (int32_t state = 0; state < MOST_STATES; state++) {
        if (state == 0 || state >= rule->states) {
            colors[state] = ground;
        } else if (file) {
            colors[state] = file->colors[state] ? file->colors[state] : table_color(ground, state);
        } else if (rule->states == 2) {
            colors[state] = theme.alive;
        } else {
            colors[state] =
                rule_has_marks(rule) ? mark_color(ground, state) : fading_color(ground, state, rule->states);
        }
    }
    if (file && !file->has_colors && span_equals(file->name, "WireWorld") && rule->states == 4) {
        colors[1] = is_light(ground) ? colors[1] : hue_on(ground, INK);
        colors[3] = WIRE[is_light(ground)];
    }
}

void shade_colors(BoardColors theme, Color colors[256]) {
    for (uint32_t shade = 0; shade < 256; shade++) {
        colors[shade] = color_blend(theme.dead, theme.alive, MIN(shade * 255 / SHADE_FULL, 255));
    }
}

Color state_gap_color(const Rule *rule, BoardColors theme, Color ground) {
    return rule->file && rule->file->has_colors ? color_mix(ground, life_ink_on(ground), 0.1F) : theme.gaps;
}
