#include "core/life/rule/named_rules.h"

const NamedRule NAMED_RULES[NAMED_RULE_COUNT] = {
    {PHRASE("Conway's Life"), "B3/S23", PHRASE("The original, poised between order and chaos"), FAMILY_LIFE},
    {PHRASE("HighLife"), "B36/S23", PHRASE("Like Life, with a small pattern that copies itself"),
     FAMILY_LIFE},
    {PHRASE("Day & Night"), "B3678/S34678", PHRASE("Live and dead cells behave alike"), FAMILY_LIFE},
    {PHRASE("Seeds"), "B2/S", PHRASE("No cell survives, yet nearly everything explodes"), FAMILY_LIFE},
    {PHRASE("Life without Death"), "B3/S012345678", PHRASE("Ink blots that grow ladders"), FAMILY_LIFE},
    {PHRASE("Maze"), "B3/S12345", PHRASE("Grows winding corridors"), FAMILY_LIFE},
    {PHRASE("Coral"), "B3/S45678", PHRASE("Spreads slowly, like a reef"), FAMILY_LIFE},
    {PHRASE("Diamoeba"), "B35678/S5678", PHRASE("Solid diamonds with restless edges"), FAMILY_LIFE},
    {PHRASE("Anneal"), "B4678/S35678", PHRASE("Noise smooths out into blobs"), FAMILY_LIFE},
    {PHRASE("2x2"), "B36/S125", PHRASE("Patterns of 2 by 2 blocks stay so"), FAMILY_LIFE},
    {PHRASE("Morley"), "B368/S245", PHRASE("Calms down quickly, and has slow spaceships"), FAMILY_LIFE},
    {PHRASE("Replicator"), "B1357/S1357", PHRASE("Every pattern makes copies of itself"), FAMILY_LIFE},
    {PHRASE("Just Friends"), "B2-a/S12", PHRASE("Two parents give birth unless they touch"), FAMILY_LIFE},
    {PHRASE("Hexagonal Life"), "B2/S34H", PHRASE("Each cell has six neighbours"), FAMILY_LIFE},
    {PHRASE("Rule 30"), "W30", PHRASE("Wolfram's: each row follows from the one above, chaotically"),
     FAMILY_LIFE},
    {PHRASE("Rule 110"), "W110", PHRASE("Wolfram's: rows of gliders that can compute"), FAMILY_LIFE},
    {PHRASE("LifeHistory"), "LifeHistory", PHRASE("Life with a trail, marked cells and walls"),
     FAMILY_HISTORY},
    {PHRASE("LifeSuper"), "LifeSuper", PHRASE("LifeHistory with more colours, and labels"), FAMILY_SUPER},
    {PHRASE("Brian's Brain"), "/2/3", PHRASE("Cells fire once and then rest; ships fly everywhere"),
     FAMILY_GENERATIONS},
    {PHRASE("Star Wars"), "345/2/4", PHRASE("Ships stream between lasting fortresses"), FAMILY_GENERATIONS},
    {PHRASE("Frogs"), "12/34/3", PHRASE("Small shapes hop about"), FAMILY_GENERATIONS},
    {PHRASE("Fireworks"), "2/13/21", PHRASE("Bursts with long, fading tails"), FAMILY_GENERATIONS},
    {PHRASE("Spirals"), "2/234/5", PHRASE("Noise winds itself into spiral waves"), FAMILY_GENERATIONS},
    {PHRASE("Lava"), "12345/45678/8", PHRASE("Flows out slowly, with a glowing edge"), FAMILY_GENERATIONS},
    {PHRASE("Bosco's Rule"), "R5,C0,M1,S34..58,B34..45,NM", PHRASE("Round bugs crawl about"), FAMILY_LARGER},
    {PHRASE("Majority"), "R4,C0,M1,S41..81,B41..81,NM",
     PHRASE("Each cell follows the vote of those around it"), FAMILY_LARGER},
    {PHRASE("Waffle"), "R7,C0,M1,S100..200,B75..170,NM", PHRASE("Grows a fine lattice"), FAMILY_LARGER},
    {PHRASE("Globe"), "R8,C0,M0,S163..223,B74..252,NM", PHRASE("Swells into a striped ball"), FAMILY_LARGER},
    {PHRASE("WireWorld"), "WireWorld", PHRASE("Electrons run along wires, and make circuits"), FAMILY_TABLE},
    {PHRASE("Langton's ant"), "Langtons-Ant", PHRASE("An ant turns by the colour under it, and flips it"),
     FAMILY_TABLE},
};

typedef struct Alias {
    const char *name;
    const char *spelling;
} Alias;

static const Alias ALIASES[] = {
    {"Conway", "B3/S23"},
    {"Conway's", "B3/S23"},
    {"Conway Life", "B3/S23"},
    {"Game of Life", "B3/S23"},
    {"Conway's Game of Life", "B3/S23"},
    {"Day and Night", "B3678/S34678"},
    {"Move", "B368/S245"},
    {"Bugs", "R5,C0,M1,S34..58,B34..45,NM"},
};

static Span skip_punctuation(Span name) {
    while (span_take(&name, "'") || span_take(&name, "’") || span_take(&name, "&") || span_take(&name, "-") ||
           span_take(&name, "_")) {
    }
    return span_trim_left(name);
}

static bool same_letters(Span typed, Span name) {
    for (;; typed = span_from(typed, 1), name = span_from(name, 1)) {
        typed = skip_punctuation(typed);
        name = skip_punctuation(name);
        if (MIN(typed.size, name.size) == 0 || ascii_lower(typed.data[0]) != ascii_lower(name.data[0])) {
            return typed.size + name.size == 0;
        }
    }
}

const char *named_rule_spelling(Span name) {
    for (size_t i = 0; i < NAMED_RULE_COUNT; i++) {
        if (same_letters(name, span_of(NAMED_RULES[i].name))) {
            return NAMED_RULES[i].spelling;
        }
    }
    for (size_t i = 0; i < COUNT_OF(ALIASES); i++) {
        if (same_letters(name, span_of(ALIASES[i].name))) {
            return ALIASES[i].spelling;
        }
    }
    return NULL;
}

const NamedRule *named_rule_find(const Rule *rule, Buffer *spelling) {
    Rule gridless = *rule;
    gridless.topology = (Topology){0};
    rule_write(&gridless, spelling);
    for (const NamedRule *named = NAMED_RULES; named < NAMED_RULES + NAMED_RULE_COUNT; named++) {
        if (span_equals(buffer_span(spelling), named->spelling)) {
            return named;
        }
    }
    return NULL;
}
