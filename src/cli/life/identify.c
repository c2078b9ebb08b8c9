#include "cli/life/input.h"
#include "core/life/analysis/describe.h"

enum { USUAL_GENERATIONS = 100000 };

static const char *const KIND_NAMES[] = {
    [IDENTITY_UNKNOWN] = "unknown",       [IDENTITY_DIES] = "dies",
    [IDENTITY_STILL_LIFE] = "still life", [IDENTITY_OSCILLATOR] = "oscillator",
    [IDENTITY_SPACESHIP] = "spaceship",
};

static void write_number(Buffer *out, const char *key, int64_t number, bool known) {
    buffer_printf(out, ", \"%s\": ", key);
    if (known) {
        buffer_add_integer(out, number);
    } else {
        buffer_add_text(out, "null");
    }
}

static void write_json(const Identity *identity, Span apgcode, Buffer *out) {
    buffer_printf(out, "{\"kind\": \"%s\"", KIND_NAMES[identity->kind]);
    write_number(out, "period", identity->period, identity->period > 0);
    write_number(out, "dx", identity->dx, true);
    write_number(out, "dy", identity->dy, true);
    write_number(out, "from", identity->from, identity->kind != IDENTITY_UNKNOWN);
    buffer_add_text(out, ", \"apgcode\": ");
    if (apgcode.size > 0) {
        buffer_add_json_string(out, apgcode);
    } else {
        buffer_add_text(out, "null");
    }
    buffer_add_text(out, "}\n");
}

static void write_words(const UniverseState *start, int64_t generations, const Identity *identity,
                        Span apgcode, Buffer *out) {
    const PatternDescription description = describe(identity, start, apgcode);
    if (identity->kind == IDENTITY_UNKNOWN) {
        const Message unknown =
            MESSAGE("Does not repeat within {0:,} {0|generation|generations}", generations);
        message_format(&unknown, NULL, out);
    } else {
        description_format(&description, NULL, out);
    }
    buffer_add_byte(out, '\n');
    if (apgcode.size > 0) {
        buffer_add(out, apgcode);
        buffer_add_byte(out, '\n');
    }
}

static bool run(CliCall *call, Error *error) {
    int64_t generations = USUAL_GENERATIONS;
    LifeInput input = {0};
    Identity identity;
    Buffer apgcode = {0};
    const bool done = life_input_generations(call, &generations, error) &&
                      life_input_read(call, &input, error) &&
                      identify(input.context.store, &input.pattern.state, generations, &call->host, &identity,
                               &apgcode, error);
    if (done && cli_option(call, "json")) {
        write_json(&identity, buffer_span(&apgcode), &call->output);
    } else if (done) {
        write_words(&input.pattern.state, generations, &identity, buffer_span(&apgcode), &call->output);
    }
    buffer_free(&apgcode);
    life_input_free(&input);
    return done;
}

const CliCommand CLI_LIFE_IDENTIFY = {
    .mode = "life",
    .name = "identify",
    .summary = "Say whether a pattern is a still life, an oscillator or a spaceship, or dies",
    .example = "echo 'bo$2bo$3o!' | gridplay-cli life identify",
    .options =
        (const CliOption[]){
            {"generations", 'g', "N", "how far to look (100,000); it must cover the lead-in and one period"},
            {"json", 0, NULL, "print the kind, period, dx, dy, from and apgcode"},
            LIFE_INPUT_OPTIONS,
            {0},
        },
    .run = run,
};
