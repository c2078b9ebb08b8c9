#include "app/mines/advisor.h"

#include <stdlib.h>

/* The first job about it writes `analysis`. From then on it is only read, by both threads. */
struct Subject {
    size_t references;
    MinePosition position;
    MineAnalysis analysis;
};

typedef struct Inquiry {
    MinesAdvisor *advisor;
    uint64_t serial;
    Subject *subject;
    Question question;
    Cell cell;
    MineHint hint;
} Inquiry;

/* Points `holder` at `subject`, which may be NULL, and lets go of what it held. */
static void hold(Subject **holder, Subject *subject) {
    Subject *held = *holder;
    if (held == subject) {
        return;
    }
    *holder = subject;
    if (subject) {
        subject->references++;
    }
    if (held && --held->references == 0) {
        mine_position_free(&held->position);
        mine_analysis_free(&held->analysis);
        free(held);
    }
}

static bool run_inquiry(void *data, const Host *host, Error *error) {
    Inquiry *inquiry = data;
    const MinePosition *position = &inquiry->subject->position;
    MineAnalysis *analysis = &inquiry->subject->analysis;
    if (!analysis->verdicts && !mine_analyze(position, host, analysis, error)) {
        return false;
    }
    switch (inquiry->question) {
    case QUESTION_NEXT_MOVE: return mine_hint_next(position, analysis, host, &inquiry->hint, error);
    case QUESTION_CELL:
        return mine_hint_explain(position, analysis, inquiry->cell, host, &inquiry->hint, error);
    default: return true;
    }
}

static void finish_inquiry(void *data, const Error *failure) {
    Inquiry *inquiry = data;
    MinesAdvisor *advisor = inquiry->advisor;
    if (inquiry->serial == advisor->serial) {
        advisor->waiting = false;
        if (failure) {
            app_report(advisor->app, NULL, failure);
            if (advisor->analysed != advisor->subject) { /* old odds must not stand in for good */
                hold(&advisor->analysed, NULL);
            }
        } else {
            hold(&advisor->analysed, inquiry->subject);
            advisor->hint = inquiry->hint;
            inquiry->hint = (MineHint){0};
        }
    }
    mine_hint_free(&inquiry->hint);
    hold(&inquiry->subject, NULL);
    free(inquiry);
}

static bool take_subject(MinesAdvisor *advisor, const MinePosition *position, Error *error) {
    Subject *subject = calloc(1, sizeof *subject);
    if (!subject) {
        return error_out_of_memory(error);
    }
    if (!mine_position_copy(position, &subject->position, error)) {
        free(subject);
        return false;
    }
    subject->references = 1;
    advisor->subject = subject;
    return true;
}

void mines_advisor_ask(MinesAdvisor *advisor, const MinePosition *position, Question question, Cell cell) {
    mines_advisor_drop_question(advisor);
    Error error;
    if (!advisor->subject && !app_check(advisor->app, take_subject(advisor, position, &error), &error)) {
        return;
    }
    Inquiry *inquiry = app_allocate(advisor->app, sizeof *inquiry);
    if (!inquiry) {
        return;
    }
    *inquiry = (Inquiry){.advisor = advisor, .serial = advisor->serial, .question = question, .cell = cell};
    hold(&inquiry->subject, advisor->subject);
    advisor->waiting = true;
    Job job = {
        .label = PHRASE("Working it out"), .data = inquiry, .run = run_inquiry, .finish = finish_inquiry};
    job.slot = &advisor->job;
    document_start_job(advisor->document, job);
}

void mines_advisor_drop_question(MinesAdvisor *advisor) {
    advisor->serial++;
    if (advisor->waiting) {
        jobs_cancel(advisor->app->jobs, advisor->job);
    }
    advisor->waiting = false;
    mine_hint_free(&advisor->hint);
}

void mines_advisor_move_on(MinesAdvisor *advisor) {
    mines_advisor_drop_question(advisor);
    hold(&advisor->subject, NULL);
}

void mines_advisor_forget(MinesAdvisor *advisor) {
    mines_advisor_move_on(advisor);
    hold(&advisor->analysed, NULL);
}

const MineAnalysis *mines_advisor_analysis(const MinesAdvisor *advisor) {
    return advisor->analysed ? &advisor->analysed->analysis : NULL;
}
