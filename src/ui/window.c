#include "ui/window.h"

#include "platform/assets.h"
#include "platform/desktop.h"
#include "ui/input/keyboard.h"

#include <SDL.h>
#include <locale.h>
#include <math.h>
#include <stdatomic.h>

struct Window {
    SDL_Window *handle;
    SDL_Surface *converted; /* drawn on where the window's own pixels have another format */
    float chosen_scale;     /* SDL's window units per point */
    float scale;            /* pixels per point */
    float density;          /* pixels per window unit: above 1 where the system does the scaling */
    atomic_bool wake_pending;
    bool takes_text;
    SDL_Event event; /* the last one, which owns the text of its Input */
};

static bool fail_sdl(Error *error) {
    return FAIL_AS(error, ERROR_SYSTEM, "the window cannot be opened: {0}", SDL_GetError());
}

static bool driver_is(const char *name) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return driver && strcmp(driver, name) == 0;
}

static bool is_headless(void) {
    return driver_is("offscreen") || driver_is("dummy") || driver_is("evdev");
}

static bool start_video(Error *error) {
    /* X11 drops a title beyond ASCII, and takes no input method, in the C locale. */
    if (!setlocale(LC_CTYPE, "") || MB_CUR_MAX == 1) {
        setlocale(LC_CTYPE, "C.UTF-8");
    }
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
    SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    if (!SDL_getenv("SDL_VIDEODRIVER") && (!started || is_headless())) {
        return FAIL_AS(error, ERROR_SYSTEM,
                       "there is no display to open a window on; gridplay-cli needs none");
    }
    if (driver_is("x11") || is_headless()) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0"); /* or SDL loads OpenGL only to copy our pixels */
    }
    return started || fail_sdl(error);
}

static void set_icon(SDL_Window *handle) {
    const Span bytes = asset_find("icons/gridplay.bmp");
    SDL_Surface *icon = SDL_LoadBMP_RW(SDL_RWFromConstMem(bytes.data, (int)bytes.size), SDL_TRUE);
    if (icon) {
        SDL_SetWindowIcon(handle, icon);
        SDL_FreeSurface(icon);
    }
}

static SDL_Rect usable_screen(void) {
    SDL_Rect screen;
    const bool known = !is_headless() && SDL_GetDisplayUsableBounds(0, &screen) == 0;
    return known ? screen : (SDL_Rect){0, 0, 16384, 16384};
}

/* No larger than lets the smallest window fit the screen. */
static float workable_scale(float scale) {
    if (scale <= 0) {
        scale = driver_is("x11") ? desktop_scale() : 1;
    }
    const SDL_Rect screen = usable_screen();
    const float most = fminf((float)screen.w / WINDOW_LEAST_WIDTH, (float)screen.h / WINDOW_LEAST_HEIGHT);
    return fmaxf(fminf(scale, floorf(most * 4) / 4), 1);
}

static SDL_Point size_in_units(const Window *window, Point size) {
    const SDL_Rect screen = usable_screen();
    return (SDL_Point){
        (int)fminf(fmaxf(size.x, WINDOW_LEAST_WIDTH) * window->chosen_scale, (float)screen.w),
        (int)fminf(fmaxf(size.y, WINDOW_LEAST_HEIGHT) * window->chosen_scale, (float)screen.h)};
}

static void set_least_size(const Window *window) {
    const SDL_Point least = size_in_units(window, (Point){0, 0});
    SDL_SetWindowMinimumSize(window->handle, least.x, least.y);
}

Window *window_open(Point size, bool maximized, float scale, Error *error) {
    Window *window = calloc(1, sizeof *window);
    if (!(window || error_out_of_memory(error)) || !start_video(error)) {
        window_close(window);
        return NULL;
    }
    window->density = 1;
    window->scale = window->chosen_scale = workable_scale(scale);
    const SDL_Point units = size_in_units(window, size);
    window->handle =
        SDL_CreateWindow("Gridplay", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, units.x, units.y,
                         SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                             (maximized ? SDL_WINDOW_MAXIMIZED : 0));
    if (!window->handle || !SDL_GetWindowSurface(window->handle)) {
        fail_sdl(error);
        window_close(window);
        return NULL;
    }
    set_least_size(window);
    set_icon(window->handle);
    SDL_StopTextInput();
    SDL_ShowWindow(window->handle);
    return window;
}

static void forget_event(Window *window) {
    if (window->event.type == SDL_DROPFILE || window->event.type == SDL_DROPTEXT) {
        SDL_free(window->event.drop.file);
    }
#if SDL_VERSION_ATLEAST(2, 0, 22)
    if (window->event.type == SDL_TEXTEDITING_EXT) {
        SDL_free(window->event.editExt.text);
    }
#endif
    window->event.type = SDL_FIRSTEVENT;
}

void window_close(Window *window) {
    if (window) {
        forget_event(window);
        SDL_FreeSurface(window->converted);
        SDL_DestroyWindow(window->handle);
        free(window);
    }
    SDL_Quit();
}

void window_show_failure(const char *text) {
    if (SDL_Init(SDL_INIT_VIDEO) == 0 && !is_headless()) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Gridplay", text, NULL);
    }
    SDL_Quit();
}

static Point in_points(const Window *window, int32_t x, int32_t y) {
    const float factor = window->density / window->scale;
    return (Point){((float)x + 0.5F) * factor, ((float)y + 0.5F) * factor};
}

