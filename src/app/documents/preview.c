#include "app/documents/preview.h"

#include "ui/grid/raster.h"

#include <math.h>

#define LARGEST_CELL 10.0F

int32_t preview_fit(Preview *preview, int32_t width, int32_t height) {
    const int32_t step = 1 + MAX((width - 1) / PREVIEW_MOST_COLUMNS, (height - 1) / PREVIEW_MOST_ROWS);
    preview->width = (width + step - 1) / step;
    preview->height = (height + step - 1) / step;
    return step;
}

void preview_draw(const Preview *preview, Ui *ui, Rect rect) {
    const Color stage = ui_color(ui, COLOR_STAGE);
    canvas_round(&ui->canvas, rect, CONTROL_RADIUS - 2, stage);
    if (preview->width == 0 || preview->height == 0) {
        return;
    }
    Color palette[UINT8_MAX + 1] = {0};
    for (ColorRole role = 0; role < COLOR_ROLE_COUNT; role++) {
        palette[role] = ui_color(ui, role);
    }
    const Box box = box_of_size(preview->width, preview->height);
    Camera camera = {.area = canvas_snap(&ui->canvas, rect_inset(rect, 4, 4))};
    camera.zoom = fmax(floor(fmin(camera_fitting_zoom(&camera, box, 0), LARGEST_CELL * ui->canvas.scale)), 1);
    camera_centre_on(&camera, box);
    raster_draw(&ui->canvas, &camera,
                &(Raster){.viewport = {.width = preview->width, .height = preview->height},
                          .values = preview->colors,
                          .palette = palette,
                          .shape = {.gap = camera.zoom >= 5},
                          .background = stage});
}
