/* Choosing a rule by name or by typing it, and the edges of its grid. */
#include "app/life/dialogs/dialogs.h"

#include "app/life/view/words.h"
#include "io/rule_folders.h"
#include "ui/widgets/form.h"
#include "ui/widgets/list.h"

typedef struct Family {
    MessageId name;
    MessageId sentence;
} Family;

static const Family FAMILIES[] = {
    [FAMILY_LIFE] =
        {PHRASE("Two states"),
         PHRASE("B lists the numbers of neighbours that give birth, and S those that let a cell survive.")},
    [FAMILY_HISTORY] = {PHRASE("History"), PHRASE("History after a two-state rule keeps a trail of the cells "
                                                  "that have lived, and lets you mark cells.")},
    [FAMILY_SUPER] = {PHRASE("Super"), PHRASE("Super after a two-state rule adds colours that are inherited, "
                                              "and labels, to History's marks.")},
    [FAMILY_GENERATIONS] = {PHRASE("Generations"),
                            PHRASE("Written as survival/birth/states. A cell that dies fades through the "
                                   "higher states before it can be born again.")},
    [FAMILY_LARGER] = {PHRASE("Larger than Life"), PHRASE("A cell counts all that live within the range R. S "
                                                          "and B are the counts for survival and birth.")},
    [FAMILY_TABLE] = {PHRASE("Rule table"), PHRASE("A table gives the next state for each neighbourhood. "
                                                   "Type the name of any of Golly's .rule files.")},
};

/* The last row of the list. */
enum { UNNAMED = NAMED_RULE_COUNT };

static const NamedRule ANOTHER_RULE = {.name = PHRASE("Another rule"),
                                       .remark = PHRASE("Type it in the Rule field")};

/* The sides are kept as text, so that they may carry a twist or a shift just as a rule does. */
typedef struct RuleDialog {
    LifeController *controller;
    List list;

    TextField rule;
    bool is_loaded; /* the next three are what its text gave; a table is not looked for on every pass */
    bool is_valid;
    Rule typed;
    Error problem;
    size_t kind;
    TextField sides[2];
} RuleDialog;

/* Picks the rule's row of the list, and returns its spelling without the grid. */
static const char *pick_row(RuleDialog *dialog, Ui *ui, const Rule *rule) {
    Buffer spelling = {0};
    const NamedRule *named = named_rule_find(rule, &spelling);
    dialog->list.current = named ? (size_t)(named - NAMED_RULES) : UNNAMED;
    dialog->list.is_moved = named != NULL;
    return ui_keep(ui, &spelling);
}

static void show_sides(RuleDialog *dialog, Ui *ui, const Topology *grid) {
    Buffer text = {0};
    topology_write(grid, &text);
    const Span sides = span_from(span_of(ui_keep(ui, &text)), sizeof ":T" - 1);
    const size_t comma = span_find(sides, ',');
    text_field_set(&dialog->sides[0], SAY(ui, "{0}", span_head(sides, comma)));
    text_field_set(&dialog->sides[1], SAY(ui, "{0}", span_from(sides, comma < sides.size ? comma + 1 : 0)));
}

/* A name may also be typed as the list translates it. The board's own table needs no file. */
static bool load_typed(const RuleDialog *dialog, Ui *ui, Rule *rule, Error *error) {
    const Rule *present = &dialog->controller->frame->rule;
    Span typed = span_trim(span_of(dialog->rule.text));
    for (const NamedRule *named = NAMED_RULES; named < NAMED_RULES + UNNAMED; named++) {
        typed = span_equals_folded(typed, ui_phrase(ui, named->name)) ? span_of(named->spelling) : typed;
    }
    RuleFolders rules;
    const bool done = rule_folders_open(&rules, NULL, NULL, 0, error) &&
                      rule_load(&rules.loader, typed,
                                present->file ? buffer_span(&present->file->text) : (Span){0}, rule, error);
    rule_folders_close(&rules);
    rule->carries_file = done && rule->file == present->file && present->carries_file;
    return done;
}

