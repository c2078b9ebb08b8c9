#include "app/life/worker/identity_search.h"

#include "core/life/rule/states.h"

#include <math.h>

/* A still board gets one full search, after a delay. A moving one gets a short probe at intervals. */
#define SEARCH_DELAY 0.08
#define SEARCH_SECONDS 0.4
#define PROBE_INTERVAL 0.7
#define PROBE_SECONDS 0.008

enum { SEARCHED_GENERATIONS = 1 << 15, LARGEST_POPULATION = 50000 };

/* What the whole board settles into holds for every later generation, but a selection's cells come and go. */
void identity_search_update(IdentitySearch *search, const LifeSession *session, bool is_moving) {
    const EditState *now = life_session_now(session);
    const int64_t since = now->state.generation - search->generation;
    const bool is_edited = search->revision != session->revision;
    const bool lasts = search->description.kind.id && !now->has_selection;
    if (is_edited || since < 0 || (since > 0 && !lasts)) {
        /* A selection keeps its description from one probe to the next, rather than flicker. */
        const bool keeps = is_moving && !is_edited && now->has_selection;
        *search = (IdentitySearch){keeps ? search->description : (PatternDescription){0}, session->revision,
                                   now->state.generation, .due = search->due};
    }
    const double time = system_seconds();
    const double due = is_moving ? MIN(search->due, time + PROBE_INTERVAL) : time + SEARCH_DELAY;
    search->due = search->is_final ? INFINITY : due;
}

bool identity_search_run(IdentitySearch *search, const LifeSession *session, bool is_moving,
                         TimeSlice *slice) {
    NodeStore *store = session->editor.store;
    const EditState *now = life_session_now(session);
    UniverseState subject = now->state;
    subject.tree = now->has_selection ? tree_crop(store, subject.tree, now->selection) : subject.tree;
    slice->deadline = system_seconds() + (is_moving ? PROBE_SECONDS : SEARCH_SECONDS);

    Identity identity = {.kind = IDENTITY_UNKNOWN};
    Buffer apgcode = {0};
    Error error = {.kind = ERROR_INPUT};
    const bool found =
        node_store_check(store, &error) && states_population(store, &subject) <= LARGEST_POPULATION &&
        identify(store, &subject, SEARCHED_GENERATIONS, &slice->host, &identity, &apgcode, &error);
    const bool interrupted = !found && error.kind == ERROR_CANCELLED && system_seconds() <= slice->deadline;
    const bool was_known = search->description.kind.id != NULL;
    search->description =
        found ? describe(&identity, &subject, buffer_span(&apgcode)) : (PatternDescription){0};
    search->is_final = search->description.kind.id || (!interrupted && !is_moving);
    search->due = INFINITY;
    buffer_free(&apgcode);
    identity_search_update(search, session, is_moving);
    return was_known || search->description.kind.id;
}
