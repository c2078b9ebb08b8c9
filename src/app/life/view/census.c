#include "app/life/view/census.h"

#include "app/life/view/words.h"
#include "core/life/analysis/census/census_text.h"
#include "ui/clipboard.h"
#include "ui/grid/tiles.h"

#include <math.h>

#define TITLE_HEIGHT 24.0F
#define LEAST_CODE_WIDTH 96.0F
#define KIND_HEIGHT 46.0F
#define COUNT_HEIGHT 15.0F
#define LARGEST_THUMBNAIL_CELL 6.0F
#define LEAST_MARK 12.0F

enum { KINDS_IN_ROW = 6, MOST_KINDS_IN_SENTENCE = 4, MARGIN_CELLS = 4 };

const char *life_say_census(const BoardCensus *board, Ui *ui, Point size, TextStyle style) {
    const Census *census = board_census_verdict(board);
    const char *text = NULL;
    for (size_t kinds = MOST_KINDS_IN_SENTENCE;
         census && kinds > 0 && (!text || ui_paragraph_height(ui, size.x, text, style) > size.y); kinds--) {
        Buffer words = {0};
        census_format(census, kinds, ui->catalog, &words);
        text = ui_keep(ui, &words);
    }
    return text;
}

void life_draw_object(Ui *ui, Rect rect, const BitGrid *picture) {
    const Color ground = ui_color(ui, COLOR_STAGE);
    canvas_round(&ui->canvas, rect, 3, ground);
    if (picture->width > 0 && ui->canvas.pixels) {
        const Rect place =
            rect_centred(rect, fminf(rect.width - 4, (float)picture->width * LARGEST_THUMBNAIL_CELL),
                         fminf(rect.height - 4, (float)picture->height * LARGEST_THUMBNAIL_CELL));
        grid_draw_thumbnail(ui, place, picture, ground, ui_color(ui, COLOR_TILE_ON));
    }
}

/* Goes on to where they have settled, if that is yet to come, and brings them all into view. */
static void go_to_kind(LifeController *controller, LifeBoard *board, const Census *census, size_t kind) {
    const int64_t generation = MAX(controller->frame->generation, census->generation);
    Box all = BOX_EMPTY;
    for (size_t i = 0; i < census->object_count; i++) {
        if (census_object_kind(census, i) == kind) {
            const Box box = census_object_reach(census, i, generation);
            all = box_is_empty(all) ? box : box_around(all, box);
        }
    }
    if (generation > controller->frame->generation) {
        life_go_to(controller, generation);
    }
    board->follows = false;
    grid_view_fit_box(&board->view, box_grown(all, MARGIN_CELLS));
}

static bool run_kind(const BoardCensus *board, size_t index, Ui *ui, Rect rect) {
    const ObjectKind *kind = &board->result->census.kinds[index];
    const Button button = {
        .selected = kind == board_census_chosen(board),
        .tooltip = SAY(ui, "{#objects}{0:,} {1}", kind->count, life_say_kind(ui, kind, kind->count))};
    const bool clicked = ui_button(ui, ui_id_at(ui_id("life.kind"), index), rect, &button);
    Rect inside = rect_inset(rect, 2, 2);
    ui_label(ui, rect_cut_bottom(&inside, COUNT_HEIGHT), SAY(ui, "{0}", kind->count),
             text_aligned(text_colored(ui, TEXT_SMALL, COLOR_TEXT), ALIGN_CENTRE));
    life_draw_object(ui, rect_inset(inside, 2, 1), &board->result->pictures[index]);
    return clicked;
}

/* The chosen kind's name, and a button with its code. */
static void run_chosen(App *app, const ObjectKind *kind, Rect row) {
    Ui *ui = &app->ui;
    const char *name = life_say_kind_alone(ui, kind);
    const Button command = app_command_look(app, "life.code");
    const Button copy = {.label = kind->code,
                         .icon = command.icon,
                         .look = BUTTON_FLAT,
                         .tooltip = command.label,
                         .keys = command.keys};
    const float beside_name = row.width - text_width(ui, span_of(name), text_style(ui, TEXT_BODY)) - SPACE;
    const float width = fminf(ui_button_width(ui, &copy), fmaxf(beside_name, LEAST_CODE_WIDTH));
    if (ui_button(ui, ui_id("life.code"), rect_cut_right(&row, width), &copy)) {
        life_copy_code(app, kind);
    }
    ui_label(ui, row, name, text_style(ui, TEXT_BODY));
}

static void choose(BoardCensus *census, LifeBoard *board, size_t kind) {
    census->has_choice = !census->has_choice || census->chosen != kind;
    census->chosen = kind;
    if (census->has_choice && census->result->census.outcome == CENSUS_SETTLED) {
        go_to_kind(census->controller, board, &census->result->census, kind);
    }
}

void life_run_census(BoardCensus *census, LifeBoard *board, Ui *ui, Rect *column) {
    const Census *verdict = board_census_verdict(census);
    const size_t count = MIN(verdict->kind_count, MOST_SHOWN_KINDS);
    const ObjectKind *chosen = board_census_chosen(census);
    Rect row = rect_cut_top(column, TITLE_HEIGHT);
    if (chosen) {
        run_chosen(census->controller->document->app, chosen, row);
    } else {
        ui_label(ui, row,
                 verdict->outcome == CENSUS_GROWS ? SAY(ui, "What it makes each period")
                                                  : SAY(ui, "What it settles into"),
                 text_style(ui, TEXT_DIM));
    }
    rect_cut_top(column, SPACE / 2);
    for (size_t i = 0; i < count; i++) {
        if (i % KINDS_IN_ROW == 0) {
            row = rect_cut_top(column, KIND_HEIGHT);
            rect_cut_top(column, SPACE / 2);
        }
        if (run_kind(census, i, ui, rect_part(row, (int32_t)(i % KINDS_IN_ROW), KINDS_IN_ROW, SPACE / 2))) {
            choose(census, board, i);
        }
    }
}

void life_draw_census_marks(const BoardCensus *board, const GridView *view, Ui *ui) {
    const Census *census = board->has_choice ? board_census_settled(board) : NULL;
    const Box seen = camera_cells(&view->camera);
    for (size_t i = 0; census && i < census->object_count; i++) {
        const Box box = census_object_reach(census, i, board->controller->frame->generation);
        if (!box_is_empty(box_overlap(box, seen)) && census_object_kind(census, i) == board->chosen) {
            const Rect upright = grid_box_rect(view, box);
            const Point middle =
                grid_slant(view, (Point){upright.x + upright.width / 2, upright.y + upright.height / 2});
            const Rect mark =
                rect_centred((Rect){middle.x, middle.y, 0, 0}, fmaxf(upright.width + 8, LEAST_MARK),
                             fmaxf(upright.height + 8, LEAST_MARK));
            canvas_outline(&ui->canvas, mark, 4, 2, ui_color(ui, COLOR_GOOD));
        }
    }
}

const ObjectKind *life_pointed_kind(const BoardCensus *board, const GridView *view) {
    GridCell cell;
    return grid_view_pointed_cell(view, &cell) ? board_census_kind_at(board, cell) : NULL;
}

void life_copy_code(App *app, const ObjectKind *kind) {
    Error error;
    if (app_check(app, clipboard_write(kind->code, &error), &error)) {
        app_notice(app, MESSAGE("Copied"));
    }
}
