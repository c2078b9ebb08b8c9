/* Moving among a source's arrays and a table's glyphs. */
#include "app/rotate/commands.h"
#include "io/figure_arrays.h"

static bool can_step_array(const void *state, int32_t step) {
    const FigureFile *file = &rotate_figure(state)->source->file;
    return file->source && file->array_index + (size_t)step < file->source->arrays.count;
}

/* Those that are known to be no bitmaps are passed over, while there are others. */
static void step_array(void *state, int32_t step) {
    const FigureFile *file = &rotate_figure(state)->source->file;
    const ByteArrays *arrays = &file->source->arrays;
    size_t index = file->array_index + (size_t)step;
    while (arrays->items[index].foreign && index + (size_t)step < arrays->count) {
        index += (size_t)step;
    }
    editing_show_array(rotate_editing(state), index);
}

static bool has_other_arrays(const void *state, int32_t unused) {
    (void)unused;
    return can_step_array(state, -1) || can_step_array(state, 1);
}

static void turn_every_array(void *state, int32_t unused) {
    (void)unused;
    editing_turn_every_array(rotate_editing(state));
}

static bool can_step_glyph(const void *state, int32_t step) {
    const TurnedFigure *figure = rotate_figure(state);
    const int32_t glyph = figure->source->glyph + step;
    return figure_table(figure) && glyph >= 0 && glyph < figure_table(figure)->glyph_count;
}

static void step_glyph(void *state, int32_t step) {
    editing_show_glyph(rotate_editing(state), rotate_figure(state)->source->glyph + step);
}

static bool can_show_sheet(const void *state, int32_t shown) {
    const RotateDocument *rotate = state;
    return figure_table(rotate_figure(state)) && !tutor_in_lesson(state) && rotate->view.shows_sheet != shown;
}

static void show_sheet(void *state, int32_t shown) {
    FigureView *view = &((RotateDocument *)state)->view;
    if (shown) {
        editing_end_stroke(view->editing);
        view->shows_sheet = true;
    } else {
        figure_view_act_at_cursor(view);
    }
}

const Command ROTATE_ARRAY_COMMANDS[] = {
    {"rotate.previous-array", PHRASE("Previous array"), .keys = "[", .icon = &ICON_PREVIOUS,
     .run = step_array, .enabled = can_step_array, .argument = -1},
    {"rotate.next-array", PHRASE("Next array"), .keys = "]", .icon = &ICON_NEXT, .run = step_array,
     .enabled = can_step_array, .argument = 1},
    {"rotate.turn-every-array", PHRASE("Turn every array like this one"), .keys = "Shift+A",
     .run = turn_every_array, .enabled = has_other_arrays},
    {"rotate.edit-glyph", PHRASE("Edit the glyph at the cursor"), .keys = "Enter", .run = show_sheet,
     .enabled = can_show_sheet, .argument = false},
    {"rotate.sheet", PHRASE("Show all the glyphs"), .keys = "Esc", .run = show_sheet,
     .enabled = can_show_sheet, .argument = true},
    {"rotate.previous-glyph", PHRASE("Previous glyph"), .keys = "PageUp", .icon = &ICON_PREVIOUS,
     .run = step_glyph, .enabled = can_step_glyph, .argument = -1, .repeats = true},
    {"rotate.next-glyph", PHRASE("Next glyph"), .keys = "PageDown", .icon = &ICON_NEXT, .run = step_glyph,
     .enabled = can_step_glyph, .argument = 1, .repeats = true},
    {0},
};
