#include "core/mines/solver/ledger.h"

#include <stdlib.h>

MineLedger mine_ledger_open(MineDeducer *deducer) {
    MineLedger ledger = {.deducer = deducer,
                         .causes = calloc((size_t)deducer->sheet.spot_count, sizeof *ledger.causes)};
    ledger.failed = !mine_sheet_create_list(&deducer->sheet, &ledger.trail) || !ledger.causes;
    return ledger;
}

void mine_ledger_free(MineLedger *ledger) {
    free(ledger->entries);
    free(ledger->causes);
    free(ledger->trail.items);
    *ledger = (MineLedger){0};
}

/* Players know the 1-2-1 as one pattern, so a 1-2 that is half of one is told as the whole. */
static void widen_to_one_two_one(const MineSheet *sheet, MineLedgerEntry *entry) {
    const int32_t partner = entry->deduction.numbers[1];
    const bool is_middle = sheet->squares[entry->centre].need == 2;
    const Spot centre = is_middle ? entry->centre : entry->centre + sheet->offsets[partner];
    const int32_t bits[] = {PATCH_CENTRE, partner, patch_opposite(partner)};
    if (!(patch_of(partner) & patch_neighbours()) ||
        !sheet_is(sheet, centre + sheet->offsets[bits[1]], SQUARE_OPEN) ||
        !sheet_is(sheet, centre + sheet->offsets[bits[2]], SQUARE_OPEN)) {
        return;
    }
    const MineDemand middle = mine_demand_at(sheet, centre, bits[0]);
    const MineDemand side = mine_demand_at(sheet, centre, bits[1]);
    const MineDemand other_side = mine_demand_at(sheet, centre, bits[2]);
    if (mine_demands_make_one_two_one(side, middle, other_side)) {
        const Patch mines = middle.cells & (side.cells ^ other_side.cells);
        entry->centre = centre;
        entry->deduction = (MineDeduction){
            3, {bits[0], bits[1], bits[2]}, .safe = (side.cells | other_side.cells) & ~mines, .mines = mines};
    }
}

static double effort_of(const MineLedger *ledger, const MineLedgerEntry *entry) {
    const MineSheet *sheet = &ledger->deducer->sheet;
    Patch around = 0;
    for (int32_t i = 0; i < entry->deduction.number_count; i++) {
        around |= patch_move(patch_neighbours(), entry->deduction.numbers[i]);
    }
    double effort = entry->deduction.number_count;
    while (around) {
        const MineCause cause = ledger->causes[sheet_take(sheet, entry->centre, &around)];
        effort += cause.round > 0 ? ledger->entries[cause.entry].effort : 0;
    }
    return effort;
}

static void add_entry(MineLedger *ledger, Spot centre, const MineDeduction *deduction) {
    if (!ARRAY_RESERVE(ledger->entries, ledger->capacity, ledger->count + 1)) {
        ledger->failed = true;
        return;
    }
    MineLedgerEntry entry = {.centre = centre, .deduction = *deduction, .round = ledger->round + 1};
    if (deduction->number_count == 2) {
        widen_to_one_two_one(&ledger->deducer->sheet, &entry);
    }
    entry.effort = effort_of(ledger, &entry);
    ledger->entries[ledger->count++] = entry;
}

static void collect(MineLedger *ledger, MineRule rule) {
    for (Spot number; (number = mine_deducer_take(ledger->deducer, rule)) != SPOT_NONE;) {
        MineDeduction found[MINE_MAX_DEDUCTIONS];
        const int32_t count = mine_rule_apply(&ledger->deducer->sheet, rule, number, found);
        for (int32_t i = 0; i < count; i++) {
            add_entry(ledger, number, &found[i]);
        }
    }
}

static int32_t yield_of(const MineLedgerEntry *entry) {
    return patch_size(entry->deduction.safe | entry->deduction.mines);
}

static bool is_better(const MineLedgerEntry *entry, const MineLedgerEntry *rival) {
    return entry->effort != rival->effort ? entry->effort < rival->effort : yield_of(entry) > yield_of(rival);
}

static void conclude(MineLedger *ledger, size_t index, Patch cells, SquareState state) {
    const MineLedgerEntry *entry = &ledger->entries[index];
    while (cells) {
        const Spot cell = sheet_take(&ledger->deducer->sheet, entry->centre, &cells);
        MineCause *cause = &ledger->causes[cell];
        if (cause->round == 0) {
            mine_deducer_settle(ledger->deducer, cell, state);
            spot_list_add(&ledger->trail, cell);
        }
        if (cause->round == 0 || is_better(entry, &ledger->entries[cause->entry])) {
            *cause = (MineCause){entry->round, index};
        }
    }
}

bool mine_ledger_advance(MineLedger *ledger) {
    const size_t first = ledger->count;
    for (MineRule rule = 0; rule < MINE_RULE_COUNT && ledger->count == first && !ledger->failed; rule++) {
        collect(ledger, rule);
    }
    for (size_t i = first; i < ledger->count; i++) {
        conclude(ledger, i, ledger->entries[i].deduction.safe, SQUARE_SAFE);
        conclude(ledger, i, ledger->entries[i].deduction.mines, SQUARE_MINE);
    }
    ledger->round++;
    return ledger->count > first;
}

void mine_ledger_rewind(MineLedger *ledger, int32_t round) {
    SpotList *trail = &ledger->trail;
    while (trail->count > 0 && ledger->causes[trail->items[trail->count - 1]].round >= round) {
        mine_sheet_forget(&ledger->deducer->sheet, trail->items[--trail->count]);
    }
}

void mine_ledger_need(MineLedger *ledger, Spot spot) {
    const MineCause cause = ledger->causes[spot];
    if (cause.round == 0) {
        return;
    }
    MineLedgerEntry *entry = &ledger->entries[cause.entry];
    entry->is_needed = true;
    /* Now that it will be told, it may as well account for all its cells. */
    for (Patch rest = entry->deduction.safe | entry->deduction.mines; rest;) {
        ledger->causes[sheet_take(&ledger->deducer->sheet, entry->centre, &rest)] = cause;
    }
}

void mine_ledger_need_around(MineLedger *ledger, Spot number, int32_t round) {
    for (Patch rest = patch_neighbours(); rest;) {
        const Spot neighbour = sheet_take(&ledger->deducer->sheet, number, &rest);
        if (ledger->causes[neighbour].round < round) {
            mine_ledger_need(ledger, neighbour);
        }
    }
}

size_t mine_ledger_trace(MineLedger *ledger) {
    const int32_t *offsets = ledger->deducer->sheet.offsets;
    size_t needed = 0;
    for (size_t index = ledger->count; index-- > 0;) {
        const MineLedgerEntry *entry = &ledger->entries[index];
        for (int32_t i = 0; entry->is_needed && i < entry->deduction.number_count; i++) {
            mine_ledger_need_around(ledger, entry->centre + offsets[entry->deduction.numbers[i]],
                                    entry->round);
        }
        needed += entry->is_needed;
    }
    return needed;
}