static void translate_button(const Window *window, const SDL_MouseButtonEvent *event, Input *input) {
    if (event->button <= SDL_BUTTON_RIGHT) {
        input->kind = event->state == SDL_PRESSED ? INPUT_PRESS : INPUT_RELEASE;
        input->button = (MouseButton)SDL_BUTTON(event->button);
        input->point = in_points(window, event->x, event->y);
        input->clicks = event->clicks;
    }
}

static InputKind window_event_kind(const SDL_WindowEvent *event) {
    switch (event->event) {
    case SDL_WINDOWEVENT_LEAVE: return INPUT_LEAVE;
    case SDL_WINDOWEVENT_FOCUS_LOST: return INPUT_FOCUS_LOST;
    default: return INPUT_NONE;
    }
}

static Input translate(const Window *window, const SDL_Event *event) {
    Input input = {.modifiers = keyboard_modifiers(SDL_GetModState())};
    switch (event->type) {
    case SDL_QUIT: return (Input){.kind = INPUT_QUIT};
    case SDL_WINDOWEVENT: return (Input){.kind = window_event_kind(&event->window)};
    case SDL_TEXTINPUT: return (Input){.kind = INPUT_TEXT, .text = event->text.text};
    case SDL_TEXTEDITING: return (Input){.kind = INPUT_COMPOSE, .text = event->edit.text};
#if SDL_VERSION_ATLEAST(2, 0, 22)
    case SDL_TEXTEDITING_EXT: return (Input){.kind = INPUT_COMPOSE, .text = event->editExt.text};
#endif
    case SDL_DROPFILE: return (Input){.kind = INPUT_DROP_FILE, .text = event->drop.file};
    case SDL_DROPTEXT: return (Input){.kind = INPUT_DROP_TEXT, .text = event->drop.file};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: translate_button(window, &event->button, &input); break;
    case SDL_MOUSEMOTION:
        input.kind = INPUT_MOVE;
        input.point = in_points(window, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEWHEEL:
        input.kind = INPUT_WHEEL;
        input.notches = event->wheel.preciseY;
        break;
    case SDL_KEYDOWN:
        input.kind = keyboard_translate(event->key.keysym, &input) ? INPUT_KEY : INPUT_NONE;
        input.repeated = event->key.repeat != 0;
        break;
    default: break;
    }
    return input;
}

bool window_next_input(Window *window, double seconds, Input *input) {
    forget_event(window);
    const int milliseconds = isinf(seconds) ? -1 : (int)ceil(CLAMP(seconds, 0, 3600) * 1000);
    if (!SDL_WaitEventTimeout(&window->event, milliseconds)) {
        window->event.type = SDL_FIRSTEVENT;
        return false;
    }
    if (window->event.type == SDL_USEREVENT) {
        window->wake_pending = false;
    }
    *input = translate(window, &window->event);
    return true;
}

void window_wake(Window *window) {
    if (!atomic_exchange(&window->wake_pending, true)) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    }
}

static SDL_Surface *drawing_surface(Window *window) {
    SDL_Surface *own = SDL_GetWindowSurface(window->handle);
    const bool usable = !own || own->format->format == SDL_PIXELFORMAT_RGB888 ||
                        own->format->format == SDL_PIXELFORMAT_ARGB8888;
    if (window->converted && (usable || window->converted->w != own->w || window->converted->h != own->h)) {
        SDL_FreeSurface(window->converted);
        window->converted = NULL;
    }
    if (!usable && !window->converted) {
        window->converted = SDL_CreateRGBSurfaceWithFormat(0, own->w, own->h, 32, SDL_PIXELFORMAT_RGB888);
    }
    return usable ? own : window->converted;
}

Canvas window_canvas(Window *window) {
    SDL_Point units;
    SDL_GetWindowSize(window->handle, &units.x, &units.y);
    Canvas canvas = {.width = units.x, .height = units.y};
    const SDL_Surface *surface = drawing_surface(window);
    if (surface) {
        canvas = (Canvas){.pixels = surface->pixels,
                          .width = surface->w,
                          .height = surface->h,
                          .stride = (size_t)surface->pitch / sizeof(Color)};
    }
    window->density = (float)canvas.width / (float)MAX(units.x, 1);
    canvas.scale = window->scale = window->chosen_scale * window->density;
    canvas.clip = (Rect){0, 0, (float)canvas.width / canvas.scale, (float)canvas.height / canvas.scale};
    return canvas;
}

void window_present(Window *window) {
    if (window->converted) {
        SDL_BlitSurface(window->converted, NULL, SDL_GetWindowSurface(window->handle), NULL);
    }
    SDL_UpdateWindowSurface(window->handle);
}

void window_set_title(Window *window, const char *title) {
    if (strcmp(title, SDL_GetWindowTitle(window->handle)) != 0) {
        SDL_SetWindowTitle(window->handle, title);
    }
}

void window_set_scale(Window *window, float scale) {
    Point size;
    const bool resizable = window_normal_size(window, &size);
    window->chosen_scale = workable_scale(scale);
    set_least_size(window);
    if (resizable) {
        const SDL_Point units = size_in_units(window, size);
        SDL_SetWindowSize(window->handle, units.x, units.y);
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

bool window_set_clipboard(const char *text, Error *error) {
    return SDL_SetClipboardText(text) == 0 ||
           FAIL_AS(error, ERROR_SYSTEM, "the clipboard cannot be set: {0}", SDL_GetError());
}

void window_read_clipboard(Buffer *text) {
    char *held = SDL_GetClipboardText();
    buffer_add_text(text, held ? held : "");
    SDL_free(held);
}
