#include "app/lesson/card.h"

#include "ui/widgets/panel.h"

#include <math.h>

#define PADDING 8.0F
#define PANE_GAP 16.0F
#define CAPTION_HEIGHT 18.0F
#define LARGEST_TILE 24.0F
#define LEAST_LABELLED_TILE 9.0F

typedef struct CardView {
    App *app;
    const Subject *subject;
    const AnswerSheet *sheet;
} CardView;

/* In whole pixels where it can be, so that all tiles are alike. */
static float tile_size(const AnswerSheet *sheet, float room, float scale) {
    const int32_t side =
        MAX(MAX(sheet->input.width, sheet->input.height), MAX(sheet->answer.width, sheet->answer.height));
    const float pixels = fminf(room / (float)MAX(side, 1), LARGEST_TILE) * scale;
    return (pixels >= 2 ? floorf(pixels) : pixels) / scale;
}

static void draw_tile(Ui *ui, Rect cell, TileLook look) {
    if (cell.width < LEAST_LABELLED_TILE) {
        canvas_fill(&ui->canvas, cell, look.icon ? look.ink : look.fill);
        return;
    }
    const Rect tile = {cell.x, cell.y, cell.width - 1, cell.height - 1};
    const float size = fminf(roundf(cell.width * 0.8F), 13);
    canvas_round(&ui->canvas, tile, cell.width / 7, look.fill);
    if (look.icon) {
        ui_icon(ui, rect_centred(tile, size, size), look.icon, look.ink);
    } else if (look.label) {
        ui_label(ui, rect_inset(tile, -size, 0), look.label,
                 (TextStyle){.size = size, .bold = true, .align = ALIGN_CENTRE, .color = look.ink});
    }
}

static Rect cell_rect(Rect pane, float tile, Cell cell) {
    return (Rect){pane.x + (float)cell.x * tile, pane.y + (float)cell.y * tile, tile, tile};
}

static void draw_grid(const CardView *card, Rect pane, float tile, const ValueGrid *grid) {
    Ui *ui = &card->app->ui;
    for (int32_t y = 0; ui->canvas.pixels && y < grid->height; y++) {
        for (int32_t x = 0; x < grid->width; x++) {
            draw_tile(ui, cell_rect(pane, tile, (Cell){x, y}),
                      card->subject->text_tile(ui, value_grid_row(grid, y)[x]));
        }
    }
}

/* The expected output may be the larger, so that the cell lies beyond ours. */
static void mark_difference(const AnswerSheet *sheet, Ui *ui, Rect pane, float tile) {
    const AnswerDifference *difference = &sheet->difference;
    if (difference->has_cell && difference->part == sheet->part && difference->cell.x < sheet->answer.width &&
        difference->cell.y < sheet->answer.height) {
        const float side = fmaxf(tile + 3, 10);
        const Rect ring = rect_centred(cell_rect(pane, tile, difference->cell), side, side);
        canvas_outline(&ui->canvas, rect_inset(ring, -1, -1), 5, 4, ui_color(ui, COLOR_WINDOW));
        canvas_outline(&ui->canvas, ring, 4, 2, ui_color(ui, COLOR_BAD));
    }
}

static void draw_grids(const CardView *card, Rect *inside) {
    Ui *ui = &card->app->ui;
    const AnswerSheet *sheet = card->sheet;
    const Rect captions = rect_cut_top(inside, CAPTION_HEIGHT);
    ui_label(ui, rect_part(captions, 0, 2, PANE_GAP), SAY(ui, "Input"), text_style(ui, TEXT_SMALL));
    ui_label(ui, rect_part(captions, 1, 2, PANE_GAP), SAY(ui, "Answer"), text_style(ui, TEXT_SMALL));
    const float tile = tile_size(sheet, rect_part(captions, 0, 2, PANE_GAP).width, ui->canvas.scale);
    const Rect panes =
        rect_next_row(inside, ceilf(tile * (float)MAX(sheet->input.height, sheet->answer.height)));
    draw_grid(card, rect_part(panes, 0, 2, PANE_GAP), tile, &sheet->input);
    draw_grid(card, rect_part(panes, 1, 2, PANE_GAP), tile, &sheet->answer);
    mark_difference(sheet, ui, rect_part(panes, 1, 2, PANE_GAP), tile);
}

static void draw_verdict(const AnswerSheet *sheet, Ui *ui, Rect *inside) {
    const AnswerDifference *difference = &sheet->difference;
    const bool agrees = !difference->description.id;
    const TextStyle style = text_colored(ui, TEXT_HEADING, agrees ? COLOR_GOOD : COLOR_BAD);
    Rect text = *inside;
    const Rect margin = rect_cut_left(&text, 18);
    ui_icon(ui, (Rect){margin.x, margin.y, 14, text_line_height(style)}, agrees ? &ICON_CHECK : &ICON_WARNING,
            style.color);
    ui_paragraph(ui, &text,
                 agrees ? SAY(ui, "Matches the expected output") : SAY(ui, "Not the expected output"), style);
    if (!agrees) {
        const char *words = ui_say(ui, difference->description);
        ui_paragraph(ui, &text,
                     difference->part == sheet->part
                         ? words
                         : SAY(ui, "In case {0:,}. {1}", difference->part + 1, words),
                     text_colored(ui, TEXT_SMALL, COLOR_TEXT));
    }
    rect_next_row(inside, text.y - inside->y);
}

static void draw_title(const ExerciseInfo *info, Ui *ui, Rect *inside) {
    ui_label(ui, rect_cut_top(inside, 20), ui_phrase(ui, info->name), text_style(ui, TEXT_STRONG));
    ui_label(ui, rect_cut_top(inside, 16), SAY(ui, "Exercise {0}", info->source), text_style(ui, TEXT_SMALL));
    rect_cut_top(inside, SPACE / 2);
}

static void run_buttons(const CardView *card, Rect row) {
    Button copy = app_command_look(card->app, card->subject->copy_answer);
    copy.look = BUTTON_PRIMARY;
    copy.icon = NULL;
    app_button(card->app, rect_part(row, 0, 2, SPACE), "lesson");
    app_button_as(card->app, rect_part(row, 1, 2, SPACE), card->subject->copy_answer, &copy);
}

void exercise_card_run(const Document *document, const Subject *subject, const ExerciseFacts *facts,
                       const AnswerSheet *sheet, Rect *column) {
    Ui *ui = &document->app->ui;
    const CardView card = {document->app, subject, sheet};
    Rect inside = rect_inset(*column, PADDING, PADDING);
    draw_title(document->mode->exercise, ui, &inside);
    if (facts->uncover) {
        rect_cut_top(&inside, SPACE / 2);
        app_button(card.app, rect_next_row(&inside, CONTROL_HEIGHT), facts->uncover);
    } else if (facts->is_too_large) {
        ui_paragraph(ui, &inside, SAY(ui, "It is too large to draw here."), text_style(ui, TEXT_SMALL));
        rect_cut_top(&inside, SPACE);
    } else {
        draw_grids(&card, &inside);
    }
    if (sheet->is_compared) {
        draw_verdict(sheet, ui, &inside);
    }
    run_buttons(&card, rect_cut_top(&inside, CONTROL_HEIGHT));
    const Rect box = rect_next_row(column, inside.y + PADDING - column->y);
    canvas_outline(&ui->canvas, box, CONTROL_RADIUS + 3, 1, ui_color(ui, COLOR_BORDER));
}
