/* Choosing a rule by name or by typing it, and the edges of its grid. */
#include "app/life/life.h"

#include "core/life/rule/named_rules.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text_field.h"

#include <stdlib.h>

/* EdgeJoins put around a pattern on the open plane leave it this much room. */
enum { LEAST_NEW_SIDE = 48, NEW_MARGIN = 32 };

/* The last row of the list. */
enum { UNNAMED = NAMED_RULE_COUNT };
static const NamedRule ANOTHER_RULE = {PHRASE("Another rule"), "", PHRASE("Type it in the Rule field")};

const MessageId LIFE_EDGE_LABELS[EDGE_KINDS] = {
    [TOPOLOGY_INFINITE] = PHRASE("Infinite"),           [TOPOLOGY_PLANE] = PHRASE("Dead"),
    [TOPOLOGY_TORUS] = PHRASE("Wrapped (torus)"),       [TOPOLOGY_KLEIN_BOTTLE] = PHRASE("Klein bottle"),
    [TOPOLOGY_CROSS_SURFACE] = PHRASE("Cross-surface"), [TOPOLOGY_SPHERE] = PHRASE("Sphere"),
};

static const char *spell_without_grid(Ui *ui, Rule rule) {
    Buffer text = {0};
    rule.topology = (Topology){0};
    rule_write(&rule, &text);
    return ui_keep(ui, &text);
}

static size_t find_named(const char *spelling) {
    size_t index = 0;
    while (index < UNNAMED && !span_equals(span_of(spelling), NAMED_RULES[index].spelling)) {
        index++;
    }
    return index;
}

const char *life_rule_name(Ui *ui, const Rule *rule) {
    const char *spelling = spell_without_grid(ui, *rule);
    const size_t index = find_named(spelling);
    return index < UNNAMED ? ui_phrase(ui, NAMED_RULES[index].name) : spelling;
}

static bool suggest_grid(const Frame *frame, TopologyKind kind, Topology *grid, Error *error) {
    const Topology *now = &frame->edit_state.state.rule.topology;
    const Int128 width = box_width(frame->outline);
    const Int128 height = box_height(frame->outline);
    if (frame->format == FORMAT_MATRIX && width > 0) {
        return topology_make(kind, width, height, grid, error);
    }
    return topology_make(kind, now->width > 0 ? now->width : MAX(width + NEW_MARGIN, LEAST_NEW_SIDE),
                         now->height > 0 ? now->height : MAX(height + NEW_MARGIN, LEAST_NEW_SIDE), grid,
                         error);
}

void life_set_edges(Life *life, TopologyKind kind) {
    PatternEdit edit = {.kind = EDIT_RULE, .rule = life->frame->edit_state.state.rule};
    Error error;
    if (app_check(life->app, suggest_grid(life->frame, kind, &edit.rule.topology, &error), &error)) {
        life_edit(life, edit);
    }
}

/* The sides are kept as text, so that they may carry a twist or a shift just as a rule does. */
typedef struct RuleDialog {
    Life *life;
    List list;
    TextField rule;
    size_t kind;
    TextField sides[2];
} RuleDialog;

static void set_field(TextField *field, Ui *ui, Span text) {
    Buffer copy = {0};
    buffer_add(&copy, text);
    text_field_set(field, ui_keep(ui, &copy));
}

static void show_sides(RuleDialog *dialog, Ui *ui, const Topology *grid) {
    Buffer text = {0};
    topology_write(grid, &text);
    const Span sides = span_from(span_of(ui_keep(ui, &text)), sizeof ":T" - 1);
    const size_t comma = span_find(sides, ',');
    set_field(&dialog->sides[0], ui, span_head(sides, comma));
    set_field(&dialog->sides[1], ui, span_from(sides, comma < sides.size ? comma + 1 : 0));
}

/* A name may also be typed as the list translates it. */
static bool parse_typed(const RuleDialog *dialog, Rule *rule, Error *error) {
    Ui *ui = &dialog->life->app->ui;
    const Span typed = span_trim(span_of(dialog->rule.text));
    for (const NamedRule *named = NAMED_RULES; named < NAMED_RULES + UNNAMED; named++) {
        if (span_equals_folded(typed, ui_phrase(ui, named->name))) {
            return rule_parse(span_of(named->spelling), rule, error);
        }
    }
    return named_rule_parse(typed, rule, error);
}

/* A grid typed after the rule goes before the one in the fields. */
static bool read_rule(const RuleDialog *dialog, Rule *rule, Error *error) {
    if (!parse_typed(dialog, rule, error)) {
        return false;
    }
    if (rule->topology.kind != TOPOLOGY_INFINITE || dialog->kind == TOPOLOGY_INFINITE) {
        return true;
    }
    Buffer text = {0};
    buffer_add_byte(&text, topology_letter((TopologyKind)dialog->kind));
    buffer_add(&text, span_trim(span_of(dialog->sides[0].text)));
    if (dialog->kind != TOPOLOGY_SPHERE) {
        buffer_add_byte(&text, ',');
        buffer_add(&text, span_trim(span_of(dialog->sides[1].text)));
    }
    const bool done =
        buffer_check(&text, error) && topology_parse(buffer_span(&text), &rule->topology, error);
    buffer_free(&text);
    return done;
}

static void draw_named(Ui *ui, Rect rect, size_t index, const void *data) {
    (void)data;
    const NamedRule *named = index < UNNAMED ? &NAMED_RULES[index] : &ANOTHER_RULE;
    Rect inside = rect_inset(rect, 10, 4);
    const Rect head = rect_cut_top(&inside, inside.height / 2);
    ui_label(ui, head, ui_phrase(ui, named->name), text_style(ui, TEXT_STRONG));
    ui_label(ui, head, named->spelling, text_aligned(text_style(ui, TEXT_SMALL), ALIGN_RIGHT));
    ui_label(ui, inside, ui_phrase(ui, named->remark), text_style(ui, TEXT_SMALL));
}

