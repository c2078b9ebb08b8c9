#include "app/lesson/answer_sheet.h"

typedef struct SheetJob {
    SheetKeeper *keeper;
    const AnswerSyntax *syntax;
    Snapshot input; /* either is zeroed if it is not needed */
    Snapshot answer;
    Buffer expected;
    AnswerSheet sheet;
} SheetJob;

static void sheet_free(AnswerSheet *sheet) {
    value_grid_free(&sheet->input);
    value_grid_free(&sheet->answer);
    *sheet = (AnswerSheet){0};
}

static bool write_text(Snapshot snapshot, const Host *host, Buffer *text, Error *error) {
    return !snapshot.write || (snapshot.write(snapshot.data, host, text, error) && buffer_check(text, error));
}

static bool run_job(void *data, const Host *host, Error *error) {
    SheetJob *job = data;
    AnswerSheet *sheet = &job->sheet;
    Buffer input = {0};
    Buffer answer = {0};
    const bool done = write_text(job->input, host, &input, error) &&
                      write_text(job->answer, host, &answer, error) &&
                      answer_read_grid(buffer_span(&input), job->syntax, 0, &sheet->input, error) &&
                      answer_read_grid(buffer_span(&answer), job->syntax, sheet->part, &sheet->answer, error);
    if (done && job->expected.size > 0) {
        sheet->is_compared = true;
        sheet->difference = answer_compare(buffer_span(&answer), buffer_span(&job->expected), job->syntax);
    }
    buffer_free(&input);
    buffer_free(&answer);
    return done;
}

static void release(Snapshot snapshot) {
    if (snapshot.release) {
        snapshot.release(snapshot.data);
    }
}

/* Nobody asked for the sheet, so a failure only leaves it empty: Copy answer reports the reason. */
static void finish_job(void *data, const Error *failure) {
    SheetJob *job = data;
    SheetKeeper *keeper = job->keeper;
    release(job->input);
    release(job->answer);
    buffer_free(&job->expected);
    if (failure) {
        sheet_free(&job->sheet);
        keeper->is_current &= failure->kind != ERROR_CANCELLED;
    }
    sheet_free(&keeper->sheet);
    keeper->sheet = job->sheet;
}

void sheet_keeper_update(SheetKeeper *keeper, Document *document, const Subject *subject,
                         const ExerciseFacts *facts) {
    if (keeper->is_current || keeper->job != NO_JOB) {
        return;
    }
    keeper->is_current = true;
    SheetJob job = {.keeper = keeper, .syntax = facts->syntax, .sheet.part = facts->part};
    const bool needs_answer = !facts->is_too_large || facts->expected.size > 0;
    buffer_add(&job.expected, facts->expected);
    Error error;
    if (!buffer_check(&job.expected, &error) ||
        (!facts->is_too_large && !subject->input(document->state, &job.input, &error)) ||
        (needs_answer && !subject->answer(document->state, &job.answer, &error))) {
        finish_job(&job, &error);
        return;
    }
    document_start_job(document, (Job){.lane = JOB_LANE_FILES,
                                       .slot = &keeper->job,
                                       .data = &job,
                                       .data_size = sizeof job,
                                       .run = run_job,
                                       .finish = finish_job});
}

void sheet_keeper_free(SheetKeeper *keeper) {
    sheet_free(&keeper->sheet);
}
