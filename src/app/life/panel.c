/* The toolbar, the panel, and the bar that comes with a ghost. */
#include "app/life/life.h"

#include "ui/widgets/panel.h"

#include <math.h>

#define SLIDER_WIDTH 92.0F
#define CHOICE_WIDTH 164.0F
#define LEAST_PLOT_HEIGHT 92.0F
#define MOST_PLOT_HEIGHT 168.0F
#define WIDEST_SIDE_BY_SIDE 999999999 /* the largest figure that fits in half the panel */
#define LARGEST_SPELT_OUT 999999999999
#define LARGEST_SIDE_SPELT_OUT 9999999

static const char *say_shortly(Ui *ui, Int128 count, int64_t largest_spelt_out) {
    if (count <= largest_spelt_out) {
        return SAY(ui, "{0:,}", count);
    }
    const double exponent = floor(log10((double)count));
    return SAY(ui, "{0:.2}e{1}", (double)count / pow(10, exponent), (int32_t)exponent);
}

const char *life_say_count(Ui *ui, Int128 count) {
    return say_shortly(ui, count, LARGEST_SPELT_OUT);
}

static const char *say_speed(Ui *ui, double speed) {
    return speed < 9.95 && fabs(speed - round(speed)) > 0.05
               ? SAY(ui, "{0:.1} a second", speed)
               : SAY(ui, "{0} a second", life_say_count(ui, (Int128)(speed + 0.5)));
}

static const char *say_wanted_speed(const Life *life, Ui *ui) {
    const int64_t speed = LIFE_SPEEDS[life->speed];
    return speed == SPEED_DOUBLING ? SAY(ui, "Doubling jumps") : say_speed(ui, (double)speed);
}

/* The button is as wide as the longer of its two labels, so that its neighbours stay put. */
static void run_play_button(Life *life, Ui *ui, Toolbar *toolbar) {
    Button play = app_command_look(life->app, "life.play");
    Button pause = play;
    pause.label = SAY(ui, "Pause");
    Button look = ui_button_width(ui, &pause) > ui_button_width(ui, &play) ? pause : play;
    const Rect place = toolbar_place(toolbar, &look);
    look.label = life->playing ? pause.label : play.label;
    look.icon = look.icon && life->playing ? &ICON_PAUSE : look.icon;
    look.look = BUTTON_PRIMARY;
    app_button_as(life->app, place, "life.play", &look);
}

static void run_speed(Life *life, Ui *ui, Rect *row) {
    const char *label = SAY(ui, "Speed");
    const TextStyle style = text_style(ui, TEXT_DIM);
    rect_cut_left(row, SPACE / 2);
    ui_label(ui, rect_cut_left(row, ceilf(text_width(ui, span_of(label), style)) + 4), label, style);
    const Rect slider = rect_cut_left(row, SLIDER_WIDTH);
    int32_t speed = life->speed;
    ui_tooltip(ui, ui_id("life.speed"), slider, say_wanted_speed(life, ui), "+ -");
    if (ui_slider(ui, ui_id("life.speed"), slider, 0, SPEED_COUNT - 1, &speed)) {
        life_set_speed(life, speed);
    }
    rect_cut_left(row, SPACE);
}

void life_toolbar(void *state, Toolbar *toolbar) {
    Life *life = state;
    Ui *ui = &life->app->ui;
    run_play_button(life, ui, toolbar);
    toolbar_button(toolbar, "life.back");
    toolbar_button(toolbar, "life.step");
    toolbar_button(toolbar, "life.reset");
    run_speed(life, ui, &toolbar->row);
    toolbar_button(toolbar, "life.patterns");
}

static void show_figures(const Frame *frame, Ui *ui, Rect *column) {
    const int64_t generation = frame->edit_state.state.generation;
    const bool wide = MAX((Uint128)generation, frame->population) > WIDEST_SIDE_BY_SIDE;
    const Rect first = rect_cut_top(column, FIGURE_HEIGHT);
    const Rect second = wide ? rect_cut_top(column, FIGURE_HEIGHT) : rect_part(first, 1, 2, 2 * SPACE);
    const bool exact = frame->population <= (Uint128)INT64_MAX;
    ui_figure(ui, wide ? first : rect_part(first, 0, 2, 2 * SPACE), SAY(ui, "Generation"),
              SAY(ui, "{0:,}", generation));
    ui_figure(ui, second, SAY(ui, "Population"),
              exact ? SAY(ui, "{0:,}", frame->population) : life_say_count(ui, (Int128)frame->population));
    rect_cut_top(column, SPACE / 2);
}

