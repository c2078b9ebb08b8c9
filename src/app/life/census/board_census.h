/* The census of a document's board. It is taken from the last edit, so that one serves every generation that
 * follows, and in a job that the next edit cancels. Another can be of the board as it would be with the
 * ghost. */
#pragma once

#include "app/life/worker/controller.h"
#include "core/life/analysis/census/census.h"

enum { MOST_SHOWN_KINDS = 40 };

typedef struct CensusResult {
    Census census;
    BitGrid pictures[MOST_SHOWN_KINDS]; /* by kind */
} CensusResult;

/* It changes whenever the census would. */
typedef struct CensusSubject {
    uint64_t revision;
    int64_t generation; /* these two are 0 but for a ghost's */
    Box ghost;
} CensusSubject;

typedef struct BoardCensus {
    LifeController *controller;
    bool is_with_ghost;
    CensusSubject subject; /* that all the rest is about */
    double due;            /* when to start the job; INFINITY once it has been */
    JobId job;
    CensusResult *result; /* or NULL */
    bool has_choice;
    size_t chosen;     /* the kind that is marked */
    bool is_asked_for; /* set to get one even on the first screen */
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
