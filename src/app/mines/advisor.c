#include "app/mines/advisor.h"

#include "core/base/ref_count.h"

#include <stdlib.h>

/* The first job about it writes `analysis`. From then on it is only read, by both threads. */
struct AnalysedPosition {
    RefCount references;
    MinePosition position;
    MineAnalysis analysis;
};

typedef struct QuestionJob {
    Advisor *advisor;
    AnalysedPosition *subject;
    Question question;
    Cell cell;
    MineHint hint;
} QuestionJob;

static void destroy_position(void *object) {
    AnalysedPosition *subject = object;
    mine_position_free(&subject->position);
    mine_analysis_free(&subject->analysis);
    free(subject);
}

static void set_answered(Advisor *advisor, AnalysedPosition *subject) {
    ref_release(advisor->answered);
    advisor->answered = ref_retain(subject);
}

static bool run_question(void *data, const Host *host, Error *error) {
    QuestionJob *job = data;
    const MinePosition *position = &job->subject->position;
    MineAnalysis *analysis = &job->subject->analysis;
    if (!analysis->verdicts && !mine_analyze(position, host, analysis, error)) {
        return false;
    }
    switch (job->question) {
    case QUESTION_NEXT_MOVE: return mine_hint_next(position, analysis, host, &job->hint, error);
    case QUESTION_CELL: return mine_hint_explain(position, analysis, job->cell, host, &job->hint, error);
    default: return true;
    }
}

static void finish_question(void *data, const Error *failure) {
    QuestionJob *job = data;
    Advisor *advisor = job->advisor;
    if (app_check(advisor->document->app, !failure, failure)) {
        set_answered(advisor, job->subject);
        advisor->hint = job->hint;
    } else {
        mine_hint_free(&job->hint);
    }
    if (advisor->job == NO_JOB && advisor->answered != advisor->asked) { /* no new odds are coming */
        set_answered(advisor, NULL);
    }
    ref_release(job->subject);
}

/* NULL once the failure has been reported. */
static AnalysedPosition *copy_position(App *app, const MinePosition *position) {
    AnalysedPosition *copy = app_allocate(app, sizeof *copy);
    Error error;
    if (!copy || !app_check(app, mine_position_copy(position, &copy->position, &error), &error)) {
        free(copy);
        return NULL;
    }
    copy->references = REF_COUNT(destroy_position);
    return copy;
}

void advisor_ask(Advisor *advisor, const MinePosition *position, Question question, Cell cell) {
    advisor_drop_question(advisor);
    advisor->asked = advisor->asked ? advisor->asked : copy_position(advisor->document->app, position);
    if (advisor->asked) {
        QuestionJob job = {advisor, ref_retain(advisor->asked), question, .cell = cell};
        document_start_job(advisor->document, (Job){.label = PHRASE("Working it out"),
                                                    .slot = &advisor->job,
                                                    .data = &job,
                                                    .data_size = sizeof job,
                                                    .run = run_question,
                                                    .finish = finish_question});
    }
}

void advisor_drop_question(Advisor *advisor) {
    jobs_cancel(advisor->document->app->jobs, advisor->job);
    mine_hint_free(&advisor->hint);
}

void advisor_forget(Advisor *advisor, bool keep_odds) {
    advisor_drop_question(advisor);
    ref_release(advisor->asked);
    advisor->asked = NULL;
    if (!keep_odds) {
        set_answered(advisor, NULL);
    }
}

const MineAnalysis *advisor_analysis(const Advisor *advisor) {
    return advisor->answered ? &advisor->answered->analysis : NULL;
}
