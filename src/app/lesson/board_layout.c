#include "app/lesson/board_layout.h"

#include "app/lesson/grid_marks.h"

#include <math.h>

enum { LARGEST_TILE = 60 };
#define VIEW_MARGIN 20.0F /* that the grid view leaves around what it fits */

static int32_t full_width(const LessonGrid *grid) {
    return grid->size.x + 2 * grid->margin;
}

Box board_grid_box(const Lesson *lesson, int32_t grid) {
    const LessonGrid *shown = &lesson->grids[grid];
    const int32_t first_width = full_width(&lesson->grids[0]);
    const int32_t gap = 1 + MAX(first_width, lesson->grids[0].size.y) / 8;
    return box_shifted(box_of_size(full_width(shown), shown->size.y + 2 * shown->margin),
                       grid == 0 ? 0 : first_width + gap, 0);
}

GridCell board_cell_of(const Lesson *lesson, LessonPlace place) {
    const int32_t margin = lesson->grids[place.grid].margin;
    return (GridCell){board_grid_box(lesson, place.grid).left + place.cell.x + margin, place.cell.y + margin};
}

bool board_find_place(const Lesson *lesson, GridCell cell, LessonPlace *place) {
    for (int32_t grid = 0; grid < lesson->grid_count; grid++) {
        const Box box = board_grid_box(lesson, grid);
        const int32_t margin = lesson->grids[grid].margin;
        if (box_contains_cell(box, cell)) {
            *place = (LessonPlace){grid, {(int32_t)(cell.x - box.left) - margin, (int32_t)cell.y - margin}};
            return true;
        }
    }
    return false;
}

/* The view knows only cells, so room for anything else is made of as many empty rows as it takes. */
static Box padded_content(const Lesson *lesson, float tile, float reserved) {
    const Box grids = box_around(board_grid_box(lesson, 0), board_grid_box(lesson, lesson->grid_count - 1));
    const int64_t ring = lesson->method->looks_around;
    const float above = GRID_TITLE_HEIGHT + fmaxf(RULER_DEPTH, (float)ring * tile) + SPACE / 2 - VIEW_MARGIN;
    const float below = reserved + (float)ring * tile + SPACE - VIEW_MARGIN;
    const int64_t beside = MAX(ring, lroundf(SPACE / tile));
    return (Box){-beside, -lroundf(ceilf(above / tile)), grids.right + beside,
                 grids.bottom + lroundf(ceilf(below / tile))};
}

static bool fits(Box content, float tile, Rect area) {
    return (float)box_width(content) * tile <= area.width - 2 * VIEW_MARGIN &&
           (float)box_height(content) * tile <= area.height - 2 * VIEW_MARGIN;
}

void board_fit(const Lesson *lesson, GridView *view, Rect area, float reserved) {
    int32_t tile = LARGEST_TILE;
    while (tile > 1 && !fits(padded_content(lesson, (float)tile, reserved), (float)tile, area)) {
        tile--;
    }
    const Box content = padded_content(lesson, (float)tile, reserved);
    const Box before = view->content;
    if (!view->bounded || view->largest_fit != (float)tile || content.top != before.top ||
        content.right != before.right || content.bottom != before.bottom) {
        view->bounded = true;
        view->content = content;
        view->largest_fit = (float)tile;
        grid_view_fit(view);
    }
}
