#include "app/life/view/panel.h"

#include "app/life/view/palette.h"
#include "app/life/view/plot.h"
#include "app/life/view/words.h"
#include "ui/widgets/panel.h"

#include <math.h>

#define SLIDER_WIDTH 92.0F
#define CHOICE_WIDTH 164.0F
#define FOLLOW_WIDTH 88.0F
#define PASTE_MODE_WIDTH 96.0F
#define GHOST_BAR_HEIGHT 100.0F
#define LEAST_PLOT_HEIGHT 84.0F
#define MOST_PLOT_HEIGHT 168.0F
#define CENSUS_HEIGHT 128.0F          /* that the plot leaves for it */
#define WIDEST_SIDE_BY_SIDE 999999999 /* the largest figure that fits in half the panel */
#define LARGEST_SIDE_SPELT_OUT 9999999

static const char *say_speed(Ui *ui, double speed) {
    return speed < 9.95 && fabs(speed - round(speed)) > 0.05
               ? SAY(ui, "{0:.1} a second", speed)
               : SAY(ui, "{0} a second", life_say_count(ui, (Int128)(speed + 0.5)));
}

static const char *say_wanted_speed(const LifeSettings *settings, Ui *ui) {
    const int64_t speed = LIFE_SPEEDS[settings->speed];
    const char *words = speed == SPEED_DOUBLING ? SAY(ui, "Doubling jumps") : say_speed(ui, (double)speed);
    return settings->stride > 1 ? SAY(ui, "{0}, in steps of {1:,}", words, settings->stride) : words;
}

static void run_speed(App *app, LifeSettings *settings, Rect *row) {
    Ui *ui = &app->ui;
    const char *label = SAY(ui, "Speed");
    const TextStyle style = text_style(ui, TEXT_DIM);
    rect_cut_left(row, SPACE / 2);
    ui_label(ui, rect_cut_left(row, ceilf(text_width(ui, span_of(label), style)) + 4), label, style);
    const Rect slider = rect_cut_left(row, SLIDER_WIDTH);
    int32_t speed = settings->speed;
    ui_tooltip(ui, ui_id("life.speed"), slider, say_wanted_speed(settings, ui), "+ -");
    if (ui_slider(ui, ui_id("life.speed"), slider, 0, SPEED_COUNT - 1, &speed)) {
        life_set_speed(settings, app, speed);
    }
    rect_cut_left(row, SPACE);
}

void life_run_toolbar(Toolbar *toolbar, LifeSettings *settings, bool playing) {
    toolbar_play_button(toolbar, "life.play", BUTTON_PRIMARY, playing);
    toolbar_button(toolbar, "life.back");
    toolbar_button(toolbar, "life.step");
    toolbar_button(toolbar, "life.reset");
    run_speed(toolbar->app, settings, &toolbar->row);
    toolbar_button(toolbar, "life.patterns");
}

static void show_figures(const Frame *frame, Ui *ui, Rect *column) {
    const bool wide = MAX((Uint128)frame->generation, frame->population) > WIDEST_SIDE_BY_SIDE;
    const Rect first = rect_cut_top(column, STAT_HEIGHT);
    const Rect second = wide ? rect_cut_top(column, STAT_HEIGHT) : rect_part(first, 1, 2, 2 * SPACE);
    ui_stat(ui, wide ? first : rect_part(first, 0, 2, 2 * SPACE), SAY(ui, "Generation"),
            SAY(ui, "{0:,}", frame->generation));
    ui_stat(ui, second, SAY(ui, "Population"), life_say_shortly(ui, (Int128)frame->population, INT64_MAX));
    rect_cut_top(column, SPACE / 2);
}

/* Of the selection, or else the board. NULL if it is not known. */
static const char *say_identity(const Frame *frame, Ui *ui) {
    Buffer words = {0};
    description_format(&frame->identity, ui->catalog, &words);
    const bool known = words.size > 0;
    const char *identity = ui_keep(ui, &words);
    return known ? identity : NULL;
}

