/* Content to a pose, away from the window's state, so that a job can do it. */
#pragma once

#include "core/rotate/pose.h"
#include "io/figure_file.h"

/* Kept while there is more than one way to read it. */
typedef struct SharedContent {
    Shared shared;
    Content content;
} SharedContent;

/* A pose's origin: how it was read, and the other ways on offer. */
typedef struct Provenance {
    Shared shared;
    FigureStyle style;
    Message notice;
    SharedContent *source; /* a byte array's text or a shaded picture; else NULL */
    int32_t threshold;     /* 0 unless it is such a picture */

    ByteArrays arrays;
    size_t array_index;
    Reading reading;   /* the one taken */
    Readings readings; /* of that array */
} Provenance;

/* Takes over `figure`, even on failure. One with no cells is refused. */
bool figure_source_none(Figure *figure, FigureStyle style, Pose *pose, Error *error);
/* What Rotate shows until it is given something else. */
bool figure_source_example(Pose *pose, Error *error);

bool figure_source_read(const Content *content, const Host *host, Pose *pose, Error *error);
bool figure_source_read_again(SharedContent *source, FigureRequest request, const Host *host, Pose *pose,
                              Error *error);
bool figure_source_read_stored(Span text, Pose *pose, Error *error);
