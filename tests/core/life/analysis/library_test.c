/* Holds every figure that the library states to the pattern itself. */
#include "core/formats/life/stored.h"
#include "core/life/analysis/describe.h"
#include "core/life/engine/generations.h"
#include "support/test.h"

static Error error;
static RuleCache cache;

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

TEST(every_pattern_does_what_is_said_of_it) {
    assert_true(LIBRARY_SIZE >= 40);
    for (const LibraryEntry *entry = LIBRARY; entry < LIBRARY + LIBRARY_SIZE; entry++) {
        const Span text = test_read(test_printf("%s/../assets/patterns/%s.rle", TESTS_FOLDER, entry->file));
        PatternDocument *document =
            pattern_read_document(FORMAT_RLE, text, &(RuleLoader){.cache = &cache}, NULL, &error);
        assert_done(document, &error);
        print_message("%s\n", entry->name);
        assert_string_equal(buffer_text(&document->pattern.notes.name), entry->name);
        assert_string_equal(buffer_text(&document->pattern.notes.author),
                            entry->discoverer ? entry->discoverer : "");
        switch (entry->kind) {
        case LIBRARY_GUN: check_gun(entry, document); break;
        case LIBRARY_METHUSELAH: check_methuselah(entry, document); break;
        case LIBRARY_GROWTH: check_growth(document); break;
        case LIBRARY_EXAMPLE:
            assert_int_not_equal(after(document, document->pattern.state, 50).tree.root,
                                 document->pattern.state.tree.root);
            break;
        default: check_repeats(entry, document); break;
        }
        pattern_document_free(document);
    }
}

/* The electron heads that reach the end of the wire at (x, y) in 36 generations, once it is running. */
static int32_t count_electrons(const char *file, int64_t x, int64_t y) {
    const Span text = test_read(test_printf("%s/../assets/patterns/%s.rle", TESTS_FOLDER, file));
    PatternDocument *document =
        pattern_read_document(FORMAT_RLE, text, &(RuleLoader){.cache = &cache}, NULL, &error);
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

TEST_MAIN(cmocka_unit_test(every_pattern_does_what_is_said_of_it), cmocka_unit_test(the_circuits_work))