/* What the board is as a whole; but the census for a board of several objects, or of none known. NULL if
 * neither is known. */
static const char *say_verdict(const BoardCensus *board, Ui *ui, Point size, TextStyle style) {
    const Frame *frame = board->controller->frame;
    const char *identity = frame->has_selection ? NULL : say_identity(frame, ui);
    const Census *census = board_census_verdict(board);
    const bool has_parts = census && census->object_count > 1 && !frame->identity.name;
    return identity && !has_parts ? identity : life_say_census(board, ui, size, style);
}

/* It keeps room for two lines, so that a name coming and going does not move the controls below. */
static void show_identity(App *app, const BoardCensus *census, Rect *column) {
    Ui *ui = &app->ui;
    const PatternNotes *notes = &census->controller->frame->source->notes;
    const bool has_notes = pattern_notes_any(notes);
    const float width = column->width - (has_notes ? CONTROL_HEIGHT + 4 : 0);
    const TextStyle accent = text_colored(ui, TEXT_BODY, COLOR_ACCENT_TEXT);
    const char *verdict = say_verdict(census, ui, (Point){width, 2 * text_line_height(accent)}, accent);
    const char *name = has_notes && notes->name.size == 0 ? SAY(ui, "About this pattern")
                                                          : life_say_credit(ui, &notes->name);
    const char *text = verdict ? verdict : name;
    const TextStyle style = verdict ? accent : text_style(ui, TEXT_DIM);
    const float height = ui_paragraph_height(ui, width, text, style);
    Rect block = rect_next_row(column, fmaxf(height, 2 * text_line_height(style)));
    Rect lines = rect_centred(rect_cut_left(&block, width), width, height);
    ui_paragraph(ui, &lines, text, style);
    if (has_notes) {
        const Rect side = rect_cut_right(&block, CONTROL_HEIGHT);
        app_flat_button(app, rect_centred(side, CONTROL_HEIGHT, CONTROL_HEIGHT), "life.notes");
    }
}

static void show_speed(const LifeController *controller, const LifeSettings *settings, Ui *ui, Rect *column) {
    if (controller->playing && controller->frame->rate > 0) {
        ui_fact(ui, column, SAY(ui, "Reaching"), say_speed(ui, controller->frame->rate));
    } else {
        ui_fact(ui, column, SAY(ui, "Speed"), say_wanted_speed(settings, ui));
    }
    if (controller->frame->trail_from > controller->frame->start) {
        ui_fact(ui, column, SAY(ui, "Trails since"), life_say_count(ui, controller->frame->trail_from));
    }
    rect_cut_top(column, SPACE / 2);
}

static void run_rule(LifeController *controller, Ui *ui, Rect *column) {
    App *app = controller->document->app;
    const Rule *rule = &controller->frame->rule;
    Button look = app_command_look(app, "life.rule");
    look.label = life_say_rule(ui, rule);
    look.opens_menu = true;
    app_button_as(app, ui_labelled_row(ui, column, SAY(ui, "Rule"), CHOICE_WIDTH), "life.rule", &look);
    size_t kind = rule->topology.kind;
    const Rect edges = ui_labelled_row(ui, column, SAY(ui, "Edges"), CHOICE_WIDTH);
    if (ui_dropdown(ui, ui_id("life.edges"), edges, LIFE_EDGE_LABELS, EDGE_KINDS, &kind) &&
        kind != rule->topology.kind) {
        PatternEdit edit = {.kind = EDIT_RULE, .rule = *rule};
        Error error;
        const bool fits =
            frame_suggest_grid(controller->frame, (TopologyKind)kind, &edit.rule.topology, &error);
        if (app_check(app, fits, &error)) {
            life_edit(controller, edit);
        }
    }
    if (rule->topology.kind != TOPOLOGY_INFINITE) {
        const char *endless = SAY(ui, "endless");
        look.label =
            SAY(ui, "{0} × {1}", rule->topology.width > 0 ? SAY(ui, "{0}", rule->topology.width) : endless,
                rule->topology.height > 0 ? SAY(ui, "{0}", rule->topology.height) : endless);
        if (ui_button(ui, ui_id("life.size"), ui_labelled_row(ui, column, SAY(ui, "Size"), CHOICE_WIDTH),
                      &look)) {
            app_run(app, "life.rule");
        }
    }
}

