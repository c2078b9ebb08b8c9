/* Holds every figure that the library states to the pattern itself. */
#include "core/formats/life/stored.h"
#include "core/life/analysis/describe.h"
#include "core/life/analysis/library_preview.h"
#include "core/life/engine/generations.h"
#include "core/life/store/tree_edit.h"
#include "support/test.h"

static Error error;
static RuleCache cache;

static PatternDocument *read_pattern(const char *file) {
    const Span text = test_read(test_printf("%s/../assets/patterns/%s.rle", TESTS_FOLDER, file));
    PatternDocument *document =
        pattern_read_document(FORMAT_RLE, text, &(RuleLoader){.cache = &cache}, NULL, &error);
    assert_done(document, &error);
    return document;
}

static UniverseState after(const PatternDocument *document, UniverseState state, int64_t generations) {
    assert_done(generations_run(document->store, &state, generations, ENGINE_AUTO, NULL, &error), &error);
    assert_done(node_hold(document->store, state.tree.root, &error), &error);
    return state;
}

static void check_repeats(const LibraryEntry *entry, const PatternDocument *document) {
    Identity identity;
    Buffer code = {0};
    assert_done(identify(document->store, &document->pattern.state, 1000, NULL, &identity, &code, &error),
                &error);
    const PatternDescription found = describe(&identity, &document->pattern.state, test_keep(&code));
    const Message stated = describe_library_entry(entry);
    assert_string_equal(test_say(&found.kind), test_say(&stated));
    assert_int_equal(found.from, 0);
    if (entry->kind != LIBRARY_DIEHARD && rule_is_conway(&document->pattern.state.rule)) {
        assert_string_equal(found.name ? found.name : "no name", entry->name);
    }
}

/* Within its own box it repeats after its period and no sooner, and each period adds whole gliders. */
static void check_gun(const LibraryEntry *entry, const PatternDocument *document) {
    NodeStore *store = document->store;
    Box box;
    assert_true(tree_box(store, document->pattern.state.tree, &box));
    const UniverseState warm = after(document, document->pattern.state, 4 * entry->generations);
    UniverseState state = warm;
    for (int32_t step = 1; step <= entry->generations; step++) {
        state = after(document, state, 1);
        assert_int_equal(tree_crop(store, state.tree, box).root == tree_crop(store, warm.tree, box).root,
                         step == entry->generations);
    }
    const Uint128 gained = tree_population(store, state.tree) - tree_population(store, warm.tree);
    assert_true(gained > 0 && gained % 5 == 0);
}

/* The cells that are alive now or four generations on. Once all is still, blinking or gliding, that count
 * recurs. */
static Uint128 footprint(const PatternDocument *document, UniverseState state) {
    const UniverseState later = after(document, state, 4);
    return tree_population(document->store, tree_union(document->store, state.tree, later.tree));
}

static bool is_settled(const PatternDocument *document, UniverseState state) {
    return footprint(document, state) == footprint(document, after(document, state, 3000));
}

static void check_methuselah(const LibraryEntry *entry, const PatternDocument *document) {
    const UniverseState last_restless = after(document, document->pattern.state, entry->generations - 1);
    const UniverseState settled = after(document, last_restless, 1);
    assert_false(is_settled(document, last_restless));
    assert_true(is_settled(document, settled) && is_settled(document, after(document, settled, 1)));
}

static void check_growth(const PatternDocument *document) {
    const UniverseState early = after(document, document->pattern.state, 1 << 14);
    const UniverseState late = after(document, early, 1 << 18);
    assert_true(tree_population(document->store, late.tree) >
                8 * tree_population(document->store, early.tree));
}

static Identity identity_of(const PatternDocument *document, UniverseState state) {
    Identity identity;
    Buffer code = {0};
    assert_done(identify(document->store, &state, 1000, NULL, &identity, &code, &error), &error);
    buffer_free(&code);
    return identity;
}

static UniverseState with_glider(const LibraryEntry *entry, const PatternDocument *document,
                                 UniverseState state) {
    assert_done(node_hold(document->store, state.tree.root, &error), &error);
    assert_done(library_add_glider(entry, document->store, &state.tree, &error), &error);
    return state;
}

