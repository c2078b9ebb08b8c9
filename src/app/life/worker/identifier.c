#include "app/life/worker/identifier.h"

#include <math.h>

/* A still board gets one full search, after a delay. A moving one gets a short probe at intervals. */
#define SEARCH_DELAY 0.08
#define SEARCH_SECONDS 0.4
#define PROBE_INTERVAL 0.7
#define PROBE_SECONDS 0.008

enum { SEARCHED_GENERATIONS = 1 << 15, LARGEST_POPULATION = 50000 };

/* What the whole board settles into holds for every later generation, but a selection's cells come and go. */
void identifier_update(Identifier *identifier, const LifeSession *session, bool is_moving) {
    const EditState *now = life_session_now(session);
    const int64_t since = now->state.generation - identifier->generation;
    const bool is_edited = identifier->revision != session->revision;
    const bool lasts = identifier->description.kind.id && !now->has_selection;
    if (is_edited || since < 0 || (since > 0 && !lasts)) {
        /* A selection keeps its description from one probe to the next, rather than flicker. */
        const bool keeps = is_moving && !is_edited && now->has_selection;
        *identifier = (Identifier){keeps ? identifier->description : (PatternDescription){0},
                                   session->revision, now->state.generation, .due = identifier->due};
    }
    const double time = system_seconds();
    const double due = is_moving ? MIN(identifier->due, time + PROBE_INTERVAL) : time + SEARCH_DELAY;
    identifier->due = identifier->is_final ? INFINITY : due;
}

bool identifier_search(Identifier *identifier, const LifeSession *session, bool is_moving, TimeSlice *slice) {
    NodeStore *store = session->editor.store;
    const EditState *now = life_session_now(session);
    UniverseState subject = now->state;
    subject.tree = now->has_selection ? tree_crop(store, subject.tree, now->selection) : subject.tree;
    slice->deadline = system_seconds() + (is_moving ? PROBE_SECONDS : SEARCH_SECONDS);

    Identity identity = {.kind = IDENTITY_UNKNOWN};
    Buffer apgcode = {0};
    Error error = {.kind = ERROR_INPUT};
    const bool found =
        node_store_check(store, &error) && tree_population(store, subject.tree) <= LARGEST_POPULATION &&
        identify(store, &subject, SEARCHED_GENERATIONS, &slice->host, &identity, &apgcode, &error);
    const bool interrupted = !found && error.kind == ERROR_CANCELLED && system_seconds() <= slice->deadline;
    const bool was_known = identifier->description.kind.id != NULL;
    identifier->description =
        found ? describe(&identity, &subject, buffer_span(&apgcode)) : (PatternDescription){0};
    identifier->is_final = identifier->description.kind.id || (!interrupted && !is_moving);
    identifier->due = INFINITY;
    buffer_free(&apgcode);
    identifier_update(identifier, session, is_moving);
    return was_known || identifier->description.kind.id;
}
