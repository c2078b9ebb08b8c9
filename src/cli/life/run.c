#include "cli/life/input.h"
#include "core/life/engine/generations.h"
#include "core/life/rule/states.h"
#include "io/pattern_animation.h"
#include "io/pattern_file.h"

#include <string.h>

/* By Engine. */
static const char *const ENGINE_NAMES[] = {"auto", "tiles", "hash"};

/* Those of the light theme. */
static const BoardColors GIF_COLORS = {0xFFFCFDFE, 0xFF2B62D9, 0xFFE9ECF1};

static void write_box(NodeStore *store, Tree tree, Buffer *out) {
    Box box;
    if (!tree_box(store, tree, &box)) {
        buffer_add_text(out, "null");
        return;
    }
    const Int128 numbers[] = {box.left, box.top, box_width(box), box_height(box)};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        buffer_add_byte(out, i == 0 ? '[' : ',');
        buffer_add_integer(out, numbers[i]);
    }
    buffer_add_byte(out, ']');
}

static bool write_json(NodeStore *store, const UniverseState *state, Buffer *out, Error *error) {
    const Tree live = states_live_cells(store, state);
    buffer_printf(out, "{\"generation\": %lld, \"population\": ", (long long)state->generation);
    buffer_add_integer(out, (Int128)tree_population(store, live));
    buffer_add_text(out, ", \"box\": ");
    write_box(store, live, out);
    buffer_add_text(out, ", \"rule\": \"");
    rule_write(&state->rule, out);
    buffer_add_text(out, "\"}\n");
    return node_store_check(store, error);
}

static bool write_result(CliCall *call, LifeInput *input, Error *error) {
    if (cli_option(call, "json")) {
        return write_json(input->context.store, &input->pattern.state, &call->output, error);
    }
    Format format = pattern_usual_format(&input->pattern.notes, &input->pattern.state.rule);
    if (!cli_output_format(call, PATTERN_FORMATS, PATTERN_FORMAT_COUNT, &format, error) ||
        !pattern_encode(&input->context, format, &input->pattern, &call->output, error)) {
        return false;
    }
    life_input_warn(input);
    return true;
}

/* RLE stands for whichever the pattern turns out to have come in. */
static bool read_format(const CliCall *call, Format *format, Error *error) {
    Format choices[PATTERN_FORMAT_COUNT + 1] = {[PATTERN_FORMAT_COUNT] = FORMAT_GIF};
    memcpy(choices, PATTERN_FORMATS, PATTERN_FORMAT_COUNT * sizeof *choices);
    *format = FORMAT_RLE;
    return cli_output_format(call, choices, COUNT_OF(choices), format, error);
}

static bool animate(CliCall *call, LifeInput *input, int64_t generations, Error *error) {
    const char *every = cli_option(call, "every");
    int64_t zoom = 0;
    AnimationPlan plan = {.every = 1, .rate = ANIMATION_USUAL_RATE, .area = BOX_EMPTY, .colors = GIF_COLORS};
    if ((every && !generations_parse(span_of(every), ERROR_USAGE, &plan.every, error)) ||
        !cli_integer(call, "zoom", 1, ANIMATION_LARGEST_ZOOM, &zoom, error)) {
        return false;
    }
    if (plan.every == 0) {
        return FAIL_AS(error, ERROR_USAGE, "--every must be 1 or more");
    }
    plan.frames = generations / plan.every + 1;
    plan.zoom = (int32_t)zoom;
    return life_input_read(call, input, error) && pattern_animate(input->context.store, &input->pattern.state,
                                                                  &plan, &call->host, &call->output, error);
}

static bool advance(CliCall *call, LifeInput *input, int64_t generations, Engine engine, Error *error) {
    if (cli_option(call, "every") || cli_option(call, "zoom")) {
        return FAIL_AS(error, ERROR_USAGE, "--every and --zoom go with --to gif");
    }
    return life_input_read(call, input, error) &&
           generations_run(input->context.store, &input->pattern.state, generations, engine, &call->host,
                           error) &&
           write_result(call, input, error);
}

static bool run(CliCall *call, Error *error) {
    int64_t generations = 1;
    size_t engine = ENGINE_AUTO;
    Format format;
    LifeInput input = {0};
    const bool done = life_input_generations(call, &generations, error) &&
                      cli_choice(call, "engine", ENGINE_NAMES, COUNT_OF(ENGINE_NAMES), &engine, error) &&
                      read_format(call, &format, error) &&
                      (format == FORMAT_GIF && !cli_option(call, "json")
                           ? animate(call, &input, generations, error)
                           : advance(call, &input, generations, (Engine)engine, error));
    life_input_free(&input);
    return done;
}

const CliCommand CLI_LIFE_RUN = {
    .mode = "life",
    .name = "run",
    .summary =
        "Advance a pattern, or convert it\n"
        "Reads RLE, plaintext, Life 1.05 and 1.06, macrocell, MCell, an apgcode or a matrix, gzipped or not.",
    .example = "echo 'bo$2bo$3o!' | gridplay-cli life run -g 2^20",
    .options =
        (const CliOption[]){
            {"generations", 'g', "N", "how far to go (1); 0 only converts; 2^20 and 1e6 are understood"},
            {"to", 0, "FORMAT", "rle, cells, life105, life106, mc, matrix, numbers, png or gif"},
            {"every", 0, "N", "for a GIF: the generations from one frame to the next (1)"},
            {"zoom", 0, "PIXELS", "for a GIF: the side of a cell, 1 to 64 (to suit the pattern)"},
            {"json", 0, NULL, "print the generation, population, box and rule instead"},
            {"engine", 0, "E", "auto (the default), tiles or hash; the cells are the same"},
            LIFE_INPUT_OPTIONS,
            {0},
        },
    .run = run,
};
