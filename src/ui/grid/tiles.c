#include "ui/grid/tiles.h"

#include "ui/grid/hexagons.h"
#include "ui/widgets/label.h"

#include <math.h>

Viewport grid_view_viewport(const GridView *view) {
    return raster_viewport(&view->camera, view->bounded ? &view->content : NULL);
}

/* In pixels. */
static TileShape tile_shape(const GridView *view) {
    const double zoom = view->camera.zoom;
    const double size = zoom / view->scale;
    const double points = size < 20 ? 1 : size < 56 ? 2 : 3;
    const int32_t gap = zoom < 5 ? 0 : (int32_t)lround(points * view->scale);
    const int32_t radius = size < 9 ? 0 : (int32_t)fmin(round(zoom * 0.14), TILE_MAX_RADIUS);
    return (TileShape){zoom < 10 ? MIN(gap, 1) : gap, radius};
}

void grid_draw_values(const GridView *view, Ui *ui, Viewport viewport, const uint8_t values[],
                      const Color palette[256]) {
    grid_draw_values_on(view, ui, viewport, values, palette, ui_color(ui, COLOR_STAGE));
}

void grid_draw_values_on(const GridView *view, Ui *ui, Viewport viewport, const uint8_t values[],
                         const Color palette[256], Color gaps) {
    (view->camera.is_hexagonal ? hexagons_draw : raster_draw)(
        &ui->canvas, &view->camera, &(Raster){viewport, values, palette, tile_shape(view), gaps});
}

void grid_draw_bits(const GridView *view, Ui *ui, const BitGrid *bits, Color clear, Color set) {
    raster_draw_bits(&ui->canvas, &view->camera, bits, clear, set, tile_shape(view),
                     ui_color(ui, COLOR_STAGE));
}

void grid_draw_thumbnail(Ui *ui, Rect rect, const BitGrid *bits, Color clear, Color set) {
    const Box box = box_of_size(bits->width, bits->height);
    Camera camera = {.area = canvas_snap(&ui->canvas, rect)};
    camera.zoom = camera_fitting_zoom(&camera, box, 0);
    camera.zoom = camera.zoom >= 2 ? floor(camera.zoom) : camera.zoom;
    camera_centre_on(&camera, box);
    raster_draw_bits(&ui->canvas, &camera, bits, clear, set, (TileShape){0}, clear);
}

Rect grid_box_rect(const GridView *view, Box box) {
    const Camera *camera = &view->camera;
    const int32_t gap = tile_shape(view).gap;
    const int32_t left = camera_edge_of(camera, AXIS_X, box.left);
    const int32_t top = camera_edge_of(camera, AXIS_Y, box.top);
    const int32_t width = camera_edge_of(camera, AXIS_X, (Int128)box.right + 1) - left - gap;
    const int32_t height = camera_edge_of(camera, AXIS_Y, (Int128)box.bottom + 1) - top - gap;
    const int32_t lead = gap / 2;
    return (Rect){(float)(left + lead) / view->scale, (float)(top + lead) / view->scale,
                  (float)MAX(width, 1) / view->scale, (float)MAX(height, 1) / view->scale};
}

Point grid_slant(const GridView *view, Point point) {
    return (Point){point.x + (float)camera_slant(&view->camera, point.y * view->scale) / view->scale,
                   point.y};
}

Rect grid_tile_rect(const GridView *view, GridCell cell) {
    const Rect tile = grid_box_rect(view, box_between(cell, cell));
    if (!view->camera.is_hexagonal) {
        return tile;
    }
    const Point middle = grid_slant(view, (Point){tile.x, tile.y + tile.height / 2});
    return (Rect){middle.x, middle.y - tile.width / 2, tile.width, tile.width};
}

float grid_tile_radius(const GridView *view) {
    const TileShape shape = tile_shape(view);
    return (float)(view->camera.is_hexagonal ? (view->camera.zoom - shape.gap) / 2 : shape.radius) /
           view->scale;
}

float grid_cell_size(const GridView *view) {
    return (float)view->camera.zoom / view->scale;
}

void grid_draw_tile(const GridView *view, Ui *ui, GridCell cell, Color color) {
    canvas_round(&ui->canvas, grid_tile_rect(view, cell), grid_tile_radius(view), color);
}

void grid_draw_ring(const GridView *view, Ui *ui, Box box, Color color) {
    const float size = grid_cell_size(view);
    const float thickness = size < 12 ? 1.5F : size < 44 ? 2 : 3;
    const float outside = size < 12 ? thickness : 0;
    const Rect rect = view->camera.is_hexagonal ? grid_tile_rect(view, (GridCell){box.left, box.top})
                                                : grid_box_rect(view, box);
    canvas_outline(&ui->canvas, rect_inset(rect, -outside, -outside), grid_tile_radius(view) + outside,
                   thickness, color);
}

void grid_draw_label(const GridView *view, Ui *ui, GridCell cell, const char *text, Color color) {
    const float least_size = 6;
    const Rect tile = grid_tile_rect(view, cell);
    TextStyle style = {.size = grid_cell_size(view) * (grid_cell_size(view) < 28 ? 0.68F : 0.56F),
                       .bold = true,
                       .align = ALIGN_CENTRE,
                       .color = color};
    if (style.size >= least_size) {
        style.size *= fminf(tile.width * 0.84F / fmaxf(text_width(ui, span_of(text), style), 1), 1);
    }
    if (style.size >= least_size) {
        ui_label(ui, rect_inset(tile, -2, 0), text, style);
    }
}

void grid_draw_icon(const GridView *view, Ui *ui, GridCell cell, const Icon *icon, Color color) {
    const float size = grid_cell_size(view);
    const float side = size * (size < 16 ? 0.85F : size < 28 ? 0.76F : 0.64F);
    ui_icon(ui, rect_centred(grid_tile_rect(view, cell), side, side), icon, color);
}

void grid_draw_cursor(const GridView *view, Ui *ui) {
    if (view->cursor_shown) {
        const Rect tile = grid_tile_rect(view, view->cursor);
        const float radius = grid_tile_radius(view);
        canvas_outline(&ui->canvas, rect_inset(tile, -3, -3), radius + 3, 4, ui_color(ui, COLOR_STAGE));
        canvas_outline(&ui->canvas, rect_inset(tile, -2, -2), radius + 2, 2, ui_color(ui, COLOR_TEXT));
    }
}