static bool eats(const LibraryEntry *entry, const PatternDocument *document, UniverseState eater) {
    const UniverseState fed = with_glider(entry, document, eater);
    assert_true(tree_population(document->store, fed.tree) ==
                tree_population(document->store, eater.tree) + 5);
    assert_done(node_hold(document->store, eater.tree.root, &error), &error);
    return after(document, fed, entry->glider.generations).tree.root == eater.tree.root;
}

static void check_eater(const LibraryEntry *entry, const PatternDocument *document) {
    assert_int_equal(identity_of(document, document->pattern.state).kind, IDENTITY_STILL_LIFE);
    assert_true(eats(entry, document, document->pattern.state));
}

/* At the stated generation it is whole again. Later it is as if no glider had come, but for one far away. */
static void check_reflector(const LibraryEntry *entry, const PatternDocument *document) {
    NodeStore *store = document->store;
    const UniverseState alone = document->pattern.state;
    const Identity part = identity_of(document, alone);
    assert_true(part.from == 0 && part.period == entry->generations && part.dx == 0 && part.dy == 0);

    const UniverseState hit = after(document, with_glider(entry, document, alone), entry->glider.generations);
    const UniverseState spared = after(document, alone, entry->glider.generations);
    assert_int_equal(tree_union(store, hit.tree, spared.tree).root, hit.tree.root);
    assert_true(tree_population(store, hit.tree) == tree_population(store, spared.tree) + 5);

    const Box near = {-100, -100, 100, 100};
    const Tree undisturbed = after(document, spared, 1000).tree;
    UniverseState late = after(document, hit, 1000);
    assert_int_equal(tree_crop(store, late.tree, near).root, undisturbed.root);
    assert_done(tree_keep(store, &late.tree, tree_erase(store, late.tree, near), &error), &error);
    const Identity glider = identity_of(document, late);
    assert_true(glider.period == 4 && glider.dx * glider.dx == 1 && glider.dy * glider.dy == 1);
    assert_int_equal(entry->glider.turn, 90 * ((glider.dx < 0) + (glider.dy < 0)));
}

static Tree two_copies(NodeStore *store, Tree tree, int32_t distance) {
    return tree_union(store, tree_shift(store, tree, -distance, -distance),
                      tree_shift(store, tree, distance, distance));
}

/* The second doubling would put two copies in the middle. */
static void check_replicator(const LibraryEntry *entry, const PatternDocument *document) {
    const UniverseState start = document->pattern.state;
    const UniverseState once = after(document, start, entry->generations);
    const UniverseState twice = after(document, once, entry->generations);
    assert_int_equal(once.tree.root, two_copies(document->store, start.tree, 2).root);
    assert_int_equal(twice.tree.root, two_copies(document->store, start.tree, 4).root);
}

TEST(every_pattern_does_what_is_said_of_it) {
    assert_true(LIBRARY_SIZE >= 40);
    for (const LibraryEntry *entry = LIBRARY; entry < LIBRARY + LIBRARY_SIZE; entry++) {
        PatternDocument *document = read_pattern(entry->file);
        print_message("%s\n", entry->name);
        assert_string_equal(buffer_text(&document->pattern.notes.name), entry->name);
        assert_string_equal(buffer_text(&document->pattern.notes.author),
                            entry->discoverer ? entry->discoverer : "");
        switch (entry->kind) {
        case LIBRARY_GUN: check_gun(entry, document); break;
        case LIBRARY_METHUSELAH: check_methuselah(entry, document); break;
        case LIBRARY_GROWTH: check_growth(document); break;
        case LIBRARY_EATER: check_eater(entry, document); break;
        case LIBRARY_REFLECTOR: check_reflector(entry, document); break;
        case LIBRARY_REPLICATOR: check_replicator(entry, document); break;
        case LIBRARY_EXAMPLE:
            assert_int_not_equal(after(document, document->pattern.state, 50).tree.root,
                                 document->pattern.state.tree.root);
            break;
        default: check_repeats(entry, document); break;
        }
        pattern_document_free(document);
    }
}

