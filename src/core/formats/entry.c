#include "core/formats/entry.h"

bool entry_next(LineScanner *lines, Entry *entry) {
    const bool found = lines_next_filled(lines, &entry->rest);
    entry->line = lines->number + !found;
    entry->rest = found ? entry->rest : span_of("");
    return found;
}

bool entry_take(Entry *entry, const char *words) {
    Span rest = entry->rest;
    Span wanted_words = span_of(words);
    for (Span wanted, found; span_take_word(&wanted_words, &wanted);) {
        if (!span_take_word(&rest, &found) || !spans_equal_folded(found, wanted)) {
            return false;
        }
    }
    entry->rest = span_trim_left(rest);
    return true;
}

bool entry_has_more(const Entry *entry) {
    return span_trim_left(entry->rest).size > 0;
}

bool entry_expect(Entry *entry, const char *words, Error *error) {
    if (!entry_has_more(entry)) {
        return FAIL_AT(error, entry->line, "found nothing more; expected \"{0}\"", words);
    }
    return entry_take(entry, words) ||
           FAIL_AT(error, entry->line, "found \"{0}\"; expected \"{1}\"", span_trim(entry->rest), words);
}

Span entry_word(Entry *entry) {
    Span word = span_of("");
    span_take_word(&entry->rest, &word);
    return word;
}

bool entry_number(Entry *entry, int64_t least, int64_t most, int64_t *value, Error *error) {
    const Span word = entry_word(entry);
    return span_to_integer(word, least, most, value) ||
           FAIL_AT(error, entry->line, "found \"{0}\"; expected a whole number from {1} to {2}", word, least,
                   most);
}

bool entry_choice(Entry *entry, const char *const names[], size_t count, size_t *choice, Error *error) {
    for (size_t i = 0; i < count; i++) {
        if (entry_take(entry, names[i])) {
            *choice = i;
            return true;
        }
    }
    return FAIL_AT(error, entry->line, "found \"{0}\"; expected a word such as \"{1}\" or \"{2}\"",
                   entry_word(entry), names[0], names[1]);
}

bool entry_format(Entry *entry, const Format choices[], size_t count, Format *format, Error *error) {
    const char *names[FORMAT_COUNT] = {0};
    for (size_t i = 0; i < count; i++) {
        names[i] = format_name(choices[i]);
    }
    size_t choice = 0;
    const bool done = entry_choice(entry, names, count, &choice, error);
    *format = choices[choice];
    return done;
}

bool entry_end(const Entry *entry, Error *error) {
    return !entry_has_more(entry) ||
           FAIL_AT(error, entry->line, "found \"{0}\"; expected the end of the line", span_trim(entry->rest));
}

bool entry_line(LineScanner *lines, const char *words, Entry *entry, Error *error) {
    entry_next(lines, entry);
    return entry_expect(entry, words, error);
}

bool entry_heading(LineScanner *lines, const char *title, int64_t newest, Error *error) {
    Entry entry;
    int64_t version = 0;
    return entry_line(lines, title, &entry, error) && entry_number(&entry, 1, INT32_MAX, &version, error) &&
           entry_check_version(version, newest, entry.line, error) && entry_end(&entry, error);
}

bool entry_check_version(int64_t version, int64_t newest, int64_t line, Error *error) {
    return version <= newest ||
           FAIL_AT(error, line, "this is version {0} of the format, from a newer Gridplay; expected {1}",
                   version, newest);
}
