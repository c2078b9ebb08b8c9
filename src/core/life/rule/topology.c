#include "core/life/rule/topology.h"

/* By TopologyKind, from TOPOLOGY_PLANE on. */
static const char LETTERS[] = "PTKCS";

bool topology_equals(const Topology *left, const Topology *right) {
    return left->kind == right->kind && left->width == right->width && left->height == right->height &&
           left->twist_x == right->twist_x && left->twist_y == right->twist_y &&
           left->shift_x == right->shift_x && left->shift_y == right->shift_y;
}

/* -1 before a side's first cell, 1 past its last, and 0 within it. */
static int64_t crossing(int64_t offset, int64_t side) {
    return side == 0 ? 0 : (offset >= side) - (offset < 0);
}

/* Where an offset along an edge comes out, after crossing that edge. */
static int64_t carry(int64_t offset, int64_t side, int64_t crossed, bool twist, int64_t shift) {
    if (crossed != 0) {
        offset = twist ? side - 1 - offset - shift : offset + crossed * shift;
    }
    return side == 0 ? offset : floor_modulo(offset, side);
}

static int64_t reflect(int64_t offset, int64_t side) {
    return offset < 0 ? -1 - offset : MIN(offset, 2 * side - 1 - offset);
}

bool topology_resolve(const Topology *topology, int64_t *x, int64_t *y) {
    const int64_t u = *x - topology_left(topology);
    const int64_t v = *y - topology_top(topology);
    const int64_t across = crossing(u, topology->width);
    const int64_t down = crossing(v, topology->height);
    if (across == 0 && down == 0) {
        return true;
    }
    if (topology->kind == TOPOLOGY_PLANE) {
        return false;
    }
    if (topology->kind == TOPOLOGY_SPHERE) {
        const bool corner = across != 0 && down != 0;
        const int64_t column = reflect(u, topology->width);
        const int64_t row = reflect(v, topology->height);
        *x = topology_left(topology) + (corner ? column : row);
        *y = topology_top(topology) + (corner ? row : column);
        return true;
    }
    *x = topology_left(topology) + carry(u, topology->width, down, topology->twist_x, topology->shift_x);
    *y = topology_top(topology) + carry(v, topology->height, across, topology->twist_y, topology->shift_y);
    return true;
}

/* One side as it is written: `30`, `30*`, `30+5`. */
typedef struct Side {
    int64_t length;
    bool twist;
    int64_t shift;
} Side;

static bool take_side(Span *rest, Side *side) {
    *rest = span_trim_left(*rest);
    if (rest->size == 0 || !ascii_is_digit(rest->data[0]) || !span_take_integer(rest, &side->length)) {
        return false;
    }
    side->twist = span_take(rest, "*");
    const bool shifted = span_starts_with(*rest, "+") || span_starts_with(*rest, "-");
    return !shifted || span_take_integer(rest, &side->shift);
}

bool topology_check_area(Int128 width, Int128 height, Error *error) {
    return MAX(width, 1) * MAX(height, 1) <= TOPOLOGY_CELL_LIMIT ||
           FAIL(error, "a grid of {0} by {1} is past the limit of 2^30 cells", width, height);
}

static bool check_size(TopologyKind kind, Side x, Side y, Error *error) {
    if (!topology_check_area(x.length, y.length, error)) {
        return false;
    }
    if ((x.length == 0 || y.length == 0) && kind != TOPOLOGY_PLANE && kind != TOPOLOGY_TORUS) {
        return FAIL(error, "only a plane (P) or a torus (T) can have an infinite side");
    }
    if (kind == TOPOLOGY_SPHERE && x.length != y.length) {
        return FAIL(error, "a sphere has a single size, as in S64");
    }
    return true;
}