static void run_icon_row(App *app, Rect row, const char *const names[], int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        app_icon_button(app, rect_part(row, i, count, SPACE / 2), names[i]);
    }
}

static const char *const TURNS[] = {"life.left",    "life.right",   "life.half",
                                    "life.flip-lr", "life.flip-tb", "life.step-part"};

/* It keeps room for two lines, as the board's verdict does. */
static void show_selection(const Frame *frame, Ui *ui, Rect *column) {
    const char *width = life_say_shortly(ui, box_width(frame->selection), LARGEST_SIDE_SPELT_OUT);
    const char *height = life_say_shortly(ui, box_height(frame->selection), LARGEST_SIDE_SPELT_OUT);
    const char *identity = say_identity(frame, ui);
    const char *text = identity ? SAY(ui, "{0} × {1} selected. {2}", width, height, identity)
                                : SAY(ui, "{0} × {1} selected", width, height);
    const TextStyle style = text_colored(ui, TEXT_BODY, identity ? COLOR_ACCENT_TEXT : COLOR_TEXT_DIM);
    const float needed = ui_paragraph_height(ui, column->width, text, style);
    const Rect block = rect_cut_top(column, fmaxf(needed, 2 * text_line_height(style)));
    Rect lines = rect_centred(block, block.width, needed);
    ui_paragraph(ui, &lines, text, style);
}

static void run_selection(App *app, const Frame *frame, Ui *ui, Rect *column) {
    static const char *const edits[] = {"life.cut",  "copy",        "life.delete",
                                        "life.crop", "life.shrink", "life.deselect"};
    ui_divider(ui, column);
    show_selection(frame, ui, column);
    rect_cut_top(column, SPACE / 2);
    run_icon_row(app, rect_cut_top(column, CONTROL_HEIGHT), TURNS, COUNT_OF(TURNS));
    rect_cut_top(column, SPACE / 2);
    run_icon_row(app, rect_next_row(column, CONTROL_HEIGHT), edits, COUNT_OF(edits));
}

static void run_tools(App *app, LifeTools *tools, Ui *ui, Rect *column) {
    static const MessageId labels[TOOL_COUNT] = {PHRASE("Draw"), PHRASE("Select"), PHRASE("Move")};
    size_t chosen = tools->tool;
    rect_cut_top(column, SPACE / 2);
    if (ui_segments(ui, ui_id("life.tool"), rect_next_row(column, CONTROL_HEIGHT), labels, TOOL_COUNT,
                    &chosen)) {
        tools->tool = (Tool)chosen;
    }
    const Rect row = rect_next_row(column, CONTROL_HEIGHT);
    app_button(app, rect_part(row, 0, 2, SPACE), "life.clear");
    app_button(app, rect_part(row, 1, 2, SPACE), "life.random");
    const Rule *rule = &tools->controller->frame->rule;
    if (rule->states > 2) {
        life_run_palette(tools, ui, column);
    } else {
        app_switch(app, rect_cut_top(column, CONTROL_HEIGHT), "life.tint");
        rect_cut_top(column, SPACE / 2);
    }
}

/* The smallest window shows both the buttons and the plot, which grows where there is room. */
static void run_time(LifeController *controller, Ui *ui, Rect *column) {
    App *app = controller->document->app;
    Rect row = rect_next_row(column, CONTROL_HEIGHT);
    Button follow = app_command_look(app, "life.follow");
    follow.label = SAY(ui, "Follow");
    app_button_as(app, rect_cut_right(&row, FOLLOW_WIDTH), "life.follow", &follow);
    rect_cut_right(&row, SPACE);
    app_button(app, row, "life.go-to");
    const float spare = column->height - SPACE - CENSUS_HEIGHT;
    life_run_plot(controller, ui, rect_next_row(column, CLAMP(spare, LEAST_PLOT_HEIGHT, MOST_PLOT_HEIGHT)));
}