static bool parse_typed(RuleDialog *dialog, Ui *ui, Rule *rule, Error *error) {
    if (!dialog->is_loaded) {
        dialog->is_valid = load_typed(dialog, ui, &dialog->typed, &dialog->problem);
        dialog->is_loaded = true;
    }
    *rule = dialog->typed;
    *error = dialog->problem;
    return dialog->is_valid;
}

static bool read_grid(const RuleDialog *dialog, Ui *ui, Topology *grid, Error *error) {
    *grid = (Topology){0};
    if (dialog->kind == TOPOLOGY_INFINITE) {
        return true;
    }
    Buffer text = {0};
    buffer_add_byte(&text, topology_letter((TopologyKind)dialog->kind));
    buffer_add(&text, span_trim(span_of(dialog->sides[0].text)));
    if (dialog->kind != TOPOLOGY_SPHERE) {
        buffer_add_byte(&text, ',');
        buffer_add(&text, span_trim(span_of(dialog->sides[1].text)));
    }
    return topology_parse(span_of(ui_keep(ui, &text)), grid, error);
}

/* A grid typed after the rule goes before the one in the fields. */
static bool read_rule(RuleDialog *dialog, Ui *ui, Rule *rule, Error *error) {
    Topology grid;
    return parse_typed(dialog, ui, rule, error) &&
           (rule->topology.kind != TOPOLOGY_INFINITE ||
            (read_grid(dialog, ui, &grid, error) && rule_set_grid(rule, &grid, error))) &&
           rule_check_runs(rule, error);
}

static void draw_named(Ui *ui, Rect rect, size_t index, const void *data) {
    (void)data;
    const NamedRule *named = index < UNNAMED ? &NAMED_RULES[index] : &ANOTHER_RULE;
    Rect inside = rect_inset(rect, 10, 4);
    const Rect head = rect_cut_top(&inside, inside.height / 2);
    ui_label(ui, head, ui_phrase(ui, named->name), text_style(ui, TEXT_STRONG));
    ui_label(ui, head,
             index == UNNAMED               ? ""
             : named->family == FAMILY_LIFE ? named->spelling
                                            : ui_phrase(ui, FAMILIES[named->family].name),
             text_aligned(text_style(ui, TEXT_SMALL), ALIGN_RIGHT));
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
    dialog->list.current = UNNAMED;
    dialog->is_loaded = false;
    if (!parse_typed(dialog, ui, &rule, &error)) {
        return;
    }
    pick_row(dialog, ui, &rule);
    if (rule.topology.kind != TOPOLOGY_INFINITE) {
        dialog->kind = rule.topology.kind;
        show_sides(dialog, ui, &rule.topology);
    }
}

static void run_grid_fields(RuleDialog *dialog, Form *form) {
    Ui *ui = form->ui;
    ui_label(ui, rect_cut_top(&form->column, 22), SAY(ui, "Edges"), text_style(ui, TEXT_HEADING));
    const bool chosen = ui_dropdown(ui, ui_id("life.grid"), form_row(form, NULL), LIFE_EDGE_LABELS,
                                    EDGE_KINDS, &dialog->kind);
    Topology grid;
    Error error;
    if (chosen && frame_suggest_grid(dialog->controller->frame, (TopologyKind)dialog->kind, &grid, &error)) {
        show_sides(dialog, ui, &grid);
    }
    const int32_t count = dialog->kind == TOPOLOGY_INFINITE ? 0 : dialog->kind == TOPOLOGY_SPHERE ? 1 : 2;
    const Rect row = count > 0 ? rect_next_row(&form->column, 22 + CONTROL_HEIGHT) : form->column;
    const char *labels[] = {count == 1 ? SAY(ui, "Size") : SAY(ui, "Width"), SAY(ui, "Height")};
    for (int32_t i = 0; i < count; i++) {
        Rect part = rect_part(row, i, 2, SPACE);
        ui_label(ui, rect_cut_top(&part, 22), labels[i], text_style(ui, TEXT_HEADING));
        form_text(form, ui_id_at(ui_id("life.side"), (size_t)i), part, &dialog->sides[i]);
    }
    if (chosen || form->edited) {
        const Span typed = span_of(dialog->rule.text);
        text_field_set(&dialog->rule, SAY(ui, "{0}", span_head(typed, span_find(typed, ':'))));
        dialog->is_loaded = false;
    }
}

