#include "cli/life/input.h"

#include "core/life/engine/generations.h"
#include "core/life/rule/named_rules.h"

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

static void apply_rule(LifeInput *input, const Rule *rule) {
    input->context.warning = bounds_apply_rule(input->context.store, &input->pattern.state, rule);
    life_input_warn(input);
}

/* A matrix keeps its edges under a rule that names no grid. */
static void replace_rule(LifeInput *input, Rule rule) {
    if (input->pattern.notes.format == FORMAT_MATRIX && rule.topology.kind == TOPOLOGY_INFINITE) {
        rule.topology = input->pattern.state.rule.topology;
    }
    apply_rule(input, &rule);
}

static bool replace_edges(LifeInput *input, TopologyKind kind, Error *error) {
    Rule rule = input->pattern.state.rule;
    Box outline = BOX_EMPTY;
    pattern_outline(input->context.store, &input->pattern, &outline);
    if (!topology_make(kind, box_width(outline), box_height(outline), &rule.topology, error)) {
        return false;
    }
    apply_rule(input, &rule);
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
    Rule rule;
    if (!cli_integer(call, "memory", 1, MOST_MEBIBYTES, &mebibytes, error) ||
        !cli_choice(call, "edges", EDGE_NAMES, COUNT_OF(EDGE_NAMES), &edges, error) ||
        (rule_text && !named_rule_parse(span_of(rule_text), &rule, error))) {
        return false;
    }
    input->context =
        (PatternContext){.store = node_store_create((size_t)mebibytes * MEBIBYTE, &call->host, error),
                         .host = &call->host,
                         .rule_is_replaced = rule_text != NULL,
                         .size_limit = CONTENT_LIMIT};
    if (!input->context.store || !read_pattern(call, input, error)) {
        return false;
    }
    life_input_warn(input);
    if (rule_text) {
        replace_rule(input, rule);
    }
    return (edges == EDGES_NOT_GIVEN || replace_edges(input, EDGE_KINDS[edges], error)) &&
           node_store_check(input->context.store, error);
}

void life_input_free(LifeInput *input) {
    pattern_notes_free(&input->pattern.notes);
    node_store_free(input->context.store);
}
