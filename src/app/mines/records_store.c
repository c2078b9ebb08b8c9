#include "app/mines/records_store.h"

#include "core/formats/mines/records_text.h"
#include "core/formats/mines/skills_text.h"
#include "io/game_history.h"
#include "io/stored.h"

static const StoredFile RECORDS_FILE = {USER_FOLDER_STATE, "mines-records.txt"};

static const StoredFile SKILLS_FILE = {USER_FOLDER_STATE, "mines-practice.txt"};

void records_store_free(RecordsStore *store) {
    mine_records_free(&store->records);
    game_log_free(&store->history);
}

/* They run in the order they came, and outlast a quit. */
static void start_job(RecordsStore *store, Job job) {
    job.owner = store;
    job.must_finish = true;
    jobs_start(store->app->jobs, job);
}

typedef struct UpdateJob {
    RecordsStore *store;
    uint64_t number; /* of the result; 0 if there is none */
    MineResult result;
    bool is_best;
    MineRecords records;
    Message set_aside;
} UpdateJob;

static bool edit_records(void *data, Span old, Buffer *text, Error *error) {
    UpdateJob *job = data;
    const MineResult result = job->result;
    mine_records_free(&job->records);
    if (old.size > 0 && !mine_records_read(old, &job->records, error)) {
        return false;
    }
    if (job->number == 0) {
        return true;
    }
    const MineRecord before = mine_records_get(&job->records, result.size, result.kind);
    job->is_best = result.won && mine_record_place(&before, result.milliseconds) == 0;
    if (!mine_records_add(&job->records, result, error)) {
        error->kind = ERROR_MEMORY; /* a full file is not a damaged one, to be set aside */
        return false;
    }
    mine_records_write(&job->records, text);
    return true;
}

static bool run_update(void *data, const Host *host, Error *error) {
    (void)host;
    return stored_edit(RECORDS_FILE, edit_records, data, &((UpdateJob *)data)->set_aside, error);
}

static void finish_update(void *data, const Error *failure) {
    UpdateJob *job = data;
    RecordsStore *store = job->store;
    mine_records_free(failure ? &job->records : &store->records);
    if (!failure) {
        store->records = job->records;
        store->last_best = job->is_best ? job->number : store->last_best;
    }
    notice_report_stored(&store->app->notice, RECORDS_FILE.name, failure, &job->set_aside);
}

void records_store_update(RecordsStore *store, const MineGame *game) {
    UpdateJob job = {.store = store};
    if (game) {
        job.number = ++store->last_result;
        job.result = (MineResult){game->size, game->kind, game->state == MINE_GAME_WON, game->milliseconds};
    }
    start_job(store,
              (Job){.data = &job, .data_size = sizeof job, .run = run_update, .finish = finish_update});
}

typedef struct HistoryJob {
    RecordsStore *store;
    MineGame game; /* to add; with no mines laid, the history is loaded instead */
    GameLog log;
    Message set_aside;
} HistoryJob;

static bool run_history(void *data, const Host *host, Error *error) {
    HistoryJob *job = data;
    (void)host;
    return mine_game_is_laid(&job->game) ? game_history_add(&job->game, &job->set_aside, error)
                                         : game_history_list(&job->log, &job->set_aside, error);
}

static void finish_history(void *data, const Error *failure) {
    HistoryJob *job = data;
    RecordsStore *store = job->store;
    if (!mine_game_is_laid(&job->game)) {
        game_log_free(&store->history);
        store->history = job->log;
        store->history_loads++;
    }
    mine_game_free(&job->game);
    notice_report_stored(&store->app->notice, GAME_HISTORY_NAME, failure, &job->set_aside);
}

static void start_history_job(HistoryJob job) {
    start_job(job.store,
              (Job){.data = &job, .data_size = sizeof job, .run = run_history, .finish = finish_history});
}

void records_store_add_to_history(RecordsStore *store, const MineGame *game) {
    HistoryJob job = {.store = store};
    Error error;
    if (app_check(store->app, mine_game_copy(game, &job.game, &error), &error)) {
        start_history_job(job);
    }
}

void records_store_load_history(RecordsStore *store) {
    start_history_job((HistoryJob){.store = store});
}

typedef struct SkillsJob {
    RecordsStore *store;
    bool has_answer;
    DrillAnswer answer;
    Skills skills;
    Message set_aside;
} SkillsJob;

static bool edit_skills(void *data, Span old, Buffer *text, Error *error) {
    SkillsJob *job = data;
    if (old.size > 0 && !skills_read(old, &job->skills, error)) {
        return false;
    }
    if (job->has_answer) {
        skill_add(&job->skills.of[job->answer.set], job->answer.is_right, job->answer.milliseconds);
        skills_write(&job->skills, text);
    }
    return true;
}

static bool run_skills(void *data, const Host *host, Error *error) {
    (void)host;
    return stored_edit(SKILLS_FILE, edit_skills, data, &((SkillsJob *)data)->set_aside, error);
}

static void finish_skills(void *data, const Error *failure) {
    SkillsJob *job = data;
    if (!failure) {
        job->store->skills = job->skills;
    }
    notice_report_stored(&job->store->app->notice, SKILLS_FILE.name, failure, &job->set_aside);
}

void records_store_update_skills(RecordsStore *store, const DrillAnswer *answer) {
    SkillsJob job = {store, answer != NULL, .answer = answer ? *answer : (DrillAnswer){0}};
    start_job(store,
              (Job){.data = &job, .data_size = sizeof job, .run = run_skills, .finish = finish_skills});
}
