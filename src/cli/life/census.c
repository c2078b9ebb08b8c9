#include "cli/life/input.h"
#include "cli/life/kinds.h"
#include "core/life/analysis/census/census_text.h"

enum { KINDS_IN_SENTENCE = 7 };

static const char *const GROWTH_NAMES[] = {
    [GROWTH_GUN] = "gun",       [GROWTH_RAKE] = "rake",           [GROWTH_PUFFER] = "puffer",
    [GROWTH_LINEAR] = "linear", [GROWTH_QUADRATIC] = "quadratic",
};

static void write_json(const Census *census, Buffer *out) {
    if (census->outcome == CENSUS_SETTLED) {
        buffer_printf(
            out, "{\"settled\": true, \"generation\": %lld, \"objects\": ", (long long)census->generation);
        life_kinds_write_json(census->kinds, census->kind_count, out);
    } else {
        buffer_add_text(out, "{\"settled\": false");
    }
    if (census->outcome == CENSUS_GROWS) {
        buffer_printf(out, ", \"growth\": \"%s\", \"period\": %lld, \"output\": ",
                      GROWTH_NAMES[census->growth.kind], (long long)census->growth.period);
        life_kinds_write_json(census->kinds, census->kind_count, out);
    } else if (census->outcome == CENSUS_TOO_LARGE) {
        buffer_printf(out, ", \"too_large_at\": %lld", (long long)census->generation);
    }
    buffer_add_text(out, "}\n");
}

static void write_words(const Census *census, Buffer *out) {
    census_format(census, KINDS_IN_SENTENCE, NULL, out);
    buffer_add_byte(out, '\n');
    for (size_t i = 0; i < census->kind_count; i++) {
        buffer_printf(out, "%7lld  ", (long long)census->kinds[i].count);
        life_kind_write_name(&census->kinds[i], out);
    }
}

static bool run(CliCall *call, Error *error) {
    CensusLimits limits = CENSUS_FULL_LIMITS;
    LifeInput input = {0};
    Census census = {0};
    const bool done =
        life_input_generations(call, &limits.generations, error) && life_input_read(call, &input, error) &&
        census_take(input.context.store, &input.pattern.state, limits, &call->host, &census, error);
    if (done) {
        (cli_option(call, "json") ? write_json : write_words)(&census, &call->output);
    }
    census_free(&census);
    life_input_free(&input);
    return done;
}

const CliCommand CLI_LIFE_CENSUS = {
    .mode = "life",
    .name = "census",
    .summary = "Run a pattern until it settles, and count the objects that are left\n"
               "Of a gun, a rake or a puffer it gives the period, and what is made in each.",
    .example = "echo 'b2o$2o$bo!' | gridplay-cli life census",
    .options =
        (const CliOption[]){
            {"generations", 'g', "N", "how long it may take to settle (100,000)"},
            {"json", 0, NULL, "print whether it settled, the generation, and the objects by apgcode"},
            LIFE_INPUT_OPTIONS,
            {0},
        },
    .run = run,
};
