/* One open pattern: its editor, and the whole patterns that are opened in it or pasted onto it. */
#pragma once

#include "core/life/document/editor.h"

typedef struct LifeSession {
    Editor editor;
    PatternDocument *pasted; /* the ghost as it came, to be opened instead; NULL without a ghost */
    uint32_t openings;
    uint64_t revision;         /* counts the changes that are not just the passing of time */
    uint64_t pattern_revision; /* the same, without those of the selection or the ghost alone */
} LifeSession;

static inline const EditState *life_session_now(const LifeSession *session) {
    return history_now(session->editor.history);
}

/* Whatever takes a document takes it over, even if it fails. */

/* Adopts the document's store, so no cell is copied. The session is to be freed whatever the outcome. */
bool life_session_create(LifeSession *session, PatternDocument *document, Error *error);
void life_session_free(LifeSession *session);

bool life_session_edit(LifeSession *session, const PatternEdit *edit, Message *warning, Error *error);
/* Replaces the pattern, as one undo step. */
bool life_session_open(LifeSession *session, PatternDocument *document, Error *error);
/* Makes the document's cells the ghost. */
bool life_session_paste(LifeSession *session, PatternDocument *document, Error *error);
bool life_session_open_ghost(LifeSession *session, Error *error);
/* Takes the notes over. */
bool life_session_set_notes(LifeSession *session, PatternNotes notes, Error *error);
/* Goes as near to `generation` as it can without running: see `history_seek_snapshot`. */
bool life_session_seek(LifeSession *session, int64_t generation, Error *error);
