#include "app/lesson/code_view.h"

#include "ui/widgets/label.h"

#include <math.h>

#define PADDING 8.0F
#define WIDEST_BOX 680.0F
#define LEAST_ROOMY_WIDTH 720.0F
#define LEAST_ROOMY_HEIGHT 560.0F
#define INDENT_PER_SPACE 0.55F /* in ems: the font's own space is too narrow to show the nesting */

static float font_size(Rect area) {
    return area.width >= LEAST_ROOMY_WIDTH && area.height >= LEAST_ROOMY_HEIGHT ? 14 : 12;
}

static float line_height(Rect area) {
    return font_size(area) > 12 ? 20 : 16;
}

static size_t variable_count(const LessonMethod *method) {
    size_t count = 0;
    while (count < LESSON_MAX_VARIABLES && method->variables[count]) {
        count++;
    }
    return count;
}

float code_view_height(const Lesson *lesson, Rect area) {
    const size_t lines = MAX(span_count(span_of(lesson->method->code), '\n'), variable_count(lesson->method));
    return (float)lines * line_height(area) + 2 * PADDING + font_size(area);
}

static bool is_keyword(Span word) {
    static const char *const keywords[] = {"for",    "if",     "int",  "continue",
                                           "return", "sizeof", "true", "false"};
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        found |= span_equals(word, keywords[i]);
    }
    return found;
}

/* A word, or all that stands between two. */
static Span take_token(Span *line) {
    size_t size = 1;
    while (size < line->size && ascii_is_letter(line->data[size]) == ascii_is_letter(line->data[0])) {
        size++;
    }
    const Span token = span_head(*line, size);
    *line = span_from(*line, size);
    return token;
}

static void draw_line(Ui *ui, Rect row, Span line, float size, ColorRole ink) {
    const size_t indent = span_find_other(line, " ");
    rect_cut_left(&row, (float)indent * size * INDENT_PER_SPACE);
    for (line = span_from(line, indent); line.size > 0;) {
        const Span token = take_token(&line);
        const TextStyle style = {.size = size,
                                 .color = ui_color(ui, is_keyword(token) ? COLOR_ACCENT_TEXT : ink)};
        ui_label_span(ui, row, token, style);
        rect_cut_left(&row, ceilf(text_width(ui, token, style) + 0.3F));
    }
}

static void draw_code(const Lesson *lesson, Ui *ui, Rect column, Rect area) {
    const LessonLines lit = lesson->steps[lesson->done].lines;
    const float height = line_height(area);
    if (lit.first > 0) {
        const Rect band = {column.x, column.y + (float)(lit.first - 1) * height, column.width,
                           (float)(lit.last - lit.first + 1) * height};
        canvas_round(&ui->canvas, band, 4, ui_color(ui, COLOR_ACCENT_SOFT));
        canvas_round(&ui->canvas, (Rect){band.x, band.y, 3, band.height}, 1.5F,
                     ui_color(ui, COLOR_ACCENT_TEXT));
    }
    rect_cut_left(&column, PADDING + 2);
    LineScanner lines = {.rest = span_of(lesson->method->code)};
    for (Span line; lines_next(&lines, &line);) {
        const bool is_dim = lit.first > 0 && (lines.number < lit.first || lines.number > lit.last);
        draw_line(ui, rect_cut_top(&column, height), line, font_size(area),
                  is_dim ? COLOR_TEXT_DIM : COLOR_TEXT);
    }
}

static const char *say_value(const LessonPlayer *player, Ui *ui, LessonVariable variable) {
    if (variable.kind == VARIABLE_CELL && player->lesson->kind == LESSON_CHARACTERS) {
        const LessonCell cell = {.value = variable.value};
        return SAY(ui, "'{0}'", player->subject->lesson_tile(ui, player->lesson, 0, cell).label);
    }
    return variable.kind == VARIABLE_UNSET ? "–" : SAY(ui, "{0}", variable.value);
}

/* Those that the present step has changed stand out. */
static void draw_variables(const LessonPlayer *player, Ui *ui, Rect column, Rect area) {
    const Lesson *lesson = player->lesson;
    for (size_t i = 0; i < variable_count(lesson->method); i++) {
        const LessonVariable now = lesson->steps[lesson->done].variables[i];
        const LessonVariable before = lesson->steps[MAX(lesson->done, 1) - 1].variables[i];
        const bool is_new =
            now.kind != VARIABLE_UNSET && (now.kind != before.kind || now.value != before.value);
        const char *name = lesson->method->variables[i];
        const char *value = say_value(player, ui, now);
        TextStyle style = {.size = font_size(area), .color = ui_color(ui, COLOR_TEXT_DIM)};
        Rect row = rect_cut_top(&column, line_height(area));
        ui_label(ui, rect_cut_left(&row, text_width(ui, span_of(name), style) + SPACE / 2), name, style);
        style.bold = is_new;
        style.color =
            now.kind == VARIABLE_UNSET ? style.color : ui_color(ui, is_new ? COLOR_ACCENT_TEXT : COLOR_TEXT);
        ui_label(ui, row, value, text_aligned(style, ALIGN_RIGHT));
    }
}

void code_view_run(const LessonPlayer *player, Ui *ui, Rect area) {
    const float size = font_size(area);
    Rect foot = area;
    foot = rect_cut_bottom(&foot, code_view_height(player->lesson, area));
    rect_cut_bottom(&foot, size);
    const Rect box = rect_centred(foot, fminf(area.width - 2 * size, WIDEST_BOX), foot.height);
    ui_interact_by_pointer(ui, ui_id("lesson.code"), box);
    if (!ui->canvas.pixels) {
        return;
    }
    canvas_round(&ui->canvas, box, CONTROL_RADIUS + 1, ui_color(ui, COLOR_WINDOW));
    canvas_outline(&ui->canvas, box, CONTROL_RADIUS + 1, 1, ui_color(ui, COLOR_BORDER));
    Rect inside = rect_inset(box, PADDING, PADDING);
    const Rect variables = rect_inset(rect_cut_right(&inside, 6.5F * size + 2 * PADDING), PADDING, 0);
    canvas_fill(&ui->canvas, (Rect){variables.x - PADDING - 2, box.y, 1, box.height},
                ui_color(ui, COLOR_BORDER));
    rect_cut_right(&inside, PADDING + 2);
    draw_code(player->lesson, ui, inside, area);
    draw_variables(player, ui, variables, area);
}
