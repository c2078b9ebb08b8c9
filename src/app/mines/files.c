#include "app/mines/files.h"

#include "app/mines/tab.h"
#include "core/formats/mines/document_text.h"
#include "core/formats/mines/fields.h"

#include <stdlib.h>

Suitability mines_suits(const Content *content) {
    return format_is_mines(content->format) ? SUITS_BEST : SUITS_NOT;
}

void *mines_read(const Content *content, const Host *host, Error *error) {
    MineDocument *work = malloc(sizeof *work);
    if (!(work ? mine_document_read(buffer_span(&content->data), content->format, host, work, error)
               : error_out_of_memory(error))) {
        free(work);
        return NULL;
    }
    if (mine_document_is_exercise(work)) {
        buffer_add(&work->set->expected, buffer_span(&content->expected));
        if (!buffer_check(&work->set->expected, error)) {
            mines_discard(work);
            return NULL;
        }
    }
    /* A file shows its mines to any editor, and can be opened again after a mistake. */
    work->game.helped[MINE_HELP_KNOWN_BOARD] |= mine_game_is_laid(&work->game);
    return work;
}

void *mines_read_stored(Span text, const Host *host, Error *error) {
    MineDocument *work = malloc(sizeof *work);
    if (!(work ? mine_document_read_stored(text, host, work, error) : error_out_of_memory(error))) {
        free(work);
        return NULL;
    }
    return work;
}

void mines_discard(void *work) {
    mine_document_free(work);
    free(work);
}

static bool fits_format(const MineDocument *work, Format format) {
    switch (format) {
    case FORMAT_MINE_POSITION: return true;
    case FORMAT_RAWVF: return mine_game_is_over(&work->game) && !mine_game_is_forfeited(&work->game);
    case FORMAT_MINE_GAME: return work->kind == MINE_DOCUMENT_GAME;
    default: return mine_document_layout(work) != NULL;
    }
}

size_t mines_save_choices(const void *state, SaveChoice choices[MAX_SAVE_CHOICES]) {
    const MineDocument *work = ((const MinesTab *)state)->session.document;
    size_t count = 0;
    if (work->kind == MINE_DOCUMENT_GAME) {
        choices[count++] = (SaveChoice){PHRASE("Game (.minegame)"), FORMAT_MINE_GAME};
    }
    if (fits_format(work, FORMAT_RAWVF)) {
        choices[count++] = (SaveChoice){PHRASE("Replay (.rawvf)"), FORMAT_RAWVF};
    }
    if (work->kind != MINE_DOCUMENT_LAYOUT) {
        choices[count++] = (SaveChoice){PHRASE("Position only (.mine)"), FORMAT_MINE_POSITION};
    }
    if (mine_document_layout(work)) {
        choices[count++] = (SaveChoice){PHRASE("Field of * and . (.txt)"), FORMAT_MINE_FIELDS};
        choices[count++] = (SaveChoice){PHRASE("Board (.mbf)"), FORMAT_MBF};
    }
    return count;
}

typedef enum Purpose { PURPOSE_FORMAT, PURPOSE_STORE, PURPOSE_ROWS, PURPOSE_ANSWER } Purpose;

typedef struct WorkSnapshot {
    MineDocument work; /* first, so that `mines_discard` frees a snapshot too */
    Purpose purpose;
    Format format;
} WorkSnapshot;

static bool write_snapshot(void *data, const Host *host, Buffer *out, Error *error) {
    const WorkSnapshot *taken = data;
    switch (taken->purpose) {
    case PURPOSE_STORE: return mine_document_write_stored(&taken->work, out, error);
    case PURPOSE_ROWS: mine_field_write_rows(mine_document_layout(&taken->work), out); return true;
    case PURPOSE_ANSWER: return mine_document_write_answer(&taken->work, host, out, error);
    default: return mine_document_write(&taken->work, taken->format, out, error);
    }
}

static bool take_snapshot(const MineDocument *work, Purpose purpose, Format format, Snapshot *snapshot,
                          Error *error) {
    WorkSnapshot *taken = malloc(sizeof *taken);
    if (!taken || !mine_document_copy(work, &taken->work, error)) {
        free(taken);
        return error_out_of_memory(error);
    }
    taken->purpose = purpose;
    taken->format = format;
    *snapshot = (Snapshot){taken, write_snapshot, mines_discard};
    return true;
}

bool mines_save(void *state, Format format, Snapshot *snapshot, Error *error) {
    MinesTab *tab = state;
    MineDocument *work = tab->session.document;
    if (!fits_format(work, format)) {
        return FAIL(error, "what is on the board now does not fit this kind of file; use Save as");
    }
    if (format != FORMAT_MINE_POSITION && mine_document_reveal_mines(work)) {
        document_changed(tab->document);
    }
    return take_snapshot(work, PURPOSE_FORMAT, format, snapshot, error);
}

bool mines_copy_position(void *state, Snapshot *snapshot, Error *error) {
    const MineSession *session = &((MinesTab *)state)->session;
    const MinePosition *position = mine_session_shown_position(session);
    const MineDocument shown =
        position ? (MineDocument){.kind = MINE_DOCUMENT_POSITION, .position = *position} : *session->document;
    return take_snapshot(&shown, PURPOSE_FORMAT, FORMAT_MINE_POSITION, snapshot, error);
}

bool mines_store(void *state, Snapshot *snapshot, Error *error) {
    return take_snapshot(((MinesTab *)state)->session.document, PURPOSE_STORE, FORMAT_TEXT, snapshot, error);
}

bool mines_copy_code(void *state, Snapshot *snapshot, Error *error) {
    return mines_save(state, FORMAT_MINE_CODE, snapshot, error);
}

bool mines_copy_rows(void *state, Snapshot *snapshot, Error *error) {
    return take_snapshot(((MinesTab *)state)->session.document, PURPOSE_ROWS, FORMAT_TEXT, snapshot, error);
}

bool mines_copy_answer(void *state, Snapshot *snapshot, Error *error) {
    return take_snapshot(((MinesTab *)state)->session.document, PURPOSE_ANSWER, FORMAT_TEXT, snapshot, error);
}
