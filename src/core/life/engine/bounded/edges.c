#include "core/life/engine/bounded/edges.h"

typedef struct Layout {
    const Topology *topology;
    Box window;
    int64_t pitch;
} Layout;

static int64_t bit_at(const Layout *layout, int64_t x, int64_t y) {
    return (y - layout->window.top) * layout->pitch * 64 + (x - layout->window.left);
}

static Seam seam_of_ghost(const Layout *layout, int64_t x, int64_t y, int64_t step) {
    const int64_t ghost = bit_at(layout, x, y);
    const int64_t row = y - layout->window.top;
    const bool alive =
        topology_resolve(layout->topology, &x, &y) && box_contains(layout->window, box_of_cell(x, y));
    return (Seam){{ghost, step}, {alive ? bit_at(layout, x, y) : ghost, step}, 1, row, !alive};
}

/* Lengthens `seam` by the next ghost, if its source is in line. */
static bool extend(Seam *seam, const Seam *next) {
    const int64_t distance = next->sources.start - seam->sources.start;
    if (next->dead != seam->dead || (seam->count > 1 && distance != seam->sources.step * seam->count)) {
        return false;
    }
    seam->sources.step = distance / seam->count;
    seam->count++;
    return true;
}

static void plan_line(Seams *seams, const Layout *layout, Box line) {
    const int64_t step = line.left == line.right ? layout->pitch * 64 : 1;
    const size_t first = seams->count;
    for (int64_t y = line.top; y <= line.bottom; y++) {
        for (int64_t x = line.left; x <= line.right; x++) {
            const Seam next = seam_of_ghost(layout, x, y, step);
            if (seams->count == first || !extend(&seams->at[seams->count - 1], &next)) {
                seams->at[seams->count++] = next;
            }
        }
    }
}

/* Corners go alone, since they are seldom in line with a side. */
void edges_plan(EdgeJoins *edges, const Topology *topology, Box window, int64_t pitch) {
    const Layout layout = {topology, window, pitch};
    const int64_t xs[] = {window.left - 1, window.left, window.right + 1, window.right + 2};
    const int64_t ys[] = {window.top - 1, window.top, window.bottom + 1, window.bottom + 2};
    edges->ends.count = edges->sides.count = 0;
    for (size_t row = 0; row < 3; row++) {
        for (size_t column = 0; column < 3; column++) {
            if (row != 1 || column != 1) {
                plan_line(row == 1 ? &edges->sides : &edges->ends, &layout,
                          (Box){xs[column], ys[row], xs[column + 1] - 1, ys[row + 1] - 1});
            }
        }
    }
}

/* A ghost may share its word with a cell that another thread is copying. These two are plain moves. */
static inline uint64_t load_word(const uint64_t *word) {
    return __atomic_load_n(word, __ATOMIC_RELAXED);
}

static inline void store_bits(uint64_t *word, uint64_t mask,
                              uint64_t bits) { /* NOLINT(readability-non-const-parameter) */
    __atomic_store_n(word, (load_word(word) & ~mask) | (bits & mask), __ATOMIC_RELAXED);
}

/* Copies from 1 to 64 bits, which end within the target's word. */
static inline void copy_bits(uint64_t *grid, int64_t target, int64_t source, int64_t count, uint64_t alive) {
    const uint64_t *from = &grid[source >> 6];
    const uint64_t beyond = count > 1 ? from[1] << 1 << (63 - (source & 63)) : 0;
    const uint64_t bits = (load_word(from) >> (source & 63) | beyond) & alive;
    store_bits(&grid[target >> 6], UINT64_MAX >> (64 - count) << (target & 63), bits << (target & 63));
}

static void join_rows(uint64_t *grid, Seam seam, uint64_t alive) {
    for (int64_t done = 0; done < seam.count;) {
        const int64_t target = seam.ghosts.start + done;
        const int64_t count = MIN(seam.count - done, 64 - (target & 63));
        copy_bits(grid, target, seam.sources.start + done, count, alive);
        done += count;
    }
}

static void join_columns(uint64_t *grid, Seam seam, uint64_t alive) {
    const uint64_t source_bit = (uint64_t)1 << (seam.sources.start & 63) & alive;
    const uint64_t ghost_bit = (uint64_t)1 << (seam.ghosts.start & 63);
    int64_t source = seam.sources.start >> 6;
    int64_t ghost = seam.ghosts.start >> 6;
    for (int64_t i = 0; i < seam.count; i++) {
        store_bits(&grid[ghost], ghost_bit, -(uint64_t)((load_word(&grid[source]) & source_bit) != 0));
        source += seam.sources.step >> 6;
        ghost += seam.ghosts.step >> 6;
    }
}

static void join_cells(uint64_t *grid, Seam seam, uint64_t alive) {
    for (int64_t i = 0; i < seam.count; i++) {
        copy_bits(grid, seam.ghosts.start + i * seam.ghosts.step, seam.sources.start + i * seam.sources.step,
                  1, alive);
    }
}

static void join(uint64_t *grid, Seam seam) {
    const uint64_t alive = seam.dead ? 0 : UINT64_MAX;
    if (seam.ghosts.step == 1 && seam.sources.step == 1) {
        join_rows(grid, seam, alive);
    } else if (seam.ghosts.step % 64 == 0 && seam.sources.step % 64 == 0) {
        join_columns(grid, seam, alive);
    } else {
        join_cells(grid, seam, alive);
    }
}

void edges_join_ends(const EdgeJoins *edges, uint64_t *grid) {
    for (size_t i = 0; i < edges->ends.count; i++) {
        join(grid, edges->ends.at[i]);
    }
}

void edges_join_sides(const EdgeJoins *edges, uint64_t *grid, int64_t top, int64_t end) {
    for (size_t i = 0; i < edges->sides.count; i++) {
        Seam seam = edges->sides.at[i];
        const int64_t skipped = MAX(top - seam.row, 0);
        seam.ghosts.start += skipped * seam.ghosts.step;
        seam.sources.start += skipped * seam.sources.step;
        seam.count = MIN(seam.count, end - seam.row) - skipped;
        join(grid, seam);
    }
}
