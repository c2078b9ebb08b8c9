/* Times the Life window on one pattern file, and prints rows of Markdown. life_window.py runs it. */
#include "app/life/state.h"
#include "app/modes.h"
#include "app/shell/shell.h"
#include "platform/system.h"

#include <SDL.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { WIDTH = 1280, HEIGHT = 800, SAMPLES = 60, MOST_SAMPLES = 4 * SAMPLES };

/* Within seconds a soup settles into ash, which is far cheaper, so the pattern is reset now and then. */
enum { KEYS_PER_RUN = 6 };

typedef struct Samples {
    size_t count;
    double seconds[MOST_SAMPLES];
} Samples;

static void add(Samples *samples, double seconds) {
    samples->seconds[samples->count++] = seconds;
}

static int compare(const void *one, const void *other) {
    return (*(const double *)one > *(const double *)other) - (*(const double *)one < *(const double *)other);
}

static double milliseconds(Samples *samples, double percentile) {
    qsort(samples->seconds, samples->count, sizeof *samples->seconds, compare);
    return 1000 * samples->seconds[(size_t)ceil(percentile / 100 * (double)samples->count) - 1];
}

static void settle(Shell *shell) {
    do {
        jobs_settle(shell->app.jobs, INFINITY);
        shell_draw(shell);
    } while (!jobs_idle(shell->app.jobs));
}

/* The CPU time of both threads: the worker's shading, and the window's drawing. */
static double frame_cost(Shell *shell, LifeState *life, double zoom) {
    Samples frames = {0};
    life->board.view.camera.zoom = life->board.view.target_zoom = zoom;
    settle(shell);
    for (int32_t i = 0; i < SAMPLES; i++) {
        camera_pan(&life->board.view.camera, i % 2 ? 7 : -7, 0);
        const clock_t start = clock();
        ViewRequest view = life->controller.view;
        view.camera = life->board.view.camera;
        life_set_view(&life->controller, view);
        jobs_settle(shell->app.jobs, INFINITY);
        shell_draw(shell);
        add(&frames, (double)(clock() - start) / CLOCKS_PER_SEC);
    }
    return milliseconds(&frames, 95);
}

/* What SDL's software renderer takes to put a ready-made frame on the screen, in milliseconds. */
static double time_upload(void) {
    Samples uploads = {0};
    static Color pixels[HEIGHT][WIDTH];
    SDL_Window *window = SDL_CreateWindow("Upload", 0, 0, WIDTH, HEIGHT, 0);
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
    SDL_Texture *texture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, WIDTH, HEIGHT);
    SDL_memset(pixels, 0x55, sizeof pixels);
    for (int32_t i = 0; i < MOST_SAMPLES; i++) {
        const double start = system_seconds();
        SDL_UpdateTexture(texture, NULL, pixels, sizeof pixels[0]);
        SDL_RenderCopy(renderer, texture, NULL, NULL);
        SDL_RenderPresent(renderer);
        add(&uploads, system_seconds() - start);
    }
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    return milliseconds(&uploads, 50);
}

static void time_frames(Shell *shell, LifeState *life, const char *name) {
    const double upload = time_upload();
    const double fitted = life->board.view.camera.zoom;
    double worst = frame_cost(shell, life, fitted);
    double worst_zoom = fitted;
    for (int32_t exponent = (int32_t)floor(log2(fitted)); exponent <= 6; exponent++) {
        const double cost = frame_cost(shell, life, exp2(exponent));
        worst_zoom = cost > worst ? exp2(exponent) : worst_zoom;
        worst = fmax(cost, worst);
    }
    worst += upload; /* at least the display server's share */
    printf("| %s | Frame at its worst zoom (%g px a cell) | %.1f ms | %.1fx an upload of %.2f ms |\n", name,
           worst_zoom, worst, worst / upload, upload);
}

static void draw_for(Shell *shell, double seconds) {
    Input ignored;
    for (const double end = system_seconds() + seconds; system_seconds() < end; shell_draw(shell)) {
        window_next_input(shell->app.ui.window, end - system_seconds(), &ignored);
    }
}

/* Until a frame from the worker that holds the edit is on screen; the window shows a stand-in sooner. */
static void time_keys(Shell *shell, LifeState *life, const char *name) {
    Samples delays = {0};
    Samples costs = {0};
    Input ignored;
    grid_view_fit(&life->board.view);
    life_set_speed(life->settings, life->app, SPEED_COUNT - 2);
    for (int32_t i = 0; i < SAMPLES; i++) {
        if (i % KEYS_PER_RUN == 0) {
            app_run(&shell->app, "life.reset");
            life_set_playing(&life->controller, true);
        }
        draw_for(shell, 0.1 + 0.003 * i);
        const double start = system_seconds();
        const clock_t start_cost = clock();
        shell_handle(shell, &(Input){.kind = INPUT_KEY, .key = "X"});
        while (life_is_behind(&life->controller)) {
            window_next_input(shell->app.ui.window, 1, &ignored);
            shell_draw(shell);
        }
        add(&delays, system_seconds() - start);
        add(&costs, (double)(clock() - start_cost) / CLOCKS_PER_SEC);
    }
    printf("| %s | Key to edited frame, running flat out | %.0f ms | median %.0f ms, worst %.0f ms |\n", name,
           milliseconds(&delays, 95), milliseconds(&delays, 50), milliseconds(&delays, 100));
    printf("| %s | The same, in CPU time of all threads | %.0f ms | median %.0f ms, worst %.0f ms |\n", name,
           milliseconds(&costs, 95), milliseconds(&costs, 50), milliseconds(&costs, 100));
}

int main(int count, char *words[]) {
    Error error;
    Shell *shell =
        count == 3
            ? shell_create((Launch){.modes = MODES, .paths = (const char *const *)&words[2], .path_count = 1},
                           &error)
            : NULL;
    if (!shell) {
        fputs("Usage, with a display: life-window-bench NAME FILE\n", stderr);
        return 2;
    }
    settle(shell);
    LifeState *life = shell->workspace.shown->state;
    draw_for(shell, 1); /* until the opened pattern has been stored */
    settle(shell);
    life->settings->introduces = false;
    time_frames(shell, life, words[1]);
    time_keys(shell, life, words[1]);
    shell_destroy(shell);
    return 0;
}
