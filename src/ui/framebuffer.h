/* The pixels that a frame is drawn on, and getting them onto the screen. */
#pragma once

#include "core/base/error.h"

#include <SDL.h>

/* It is the window's own surface where that has every pixel, in our format. Elsewhere it is a copy, which a
 * renderer shows: on Wayland, SDL 2.26 and older give the window's surface only one pixel for each point. */
typedef struct Framebuffer {
    SDL_Window *window;
    SDL_Renderer *renderer; /* NULL for the window's own surface */
    SDL_Texture *texture;
    SDL_Surface *copy;
} Framebuffer;

bool framebuffer_open(Framebuffer *framebuffer, SDL_Window *window, Error *error);
void framebuffer_close(Framebuffer *framebuffer);

/* As large as the window now is. NULL if there is no memory for it. */
const SDL_Surface *framebuffer_surface(Framebuffer *framebuffer);
void framebuffer_present(const Framebuffer *framebuffer);
