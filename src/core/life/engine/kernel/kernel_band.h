/* One generation of a band of a bounded grid. A vector holds consecutive words of one row. */
#pragma once

#include "core/life/engine/kernel/kernel_table.h"

KERNEL_INLINE void evolve_band(CircuitForm form, const Circuit *circuit, const Row rows[], Lanes next[]) {
    if (form == CIRCUIT_GENERAL) {
        evolve_in_general(circuit, rows, next);
        return;
    }
    UNROLLED for (size_t y = 0; y < BAND_ROWS; y += 2) {
        const Sum sums[] = {add_row(rows[y]), add_row(rows[y + 1]), add_row(rows[y + 2]),
                            add_row(rows[y + 3])};
        next[y] = rows[y + 1].cells[CENTRE];
        next[y + 1] = rows[y + 2].cells[CENTRE];
        evolve_by_adding(form, circuit, sums, &next[y]);
    }
}

KERNEL_INLINE void band_run(CircuitForm form, const Circuit *circuit, KernelBand band) {
    for (ptrdiff_t x = 0; x < band.words; x += LANES) {
        Row rows[BAND_ROWS + 2];
        UNROLLED for (ptrdiff_t y = 0; y < BAND_ROWS + 2; y++) {
            const uint64_t *words = band.source + (y - 1) * band.pitch + x;
            const Lanes cells = lanes_load(words);
            const Lanes west = cells << 1 | lanes_load(words - 1) >> 63;
            const Lanes east = cells >> 1 | lanes_load(words + 1) << 63;
            rows[y] = (Row){{west, cells, east}};
        }
        Lanes next[BAND_ROWS];
        evolve_band(form, circuit, rows, next);
        UNROLLED for (ptrdiff_t y = 0; y < BAND_ROWS; y++) {
            lanes_store(band.target + y * band.pitch + x, next[y]);
        }
    }
}

KERNEL_FUNCTION void step_band(const Circuit *circuit, const KernelBand *band) {
    FOR_FORM(circuit->form, band_run, circuit, *band);
}

KERNEL_FUNCTION void trace_row(const uint64_t *cells, uint64_t *seen, uint64_t *missed, int32_t words) {
    for (ptrdiff_t x = 0; x < words; x += LANES) {
        const Lanes alive = lanes_load(cells + x);
        lanes_store(seen + x, lanes_load(seen + x) | alive);
        if (missed) {
            lanes_store(missed + x, lanes_load(missed + x) | ~alive);
        }
    }
}
