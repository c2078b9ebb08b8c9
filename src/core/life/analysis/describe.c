#include "core/life/analysis/describe.h"

#include <stdio.h>
#include <stdlib.h>

static Message describe_spaceship(const Identity *identity) {
    const int64_t far = MAX(llabs(identity->dx), llabs(identity->dy));
    const int64_t near = MIN(llabs(identity->dx), llabs(identity->dy));
    const int64_t divisor = common_divisor(common_divisor(far, near), identity->period);
    const long long cells = far / divisor;
    const long long generations = identity->period / divisor;
    char speed[80];
    if (near != 0 && near != far) {
        snprintf(speed, sizeof speed, "(%lld,%lld)c/%lld", cells, (long long)(near / divisor), generations);
        return MESSAGE("spaceship, period {0:,}, {1} oblique", identity->period, speed);
    }
    /* A precision of 0 prints nothing for a zero, which leaves out the ones of 1c/1. */
    snprintf(speed, sizeof speed, "%.0lldc%s%.0lld", cells > 1 ? cells : 0, generations > 1 ? "/" : "",
             generations > 1 ? generations : 0);
    return near == 0 ? MESSAGE("spaceship, period {0:,}, {1} orthogonal", identity->period, speed)
                     : MESSAGE("spaceship, period {0:,}, {1} diagonal", identity->period, speed);
}

static Message describe_kind(const Identity *identity) {
    switch (identity->kind) {
    case IDENTITY_DIES: return MESSAGE("dies at generation {0:,}", identity->from);
    case IDENTITY_STILL_LIFE: return MESSAGE("still life");
    case IDENTITY_OSCILLATOR: return MESSAGE("oscillator, period {0:,}", identity->period);
    case IDENTITY_SPACESHIP: return describe_spaceship(identity);
    default: return (Message){0};
    }
}

Message describe_library_entry(const LibraryEntry *entry) {
    const int64_t generations = entry->generations;
    Identity identity = {IDENTITY_UNKNOWN, generations, generations, entry->displacement[0],
                         entry->displacement[1]};
    switch (entry->kind) {
    case LIBRARY_GUN: return MESSAGE("gun, period {0:,}", generations);
    case LIBRARY_METHUSELAH: return MESSAGE("methuselah, settles at generation {0:,}", generations);
    case LIBRARY_GROWTH: return MESSAGE("grows for ever");
    case LIBRARY_EATER: return MESSAGE("still life, eats gliders");
    case LIBRARY_REFLECTOR:
        return generations == 1 ? MESSAGE("{0}° reflector, stable", entry->glider.turn)
                                : MESSAGE("{0}° reflector, period {1:,}", entry->glider.turn, generations);
    case LIBRARY_REPLICATOR: return MESSAGE("copies itself in {0:,} generations", generations);
    case LIBRARY_EXAMPLE: break;
    case LIBRARY_STILL_LIFE: identity.kind = IDENTITY_STILL_LIFE; break;
    case LIBRARY_RELAY:
    case LIBRARY_OSCILLATOR: identity.kind = IDENTITY_OSCILLATOR; break;
    case LIBRARY_SPACESHIP: identity.kind = IDENTITY_SPACESHIP; break;
    case LIBRARY_DIEHARD: identity.kind = IDENTITY_DIES; break;
    }
    return describe_kind(&identity);
}

static MessageId library_name(const Rule *rule, Span apgcode) {
    const Rule plain = rule_without_marks(rule);
    const bool is_conway = rule_is_conway(&plain);
    for (size_t i = 0; i < LIBRARY_SIZE && is_conway; i++) {
        if (LIBRARY[i].apgcode && span_equals(apgcode, LIBRARY[i].apgcode)) {
            return LIBRARY[i].name;
        }
    }
    return NULL;
}

PatternDescription describe(const Identity *identity, const UniverseState *start, Span apgcode) {
    Identity dated = *identity;
    dated.from += start->generation;
    if (identity->kind == IDENTITY_DIES) {
        return (PatternDescription){.kind = identity->from == 0 ? MESSAGE("no live cells")
                                                                : describe_kind(&dated)};
    }
    return (PatternDescription){library_name(&start->rule, apgcode), describe_kind(identity),
                                identity->from > 0 ? dated.from : 0, identity->period};
}

void description_format(const PatternDescription *description, const Catalog *catalog, Buffer *out) {
    Buffer kind = {0};
    message_format(&description->kind, catalog, &kind);
    const Span words = buffer_span(&kind);
    const Argument name = argument_phrase(description->name);
    Message whole = description->name ? MESSAGE("{0}: {1}", name, words) : description->kind;
    if (description->from > 0) {
        whole = description->name ? MESSAGE("{0} from generation {2:,}: {1}", name, words, description->from)
                                  : MESSAGE("From generation {1:,}: {0}", words, description->from);
    }
    const size_t start = out->size;
    message_format(&whole, catalog, out);
    buffer_capitalize(out, start);
    out->failed |= kind.failed;
    buffer_free(&kind);
}
