#include "app/mines/view/trend.h"

#include "app/mines/view/words.h"
#include "ui/widgets/label.h"

#include <math.h>

typedef struct Plot {
    Rect area;
    size_t count;
    double least;
    double most;
} Plot;

static const char *say_value(Ui *ui, GameTrend trend, double value) {
    return trend == GAME_TREND_TIME    ? mines_say_clock(ui, llround(value * 1000))
           : trend == GAME_TREND_SPEED ? SAY(ui, "{0:.2}", value)
                                       : SAY(ui, "{0:.0}%", value * 100);
}

static Point place_of(const Plot *plot, size_t index, double value) {
    const float across = (float)index / (float)(plot->count - 1);
    const float up =
        (float)((CLAMP(value, plot->least, plot->most) - plot->least) / (plot->most - plot->least));
    return (Point){plot->area.x + plot->area.width * across,
                   rect_bottom(plot->area) - plot->area.height * up};
}

/* One very slow game must not flatten the rest, so the range ends at twice the highest mean. */
static void find_range(Plot *plot, GameTrend trend, const TrendPoint points[]) {
    double highest_mean = 0;
    plot->least = plot->most = points[0].value;
    for (size_t i = 0; i < plot->count; i++) {
        plot->least = MIN(plot->least, points[i].value);
        plot->most = MAX(plot->most, points[i].value);
        highest_mean = MAX(highest_mean, points[i].mean);
    }
    const double step = trend == GAME_TREND_SPEED ? 0.1 : 1;
    plot->least = trend == GAME_TREND_WINS ? 0 : floor(plot->least / step) * step;
    plot->most = trend == GAME_TREND_WINS
                     ? 1
                     : MAX(ceil(MIN(plot->most, 2 * highest_mean) / step) * step, plot->least + step);
}

static void draw_axis(Ui *ui, Rect labels, const Plot *plot, GameTrend trend) {
    const double ends[] = {plot->least, plot->most};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        const float y = place_of(plot, 0, ends[i]).y;
        canvas_fill(&ui->canvas, (Rect){plot->area.x, y, plot->area.width, 1}, ui_color(ui, COLOR_BORDER));
        ui_label(ui, (Rect){labels.x, y - 8, labels.width - SPACE, 16}, say_value(ui, trend, ends[i]),
                 text_aligned(text_style(ui, TEXT_SMALL), ALIGN_RIGHT));
    }
}

void mines_draw_trend(Ui *ui, Rect rect, GameTrend trend, const TrendPoint points[], size_t count) {
    canvas_round(&ui->canvas, rect, CONTROL_RADIUS, ui_color(ui, COLOR_FIELD));
    if (count < 2) {
        ui_label(ui, rect,
                 trend == GAME_TREND_WINS ? SAY(ui, "The trend shows after two ranked games.")
                                          : SAY(ui, "The trend shows after two ranked wins."),
                 text_aligned(text_style(ui, TEXT_DIM), ALIGN_CENTRE));
        return;
    }
    Plot plot = {rect_inset(rect, SPACE, 1.5F * SPACE), .count = count};
    const Rect labels = rect_cut_left(&plot.area, 48);
    const Rect latest = rect_cut_right(&plot.area, 52);
    find_range(&plot, trend, points);
    draw_axis(ui, labels, &plot, trend);
    const size_t stride = count / (size_t)MAX(plot.area.width / 2, 1) + 1;
    for (size_t i = (count - 1) % stride; i < count && trend != GAME_TREND_WINS; i += stride) {
        const Point dot = place_of(&plot, i, points[i].value);
        canvas_round(&ui->canvas, (Rect){dot.x - 2, dot.y - 2, 4, 4}, 2,
                     color_faded(ui_color(ui, COLOR_TEXT_DIM), 0.7F));
    }
    for (size_t i = (count - 1) % stride; i + stride < count; i += stride) {
        canvas_line(&ui->canvas, place_of(&plot, i, points[i].mean),
                    place_of(&plot, i + stride, points[i + stride].mean), 2, ui_color(ui, COLOR_ACCENT_TEXT));
    }
    const double mean = points[count - 1].mean;
    ui_label(ui, (Rect){latest.x + SPACE, place_of(&plot, 0, mean).y - 8, latest.width - SPACE / 2, 16},
             say_value(ui, trend, mean), text_colored(ui, TEXT_SMALL, COLOR_ACCENT_TEXT));
}
