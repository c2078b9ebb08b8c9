#include "ui/window.h"

#include "platform/assets.h"
#include "platform/x11.h"
#include "ui/framebuffer.h"
#include "ui/input/events.h"
#include "ui/video.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* SDL's window units are pixels on X11 and Windows. Elsewhere the system scales them. */
struct Window {
    SDL_Window *handle;
    Framebuffer framebuffer;
    Events events;
    float wanted_scale; /* units per point, or 0 to follow the desktop */
    float chosen_scale; /* units per point */
    bool takes_text;
};

static void set_icon(SDL_Window *handle) {
    const Span bytes = asset_find("icons/gridplay.bmp");
    SDL_Surface *icon = SDL_LoadBMP_RW(SDL_RWFromConstMem(bytes.data, (int)bytes.size), SDL_TRUE);
    if (icon) {
        SDL_SetWindowIcon(handle, icon);
        SDL_FreeSurface(icon);
    }
}

static int display_of(const Window *window) {
    const int display = window->handle ? SDL_GetWindowDisplayIndex(window->handle) : 0;
    return MAX(display, 0);
}

/* Where the inside of the window can lie, with its frame still on the screen. */
static SDL_Rect usable_screen(const Window *window) {
    SDL_Rect screen;
    if (video_is_headless() || SDL_GetDisplayUsableBounds(display_of(window), &screen) != 0) {
        return (SDL_Rect){0, 0, 16384, 16384};
    }
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;
    if (window->handle) {
        SDL_GetWindowBordersSize(window->handle, &top, &left, &bottom, &right);
    }
    return (SDL_Rect){screen.x + left, screen.y + top, screen.w - left - right, screen.h - top - bottom};
}

float window_largest_scale(const Window *window) {
    const SDL_Rect screen = usable_screen(window);
    const float most = fminf((float)screen.w / WINDOW_LEAST_WIDTH, (float)screen.h / WINDOW_LEAST_HEIGHT);
    return fmaxf(floorf(most * 4) / 4, 1);
}

static float desktop_scale(const Window *window) {
    const float usual_dpi = 96;
    float dpi = usual_dpi;
    if (video_driver_is("windows")) {
        SDL_GetDisplayDPI(display_of(window), NULL, &dpi, NULL);
    }
    return video_driver_is("x11") ? x11_scale() : dpi / usual_dpi;
}

static float workable_scale(const Window *window) {
    const float scale = window->wanted_scale > 0 ? window->wanted_scale : desktop_scale(window);
    return fmaxf(fminf(scale, window_largest_scale(window)), 1);
}

static SDL_Point size_in_units(const Window *window, Point size) {
    const SDL_Rect screen = usable_screen(window);
    return (SDL_Point){
        (int)fminf(fmaxf(size.x, WINDOW_LEAST_WIDTH) * window->chosen_scale, (float)screen.w),
        (int)fminf(fmaxf(size.y, WINDOW_LEAST_HEIGHT) * window->chosen_scale, (float)screen.h)};
}

static void set_least_size(const Window *window) {
    const SDL_Point least = size_in_units(window, (Point){0, 0});
    SDL_SetWindowMinimumSize(window->handle, least.x, least.y);
}

static void resize_on_screen(const Window *window, Point size) {
    const SDL_Rect screen = usable_screen(window);
    const SDL_Point units = size_in_units(window, size);
    SDL_Point place;
    SDL_GetWindowPosition(window->handle, &place.x, &place.y);
    SDL_SetWindowSize(window->handle, units.x, units.y);
    const SDL_Point fitted = {CLAMP(place.x, screen.x, screen.x + screen.w - units.x),
                              CLAMP(place.y, screen.y, screen.y + screen.h - units.y)};
    if (fitted.x != place.x || fitted.y != place.y) {
        SDL_SetWindowPosition(window->handle, fitted.x, fitted.y);
    }
}

