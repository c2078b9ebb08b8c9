#include "core/formats/rotate/array/text_edits.h"

#include <string.h>

static void end_last(TextEdits *edits) {
    if (edits->count > 0) {
        TextEdit *last = &edits->items[edits->count - 1];
        last->size = edits->words.size - last->start;
    }
}

Buffer *text_edits_add(TextEdits *edits, Span old) {
    end_last(edits);
    if (ARRAY_RESERVE(edits->items, edits->capacity, edits->count + 1)) {
        edits->items[edits->count++] = (TextEdit){.old = old, .start = edits->words.size};
    } else {
        edits->words.failed = true;
    }
    return &edits->words;
}

Span text_edit_words(const TextEdits *edits, size_t index) {
    return (Span){buffer_text(&edits->words) + edits->items[index].start, edits->items[index].size};
}

static int compare_places(const void *one, const void *other) {
    const Span first = ((const TextEdit *)one)->old;
    const Span second = ((const TextEdit *)other)->old;
    return first.data != second.data ? (first.data > second.data) - (first.data < second.data)
                                     : (first.size > second.size) - (first.size < second.size);
}

static bool are_same(const TextEdits *edits, size_t one, size_t other) {
    const Span words = text_edit_words(edits, one);
    return compare_places(&edits->items[one], &edits->items[other]) == 0 &&
           words.size == edits->items[other].size &&
           memcmp(words.data, text_edit_words(edits, other).data, words.size) == 0;
}

bool text_edits_finish(TextEdits *edits, Span *clash) {
    *clash = (Span){0};
    if (edits->words.failed || edits->count == 0) {
        return !edits->words.failed;
    }
    end_last(edits);
    qsort(edits->items, edits->count, sizeof *edits->items, compare_places);
    size_t kept = 1;
    for (size_t i = 1; i < edits->count && !clash->data; i++) {
        const Span before = edits->items[kept - 1].old;
        if (edits->items[i].old.data >= before.data + before.size) {
            edits->items[kept++] = edits->items[i];
        } else if (!are_same(edits, kept - 1, i)) {
            *clash = before;
        }
    }
    edits->count = kept;
    return true;
}

void text_edits_free(TextEdits *edits) {
    free(edits->items);
    buffer_free(&edits->words);
    *edits = (TextEdits){0};
}
