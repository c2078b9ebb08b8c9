#include "ui/clipboard.h"

#include "platform/x11.h"
#include "ui/video.h"

#include <SDL.h>

/* On X11, SDL can neither give nor take a text in parts, which is how a long one goes. */
size_t clipboard_limit(void) {
    return video_driver_is("x11") || video_is_headless() ? 900 * 1000 : 256 * MEBIBYTE;
}

bool clipboard_write(const char *text, Error *error) {
    return SDL_SetClipboardText(text) == 0 ||
           FAIL_AS(error, ERROR_SYSTEM, "the clipboard cannot be set: {0}", SDL_GetError());
}

void clipboard_read(size_t limit, Buffer *text) {
    if (!video_driver_is("x11") || !x11_add_clipboard(limit, SDL_PumpEvents, text)) {
        char *held = SDL_GetClipboardText();
        buffer_add_text(text, held ? held : "");
        SDL_free(held);
    }
}
