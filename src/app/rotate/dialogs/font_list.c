#include "app/rotate/dialogs/font_list.h"

#include "platform/desktop.h"

#include <string.h>

#define ROW_HEIGHT 26.0F

static void add_font(void *data, const char *name, const char *path, int32_t face_index) {
    FontList *list = data;
    const InstalledFont font = {span_copy(span_of(name)), path ? span_copy(span_of(path)) : NULL, face_index};
    if (font.name && (font.path || !path) && ARRAY_RESERVE(list->fonts, list->capacity, list->count + 1)) {
        list->fonts[list->count++] = font;
    } else {
        free(font.name);
        free(font.path);
    }
}

static int compare_fonts(const void *first, const void *second) {
    const InstalledFont *one = first;
    const InstalledFont *other = second;
    return one->path && other->path ? strcmp(one->name, other->name) : !other->path - !one->path;
}

static void find_matches(FontList *list, const char *chosen) {
    list->match_count = 0;
    list->list = (List){0};
    for (size_t i = 0; list->matches && i < list->count; i++) {
        const char *name = list->fonts[i].name;
        const bool repeats = i > 0 && strcmp(name, list->fonts[i - 1].name) == 0;
        if (!repeats && (!list->search.text[0] || span_contains_folded(span_of(name), list->search.text))) {
            list->list.current = strcmp(name, chosen) == 0 ? list->match_count : list->list.current;
            list->matches[list->match_count++] = i;
        }
    }
    list->list.scroll.offset = ROW_HEIGHT * (float)list->list.current;
}

static void load(FontList *list, Ui *ui, const char *chosen) {
    add_font(list, SAY(ui, "Built in (Inter and Noto Sans)"), NULL, 0);
    desktop_list_fonts(add_font, list);
    if (list->count > 0) {
        qsort(list->fonts, list->count, sizeof *list->fonts, compare_fonts);
        list->matches = malloc(list->count * sizeof *list->matches);
    }
    find_matches(list, chosen);
}

static void draw_row(Ui *ui, Rect rect, size_t index, const void *data) {
    const FontList *list = data;
    ui_label(ui, rect_inset(rect, SPACE, 0), list->fonts[list->matches[index]].name,
             text_style(ui, TEXT_BODY));
}

const InstalledFont *font_list_run(FontList *list, Ui *ui, Rect rect, const char *chosen) {
    if (list->count == 0) {
        load(list, ui, chosen);
    }
    const bool searched = ui_text_field(ui, ui_id("rotate.font.search"), rect_next_row(&rect, CONTROL_HEIGHT),
                                        &list->search, SAY(ui, "Search the fonts")) == FIELD_EDITED;
    if (searched) {
        find_matches(list, chosen);
    }
    const ListItems items = {list->match_count, ROW_HEIGHT, .draw = draw_row, .data = list};
    const ListEvent event = ui_list(ui, ui_id("rotate.font"), rect, &list->list, &items);
    list->is_confirmed = event == LIST_ACTIVATED;
    return (event != LIST_IDLE || searched) && list->list.current < list->match_count
               ? &list->fonts[list->matches[list->list.current]]
               : NULL;
}

void font_list_free(FontList *list) {
    for (size_t i = 0; i < list->count; i++) {
        free(list->fonts[i].name);
        free(list->fonts[i].path);
    }
    free(list->fonts);
    free(list->matches);
}
