/* The census of a document's board. It is taken from the last edit, so that one serves every generation that
 * follows, and in a job that the next edit cancels. */
#pragma once

#include "app/life/worker/controller.h"
#include "core/life/analysis/census/census.h"

enum { MOST_SHOWN_KINDS = 40 };

typedef struct CensusResult {
    Census census;
    BitGrid pictures[MOST_SHOWN_KINDS]; /* by kind */
} CensusResult;

typedef struct BoardCensus {
    LifeController *controller;
    uint64_t revision; /* the frame's `pattern_revision` that all the rest is about */
    double due;        /* when to start the job; INFINITY once it has been */
    JobId job;
    CensusResult *result; /* or NULL */
    bool has_choice;
    size_t chosen; /* the kind that is marked */
} BoardCensus;

/* At the start of each pass. */
void board_census_update(BoardCensus *board, Ui *ui);
/* Cancels the job, until the next update. */
void board_census_hide(BoardCensus *board);
void board_census_free(BoardCensus *board);

/* NULL while there is nothing to say of the present generation. */
const Census *board_census_verdict(const BoardCensus *board);
/* The same, but only if the board now consists of its objects. */
const Census *board_census_settled(const BoardCensus *board);
/* Of the object at that cell or next to it; or NULL. */
const ObjectKind *board_census_kind_at(const BoardCensus *board, GridCell cell);
/* Or NULL. */
const ObjectKind *board_census_chosen(const BoardCensus *board);