static size_t first_of_family(size_t family) {
    size_t row = 0;
    while (NAMED_RULES[row].family != family) {
        row++;
    }
    return row;
}

/* True if it has picked another family's first rule. */
static bool run_family(RuleDialog *dialog, Ui *ui, Rect rect) {
    MessageId labels[COUNT_OF(FAMILIES)];
    for (size_t i = 0; i < COUNT_OF(FAMILIES); i++) {
        labels[i] = FAMILIES[i].name;
    }
    size_t family = dialog->typed.family;
    if (!ui_dropdown(ui, ui_id("life.family"), rect, labels, COUNT_OF(labels), &family)) {
        return false;
    }
    dialog->list.current = first_of_family(family);
    dialog->list.is_moved = true;
    return true;
}

/* It runs after the fields, to take the arrow keys that they leave. */
static ListEvent run_list(RuleDialog *dialog, Ui *ui, Rect rect) {
    ui_label(ui, rect_cut_top(&rect, 22), SAY(ui, "Family"), text_style(ui, TEXT_HEADING));
    const bool has_jumped = run_family(dialog, ui, rect_next_row(&rect, CONTROL_HEIGHT));
    const ListItems items = {.count = UNNAMED + 1, .height = 48, .takes_arrows = true, .draw = draw_named};

    const ListEvent event = ui_list(ui, ui_id("life.rules"), rect, &dialog->list, &items);

    if ((has_jumped || event == LIST_MOVED) && dialog->list.current != UNNAMED) {
        text_field_set(&dialog->rule, NAMED_RULES[dialog->list.current].spelling);
        dialog->is_loaded = false;
    }
    return event;
}

static bool run(void *data, Ui *ui, Rect inside) {
    RuleDialog *dialog = data;
    Form form = form_begin(ui, inside);
    rect_cut_bottom(&form.column, 2 * SPACE);
    const Rect left = rect_cut_left(&form.column, inside.width * 0.55F);
    rect_cut_left(&form.column, 2 * SPACE);
    run_rule_field(dialog, ui, &form.column);
    run_grid_fields(dialog, &form);
    const ListEvent event = run_list(dialog, ui, left);
    PatternEdit edit = {.kind = EDIT_RULE};
    Error error;
    const bool valid = form_check(&form, read_rule(dialog, ui, &edit.rule, &error), &error);
    const Button example = {.label = SAY(ui, "Open an example"),
                            .disabled = !valid,
                            .tooltip =
                                SAY(ui, "A pattern of this rule from the library, or else a random soup")};
    if (ui_button(ui, ui_id("life.example"), rect_cut_left(&form.buttons, ui_button_width(ui, &example)),
                  &example)) {
        life_open_example(dialog->controller, &edit.rule);
        return false;
    }
    const DialogAnswer answer =
        form_end(&form, ui_phrase(ui, FAMILIES[edit.rule.family].sentence), SAY(ui, "Use this rule"));
    const bool accepted = valid && (answer == DIALOG_ACCEPTED || event == LIST_ACTIVATED);
    if (accepted && !rule_equals(&edit.rule, &dialog->controller->frame->rule)) {
        life_edit(dialog->controller, edit);
    }
    return !accepted && answer == DIALOG_OPEN;
}

void life_show_rule(LifeController *controller) {
    Ui *ui = &controller->document->app->ui;
    const Rule *rule = &controller->frame->rule;
    RuleDialog dialog = {.controller = controller, .kind = rule->topology.kind};
    text_field_set(&dialog.rule, pick_row(&dialog, ui, rule));
    show_sides(&dialog, ui, &rule->topology);
    app_show_dialog(controller->document->app, (Dialog){.title = PHRASE("Rule and edges"),
                                                        .size = {660, 432},
                                                        .data = &dialog,
                                                        .data_size = sizeof dialog,
                                                        .run = run,
                                                        .focus = ui_id("life.rule-text")});
}
