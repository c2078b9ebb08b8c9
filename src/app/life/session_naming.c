/* Naming what is on the board, or in the selection, in the time that is left over. */
#include "app/life/session.h"

#include "platform/system.h"

#include <math.h>

#define PAUSE_BEFORE_LOOKING 0.08
#define GLANCE_INTERVAL 0.7 /* while it plays */
#define GLANCE_SECONDS 0.008
#define SEARCH_SECONDS 0.4

enum { SEARCHED_GENERATIONS = 1 << 15, LARGEST_NAMED = 50000 };

/* What the whole board settles into holds for every later generation, but a selection's cells come and go. */
static bool still_holds(const Session *session) {
    const Naming *naming = &session->naming;
    const EditState *now = session_now(session);
    const int64_t since = now->state.generation - naming->subject.state.generation;
    const bool lasts = naming->description.kind.id && !now->has_selection;
    return naming->edition == session->edition && (since == 0 || (since > 0 && lasts));
}

void session_review_name(Session *session) {
    Naming *naming = &session->naming;
    if (!still_holds(session)) {
        /* A selection keeps its name from one glance to the next, rather than flicker. */
        const bool glancing = session_is_moving(session) && naming->edition == session->edition &&
                              session_now(session)->has_selection;
        *naming = (Naming){*session_now(session), session->edition,
                           glancing ? naming->description : (PatternDescription){0}, .due = naming->due};
    }
    const double now = system_seconds();
    if (naming->searched) {
        naming->due = INFINITY;
    } else {
        naming->due =
            session_is_moving(session) ? MIN(naming->due, now + GLANCE_INTERVAL) : now + PAUSE_BEFORE_LOOKING;
    }
}

bool session_find_name(Session *session, const Host *host) {
    Naming *naming = &session->naming;
    NodeStore *store = session->editor.store;
    const EditState *now = session_now(session);
    UniverseState subject = now->state;
    subject.tree = now->has_selection ? tree_crop(store, subject.tree, now->selection) : subject.tree;
    session->deadline = system_seconds() + (session_is_moving(session) ? GLANCE_SECONDS : SEARCH_SECONDS);

    Identity identity = {.kind = IDENTITY_UNKNOWN};
    Buffer apgcode = {0};
    Error error = {.kind = ERROR_INPUT};
    const bool found = node_store_check(store, &error) &&
                       tree_population(store, subject.tree) <= LARGEST_NAMED &&
                       identify(store, &subject, SEARCHED_GENERATIONS, host, &identity, &apgcode, &error);
    const bool interrupted = !found && error.kind == ERROR_CANCELLED && system_seconds() <= session->deadline;
    const bool was_named = naming->description.kind.id != NULL;
    naming->description =
        found ? describe(&identity, &subject, buffer_span(&apgcode)) : (PatternDescription){0};
    naming->searched = naming->description.kind.id || (!interrupted && !session_is_moving(session));
    naming->due = INFINITY;
    buffer_free(&apgcode);
    session_review_name(session);
    return was_named || naming->description.kind.id;
}