static bool check_joins(TopologyKind kind, Side x, Side y, Error *error) {
    if ((x.twist || y.twist) && (kind != TOPOLOGY_KLEIN_BOTTLE || x.twist == y.twist)) {
        return FAIL(error, "only a Klein bottle (K) takes a *, and only on one side");
    }
    if (x.shift == 0 && y.shift == 0) {
        return true;
    }
    if (kind != TOPOLOGY_TORUS && kind != TOPOLOGY_KLEIN_BOTTLE) {
        return FAIL(error, "only a torus (T) or a Klein bottle (K) can be shifted");
    }
    if (x.shift != 0 && y.shift != 0) {
        return FAIL(error, "only one side of a grid can be shifted");
    }
    if (x.length == 0 || y.length == 0) {
        return FAIL(error, "a grid with an infinite side cannot be shifted");
    }
    const bool on_twist = x.shift != 0 ? x.twist : !x.twist;
    if (kind == TOPOLOGY_KLEIN_BOTTLE && !on_twist) {
        return FAIL(error, "a Klein bottle can be shifted only on its twisted side, as in K30*+1,20");
    }
    return true;
}

/* As in Golly, a twisted side shifts by one if it is even, and otherwise not at all. */
static int32_t reduced_shift(Side side, bool twist) {
    const int64_t shift = side.shift == 0 ? 0 : side.shift % side.length;
    return twist ? shift != 0 && side.length % 2 == 0 : (int32_t)shift;
}

static Topology from_sides(TopologyKind kind, Side x, Side y) {
    if (x.length == 0 && y.length == 0) {
        return (Topology){0};
    }
    const bool twist_x = kind == TOPOLOGY_CROSS_SURFACE || x.twist;
    const bool twist_y = kind == TOPOLOGY_CROSS_SURFACE || (kind == TOPOLOGY_KLEIN_BOTTLE && !x.twist);
    return (Topology){kind,    (int32_t)x.length,         (int32_t)y.length,        twist_x,
                      twist_y, reduced_shift(x, twist_x), reduced_shift(y, twist_y)};
}

bool topology_make(TopologyKind kind, Int128 width, Int128 height, Topology *topology, Error *error) {
    if (kind == TOPOLOGY_SPHERE) {
        width = height = MAX(width, height);
    }
    if (kind == TOPOLOGY_INFINITE || width <= 0 || height <= 0) {
        width = height = 0;
    }
    if (!topology_check_area(width, height, error)) {
        return false;
    }
    *topology = from_sides(kind, (Side){.length = (int64_t)width}, (Side){.length = (int64_t)height});
    return true;
}

bool topology_parse(Span text, Topology *topology, Error *error) {
    size_t letter = 0;
    while (LETTERS[letter] && (text.size == 0 || ascii_lower(LETTERS[letter]) != ascii_lower(text.data[0]))) {
        letter++;
    }
    if (!LETTERS[letter]) {
        return FAIL(error, "expected P, T, K, C or S and a size after the colon, as in :T64,64");
    }
    Span rest = span_from(text, 1);
    Side x = {0};
    bool read = take_side(&rest, &x);
    Side y = {.length = x.length};
    read = read && (!span_take(&rest, ",") || take_side(&rest, &y));
    if (!read || rest.size > 0) {
        return FAIL(error, "found the grid \"{0}\"; expected a width and a height, as in T64,64", text);
    }
    const TopologyKind kind = (TopologyKind)(TOPOLOGY_PLANE + letter);
    if (!check_size(kind, x, y, error) || !check_joins(kind, x, y, error)) {
        return false;
    }
    *topology = from_sides(kind, x, y);
    return true;
}

bool topology_parse_suffix(Span rule, Topology *topology, Error *error) {
    const Span grid = span_trim(span_from(rule, span_find(rule, ':') + 1));
    *topology = (Topology){0};
    return grid.size == 0 || topology_parse(grid, topology, error);
}

char topology_letter(TopologyKind kind) {
    return LETTERS[kind - TOPOLOGY_PLANE];
}

static void write_side(int32_t length, bool starred, int32_t shift, Buffer *out) {
    buffer_printf(out, "%d%s", length, starred ? "*" : "");
    if (shift != 0) {
        buffer_printf(out, "%+d", shift);
    }
}

void topology_write(const Topology *topology, Buffer *out) {
    if (topology->kind == TOPOLOGY_INFINITE) {
        return;
    }
    const bool klein = topology->kind == TOPOLOGY_KLEIN_BOTTLE;
    buffer_printf(out, ":%c", topology_letter(topology->kind));
    write_side(topology->width, klein && topology->twist_x, topology->shift_x, out);
    if (topology->kind != TOPOLOGY_SPHERE) {
        buffer_add_byte(out, ',');
        write_side(topology->height, klein && topology->twist_y, topology->shift_y, out);
    }
}