static const char *say_name(const Frame *frame, Ui *ui) {
    return frame->has_notes && !*frame->name ? SAY(ui, "About this pattern")
                                             : life_say_credit(ui, frame->name);
}

/* It keeps room for two lines, so that a name coming and going does not move the controls below. */
static void show_identity(Life *life, Ui *ui, Rect *column) {
    const Frame *frame = life->frame;
    Buffer words = {0};
    description_format(&frame->identity, ui->catalog, &words);
    const bool known = words.size > 0;
    const char *identity = ui_keep(ui, &words);
    const char *name = say_name(frame, ui);
    const char *text = !known                            ? name
                       : frame->edit_state.has_selection ? SAY(ui, "{0} (selected)", identity)
                                                         : identity;
    const TextStyle style = known ? text_colored(ui, TEXT_BODY, COLOR_ACCENT_TEXT) : text_style(ui, TEXT_DIM);
    const float width = column->width - (frame->has_notes ? CONTROL_HEIGHT + 4 : 0);
    const float height = ui_paragraph_height(ui, width, text, style);
    Rect block = rect_next_row(column, fmaxf(height, 2 * text_line_height(style)));
    Rect lines = rect_centred(rect_cut_left(&block, width), width, height);
    ui_paragraph(ui, &lines, text, style);
    if (frame->has_notes) {
        Button look = app_command_look(life->app, "life.notes");
        look.label = NULL;
        look.look = BUTTON_FLAT;
        app_button_as(life->app,
                      rect_centred(rect_cut_right(&block, CONTROL_HEIGHT), CONTROL_HEIGHT, CONTROL_HEIGHT),
                      "life.notes", &look);
    }
}

static void show_speed(const Life *life, Ui *ui, Rect *column) {
    if (life->playing && life->frame->rate > 0) {
        ui_fact(ui, column, SAY(ui, "Reaching"), say_speed(ui, life->frame->rate));
    } else {
        ui_fact(ui, column, SAY(ui, "Speed"), say_wanted_speed(life, ui));
    }
    rect_cut_top(column, SPACE);
}

static void run_rule(Life *life, Ui *ui, Rect *column) {
    const Rule *rule = &life->frame->edit_state.state.rule;
    Button look = app_command_look(life->app, "life.rule");
    look.label = life_rule_name(ui, rule);
    look.opens_menu = true;
    app_button_as(life->app, ui_labelled_row(ui, column, SAY(ui, "Rule"), CHOICE_WIDTH), "life.rule", &look);
    size_t kind = rule->topology.kind;
    const Rect edges = ui_labelled_row(ui, column, SAY(ui, "Edges"), CHOICE_WIDTH);
    if (ui_dropdown(ui, ui_id("life.edges"), edges, LIFE_EDGE_LABELS, EDGE_KINDS, &kind) &&
        kind != rule->topology.kind) {
        life_set_edges(life, (TopologyKind)kind);
    }
    if (rule->topology.kind != TOPOLOGY_INFINITE) {
        const char *endless = SAY(ui, "endless");
        look.label =
            SAY(ui, "{0} × {1}", rule->topology.width > 0 ? SAY(ui, "{0}", rule->topology.width) : endless,
                rule->topology.height > 0 ? SAY(ui, "{0}", rule->topology.height) : endless);
        if (ui_button(ui, ui_id("life.size"), ui_labelled_row(ui, column, SAY(ui, "Size"), CHOICE_WIDTH),
                      &look)) {
            app_run(life->app, "life.rule");
        }
    }
}

static void run_icon_row(Life *life, Rect row, const char *const names[], int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        app_icon_button(life->app, rect_part(row, i, count, SPACE / 2), names[i]);
    }
}

static const char *const TURNS[] = {"life.left", "life.right", "life.half", "life.flip-lr", "life.flip-tb"};

