#include "app/rotate/view/sheet.h"

#include "core/rotate/glyph_table.h"
#include "io/figure_arrays.h"
#include "ui/grid/tiles.h"
#include "ui/widgets/label.h"

#include <math.h>

#define LARGEST_TILE 128.0F
#define LEAST_DRAWN_TILE 6.0F
#define LEAST_LABELLED_TILE 20.0F

GridView sheet_make(void) {
    GridView sheet = grid_view_make(LARGEST_TILE);
    sheet.pan_buttons = MOUSE_MIDDLE | MOUSE_RIGHT;
    return sheet;
}

void sheet_follow(GridView *sheet, const TurnedFigure *figure) {
    enum { LONGEST_SINGLE_ROW = 4 };
    const int32_t count = figure_table(figure) ? figure_table(figure)->glyph_count : 1;
    const int32_t columns = count <= LONGEST_SINGLE_ROW ? count : (int32_t)ceil(sqrt(count));
    grid_view_set_size(sheet, columns, (count + columns - 1) / columns);
}

bool sheet_find_glyph(const GridView *sheet, const TurnedFigure *figure, GridCell place, int32_t *glyph) {
    if (!box_contains_cell(sheet->content, place)) {
        return false;
    }
    *glyph = (int32_t)(place.y * box_width(sheet->content) + place.x);
    return *glyph < figure_table(figure)->glyph_count;
}

static const char *say_label(Ui *ui, const TurnedFigure *figure, int32_t glyph) {
    const FigureFile *file = &figure->source->file;
    Buffer text = {0};
    buffer_add_printable(&text, byte_array_glyph_label(figure_file_array(file), &file->places, glyph));
    return ui_keep(ui, &text);
}

const char *say_glyph(Ui *ui, const TurnedFigure *figure, int32_t glyph) {
    const char *label = say_label(ui, figure, glyph);
    return label[0] ? SAY(ui, "Glyph {0}: {1}", glyph, label) : SAY(ui, "Glyph {0}", glyph);
}

static void draw_glyph(const GridView *sheet, const TurnedFigure *figure, Ui *ui, GridCell place,
                       int32_t glyph) {
    Rect tile = grid_tile_rect(sheet, place);
    grid_draw_tile(sheet, ui, place, ui_color(ui, COLOR_TILE));
    if (tile.height >= LEAST_LABELLED_TILE) {
        const char *label = say_label(ui, figure, glyph);
        TextStyle style = text_aligned(text_style(ui, TEXT_DIM), ALIGN_CENTRE);
        style.size = CLAMP(tile.height / 5, 9, style.size);
        ui_label(ui, rect_cut_bottom(&tile, style.size + 2 + tile.height / 16),
                 label[0] ? label : SAY(ui, "{0}", glyph), style);
    }
    const Figure cells =
        glyph == figure->source->glyph ? *turned_cells(figure) : glyph_table_at(figure_table(figure), glyph);
    BitGrid turned;
    Error ignored;
    if (bit_grid_turn(&cells.bits, figure->turns.net, &turned, &ignored)) {
        grid_draw_thumbnail(ui, rect_inset(tile, tile.width / 16, tile.height / 16), &turned,
                            ui_color(ui, COLOR_TILE), ui_color(ui, COLOR_TILE_ON));
        bit_grid_free(&turned);
    }
}

void sheet_draw(const GridView *sheet, const TurnedFigure *figure, Ui *ui) {
    if (grid_cell_size(sheet) < LEAST_DRAWN_TILE) {
        canvas_fill(&ui->canvas, grid_box_rect(sheet, sheet->content), ui_color(ui, COLOR_TILE));
        return;
    }
    const Box shown = box_overlap(camera_cells(&sheet->camera), sheet->content);
    int32_t glyph = 0;
    for (GridCell place = {shown.left, shown.top}; place.y <= shown.bottom; place.y++) {
        for (place.x = shown.left; place.x <= shown.right && sheet_find_glyph(sheet, figure, place, &glyph);
             place.x++) {
            draw_glyph(sheet, figure, ui, place, glyph);
            const bool is_pointed = sheet->hovering && grid_cell_equals(place, sheet->hover);
            if (is_pointed || glyph == figure->source->glyph) {
                grid_draw_ring(sheet, ui, box_between(place, place),
                               ui_color(ui, is_pointed ? COLOR_TEXT : COLOR_ACCENT_TEXT));
            }
        }
    }
}

const char *sheet_describe(const GridView *sheet, const TurnedFigure *figure, Ui *ui) {
    GridCell pointed;
    int32_t glyph = 0;
    if (grid_view_pointed_cell(sheet, &pointed) && sheet_find_glyph(sheet, figure, pointed, &glyph)) {
        return say_glyph(ui, figure, glyph);
    }
    const Cell size = turned_size(figure);
    const int32_t count = figure_table(figure)->glyph_count;
    return grid_cell_size(sheet) < LEAST_DRAWN_TILE
               ? SAY(ui, "{0:,} glyphs of {1} × {2}. Zoom in to see them.", count, size.x, size.y)
               : SAY(ui, "{0:,} {0|glyph|glyphs} of {1} × {2}. Click one to edit it.", count, size.x, size.y);
}