Window *window_open(Point size, bool maximized, float scale, Error *error) {
    Window *window = calloc(1, sizeof *window);
    if (!(window || error_out_of_memory(error)) || !video_start(error)) {
        window_close(window);
        return NULL;
    }
    window->wanted_scale = scale;
    window->chosen_scale = workable_scale(window);
    const SDL_Point units = size_in_units(window, size);
    window->handle =
        SDL_CreateWindow("Gridplay", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, units.x, units.y,
                         SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                             (maximized ? SDL_WINDOW_MAXIMIZED : 0));
    if (!(window->handle || video_fail(error)) ||
        !framebuffer_open(&window->framebuffer, window->handle, error)) {
        window_close(window);
        return NULL;
    }
    set_least_size(window);
    set_icon(window->handle);
    SDL_StopTextInput();
    SDL_ShowWindow(window->handle);
    if (!maximized && units.y > usable_screen(window).h) { /* only now is the frame's size known */
        resize_on_screen(window, size);
    }
    return window;
}

void window_close(Window *window) {
    if (window) {
        events_free(&window->events);
        framebuffer_close(&window->framebuffer);
        SDL_DestroyWindow(window->handle);
        free(window);
    }
    SDL_Quit();
}

/* On Windows each screen has a scale of its own, which may change at any time. */
bool window_next_input(Window *window, double seconds, Input *input) {
    const bool came = events_next(&window->events, seconds, 1 / window->chosen_scale, input);
    if (window->events.last.type == SDL_WINDOWEVENT && video_driver_is("windows") &&
        workable_scale(window) != window->chosen_scale) {
        window_set_scale(window, window->wanted_scale);
    }
    return came;
}

void window_wake(Window *window) {
    events_wake(&window->events);
}

Canvas window_canvas(Window *window) {
    SDL_Point units;
    SDL_GetWindowSize(window->handle, &units.x, &units.y);
    Canvas canvas = {.width = units.x, .height = units.y};
    const SDL_Surface *surface = framebuffer_surface(&window->framebuffer);
    if (surface) {
        canvas = (Canvas){.pixels = surface->pixels,
                          .width = surface->w,
                          .height = surface->h,
                          .stride = (size_t)surface->pitch / sizeof(Color)};
    }
    canvas.scale = window->chosen_scale * (float)canvas.width / (float)MAX(units.x, 1);
    canvas.clip = (Rect){0, 0, (float)canvas.width / canvas.scale, (float)canvas.height / canvas.scale};
    return canvas;
}

void window_present(Window *window) {
    framebuffer_present(&window->framebuffer);
}

void window_set_title(Window *window, const char *title) {
    if (strcmp(title, SDL_GetWindowTitle(window->handle)) != 0) {
        SDL_SetWindowTitle(window->handle, title);
    }
}

void window_set_scale(Window *window, float scale) {
    Point size;
    const bool resizable = window_normal_size(window, &size);
    window->wanted_scale = scale;
    window->chosen_scale = workable_scale(window);
    set_least_size(window);
    if (resizable) {
        resize_on_screen(window, size);
    }
}

void window_toggle_full_screen(Window *window) {
    const bool full = SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(window->handle, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

bool window_is_maximized(const Window *window) {
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MAXIMIZED;
}

bool window_normal_size(const Window *window, Point *size) {
    SDL_Point units;
    SDL_GetWindowSize(window->handle, &units.x, &units.y);
    *size = (Point){(float)units.x / window->chosen_scale, (float)units.y / window->chosen_scale};
    return !(SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED));
}

void window_set_text_input(Window *window, const Rect *caret) {
    if (caret) {
        const float factor = window->chosen_scale;
        SDL_Rect place = {(int)(caret->x * factor), (int)(caret->y * factor), 1,
                          (int)(caret->height * factor)};
        SDL_SetTextInputRect(&place);
    }
    if (caret && !window->takes_text) {
        SDL_StartTextInput();
    } else if (!caret && window->takes_text) {
        SDL_StopTextInput();
    }
    window->takes_text = caret != NULL;
}