static void run_selection(Life *life, Ui *ui, Rect *column) {
    static const char *const edits[] = {"life.cut", "copy", "life.delete", "life.crop", "life.deselect"};
    const Box box = life->frame->edit_state.selection;
    ui_heading(ui, column,
               SAY(ui, "Selection, {0} × {1}", say_shortly(ui, box_width(box), LARGEST_SIDE_SPELT_OUT),
                   say_shortly(ui, box_height(box), LARGEST_SIDE_SPELT_OUT)));
    run_icon_row(life, rect_cut_top(column, CONTROL_HEIGHT), TURNS, COUNT_OF(TURNS));
    rect_cut_top(column, SPACE / 2);
    run_icon_row(life, rect_next_row(column, CONTROL_HEIGHT), edits, COUNT_OF(edits));
}

static void run_tools(Life *life, Ui *ui, Rect *column) {
    static const MessageId labels[TOOL_COUNT] = {PHRASE("Draw"), PHRASE("Select"), PHRASE("Move")};
    size_t tool = life->tool;
    rect_cut_top(column, SPACE);
    if (ui_segments(ui, ui_id("life.tool"), rect_next_row(column, CONTROL_HEIGHT), labels, TOOL_COUNT,
                    &tool)) {
        life_set_tool(life, (Tool)tool);
    }
    const Rect row = rect_next_row(column, CONTROL_HEIGHT);
    app_button(life->app, rect_part(row, 0, 2, SPACE), "life.clear");
    app_button(life->app, rect_part(row, 1, 2, SPACE), "life.random");
    app_switch(life->app, rect_next_row(column, CONTROL_HEIGHT), "life.tint");
}

/* The plot comes first, so that the smallest window shows it, and grows where there is room. */
static void run_time(Life *life, Ui *ui, Rect *column) {
    const float spare = column->height - 2 * CONTROL_HEIGHT - 4 * SPACE;
    life_run_plot(life, ui, rect_next_row(column, CLAMP(spare, LEAST_PLOT_HEIGHT, MOST_PLOT_HEIGHT)));
    app_button(life->app, rect_next_row(column, CONTROL_HEIGHT), "life.go-to");
    app_switch(life->app, rect_cut_top(column, CONTROL_HEIGHT), "life.follow");
}

void life_panel(void *state, Ui *ui, Rect *column) {
    Life *life = state;
    show_figures(life->frame, ui, column);
    show_identity(life, ui, column);
    show_speed(life, ui, column);
    run_rule(life, ui, column);
    if (life->frame->format == FORMAT_MATRIX) {
        app_button(life->app, rect_next_row(column, CONTROL_HEIGHT), "life.answer");
    }
    if (life->frame->edit_state.has_selection) {
        run_selection(life, ui, column);
    }
    run_tools(life, ui, column);
    if (life->frame->plot.count > 1) {
        run_time(life, ui, column);
    }
}

static void run_ghost_bar(Life *life, Ui *ui, Rect area) {
    const Rule *own = &life->frame->ghost_rule;
    const bool same_rule = rule_table_equals(&own->table, &life->frame->edit_state.state.rule.table);
    const char *advice =
        same_rule ? SAY(ui, "Click where it should go, or press Enter.")
                  : SAY(ui, "Click where it should go. Its own rule is {0}.", life_rule_name(ui, own));
    const Rect bar =
        rect_centred((Rect){area.x, area.y + 12, area.width, 84}, fminf(area.width - 24, 440), 84);
    ui_sheet(ui, bar, 10);
    Rect inside = rect_inset(bar, 12, 10);
    Rect row = rect_cut_bottom(&inside, CONTROL_HEIGHT);
    ui_label(ui, rect_cut_top(&inside, 24), advice, text_style(ui, TEXT_BODY));
    static const char *const choices[] = {"life.drop", "life.open-instead"};
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        const Button look = app_command_look(life->app, choices[i]);
        app_button_as(life->app, rect_cut_right(&row, ui_button_width(ui, &look)), choices[i], &look);
        rect_cut_right(&row, SPACE);
    }
    run_icon_row(life, row, TURNS, COUNT_OF(TURNS));
    ui_interact_by_pointer(ui, ui_id("life.ghost-bar"), bar); /* a near miss must not place the ghost */
}

void life_overlay(void *state, Ui *ui, Rect area) {
    Life *life = state;
    if (life->frame->has_ghost) {
        run_ghost_bar(life, ui, area);
    } else if (life_introduces(life)) {
        life_run_introduction(life, ui, area);
    }
}
