/* The library's pictures: a still one of each pattern, and a moving one of the pattern that is chosen. */
#pragma once

#include "app/services/jobs.h"
#include "core/life/analysis/library.h"
#include "core/life/document/pattern.h"
#include "ui/ui.h"

typedef struct Thumbnail {
    Rule rule;
    Viewport viewport;
    uint8_t *states; /* NULL if there was no memory for them */
} Thumbnail;

/* Takes the document over, which may be NULL. */
Thumbnail thumbnail_of(PatternDocument *document);
void thumbnail_free(Thumbnail *thumbnail);
void thumbnail_draw(const Thumbnail *thumbnail, Ui *ui, Rect rect);

typedef struct Clip Clip;

/* Zeroed at first but for `jobs`. It must stay in one place once it has been started. */
typedef struct ClipPlayer {
    Jobs *jobs;
    JobId job;
    double started_at;
    Clip *clip; /* the last to be recorded; or NULL */
} ClipPlayer;

/* Records the entry's run in a job. Takes the document over, which may be NULL. */
void clip_player_start(ClipPlayer *player, const Ui *ui, const LibraryEntry *entry,
                       PatternDocument *document);
void clip_player_stop(ClipPlayer *player);
/* Draws `still` if there is no clip to show. */
void clip_player_draw(const ClipPlayer *player, Ui *ui, Rect rect, const Thumbnail *still);
