#include "app/life/screenshot.h"

#include "app/documents/saving.h"
#include "app/life/view/draw.h"
#include "io/png.h"

#include <stdlib.h>

typedef struct Screenshot {
    PixelBox area;
    Color pixels[]; /* from the window's corner to the far corner of the area */
} Screenshot;

static bool write_screenshot(void *data, const Host *host, Buffer *out, Error *error) {
    (void)host;
    const Screenshot *shot = data;
    const PixelBox area = shot->area;
    return picture_write_color_png(&shot->pixels[area.top * area.right + area.left],
                                   (Cell){area.right - area.left, area.bottom - area.top}, (size_t)area.right,
                                   out, error);
}

static void draw_board(const LifeState *life, Screenshot *shot) {
    const PixelBox box = shot->area;
    const float scale = life->board.view.scale;
    const Rect area = {(float)box.left / scale, (float)box.top / scale, (float)(box.right - box.left) / scale,
                       (float)(box.bottom - box.top) / scale};
    const Frame *frame = life->controller.frame;
    Ui *ui = &life->app->ui;
    const Canvas window = ui->canvas;
    ui->canvas = (Canvas){shot->pixels, box.right, box.bottom, (size_t)box.right, scale, area};
    canvas_fill(&ui->canvas, area, ui_color(ui, COLOR_STAGE));
    life_draw((LifeScene){frame, &life->board.view, &life->tools.pending,
                          .tints = life_shows_tints(life->settings, &frame->rule)},
              ui, area);
    ui->canvas = window;
}

static bool take_screenshot(void *state, Format format, Snapshot *snapshot, Error *error) {
    (void)format;
    const LifeState *life = state;
    const PixelBox area = life->board.view.camera.area;
    Screenshot *shot = calloc(1, sizeof *shot + (size_t)area.right * (size_t)area.bottom * sizeof(Color));
    if (!shot) {
        return error_out_of_memory(error);
    }
    shot->area = area;
    draw_board(life, shot);
    *snapshot = (Snapshot){shot, write_screenshot, free};
    return true;
}

static size_t screenshot_choices(const void *state, SaveChoice choices[MAX_SAVE_CHOICES]) {
    (void)state;
    choices[0] = (SaveChoice){PHRASE("PNG picture"), FORMAT_PNG};
    return 1;
}

void life_export_screenshot(LifeState *life) {
    static const Saver saver = {screenshot_choices, take_screenshot};
    document_export(life->controller.document, PHRASE("Export the view"), &saver);
}
