#include "cli/life/input.h"

#include "core/life/engine/generations.h"
#include "platform/folder.h"

enum { EDGES_NOT_GIVEN = 3, MOST_MEBIBYTES = 1 << 24 };

static const char *const EDGE_NAMES[] = {"dead", "wrap", "infinite"};
static const TopologyKind EDGE_KINDS[] = {TOPOLOGY_PLANE, TOPOLOGY_TORUS, TOPOLOGY_INFINITE};

bool life_input_generations(const CliCall *call, int64_t *generations, Error *error) {
    const char *text = cli_option(call, "generations");
    return !text || generations_parse(span_of(text), ERROR_USAGE, generations, error);
}

void life_input_warn(LifeInput *input) {
    if (input->context.warning.id) {
        cli_warn(&input->context.warning);
    }
    input->context.warning = (Message){0};
}

static bool apply_rule(LifeInput *input, Rule rule, const Topology *grid, Error *error) {
    if (!rule_set_grid(&rule, grid, error)) {
        return false;
    }
    input->context.warning = bounds_apply_rule(input->context.store, &input->pattern.state, &rule);
    life_input_warn(input);
    return true;
}

/* A matrix keeps its edges under a rule that names no grid. */
static bool replace_rule(LifeInput *input, Error *error) {
    const Rule *rule = &input->replacement;
    const bool keeps_grid =
        input->pattern.notes.format == FORMAT_MATRIX && rule->topology.kind == TOPOLOGY_INFINITE;
    return apply_rule(input, *rule, keeps_grid ? &input->pattern.state.rule.topology : &rule->topology,
                      error);
}

static bool replace_edges(LifeInput *input, TopologyKind kind, Error *error) {
    Topology grid;
    Box outline = BOX_EMPTY;
    pattern_outline(input->context.store, &input->pattern, &outline);
    return topology_make(kind, box_width(outline), box_height(outline), &grid, error) &&
           apply_rule(input, input->pattern.state.rule, &grid, error);
}

static bool read_rule_options(const CliCall *call, LifeInput *input, Error *error) {
    const char *text = cli_option(call, "rule");
    for (size_t i = 0; i < call->repeat_count; i++) {
        if (!folder_exists(call->repeats[i])) {
            return FAIL(error, "--rules is \"{0}\", which is no folder", call->repeats[i]);
        }
    }
    if (!rule_folders_open(&input->rules, call->input_path, call->repeats, call->repeat_count, error) ||
        (text && !rule_load(&input->rules.loader, span_of(text), (Span){0}, &input->replacement, error))) {
        return false;
    }
    if (!cli_option(call, "history")) {
        input->replacement = rule_without_marks(&input->replacement);
    }
    return true;
}

static bool read_pattern(CliCall *call, LifeInput *input, Error *error) {
    Content content;
    if (!cli_read(call, &content, error)) {
        return false;
    }
    const bool done =
        pattern_read(&input->context, content.format, buffer_span(&content.data), &input->pattern, error);
    content_free(&content);
    return done;
}

bool life_input_read(CliCall *call, LifeInput *input, Error *error) {
    const char *rule_text = cli_option(call, "rule");
    int64_t mebibytes = NODE_STORE_DEFAULT_BUDGET / MEBIBYTE;
    size_t edges = EDGES_NOT_GIVEN;
    if (!cli_integer(call, "memory", 1, MOST_MEBIBYTES, &mebibytes, error) ||
        !cli_choice(call, "edges", EDGE_NAMES, COUNT_OF(EDGE_NAMES), &edges, error) ||
        !read_rule_options(call, input, error)) {
        return false;
    }
    input->context =
        (PatternContext){.store = node_store_create((size_t)mebibytes * MEBIBYTE, &call->host, error),
                         .host = &call->host,
                         .rules = input->rules.loader,
                         .replacement = rule_text ? &input->replacement : NULL,
                         .drops_marks = !cli_option(call, "history"),
                         .size_limit = CONTENT_LIMIT};
    if (!input->context.store || !read_pattern(call, input, error)) {
        return false;
    }
    life_input_warn(input);
    return (!rule_text || replace_rule(input, error)) &&
           (edges == EDGES_NOT_GIVEN || replace_edges(input, EDGE_KINDS[edges], error)) &&
           node_store_check(input->context.store, error);
}

void life_input_free(LifeInput *input) {
    pattern_notes_free(&input->pattern.notes);
    node_store_free(input->context.store);
    rule_folders_close(&input->rules);
}
