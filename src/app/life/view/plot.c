#include "app/life/view/plot.h"

#include "app/life/view/words.h"

#include <math.h>

typedef struct Axes {
    Rect rect;
    int64_t first;
    int64_t last;
    double highest;
} Axes;

static Axes axes_of(const Frame *frame, Rect rect) {
    const PopulationPlot *plot = &frame->plot;
    Axes axes = {rect, frame->start, MAX(plot->points[plot->count - 1].generation, frame->generation), 1};
    for (size_t i = 0; i < plot->count; i++) {
        axes.highest = fmax(axes.highest, plot->points[i].population);
    }
    return axes;
}

static Point place(const Axes *axes, PlotPoint point) {
    const double across = plot_fraction(axes->last - axes->first, point.generation - axes->first);
    return (Point){axes->rect.x + (float)across * axes->rect.width,
                   rect_bottom(axes->rect) -
                       (float)fmin(point.population / axes->highest, 1) * axes->rect.height};
}

static int64_t generation_at(const Axes *axes, float x) {
    const double fraction = CLAMP((x - axes->rect.x) / axes->rect.width, 0, 1);
    return axes->first + plot_generations(axes->last - axes->first, fraction);
}

static void draw_curve(const Frame *frame, Ui *ui, const Axes *axes) {
    const Color color = ui_color(ui, COLOR_ACCENT_TEXT);
    for (size_t i = 1; i < frame->plot.count; i++) {
        canvas_line(&ui->canvas, place(axes, frame->plot.points[i - 1]), place(axes, frame->plot.points[i]),
                    1.5F, color);
    }
    if (frame->last_edit > frame->start) {
        const float x = place(axes, (PlotPoint){frame->last_edit, 0}).x;
        canvas_dashes(&ui->canvas, (Point){x, axes->rect.y}, (Point){x, rect_bottom(axes->rect)}, 1,
                      ui_color(ui, COLOR_WARNING));
    }
    const Point now = place(axes, (PlotPoint){frame->generation, (double)frame->population});
    canvas_round(&ui->canvas, (Rect){now.x - 3.5F, now.y - 3.5F, 7, 7}, 3.5F, ui_color(ui, COLOR_TEXT));
}

void life_run_plot(LifeController *controller, Ui *ui, Rect rect) {
    const Interaction interaction = ui_interact_by_pointer(ui, ui_id("life.plot"), rect);
    canvas_round(&ui->canvas, rect, CONTROL_RADIUS, ui_color(ui, COLOR_FIELD));
    Rect inside = rect_inset(rect, SPACE + 2, 4);
    const TextStyle small = text_style(ui, TEXT_SMALL);
    const Rect head = rect_cut_top(&inside, 18);
    const Rect foot = rect_cut_bottom(&inside, 18);
    const Axes axes = axes_of(controller->frame, rect_inset(inside, 0, 4));
    const int64_t pointed = generation_at(&axes, ui->pointer.x);
    if (interaction.hovered) {
        const float x = place(&axes, (PlotPoint){pointed, 0}).x;
        canvas_fill(&ui->canvas, (Rect){x, inside.y, 1, inside.height}, ui_color(ui, COLOR_TEXT_DIM));
        ui_label(ui, head, SAY(ui, "Go to generation {0}", life_say_count(ui, pointed)),
                 text_colored(ui, TEXT_SMALL, COLOR_TEXT));
    } else {
        ui_label(ui, head, SAY(ui, "Population, up to {0}", life_say_count(ui, (Int128)axes.highest)), small);
    }
    draw_curve(controller->frame, ui, &axes);
    const char *first = life_say_count(ui, axes.first);
    const bool is_logarithmic = axes.last - axes.first > LONGEST_LINEAR_PLOT;
    ui_label(ui, foot, is_logarithmic ? SAY(ui, "{0} (log scale)", first) : first, small);
    ui_label(ui, foot, life_say_count(ui, axes.last), text_aligned(small, ALIGN_RIGHT));
    if (interaction.clicked) {
        life_go_to(controller, pointed);
    }
}
