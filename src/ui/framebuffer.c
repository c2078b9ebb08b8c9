#include "ui/framebuffer.h"

#include "ui/video.h"

static bool has_usable_surface(SDL_Window *window) {
    const Uint32 format = SDL_GetWindowPixelFormat(window);
    return (video_driver_is("x11") || video_driver_is("windows") || video_is_headless()) &&
           (format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888);
}

bool framebuffer_open(Framebuffer *framebuffer, SDL_Window *window, Error *error) {
    *framebuffer = (Framebuffer){.window = window};
    if (has_usable_surface(window)) {
        return SDL_GetWindowSurface(window) || video_fail(error);
    }
    framebuffer->renderer = SDL_CreateRenderer(window, -1, 0);
    return framebuffer->renderer || video_fail(error);
}

static void free_copy(Framebuffer *framebuffer) {
    if (framebuffer->texture) {
        SDL_DestroyTexture(framebuffer->texture);
    }
    SDL_FreeSurface(framebuffer->copy);
    framebuffer->texture = NULL;
    framebuffer->copy = NULL;
}

void framebuffer_close(Framebuffer *framebuffer) {
    free_copy(framebuffer);
    if (framebuffer->renderer) {
        SDL_DestroyRenderer(framebuffer->renderer);
    }
}

const SDL_Surface *framebuffer_surface(Framebuffer *framebuffer) {
    if (!framebuffer->renderer) {
        return SDL_GetWindowSurface(framebuffer->window);
    }
    SDL_Point size = {0};
    SDL_GetRendererOutputSize(framebuffer->renderer, &size.x, &size.y);
    if (!framebuffer->copy || framebuffer->copy->w != size.x || framebuffer->copy->h != size.y) {
        free_copy(framebuffer);
        framebuffer->texture = SDL_CreateTexture(framebuffer->renderer, SDL_PIXELFORMAT_RGB888,
                                                 SDL_TEXTUREACCESS_STREAMING, size.x, size.y);
        framebuffer->copy = framebuffer->texture ? SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32,
                                                                                  SDL_PIXELFORMAT_RGB888)
                                                 : NULL;
    }
    return framebuffer->copy;
}

void framebuffer_present(const Framebuffer *framebuffer) {
    if (!framebuffer->renderer) {
        SDL_UpdateWindowSurface(framebuffer->window);
    } else if (framebuffer->copy) {
        SDL_UpdateTexture(framebuffer->texture, NULL, framebuffer->copy->pixels, framebuffer->copy->pitch);
        SDL_RenderSetViewport(framebuffer->renderer, NULL);
        SDL_RenderCopy(framebuffer->renderer, framebuffer->texture, NULL, NULL);
        SDL_RenderPresent(framebuffer->renderer);
    }
}
