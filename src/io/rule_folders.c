#include "io/rule_folders.h"

#include "io/content.h"
#include "platform/folder.h"

/* Under the home folder unless they are absolute. Golly's folders for the user's own rules come first. */
static const char *const GOLLY_FOLDERS[] = {
    ".golly/Rules",
    "AppData/Roaming/Golly/Rules",
    "Library/Application Support/Golly/Rules",
    "/usr/local/share/golly/Rules",
    "/usr/share/golly/Rules",
    "/var/lib/flatpak/app/io.sourceforge.Golly/current/active/files/share/golly/Rules",
    "/Applications/Golly/Rules",
    "C:/Program Files/Golly/Rules",
};

RuleCache *rule_folders_cache(void) {
    static RuleCache cache;
    return &cache;
}

static bool load(const char *path, Buffer *text, Error *error) {
    const FileStatus status = file_status(path);
    Content content;
    if (!status.is_regular) {
        return true;
    }
    if (status.size > (int64_t)RULE_FILE_LIMIT) {
        return FAIL(error, "it is past the limit of 16 MiB");
    }
    if (!content_load_text(path, &content, error)) {
        return false;
    }
    buffer_add(text, buffer_span(&content.data));
    content_free(&content);
    return buffer_check(text, error) && (text->size > 0 || FAIL(error, "it has no @TABLE or @TREE"));
}

/* `folder` is seen from `base`. */
static bool read_in(const char *base, const char *folder, Span name, Buffer *text, Error *error) {
    Buffer path = {0};
    path_join(base, folder, &path);
    buffer_printf(&path, "%c%.*s.rule", PATH_SEPARATORS[0], (int)name.size, name.data);
    const bool done = buffer_check(&path, error) && load(buffer_text(&path), text, error);
    buffer_free(&path);
    return done;
}

static bool read_rule(const RuleLoader *loader, RulePlace place, Span name, Buffer *text, Error *error) {
    Buffer home = {0};
    folder_of_user(USER_FOLDER_HOME, &home);
    bool done = buffer_check(&home, error);
    for (size_t i = 0; place == RULE_PLACE_USER && done && text->size == 0 && loader->folders[i]; i++) {
        done = read_in(".", loader->folders[i], name, text, error);
    }
    for (size_t i = 0; place == RULE_PLACE_GOLLY && done && text->size == 0 && i < COUNT_OF(GOLLY_FOLDERS);
         i++) {
        done = read_in(buffer_text(&home), GOLLY_FOLDERS[i], name, text, error);
    }
    buffer_free(&home);
    return done;
}

bool rule_folders_open(RuleFolders *rules, const char *path, const char *const given[], size_t count,
                       Error *error) {
    *rules = (RuleFolders){0};
    const char **next = rules->folders;
    if (path) {
        buffer_add(&rules->beside, span_head(span_of(path), (size_t)(path_name(path) - path)));
        buffer_add_byte(&rules->beside, '.');
        *next++ = buffer_text(&rules->beside);
    }
    for (size_t i = 0; i < MIN(count, MOST_RULE_FOLDERS); i++) {
        *next++ = given[i];
    }
    folder_of_user(USER_FOLDER_SETTINGS, &rules->own);
    buffer_printf(&rules->own, "%crules", PATH_SEPARATORS[0]);
    *next = buffer_text(&rules->own);
    rules->loader = (RuleLoader){rule_folders_cache(), read_rule, rules->folders, *next};
    return buffer_check(&rules->beside, error) && buffer_check(&rules->own, error);
}

void rule_folders_close(RuleFolders *rules) {
    buffer_free(&rules->beside);
    buffer_free(&rules->own);
}
