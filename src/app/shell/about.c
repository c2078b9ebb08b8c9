#include "app/shell/about.h"

#include "platform/assets.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"

/* The file's lines are joined, to be wrapped anew. A blank one ends a paragraph. */
static void draw_licence(Ui *ui, Rect *column, const char *title, const char *asset) {
    ui_heading(ui, column, title);
    LineScanner lines = {.rest = asset_find(asset)};
    Buffer paragraph = {0};
    for (Span line; lines_next(&lines, &line);) {
        line = span_trim(line);
        buffer_add(&paragraph, line);
        buffer_add_byte(&paragraph, ' ');
        if (line.size == 0 || lines.rest.size == 0) {
            ui_paragraph(ui, column, ui_keep(ui, &paragraph), text_style(ui, TEXT_SMALL));
            rect_cut_top(column, SPACE);
        }
    }
}

static bool run_dialog(void *data, Ui *ui, Rect inside) {
    Scroll *scroll = data;
    ui_scroll_by_keys(ui, scroll);
    Rect column = ui_scroll_begin(ui, scroll, inside);
    column.width -= 2 * SPACE;
    ui_fact(ui, &column, SAY(ui, "Version"), GRIDPLAY_VERSION);
    rect_cut_top(&column, SPACE);
    ui_paragraph(
        ui, &column,
        SAY(ui, "Gridplay is free software. It uses SDL2, SDL2_ttf and zlib, under the zlib licence; libpng, "
                "under its own; giflib and stb_image, under the MIT licence; libexif, under the GNU LGPL "
                "2.1; and FreeType (freetype.org), under the FreeType License."),
        text_style(ui, TEXT_BODY));
    rect_cut_top(&column, SPACE);
    draw_licence(ui, &column, "Gridplay", "../LICENSE");
    draw_licence(ui, &column, SAY(ui, "The fonts"), "fonts/LICENSE.txt");
    draw_licence(ui, &column, SAY(ui, "The Life patterns"), "patterns/NOTICE.txt");
    ui_scroll_end(ui, ui_id("about.text"), scroll, column);
    return true;
}

void about_show(App *app) {
    Scroll scroll = {0};
    app_show_dialog(app, (Dialog){.title = PHRASE("About Gridplay"),
                                  .size = {540, 440},
                                  .data = &scroll,
                                  .data_size = sizeof scroll,
                                  .run = run_dialog});
}
