#include "ui/video.h"

#include "platform/x11.h"

#include <SDL.h>
#include <locale.h>
#include <stdlib.h>

bool video_fail(Error *error) {
    return FAIL_AS(error, ERROR_SYSTEM, "the window cannot be opened: {0}", SDL_GetError());
}

bool video_driver_is(const char *name) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return driver && SDL_strcmp(driver, name) == 0;
}

bool video_is_headless(void) {
    return video_driver_is("offscreen") || video_driver_is("dummy") || video_driver_is("evdev");
}

/* Older versions of SDL read some of these only as they start. */
static void set_hints(void) {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0"); /* or SDL loads OpenGL only to copy our pixels */
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
    SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");
    /* Or sdl2-compat, which sets this itself as it starts, counts the window in pixels. */
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
}

bool video_start(Error *error) {
    /* X11 drops a title beyond ASCII, and takes no input method, in the C locale. */
    if (!setlocale(LC_CTYPE, "") || MB_CUR_MAX == 1) {
        setlocale(LC_CTYPE, "C.UTF-8");
    }
    set_hints();
    x11_ignore_errors();
    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0 || video_fail(error);
    const char *chosen = SDL_getenv("SDL_VIDEODRIVER");
    if (!(chosen && *chosen) && video_is_headless()) {
        return FAIL_AS(error, ERROR_SYSTEM,
                       "there is no display to open a window on; gridplay-cli needs none");
    }
    return started;
}

void video_show_failure(const char *text) {
    if (SDL_Init(SDL_INIT_VIDEO) == 0 && !video_is_headless()) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Gridplay", text, NULL);
    }
    SDL_Quit();
}
