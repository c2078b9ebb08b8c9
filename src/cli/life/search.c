#include "core/life/analysis/census/search.h"
#include "cli/life/input.h"
#include "cli/life/kinds.h"
#include "core/life/analysis/census/census_text.h"
#include "core/life/rule/rule_loader.h"
#include "platform/system.h"

enum { USUAL_SOUPS = 10000, RAREST_IN_JSON = 20 };
#define MOST_SOUPS ((int64_t)1000000000000)

/* A seed that we choose is short enough to type, and for a JSON reader's doubles. */
enum { CHOSEN_SEEDS = 1000000000 };

typedef struct Search {
    SoupKind kind;
    PatternContext context; /* for writing soups */
    SearchResults results;
    ObjectKind *ranking;
} Search;

static const struct {
    CensusOutcome outcome;
    const char *key;
    const char *words;
} FAILURES[] = {
    {CENSUS_GROWS, "growing", "Grew steadily"},
    {CENSUS_TOO_LARGE, "exploded", "Exploded"},
    {CENSUS_UNSETTLED, "unsettled", "Never settled"},
};

static bool read_symmetry(const CliCall *call, const SoupSymmetry **symmetry, Error *error) {
    const char *name = cli_option(call, "symmetry");
    *symmetry = name ? soup_symmetry_find(span_of(name)) : &SOUP_SYMMETRIES[0];
    const char *names[SOUP_SYMMETRY_COUNT];
    for (size_t i = 0; i < SOUP_SYMMETRY_COUNT; i++) {
        names[i] = SOUP_SYMMETRIES[i].name;
    }
    size_t unused = 0;
    return *symmetry || cli_choice(call, "symmetry", names, SOUP_SYMMETRY_COUNT, &unused, error);
}

/* A rule that has a file is found too, so that it is refused for what it is. */
static bool load_rule(const char *text, Rule *rule, Error *error) {
    RuleFolders folders = {0};
    const bool done = rule_folders_open(&folders, NULL, NULL, 0, error) &&
                      rule_load(&folders.loader, span_of(text), (Span){0}, rule, error);
    rule_folders_close(&folders);
    return done;
}

static bool read_kind(const CliCall *call, SoupKind *kind, Error *error) {
    const char *rule = cli_option(call, "rule");
    int64_t seed = (int64_t)(system_random_seed() % CHOSEN_SEEDS);
    kind->rule = rule_conway();
    const bool done = cli_integer(call, "seed", 0, INT64_MAX - 1, &seed, error) &&
                      read_symmetry(call, &kind->symmetry, error) &&
                      (!rule || load_rule(rule, &kind->rule, error));
    kind->seed = (uint64_t)seed;
    return done;
}

static bool write_soup(Search *search, int64_t number, Buffer *out, Error *error) {
    Pattern pattern = {0};
    return soup_make(search->context.store, &search->kind, number, &pattern.state, error) &&
           pattern_write(&search->context, FORMAT_RLE, &pattern, out, error);
}

/* It ends a JSON object. */
static bool write_json_soup(Search *search, int64_t number, Buffer *out, Error *error) {
    Buffer rle = {0};
    const bool done = write_soup(search, number, &rle, error) && buffer_check(&rle, error);
    buffer_printf(out, "\"number\": %lld, \"soup\": ", (long long)number);
    buffer_add_json_string(out, buffer_span(&rle));
    buffer_add_byte(out, '}');
    buffer_free(&rle);
    return done;
}

static bool write_json_rarest(Search *search, Buffer *out, Error *error) {
    const size_t count = search->results.objects.count;
    bool done = true;
    buffer_add_text(out, ", \"rarest\": [");
    for (size_t i = 0; done && i < MIN(count, RAREST_IN_JSON); i++) {
        const ObjectKind *kind = &search->ranking[count - 1 - i];
        buffer_printf(out, "%s{\"apgcode\": \"%s\", \"name\": \"", i > 0 ? ", " : "", kind->code);
        object_kind_format(kind, 1, NULL, out);
        buffer_printf(out, "\", \"count\": %lld, ", (long long)kind->count);
        done = write_json_soup(search, kind->first, out, error);
    }
    buffer_add_byte(out, ']');
    return done;
}

static bool write_json_longest(Search *search, Buffer *out, Error *error) {
    bool done = true;
    buffer_add_text(out, ", \"longest\": [");
    for (size_t i = 0; done && i < search->results.longest_count; i++) {
        const SoupLifespan life = search->results.longest[i];
        buffer_printf(out, "%s{\"generation\": %lld, ", i > 0 ? ", " : "", (long long)life.generations);
        done = write_json_soup(search, life.soup, out, error);
    }
    buffer_add_byte(out, ']');
    return done;
}

