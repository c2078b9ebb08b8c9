#include "app/rotate/view/preview.h"

#include "io/figure_source.h"

enum { MOST_SAMPLES = 4, VALUE_COLORS = COLOR_DIGIT_8 - COLOR_DIGIT_1 + 1 };

/* Characters and integers take a colour from their value, since their outline is mostly a plain rectangle. */
static ColorRole block_color(const TurnedFigure *figure, Cell corner, int32_t side) {
    if (turned_cells(figure)->kind != FIGURE_BITMAP) {
        const ColorRole color =
            COLOR_DIGIT_1 + (ColorRole)floor_modulo(turned_get(figure, corner), VALUE_COLORS);
        return turned_is_set(figure, corner) ? color : COLOR_TILE;
    }
    const Cell size = turned_size(figure);
    const int32_t across = MIN(side, MOST_SAMPLES);
    int32_t set = 0;
    for (int32_t i = 0; i < across * across; i++) {
        const Cell cell = {corner.x + i % across * side / across, corner.y + i / across * side / across};
        set += turned_is_set(figure, (Cell){MIN(cell.x, size.x - 1), MIN(cell.y, size.y - 1)});
    }
    return set == 0 ? COLOR_TILE : 2 * set < across * across ? COLOR_TILE_RAISED_HOVER : COLOR_TILE_ON;
}

void figure_preview(void *work, Preview *preview) {
    static const MessageId captions[] = {[FIGURE_BITMAP] = PHRASE("{0:,} × {1:,} bitmap"),
                                         [FIGURE_CHARACTERS] = PHRASE("{0:,} × {1:,} characters"),
                                         [FIGURE_INTEGERS] = PHRASE("{0:,} × {1:,} integers")};
    const Cell size = turned_size(work);
    const Argument sides[] = {argument_integer(size.x), argument_integer(size.y)};
    preview->caption = message_make(captions[turned_cells(work)->kind], COUNT_OF(sides), sides);
    const int32_t side = preview_fit(preview, size.x, size.y);
    for (int32_t i = 0; i < preview->width * preview->height; i++) {
        preview->colors[i] =
            (uint8_t)block_color(work, (Cell){i % preview->width * side, i / preview->width * side}, side);
    }
}