static void run_rule_field(RuleDialog *dialog, Ui *ui, Rect *column) {
    Rule rule;
    Error error;
    ui_label(ui, rect_cut_top(column, 22), SAY(ui, "Rule"), text_style(ui, TEXT_HEADING));
    const FieldEvent event = ui_text_field(ui, ui_id("life.rule-text"), rect_next_row(column, CONTROL_HEIGHT),
                                           &dialog->rule, "B3/S23");
    if (event != FIELD_EDITED) {
        return;
    }
    const bool valid = parse_typed(dialog, &rule, &error);
    dialog->list.current = valid ? find_named(spell_without_grid(ui, rule)) : UNNAMED;
    if (valid && rule.topology.kind != TOPOLOGY_INFINITE) {
        dialog->kind = rule.topology.kind;
        show_sides(dialog, ui, &rule.topology);
    }
}

static void run_grid_fields(RuleDialog *dialog, Ui *ui, Rect *column) {
    ui_label(ui, rect_cut_top(column, 22), SAY(ui, "Edges"), text_style(ui, TEXT_HEADING));
    bool edited = ui_dropdown(ui, ui_id("life.grid"), rect_next_row(column, CONTROL_HEIGHT), LIFE_EDGE_LABELS,
                              EDGE_KINDS, &dialog->kind);
    Topology grid;
    Error error;
    if (edited && suggest_grid(dialog->life->frame, (TopologyKind)dialog->kind, &grid, &error)) {
        show_sides(dialog, ui, &grid);
    }
    const int32_t count = dialog->kind == TOPOLOGY_INFINITE ? 0 : dialog->kind == TOPOLOGY_SPHERE ? 1 : 2;
    const Rect row = count > 0 ? rect_next_row(column, 22 + CONTROL_HEIGHT) : *column;
    for (int32_t i = 0; i < count; i++) {
        Rect part = rect_part(row, i, 2, SPACE);
        ui_label(ui, rect_cut_top(&part, 22),
                 count == 1 ? SAY(ui, "Size")
                 : i == 0   ? SAY(ui, "Width")
                            : SAY(ui, "Height"),
                 text_style(ui, TEXT_HEADING));
        edited |= ui_text_field(ui, ui_id_at(ui_id("life.side"), (size_t)i), part, &dialog->sides[i], NULL) ==
                  FIELD_EDITED;
    }
    if (edited) {
        const Span typed = span_of(dialog->rule.text);
        set_field(&dialog->rule, ui, span_head(typed, span_find(typed, ':')));
    }
}

/* It runs after the fields, to take the arrow keys that they leave. */
static ListEvent run_list(RuleDialog *dialog, Ui *ui, Rect rect) {
    const ListItems items = {.count = UNNAMED + 1, .height = 48, .takes_arrows = true, .draw = draw_named};
    const ListEvent event = ui_list(ui, ui_id("life.rules"), rect, &dialog->list, &items);
    if (event == LIST_MOVED && dialog->list.current != UNNAMED) {
        text_field_set(&dialog->rule, NAMED_RULES[dialog->list.current].spelling);
    }
    return event;
}

static bool run(void *data, Ui *ui, Rect inside) {
    RuleDialog *dialog = data;
    const Rect buttons = rect_cut_bottom(&inside, CONTROL_HEIGHT);
    rect_cut_bottom(&inside, 2 * SPACE);
    const Rect left = rect_cut_left(&inside, inside.width * 0.55F);
    rect_cut_left(&inside, 2 * SPACE);
    run_rule_field(dialog, ui, &inside);
    run_grid_fields(dialog, ui, &inside);
    const ListEvent event = run_list(dialog, ui, left);
    PatternEdit edit = {.kind = EDIT_RULE};
    Error error;
    const bool valid = read_rule(dialog, &edit.rule, &error);
    if (valid) {
        const char *hint = SAY(
            ui, "B lists the numbers of neighbours that give birth, and S those that let a cell survive.");
        ui_paragraph(ui, &inside, hint, text_style(ui, TEXT_SMALL));
    } else {
        ui_problem(ui, &inside, &error.message);
    }
    const DialogAnswer answer = ui_dialog_buttons(ui, buttons, SAY(ui, "Use this rule"), valid);
    const bool accepted = valid && (answer == DIALOG_ACCEPTED || event == LIST_ACTIVATED);
    if (accepted && !rule_equals(&edit.rule, &dialog->life->frame->edit_state.state.rule)) {
        life_edit(dialog->life, edit);
    }
    return !accepted && answer == DIALOG_OPEN;
}

void life_show_rule(Life *life) {
    RuleDialog *dialog = app_allocate(life->app, sizeof *dialog);
    Ui *ui = &life->app->ui;
    const Rule *rule = &life->frame->edit_state.state.rule;
    if (dialog) {
        const char *spelling = spell_without_grid(ui, *rule);
        *dialog =
            (RuleDialog){.life = life, .list.current = find_named(spelling), .kind = rule->topology.kind};
        text_field_set(&dialog->rule, spelling);
        show_sides(dialog, ui, &rule->topology);
        app_show_dialog(life->app, (Dialog){.title = PHRASE("Rule and edges"),
                                            .size = {660, 384},
                                            .data = dialog,
                                            .run = run,
                                            .release = free});
        ui_set_focus(ui, ui_id("life.rule-text"));
    }
}