static bool write_json_failures(Search *search, Buffer *out, Error *error) {
    bool done = true;
    for (size_t i = 0; done && i < COUNT_OF(FAILURES); i++) {
        const SoupCount soups = search->results.outcomes[FAILURES[i].outcome];
        buffer_printf(out, ", \"%s\": {\"count\": %lld%s", FAILURES[i].key, (long long)soups.count,
                      soups.count > 0 ? ", " : "}");
        done = soups.count == 0 || write_json_soup(search, soups.first, out, error);
    }
    return done;
}

static bool write_json(Search *search, Buffer *out, Error *error) {
    buffer_printf(out, "{\"soups\": %lld, \"seed\": %llu, \"symmetry\": \"%s\", \"rule\": \"",
                  (long long)search->results.soups, (unsigned long long)search->kind.seed,
                  search->kind.symmetry->name);
    rule_write(&search->kind.rule, out);
    buffer_add_text(out, "\", \"objects\": ");
    life_kinds_write_json(search->ranking, search->results.objects.count, out);
    const bool done = write_json_rarest(search, out, error) && write_json_longest(search, out, error) &&
                      write_json_failures(search, out, error);
    buffer_add_text(out, "}\n");
    return done;
}

static void write_words(const Search *search, Buffer *out) {
    const SearchResults *results = &search->results;
    buffer_printf(out, "%lld %s of ", (long long)results->soups, results->soups == 1 ? "soup" : "soups");
    rule_write(&search->kind.rule, out);
    buffer_printf(out, ", symmetry %s, seed %llu\n", search->kind.symmetry->name,
                  (unsigned long long)search->kind.seed);
    for (size_t i = 0; i < COUNT_OF(FAILURES); i++) {
        const SoupCount soups = results->outcomes[FAILURES[i].outcome];
        if (soups.count > 0) {
            buffer_printf(out, "%s: %lld, such as soup %lld\n", FAILURES[i].words, (long long)soups.count,
                          (long long)soups.first);
        }
    }
    buffer_add_text(out, results->objects.count > 0 ? "\n      Count       Soup  Object\n" : "");
    for (size_t i = results->objects.count; i-- > 0;) {
        const ObjectKind *kind = &search->ranking[i];
        buffer_printf(out, "%11lld %10lld  ", (long long)kind->count, (long long)kind->first);
        life_kind_write_name(kind, out);
    }
    buffer_add_text(out, results->longest_count > 0 ? "\n Settles at       Soup\n" : "");
    for (size_t i = 0; i < results->longest_count; i++) {
        buffer_printf(out, "%11lld %10lld\n", (long long)results->longest[i].generations,
                      (long long)results->longest[i].soup);
    }
}

static bool search_and_report(CliCall *call, Search *search, int64_t soups, Error *error) {
    if (!search_soups(&search->kind, 0, soups, &call->host, &search->results, error) ||
        !(search->ranking = tally_ranking(&search->results.objects, error))) {
        return false;
    }
    if (cli_option(call, "json")) {
        return write_json(search, &call->output, error);
    }
    write_words(search, &call->output);
    return true;
}

static bool run(CliCall *call, Error *error) {
    int64_t soups = USUAL_SOUPS;
    int64_t shown = -1;
    Search search = {.context.size_limit = CONTENT_LIMIT};
    const bool done =
        cli_integer(call, "soups", 1, MOST_SOUPS, &soups, error) &&
        cli_integer(call, "show", 0, MOST_SOUPS, &shown, error) &&
        (shown < 0 || cli_option(call, "seed") ||
         FAIL_AS(error, ERROR_USAGE, "--show needs the search's --seed")) &&
        read_kind(call, &search.kind, error) &&
        (search.context.store = node_store_create(NODE_STORE_DEFAULT_BUDGET, &call->host, error)) &&
        (shown >= 0 ? write_soup(&search, shown, &call->output, error)
                    : search_and_report(call, &search, soups, error));
    free(search.ranking);
    search_results_free(&search.results);
    node_store_free(search.context.store);
    return done;
}

const CliCommand CLI_LIFE_SEARCH = {
    .mode = "life",
    .name = "search",
    .summary =
        "Take the census of many random soups\n"
        "A soup is 16x16 cells, half of them alive. It lists the objects, rarest first, each with the\n"
        "number of a soup that made it, and then the soups that lived longest.",
    .example = "gridplay-cli life search --soups 100000 --seed 1",
    .takes_no_file = true,
    .options =
        (const CliOption[]){
            {"soups", 0, "N", "how many (10,000)"},
            {"seed", 0, "N", "the same seed gives the same soups; without it one is chosen, and printed"},
            {"rule", 0, "R", "any two-state rule (B3/S23)"},
            {"symmetry", 0, "S", "C1 (none, the default), C2, C4, D2, D4 or D8; or a variant, such as D4_x1"},
            {"show", 0, "N", "print soup number N as RLE, instead of searching"},
            {"json", 0, NULL,
             "print the counts by apgcode, and the rarest and longest-lived with their soups"},
            {0},
        },
    .run = run,
};
