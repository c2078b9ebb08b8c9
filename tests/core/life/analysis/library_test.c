/* Holds every figure that the library states to the pattern itself. */
#include "core/formats/life/stored.h"
#include "core/life/analysis/describe.h"
#include "core/life/engine/generations.h"
#include "support/test.h"

static Error error;

static UniverseState after(const PatternDocument *parcel, UniverseState state, int64_t generations) {
    assert_done(generations_run(parcel->store, &state, generations, ENGINE_AUTO, NULL, &error), &error);
    assert_done(node_hold(parcel->store, state.tree.root, &error), &error);
    return state;
}

static void check_repeats(const LibraryEntry *entry, const PatternDocument *parcel) {
    Identity identity;
    Buffer code = {0};
    assert_done(identify(parcel->store, &parcel->pattern.state, 1000, NULL, &identity, &code, &error),
                &error);
    const PatternDescription found = describe(&identity, &parcel->pattern.state, test_keep(&code));
    const Message stated = describe_library_entry(entry);
    assert_string_equal(test_say(&found.kind), test_say(&stated));
    assert_int_equal(found.from, 0);
    if (entry->kind != LIBRARY_DIEHARD) {
        assert_string_equal(found.name ? found.name : "no name", entry->name);
    }
}

/* Within its own box it repeats after its period and no sooner, and each period adds whole gliders. */
static void check_gun(const LibraryEntry *entry, const PatternDocument *parcel) {
    NodeStore *store = parcel->store;
    Box box;
    assert_true(tree_box(store, parcel->pattern.state.tree, &box));
    const UniverseState warm = after(parcel, parcel->pattern.state, 4 * entry->generations);
    UniverseState state = warm;
    for (int32_t step = 1; step <= entry->generations; step++) {
        state = after(parcel, state, 1);
        assert_int_equal(tree_crop(store, state.tree, box).root == tree_crop(store, warm.tree, box).root,
                         step == entry->generations);
    }
    const Uint128 gained = tree_population(store, state.tree) - tree_population(store, warm.tree);
    assert_true(gained > 0 && gained % 5 == 0);
}

/* The cells that are alive now or four generations on. Once all is still, blinking or gliding, that count
 * recurs. */
static Uint128 footprint(const PatternDocument *parcel, UniverseState state) {
    const UniverseState later = after(parcel, state, 4);
    return tree_population(parcel->store, tree_union(parcel->store, state.tree, later.tree));
}

static bool is_settled(const PatternDocument *parcel, UniverseState state) {
    return footprint(parcel, state) == footprint(parcel, after(parcel, state, 3000));
}

static void check_methuselah(const LibraryEntry *entry, const PatternDocument *parcel) {
    const UniverseState last_restless = after(parcel, parcel->pattern.state, entry->generations - 1);
    const UniverseState settled = after(parcel, last_restless, 1);
    assert_false(is_settled(parcel, last_restless));
    assert_true(is_settled(parcel, settled) && is_settled(parcel, after(parcel, settled, 1)));
}

static void check_growth(const PatternDocument *parcel) {
    const UniverseState early = after(parcel, parcel->pattern.state, 1 << 14);
    const UniverseState late = after(parcel, early, 1 << 18);
    assert_true(tree_population(parcel->store, late.tree) > 8 * tree_population(parcel->store, early.tree));
}

TEST(every_pattern_does_what_is_said_of_it) {
    assert_true(LIBRARY_SIZE >= 40);
    for (const LibraryEntry *entry = LIBRARY; entry < LIBRARY + LIBRARY_SIZE; entry++) {
        const Span text = test_read(test_printf("%s/../assets/patterns/%s.rle", TESTS_FOLDER, entry->file));
        PatternDocument *parcel = pattern_read_document(FORMAT_RLE, text, NULL, &error);
        assert_done(parcel, &error);
        print_message("%s\n", entry->name);
        assert_string_equal(buffer_text(&parcel->pattern.notes.name), entry->name);
        assert_string_equal(buffer_text(&parcel->pattern.notes.author),
                            entry->discoverer ? entry->discoverer : "");
        switch (entry->kind) {
        case LIBRARY_GUN: check_gun(entry, parcel); break;
        case LIBRARY_METHUSELAH: check_methuselah(entry, parcel); break;
        case LIBRARY_GROWTH: check_growth(parcel); break;
        default: check_repeats(entry, parcel); break;
        }
        pattern_document_free(parcel);
    }
}

TEST_MAIN(cmocka_unit_test(every_pattern_does_what_is_said_of_it))
