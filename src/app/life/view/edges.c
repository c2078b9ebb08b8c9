#include "app/life/view/edges.h"

#include "ui/grid/tiles.h"

#include <math.h>

#define STANDOFF 7.0F
#define HEAD_SIZE 5.0F
#define THICKNESS 2.0F

typedef struct Edge {
    const GridView *view;
    bool upright;
    float across; /* where it lies */
    float from;   /* its ends, along it */
    float to;
    int32_t heads;
    bool reversed;
    float shift; /* of its arrows from the middle */
} Edge;

static Point point_on(const Edge *edge, float along, float aside) {
    return grid_slant(edge->view, edge->upright ? (Point){edge->across + aside, along}
                                                : (Point){along, edge->across + aside});
}

static void draw_line(Ui *ui, const Edge *edge, Color color) {
    if (edge->upright && edge->view->camera.is_hexagonal) {
        canvas_line(&ui->canvas, point_on(edge, edge->from, 0), point_on(edge, edge->to, 0), THICKNESS,
                    color);
        return;
    }
    const Point corner = point_on(edge, edge->from, -THICKNESS / 2);
    const Point far = point_on(edge, edge->to, THICKNESS / 2);
    canvas_fill(&ui->canvas, (Rect){corner.x, corner.y, far.x - corner.x, far.y - corner.y}, color);
}

static void draw_edge(Ui *ui, const Edge *edge) {
    const Color color = ui_color(ui, edge->heads == 0   ? COLOR_TEXT_DIM
                                     : edge->heads == 1 ? COLOR_GOOD
                                                        : COLOR_WARNING);
    if (edge->from >= edge->to) {
        return;
    }
    draw_line(ui, edge, edge->heads == 0 ? color : color_faded(color, 0.55F));
    const float forward = edge->reversed ? -HEAD_SIZE : HEAD_SIZE;
    const float middle = CLAMP((edge->from + edge->to) / 2 + edge->shift, edge->from, edge->to);
    for (int32_t i = 0; i < edge->heads; i++) {
        const float tip = middle + forward * (1 - 1.4F * (float)i);
        canvas_line(&ui->canvas, point_on(edge, tip, 0), point_on(edge, tip - forward, -HEAD_SIZE), THICKNESS,
                    color);
        canvas_line(&ui->canvas, point_on(edge, tip, 0), point_on(edge, tip - forward, HEAD_SIZE), THICKNESS,
                    color);
    }
}

/* `first` is the top or the left edge; its opposite lies at `opposite`. */
static void draw_pair(Ui *ui, const Topology *grid, Edge first, float opposite, float cell_size) {
    const bool sphere = grid->kind == TOPOLOGY_SPHERE;
    const bool twisted = first.upright ? grid->twist_y : grid->twist_x;
    const float shift = twisted ? 0 : (float)(first.upright ? grid->shift_y : grid->shift_x) * cell_size;
    first.heads = grid->kind == TOPOLOGY_PLANE ? 0 : 1 + (first.upright && !sphere);
    first.shift = shift / 2;
    Edge second = first;
    second.across = opposite;
    second.heads += sphere;
    second.reversed = twisted;
    second.shift = -shift / 2;
    draw_edge(ui, &first);
    draw_edge(ui, &second);
}

void life_draw_edges(const Topology *grid, const GridView *view, Ui *ui, Rect area) {
    const float cell_size = grid_cell_size(view);
    const float standoff = STANDOFF + (view->camera.is_hexagonal ? cell_size / 6 : 0);
    const Rect whole = rect_inset(grid_box_rect(view, bounds_of(grid)), -standoff, -standoff);
    area = rect_inset(area, view->camera.is_hexagonal ? -area.height / 2 : 0, 0);
    if (grid->height > 0) {
        const Edge top = {.view = view,
                          .across = whole.y,
                          .from = fmaxf(whole.x - 1, area.x),
                          .to = fminf(rect_right(whole) + 1, rect_right(area))};
        draw_pair(ui, grid, top, rect_bottom(whole), cell_size);
    }
    if (grid->width > 0) {
        const Edge left = {.view = view,
                           .upright = true,
                           .across = whole.x,
                           .from = fmaxf(whole.y, area.y),
                           .to = fminf(rect_bottom(whole), rect_bottom(area))};
        draw_pair(ui, grid, left, rect_right(whole), cell_size);
    }
}