void life_run_panel(BoardCensus *census, LifeBoard *board, const LifeSettings *settings, LifeTools *tools,
                    Ui *ui, Rect *column) {
    LifeController *controller = tools->controller;
    App *app = controller->document->app;
    const Frame *frame = controller->frame;
    show_figures(frame, ui, column);
    show_identity(app, census, column);
    show_speed(controller, settings, ui, column);
    run_rule(controller, ui, column);
    run_tools(app, tools, ui, column);
    if (frame->has_selection) {
        run_selection(app, frame, ui, column);
    }
    /* A click on the census may start the plot, which must not move the census then. */
    const Census *verdict = board_census_verdict(census);
    const bool has_kinds = verdict && verdict->kind_count > 0;
    if (frame->plot.count > 1 || has_kinds) {
        run_time(controller, ui, column);
    }
    if (has_kinds) {
        life_run_census(census, board, ui, column);
    }
}

/* What to do; and under it what the board would become, once that is known. */
static void show_ghost_advice(const BoardCensus *census, Ui *ui, Rect lines) {
    const Frame *frame = census->controller->frame;
    const Rule *own = &frame->ghost_rule;
    const char *advice =
        rule_equals_but_for_grid(own, &frame->rule)
            ? SAY(ui, "Click where it should go, or press Enter.")
            : SAY(ui, "Click where it should go. Its own rule is {0}.", life_say_rule(ui, own));
    const TextStyle accent = text_colored(ui, TEXT_BODY, COLOR_ACCENT_TEXT);
    const char *verdict = life_say_census(census, ui, (Point){lines.width, text_line_height(accent)}, accent);
    ui_label(ui, rect_cut_top(&lines, 20), advice, text_style(ui, TEXT_BODY));
    ui_label(ui, rect_cut_top(&lines, 22), verdict ? verdict : "", accent);
}

static void run_paste_mode(LifeController *controller, Ui *ui, Rect rect) {
    static const MessageId labels[PASTE_MODE_COUNT] = {PHRASE("{#paste}Add"), PHRASE("Replace"),
                                                       PHRASE("{#paste}Toggle")};
    size_t mode = controller->frame->paste_mode;
    if (ui_dropdown(ui, ui_id("life.paste-mode"), rect, labels, PASTE_MODE_COUNT, &mode)) {
        life_edit(controller, (PatternEdit){.kind = EDIT_PASTE_MODE, .paste_mode = (PasteMode)mode});
    }
}

void life_run_ghost_bar(const BoardCensus *census, Rect area) {
    App *app = census->controller->document->app;
    Ui *ui = &app->ui;
    const Rect bar = rect_centred((Rect){area.x, area.y + 12, area.width, GHOST_BAR_HEIGHT},
                                  fminf(area.width - 24, 512), GHOST_BAR_HEIGHT);
    ui_popup_frame(ui, bar, 10);
    Rect inside = rect_inset(bar, 12, 10);
    Rect row = rect_cut_bottom(&inside, CONTROL_HEIGHT);
    show_ghost_advice(census, ui, inside);
    static const char *const choices[] = {"life.drop", "life.open-instead"};
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        const Button look = app_command_look(app, choices[i]);
        app_button_as(app, rect_cut_right(&row, ui_button_width(ui, &look)), choices[i], &look);
        rect_cut_right(&row, SPACE);
    }
    run_paste_mode(census->controller, ui, rect_cut_right(&row, PASTE_MODE_WIDTH));
    rect_cut_right(&row, SPACE);
    run_icon_row(app, row, TURNS, COUNT_OF(TURNS));
    ui_interact_by_pointer(ui, ui_id("life.ghost-bar"), bar); /* a near miss must not place the ghost */
}