/* Of the paths that come from the north-west, once the eater has been turned. */
static int32_t count_eaten_paths(const char *file, Orientation orientation) {
    PatternDocument *document = read_pattern(file);
    UniverseState *eater = &document->pattern.state;
    assert_done(tree_keep(document->store, &eater->tree, tree_turn(document->store, eater->tree, orientation),
                          &error),
                &error);
    int32_t count = 0;
    for (int32_t x = -40; x <= 0; x++) {
        count += eats(&(LibraryEntry){.glider = {x, -20, .generations = 200}}, document, *eater);
    }
    pattern_document_free(document);
    return count;
}

TEST(the_eaters_differ_as_their_sentences_say) {
    assert_int_equal(count_eaten_paths("eater", ORIENTATION_NONE), 1);
    assert_int_equal(count_eaten_paths("eater-2", ORIENTATION_NONE), 4);
    assert_true(count_eaten_paths("eater-5", ORIENTATION_NONE) > 0);
    assert_true(count_eaten_paths("eater-5", ORIENTATION_FLIP_LEFT_RIGHT) > 0);
}

TEST(every_group_has_patterns_and_every_preview_is_a_true_run) {
    int32_t sizes[GROUP_COUNT] = {0};
    for (const LibraryEntry *entry = LIBRARY; entry < LIBRARY + LIBRARY_SIZE; entry++) {
        PatternDocument *document = read_pattern(entry->file);
        NodeStore *store = document->store;
        UniverseState state = with_glider(entry, document, document->pattern.state);
        LibraryPreview preview;
        sizes[library_group(entry, &state.rule)]++;
        assert_done(library_preview_record(entry, store, &state, NULL, &preview, &error), &error);
        assert_in_range(preview.frame_count, entry->kind == LIBRARY_STILL_LIFE ? 1 : 2,
                        PREVIEW_MOST_FRAMES - 1);
        state.tree = preview.frames[0];
        state = after(document, state, preview.frame_count - 1);
        assert_int_equal(state.tree.root, preview.frames[preview.frame_count - 1].root);
        if (preview.is_seamless) {
            const Box seen = box_grown(preview.area, 40);
            const Tree next = after(document, state, 1).tree;
            assert_int_equal(tree_crop(store, next, seen).root,
                             tree_crop(store, preview.frames[0], seen).root);
        }
        pattern_document_free(document);
    }
    for (size_t group = 0; group < GROUP_COUNT; group++) {
        assert_true(sizes[group] >= 4);
    }
}

/* The electron heads that reach the end of the wire at (x, y) in 36 generations, once it is running. */
static int32_t count_electrons(const char *file, int64_t x, int64_t y) {
    PatternDocument *document = read_pattern(file);
    UniverseState state = after(document, document->pattern.state, 72);
    int32_t count = 0;
    assert_int_not_equal(tree_get(document->store, state.tree, x, y), 0);
    for (int32_t i = 0; i < 36; i++) {
        state = after(document, state, 1);
        count += tree_get(document->store, state.tree, x, y) == 1;
    }
    pattern_document_free(document);
    return count;
}

/* The gates' clocks tick three times and twice in that time, once together. */
TEST(the_circuits_work) {
    assert_int_equal(count_electrons("wire-clock", 19, 1), 3);
    assert_int_equal(count_electrons("wire-diodes", 21, 1), 3);
    assert_int_equal(count_electrons("wire-diodes", 21, 6), 0);
    assert_int_equal(count_electrons("wire-or", 23, 4), 4);
    assert_int_equal(count_electrons("wire-xor", 23, 4), 3);
}

TEST_MAIN(cmocka_unit_test(every_pattern_does_what_is_said_of_it), cmocka_unit_test(the_circuits_work),
          cmocka_unit_test(the_eaters_differ_as_their_sentences_say),
          cmocka_unit_test(every_group_has_patterns_and_every_preview_is_a_true_run))
