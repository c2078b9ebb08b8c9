/* Times the Life window on one pattern file, and prints rows of Markdown. life_window.py runs it. */
#include "app/life/life.h"
#include "app/shell.h"
#include "platform/system.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { SAMPLES = 60, MOST_SAMPLES = 1024 };

typedef struct Samples {
    size_t count;
    double seconds[MOST_SAMPLES];
} Samples;

static void add_since(Samples *samples, double start) {
    if (samples->count < MOST_SAMPLES) {
        samples->seconds[samples->count++] = system_seconds() - start;
    }
}

static int compare(const void *one, const void *other) {
    return (*(const double *)one > *(const double *)other) - (*(const double *)one < *(const double *)other);
}

static double milliseconds(Samples *samples, double percentile) {
    qsort(samples->seconds, samples->count, sizeof *samples->seconds, compare);
    return 1000 * samples->seconds[(size_t)ceil(percentile / 100 * (double)samples->count) - 1];
}

static void settle(App *app) {
    do {
        jobs_settle(app->jobs, INFINITY);
        shell_draw(app);
    } while (!jobs_idle(app->jobs));
}

/* Both halves of a frame, one after the other: the worker's shading, then the window's drawing and upload. */
static double frame_cost(App *app, Life *life, double zoom) {
    Samples frames = {0};
    life->view.camera.zoom = life->view.target_zoom = zoom;
    settle(app);
    for (int32_t i = 0; i < SAMPLES; i++) {
        camera_pan(&life->view.camera, i % 2 ? 7 : -7, 0);
        const double start = system_seconds();
        life_send_wishes(life);
        jobs_settle(app->jobs, INFINITY);
        shell_draw(app);
        add_since(&frames, start);
    }
    return milliseconds(&frames, 95);
}

static void time_frames(App *app, Life *life, const char *name) {
    Samples uploads = {0};
    for (int32_t i = 0; i < 4 * SAMPLES; i++) {
        const double start = system_seconds();
        window_present(app->ui.window);
        add_since(&uploads, start);
    }
    const double upload = milliseconds(&uploads, 50);
    const double fitted = life->view.camera.zoom;
    double worst = frame_cost(app, life, fitted);
    double worst_zoom = fitted;
    for (int32_t exponent = (int32_t)floor(log2(fitted)); exponent <= 6; exponent++) {
        const double cost = frame_cost(app, life, exp2(exponent));
        worst_zoom = cost > worst ? exp2(exponent) : worst_zoom;
        worst = fmax(cost, worst);
    }
    printf("| %s | Frame at its worst zoom (%g px a cell) | %.1f ms | %.1fx an upload of %.2f ms |\n", name,
           worst_zoom, worst, worst / upload, upload);
}

static void play_for(App *app, double seconds) {
    Input ignored;
    for (const double end = system_seconds() + seconds; system_seconds() < end; shell_draw(app)) {
        window_next_input(app->ui.window, end - system_seconds(), &ignored);
    }
}

/* Until a frame from the worker that holds the edit is on screen; the window shows a stand-in sooner. */
static void time_keys(App *app, Life *life, const char *name) {
    Samples delays = {0};
    Input ignored;
    grid_view_fit(&life->view);
    life_set_speed(life, SPEED_COUNT - 2);
    life_set_playing(life, true);
    for (int32_t i = 0; i < SAMPLES; i++) {
        play_for(app, 0.1 + 0.003 * i);
        const double start = system_seconds();
        shell_handle(app, &(Input){.kind = INPUT_KEY, .key = "X"});
        while (life_is_behind(life)) {
            window_next_input(app->ui.window, 1, &ignored);
            shell_draw(app);
        }
        add_since(&delays, start);
    }
    printf("| %s | Key to edited frame, running flat out | %.0f ms | median %.0f ms, worst %.0f ms |\n", name,
           milliseconds(&delays, 95), milliseconds(&delays, 50), milliseconds(&delays, 100));
}

int main(int count, char *words[]) {
    Error error;
    App *app = count == 3 ? shell_create((Launch){&LIFE_MODE, words[2]}, &error) : NULL;
    if (!app) {
        fputs("Usage, with a display: life-window-bench NAME FILE\n", stderr);
        return 2;
    }
    Life *life = app->current->state;
    settle(app);
    settle(app);
    life->introduces = false;
    time_frames(app, life, words[1]);
    time_keys(app, life, words[1]);
    shell_destroy(app);
    return 0;
}
