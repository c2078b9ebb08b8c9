#include "ui/widgets/label.h"

#include <math.h>
#include <string.h>

TextStyle text_colored(const Ui *ui, TextRole role, ColorRole color) {
    static const TextStyle styles[] = {
        [TEXT_BODY] = {.size = 14},
        [TEXT_STRONG] = {.size = 14, .bold = true},
        [TEXT_DIM] = {.size = 14},
        [TEXT_SMALL] = {.size = 12},
        [TEXT_HEADING] = {.size = 12, .bold = true},
        [TEXT_TITLE] = {.size = 17, .bold = true},
        [TEXT_STAT] = {.size = 26, .bold = true, .tabular = true},
    };
    TextStyle style = styles[role];
    style.color = ui_color(ui, color);
    return style;
}

TextStyle text_style(const Ui *ui, TextRole role) {
    const bool dim = role == TEXT_DIM || role == TEXT_SMALL || role == TEXT_HEADING;
    return text_colored(ui, role, dim ? COLOR_TEXT_DIM : COLOR_TEXT);
}

TextStyle text_aligned(TextStyle style, Align align) {
    style.align = align;
    return style;
}

float text_line_height(TextStyle style) {
    return roundf(style.size * 1.42F);
}

static const Sprite *glyph_of(Ui *ui, Codepoint character, TextStyle style, int32_t phase) {
    const int32_t size = (int32_t)lroundf(style.size * ui->canvas.scale);
    return fonts_glyph(ui->fonts, (GlyphRequest){codepoint_is_control(character) ? ' ' : character, size,
                                                 style.bold, phase});
}

/* In phases, as are all pen positions here. */
static int32_t advance_of(Ui *ui, Codepoint character, TextStyle style) {
    const bool widened = style.tabular && character >= '0' && character <= '9';
    return glyph_of(ui, widened ? '0' : character, style, 0)->advance;
}

static float phases_per_point(const Ui *ui) {
    return ui->canvas.scale * GLYPH_PHASES;
}

float text_width(Ui *ui, Span text, TextStyle style) {
    int64_t phases = 0;
    while (text.size > 0) {
        phases += advance_of(ui, utf8_take(&text), style);
    }
    return (float)phases / phases_per_point(ui);
}

Span text_fitting(Ui *ui, Span text, TextStyle style, float width) {
    float room = width * phases_per_point(ui) + 0.5F;
    for (Span rest = text; rest.size > 0;) {
        const size_t size = text.size - rest.size;
        room -= (float)advance_of(ui, utf8_take(&rest), style);
        if (room < 0) {
            return span_head(text, size);
        }
    }
    return text;
}

static void draw_run(Ui *ui, Span text, TextStyle style, int32_t *pen, int32_t baseline) {
    while (text.size > 0) {
        const Codepoint character = utf8_take(&text);
        const int32_t advance = advance_of(ui, character, style);
        const int32_t at = *pen + (advance - glyph_of(ui, character, style, 0)->advance) / 2;
        const Sprite *glyph = glyph_of(ui, character, style, (int32_t)floor_modulo(at, GLYPH_PHASES));
        canvas_mask(&ui->canvas, &glyph->mask, (int32_t)floor_divide(at, GLYPH_PHASES) + glyph->left,
                    baseline + glyph->top, style.color);
        *pen += advance;
    }
}

static void draw_line(Ui *ui, Rect rect, Span text, TextStyle style) {
    const float capital_height = 0.727F; /* Inter's, in ems */
    const PixelBox box = canvas_snap(&ui->canvas, rect);
    PixelBox visible;
    if (!canvas_visible(&ui->canvas, canvas_snap(&ui->canvas, rect_inset(rect, 0, -style.size)), &visible)) {
        return;
    }
    const bool whole = text_fitting(ui, text, style, rect.width).size == text.size;
    const Span ending = span_of(whole ? "" : "…");
    const float room = rect.width - text_width(ui, ending, style);
    text = text_fitting(ui, text, style, room);
    const float slack = (room - text_width(ui, text, style)) * (float)style.align / 2;
    const float rise = roundf(roundf(style.size * ui->canvas.scale) * capital_height);
    const int32_t baseline = (int32_t)ceilf(((float)(box.top + box.bottom) + rise) / 2);
    int32_t pen = box.left * GLYPH_PHASES + (int32_t)lroundf(slack * phases_per_point(ui));
    draw_run(ui, text, style, &pen, baseline);
    draw_run(ui, ending, style, &pen, baseline);
}

void ui_label_span(Ui *ui, Rect rect, Span text, TextStyle style) {
    if (ui->reader && ui->canvas.pixels) {
        ui->reader(text, rect, text_fitting(ui, text, style, rect.width).size < text.size);
    }
    draw_line(ui, rect, text, style);
}

void ui_label(Ui *ui, Rect rect, const char *text, TextStyle style) {
    ui_label_span(ui, rect, span_of(text), style);
}

/* Chinese may break between any two characters, but keeps its punctuation with the words. */
static bool may_break_between(Codepoint before, Codepoint after) {
    enum { FIRST_IDEOGRAPHIC = 0x2E80 };
    char closing[UTF8_MAX_SIZE + 1] = {0};
    char opening[UTF8_MAX_SIZE + 1] = {0};
    utf8_encode(after, closing);
    utf8_encode(before, opening);
    if (before == ' ' || after == ' ') {
        return true;
    }
    return (before >= FIRST_IDEOGRAPHIC || after >= FIRST_IDEOGRAPHIC) &&
           !strstr("，。、；：！？）”》…%", closing) && !strstr("（“《", opening);
}

/* Takes the next line's worth off `rest`: at least one character, however narrow the column. */
static Span take_line(Ui *ui, Span *rest, TextStyle style, float width) {
    const size_t fits = text_fitting(ui, *rest, style, width).size;
    size_t end = 0;
    Span ahead = *rest;
    for (Codepoint before = 0;;) {
        const size_t at = rest->size - ahead.size;
        if (at <= fits && (ahead.size == 0 || ahead.data[0] == '\n')) {
            const Span line = span_head(*rest, at);
            *rest = span_from(ahead, 1);
            return line;
        }
        if (at > fits) {
            end = end > 0 ? end : fits > 0 ? fits : at;
            break;
        }
        const Codepoint after = utf8_take(&ahead);
        end = at > 0 && may_break_between(before, after) ? at : end;
        before = after;
    }
    const Span line = span_trim_right(span_head(*rest, end));
    *rest = span_trim_left(span_from(*rest, end));
    return line;
}

/* What follows a line that `take_line` has just taken: a little air, if it ended a paragraph. */
static float gap_before(Span rest) {
    return rest.size > 0 && rest.data[-1] == '\n' ? SPACE * 0.75F : 0;
}

void ui_paragraph(Ui *ui, Rect *column, const char *text, TextStyle style) {
    if (ui->reader && ui->canvas.pixels) {
        ui->reader(span_of(text), (Rect){column->x, column->y, column->width, style.size}, false);
    }
    for (Span rest = span_of(text); rest.size > 0;) {
        const Span line = take_line(ui, &rest, style, column->width);
        draw_line(ui, rect_cut_top(column, text_line_height(style)), line, style);
        rect_cut_top(column, gap_before(rest));
    }
}

float ui_paragraph_height(Ui *ui, float width, const char *text, TextStyle style) {
    float height = 0;
    for (Span rest = span_of(text); rest.size > 0;) {
        take_line(ui, &rest, style, width);
        height += text_line_height(style) + gap_before(rest);
    }
    return height;
}
