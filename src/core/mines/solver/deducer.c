#include "core/mines/solver/deducer.h"

#include <stdlib.h>
#include <string.h>

bool mine_deducer_create(MineDeducer *deducer, MineSize size) {
    *deducer = (MineDeducer){0};
    bool made = mine_sheet_create(&deducer->sheet, size);
    for (MineRule rule = 0; rule < MINE_RULE_COUNT; rule++) {
        made = made && mine_sheet_create_list(&deducer->sheet, &deducer->agenda[rule]);
    }
    deducer->waiting = calloc((size_t)deducer->sheet.spot_count, sizeof *deducer->waiting);
    return made && deducer->waiting && mine_sheet_create_list(&deducer->sheet, &deducer->safe);
}

void mine_deducer_free(MineDeducer *deducer) {
    mine_sheet_free(&deducer->sheet);
    for (MineRule rule = 0; rule < MINE_RULE_COUNT; rule++) {
        free(deducer->agenda[rule].items);
    }
    free(deducer->waiting);
    free(deducer->safe.items);
    *deducer = (MineDeducer){0};
}

void mine_deducer_clear(MineDeducer *deducer) {
    mine_sheet_clear(&deducer->sheet);
    for (MineRule rule = 0; rule < MINE_RULE_COUNT; rule++) {
        deducer->agenda[rule].count = 0;
    }
    memset(deducer->waiting, 0, (size_t)deducer->sheet.spot_count);
    deducer->safe.count = 0;
    deducer->broken = SPOT_NONE;
}

static void enlist(MineDeducer *deducer, MineRule rule, Spot number) {
    const uint8_t bit = (uint8_t)(1 << rule);
    if (!(deducer->waiting[number] & bit)) {
        deducer->waiting[number] |= bit;
        spot_list_add(&deducer->agenda[rule], number);
    }
}

void mine_deducer_load(MineDeducer *deducer, const MinePosition *position) {
    mine_deducer_clear(deducer);
    for (Cell cell = {0, 0}; cell.y < position->height; cell.y++) {
        for (cell.x = 0; cell.x < position->width; cell.x++) {
            const MineTile tile = mine_position_at(position, cell);
            const Spot spot = sheet_spot(&deducer->sheet, cell);
            if (mine_tile_is_open(tile)) {
                mine_sheet_settle(&deducer->sheet, spot, SQUARE_SAFE);
                mine_deducer_open(deducer, spot, (int32_t)tile);
            }
        }
    }
}

void mine_deducer_revisit(MineDeducer *deducer, Spot spot) {
    for (Patch rest = patch_neighbours() & ~deducer->sheet.squares[spot].unknown; rest;) {
        const Spot neighbour = sheet_take(&deducer->sheet, spot, &rest);
        if (sheet_is(&deducer->sheet, neighbour, SQUARE_OPEN)) {
            enlist(deducer, MINE_RULE_ONE, neighbour);
        }
    }
}

void mine_deducer_settle(MineDeducer *deducer, Spot spot, SquareState state) {
    if (!sheet_is(&deducer->sheet, spot, SQUARE_UNKNOWN)) {
        return;
    }
    mine_sheet_settle(&deducer->sheet, spot, state);
    mine_deducer_revisit(deducer, spot);
    if (state == SQUARE_SAFE) {
        spot_list_add(&deducer->safe, spot);
    }
}

void mine_deducer_open(MineDeducer *deducer, Spot spot, int32_t number) {
    mine_sheet_open(&deducer->sheet, spot, number);
    enlist(deducer, MINE_RULE_ONE, spot);
}

/* A change to any number of a trio must bring up the one that shares cells with both of the others. */
static void enlist_with_partners(MineDeducer *deducer, MineRule rule, Spot number) {
    for (Patch rest = patch_grow(deducer->sheet.squares[number].unknown); rest;) {
        const Spot partner = sheet_take(&deducer->sheet, number, &rest);
        if (sheet_is(&deducer->sheet, partner, SQUARE_OPEN)) {
            enlist(deducer, rule, partner);
        }
    }
}

Spot mine_deducer_take(MineDeducer *deducer, MineRule rule) {
    SpotList *agenda = &deducer->agenda[rule];
    while (agenda->count > 0) {
        const Spot number = agenda->items[--agenda->count];
        const Square *square = &deducer->sheet.squares[number];
        deducer->waiting[number] &= (uint8_t) ~(1 << rule);
        if (square->state != SQUARE_OPEN || (!square->unknown && square->need == 0)) {
            continue;
        }
        if (square_is_broken(square)) {
            deducer->broken = deducer->broken == SPOT_NONE ? number : deducer->broken;
            continue;
        }
        if (rule == MINE_RULE_ONE) {
            enlist(deducer, MINE_RULE_TWO, number);
        } else if (rule == MINE_RULE_TWO) {
            enlist_with_partners(deducer, MINE_RULE_THREE, number);
        }
        return number;
    }
    return SPOT_NONE;
}

static void settle_patch(MineDeducer *deducer, Spot centre, Patch cells, SquareState state) {
    while (cells) {
        mine_deducer_settle(deducer, sheet_take(&deducer->sheet, centre, &cells), state);
    }
}

bool mine_deducer_step(MineDeducer *deducer, MineRule hardest) {
    for (MineRule rule = 0; rule <= hardest; rule++) {
        const Spot number = mine_deducer_take(deducer, rule);
        if (number == SPOT_NONE) {
            continue;
        }
        MineDeduction found[MINE_MAX_DEDUCTIONS];
        const int32_t count = mine_rule_apply(&deducer->sheet, rule, number, found);
        for (int32_t i = 0; i < count; i++) {
            settle_patch(deducer, number, found[i].safe, SQUARE_SAFE);
            settle_patch(deducer, number, found[i].mines, SQUARE_MINE);
        }
        return true;
    }
    return false;
}

bool mine_deducer_count_out(MineDeducer *deducer) {
    const MineSheet *sheet = &deducer->sheet;
    if (sheet->unknown_count == 0 || (sheet->mines_left != 0 && sheet->mines_left != sheet->unknown_count)) {
        return false;
    }
    const SquareState state = sheet->mines_left == 0 ? SQUARE_SAFE : SQUARE_MINE;
    for (Spot spot = 0; spot < sheet->spot_count; spot++) {
        mine_deducer_settle(deducer, spot, state);
    }
    return true;
}
