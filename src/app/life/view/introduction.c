#include "app/life/view/introduction.h"

#include "ui/grid/tiles.h"

#include <math.h>
#include <stdlib.h>

#define CARD_WIDTH 440.0F
#define CARD_PADDING 10.0F
#define HEAD_HEIGHT 28.0F
#define BADGE_SIZE 18.0F
#define LEAST_TAUGHT_TILE 6.0F /* further out the card would only cover the pattern */
#define LEAST_NUMBERED_TILE 11.0F

typedef struct RuleLine {
    Fate fate;
    ColorRole color;
    MessageId sentence;
} RuleLine;

static const RuleLine RULE_LINES[] = {
    {FATE_LONELY, COLOR_BAD, PHRASE("A live cell with fewer than two live neighbours dies.")},
    {FATE_SURVIVES, COLOR_TEXT, PHRASE("With two or three, it lives on.")},
    {FATE_CROWDED, COLOR_BAD, PHRASE("With more than three, it dies.")},
    {FATE_BORN, COLOR_GOOD, PHRASE("An empty cell with exactly three comes to life.")},
};

bool life_can_introduce(const Frame *frame, const GridView *view) {
    return grid_cell_size(view) >= LEAST_TAUGHT_TILE && rule_is_conway(&frame->rule);
}

/* The cell with that fate that is nearest to the middle of the view. */
static bool find_example(const Frame *frame, Fate fate, GridCell *cell) {
    const Viewport *viewport = &frame->viewport;
    int32_t nearest = INT32_MAX;
    for (int32_t y = 0; y < viewport->height; y++) {
        for (int32_t x = 0; x < viewport->width; x++) {
            const int32_t distance = abs(x - viewport->width / 2) + abs(y - viewport->height / 2);
            if (frame->shades[y * viewport->width + x] == SHADE_FATES + fate && distance < nearest) {
                nearest = distance;
                *cell = (GridCell){viewport->x + x, viewport->y + y};
            }
        }
    }
    return nearest < INT32_MAX;
}

static void draw_badge(Ui *ui, Rect rect, size_t index) {
    ui_badge(ui, rect, SAY(ui, "{0}", index + 1), RULE_LINES[index].color);
}

void life_number_examples(const Frame *frame, const GridView *view, Ui *ui) {
    const float size = grid_cell_size(view);
    const float side = fminf(fmaxf(size - 2, 13), 28);
    GridCell cell;
    for (size_t i = 0; i < COUNT_OF(RULE_LINES) && size >= LEAST_NUMBERED_TILE; i++) {
        if (find_example(frame, RULE_LINES[i].fate, &cell)) {
            draw_badge(ui, rect_centred(grid_tile_rect(view, cell), side, side), i);
        }
    }
}

void life_run_introduction(App *app, Rect area) {
    Ui *ui = &app->ui;
    TextStyle style = text_style(ui, TEXT_BODY);
    style.size = 13;
    const float row_height = BADGE_SIZE + 3;
    const size_t rows = COUNT_OF(RULE_LINES);
    const float height = 2 * CARD_PADDING + HEAD_HEIGHT + row_height * (float)rows;
    const Rect card = {area.x + 12, area.y + 12, fminf(CARD_WIDTH, area.width - 24), height};
    ui_popup_frame(ui, card, 10);
    Rect inside = rect_inset(card, CARD_PADDING + 4, CARD_PADDING);
    Rect head = rect_cut_top(&inside, HEAD_HEIGHT);
    const Button done = {.label = SAY(ui, "Got it"), .tooltip = SAY(ui, "Do not show this again")};
    app_button_as(app, rect_cut_right(&head, ui_button_width(ui, &done)), "life.introduction", &done);
    ui_label(ui, head, SAY(ui, "Four rules make every step"), text_style(ui, TEXT_STRONG));
    for (size_t i = 0; i < COUNT_OF(RULE_LINES); i++) {
        Rect row = rect_cut_top(&inside, row_height);
        draw_badge(ui, rect_centred(rect_cut_left(&row, BADGE_SIZE), BADGE_SIZE, BADGE_SIZE), i);
        rect_cut_left(&row, SPACE);
        ui_label(ui, row, ui_phrase(ui, RULE_LINES[i].sentence), style);
    }
}
