#include "core/life/document/pattern.h"

#include <stdlib.h>

bool pattern_outline(NodeStore *store, const Pattern *pattern, Box *outline) {
    const Topology *grid = &pattern->state.rule.topology;
    if (grid->width > 0 && grid->height > 0) {
        *outline = bounds_of(grid);
        return true;
    }
    const Topology matrix = {.width = pattern->notes.matrix_width, .height = pattern->notes.matrix_height};
    const bool has_cells = tree_box(store, pattern->state.tree, outline);
    if (matrix.width > 0) {
        *outline = has_cells ? box_around(*outline, bounds_of(&matrix)) : bounds_of(&matrix);
    }
    return has_cells || matrix.width > 0;
}

bool pattern_notes_copy(const PatternNotes *notes, PatternNotes *copy, Error *error) {
    *copy = *notes;
    copy->name = copy->author = copy->comments = copy->expected = (Buffer){0};
    buffer_add(&copy->name, buffer_span(&notes->name));
    buffer_add(&copy->author, buffer_span(&notes->author));
    buffer_add(&copy->comments, buffer_span(&notes->comments));
    buffer_add(&copy->expected, buffer_span(&notes->expected));
    if (copy->name.failed || copy->expected.failed || copy->author.failed || copy->comments.failed) {
        pattern_notes_free(copy);
        return error_out_of_memory(error);
    }
    return true;
}

bool pattern_notes_derive(const PatternNotes *notes, PatternNotes *derived, Error *error) {
    PatternNotes parts = *notes;
    parts.name = parts.author = parts.comments = (Buffer){0};
    buffer_printf(&parts.comments, "Based on %s, by %s.\n",
                  notes->name.size > 0 ? buffer_text(&notes->name) : "a pattern",
                  buffer_text(&notes->author));
    buffer_add(&parts.comments, buffer_span(&notes->comments));
    const bool done = buffer_check(&parts.comments, error) && pattern_notes_copy(&parts, derived, error);
    buffer_free(&parts.comments);
    return done;
}

void pattern_notes_free(PatternNotes *notes) {
    buffer_free(&notes->name);
    buffer_free(&notes->author);
    buffer_free(&notes->comments);
    buffer_free(&notes->expected);
}

static void destroy_source(void *object) {
    PatternSource *source = object;
    pattern_notes_free(&source->notes);
    free(source);
}

PatternSource *pattern_source_create(PatternNotes *notes, uint32_t opening, bool is_own_work, Error *error) {
    PatternSource *source = malloc_or_fail(sizeof *source, error);
    if (source) {
        *source = (PatternSource){REF_COUNT(destroy_source), *notes, opening, .is_own_work = is_own_work};
        *notes = (PatternNotes){0};
    }
    return source;
}

PatternDocument *pattern_document_create(size_t budget, const Host *host, Error *error) {
    PatternDocument *document = malloc_or_fail(sizeof *document, error);
    NodeStore *store = document ? node_store_create(budget, host, error) : NULL;
    if (!store) {
        free(document);
        return NULL;
    }
    *document = (PatternDocument){.store = store,
                                  .pattern = {{TREE_EMPTY, rule_conway(), 0}, {.format = FORMAT_RLE}}};
    return document;
}

void pattern_document_free(PatternDocument *document) {
    if (document) {
        pattern_notes_free(&document->pattern.notes);
        node_store_free(document->store);
        free(document);
    }
}
