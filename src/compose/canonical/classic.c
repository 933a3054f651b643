/* The canonical form of a classic puzzle, by colour refinement as in graph isomorphism.
 *
 * Rows, columns and digits are points. Each gets a colour that depends only on how the clues tie it
 * to points of other colours, so a disguise cannot change it. Once the colours all differ, sorting
 * by them gives an arrangement that every disguise shares. Where some stay alike, each of those is
 * singled out in turn, and the least of the resulting grids is the form. The form is always a true
 * rearrangement of the puzzle, so no clash of hashes can make two different puzzles equal. */
#include "forms.h"

enum {
    MAX_POINTS = 3 * GRID_MAX_SIZE,
    /* About a second of colouring, which no puzzle is known to need. Past it the best grid so far
     * is the form, and a disguise may be missed. */
    MOST_WORK = 100000000,
};

typedef enum {
    AXIS_ROW,
    AXIS_COLUMN,
    AXIS_DIGIT,
    AXIS_COUNT,
} Axis;

/* A digit that a cell's clue names, as the point that it has on each axis. */
typedef struct {
    uint8_t points[AXIS_COUNT];
} Tie;

/* The points of an axis begin at the axis times the grid's size. */
typedef struct {
    uint64_t of[MAX_POINTS];
} Colours;

/* A grid at the end of the search, and the points that were singled out on the way to it. */
typedef struct {
    DigitSet cells[GRID_MAX_CELLS];
    uint8_t path[MAX_POINTS];
    bool exists;
} Leaf;

typedef struct {
    unsigned size;
    unsigned group_sizes[AXIS_COUNT]; /* lines in a band, lines in a stack, and all the digits */
    DigitSet cells[GRID_MAX_CELLS];
    Tie *ties;
    unsigned tie_count;
    bool is_used[MAX_POINTS]; /* the order of the others makes no difference */
    uint8_t path[MAX_POINTS];
    Leaf first, best;
    uint64_t work;
} FormSearch;

static size_t grid_bytes(const FormSearch *search) {
    return (size_t)search->size * search->size * sizeof(DigitSet);
}

static void load(FormSearch *search, const Puzzle *puzzle, bool transposes) {
    const unsigned size = search->size;
    memset(search->is_used, 0, sizeof search->is_used);
    search->tie_count = 0;
    search->work = 0;
    search->first.exists = search->best.exists = false;
    for (unsigned row = 0; row < size; row++) {
        for (unsigned column = 0; column < size; column++) {
            const unsigned source = transposes ? column * size + row : row * size + column;
            DigitSet digits = clue_digits(&puzzle->cells[source], size);
            search->cells[row * size + column] = digits;
            while (digits != 0) {
                const unsigned digit = 2 * size + digit_set_pop(&digits) - 1;
                search->ties[search->tie_count++] =
                    (Tie){{(uint8_t)row, (uint8_t)(size + column), (uint8_t)digit}};
                search->is_used[row] = search->is_used[size + column] = true;
                search->is_used[digit] = true;
            }
        }
    }
}

/* Counts the rectangles below and to the right of a cell whose opposite corners are alike. */
static void count_rectangles(const FormSearch *search, unsigned top, unsigned left,
                             Colours *colours) {
    const unsigned size = search->size;
    const DigitSet *upper = &search->cells[top * size];
    for (unsigned bottom = top + 1; bottom < size; bottom++) {
        const DigitSet *lower = &search->cells[bottom * size];
        for (unsigned right = left + 1; lower[left] != 0 && right < size; right++) {
            if (upper[left] == lower[right] && upper[right] == lower[left]) {
                colours->of[top]++;
                colours->of[bottom]++;
                colours->of[size + left]++;
                colours->of[size + right]++;
            }
        }
    }
}

/* In a full grid every point has the same ties, and only those rectangles tell lines apart. */
static void colour_at_first(const FormSearch *search, Colours *colours) {
    const unsigned size = search->size;
    *colours = (Colours){0};
    for (unsigned cell = 0; cell < size * size; cell++) {
        if (search->cells[cell] != 0) {
            count_rectangles(search, cell / size, cell % size, colours);
        }
    }
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        for (unsigned point = axis * size; point < (axis + 1) * size; point++) {
            colours->of[point] = hash_pair(axis, colours->of[point]);
        }
    }
}

static uint64_t group_colour(const uint64_t *members, unsigned count) {
    uint64_t sum = 0;
    for (unsigned member = 0; member < count; member++) {
        sum += members[member];
    }
    return sum;
}

/* Mixes into each colour those of the point's ties, and of its band or stack. */
static void recolour(FormSearch *search, Colours *colours) {
    uint64_t around[MAX_POINTS] = {0};
    for (const Tie *tie = search->ties; tie < search->ties + search->tie_count; tie++) {
        const uint64_t cell =
            hash_pair(colours->of[tie->points[AXIS_ROW]], colours->of[tie->points[AXIS_COLUMN]]);
        const uint64_t colour = hash_pair(cell, colours->of[tie->points[AXIS_DIGIT]]);
        for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
            around[tie->points[axis]] += colour;
        }
    }
    unsigned point = 0;
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        while (point < (axis + 1) * search->size) {
            const unsigned end = point + search->group_sizes[axis];
            const uint64_t group = group_colour(&colours->of[point], end - point);
            for (; point < end; point++) {
                colours->of[point] = hash_pair(hash_pair(colours->of[point], group), around[point]);
            }
        }
    }
    search->work += search->tie_count + search->size * search->size;
}

/* How many used points repeat the colour of an earlier one. `*least` is the least such colour. */
static unsigned count_repeats(const FormSearch *search, const Colours *colours, uint64_t *least) {
    unsigned repeats = 0;
    *least = UINT64_MAX;
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        const unsigned start = axis * search->size;
        for (unsigned point = start; point < start + search->size; point++) {
            unsigned other = start;
            while (colours->of[other] != colours->of[point]) {
                other++;
            }
            if (other < point && search->is_used[point]) {
                repeats++;
                *least = MIN(*least, colours->of[point]);
            }
        }
    }
    return repeats;
}

/* Recolours while that tells more points apart. Returns whether some still share `*shared`. */
static bool refine(FormSearch *search, Colours *colours, uint64_t *shared) {
    unsigned repeats = MAX_POINTS;
    unsigned before = 0;
    do {
        before = repeats;
        recolour(search, colours);
        repeats = count_repeats(search, colours, shared);
    } while (repeats > 0 && repeats < before);
    return repeats > 0;
}

/* The place of item `index` once the keys are sorted. */
static unsigned rank_of(const uint64_t *keys, unsigned count, unsigned index) {
    unsigned rank = 0;
    for (unsigned other = 0; other < count; other++) {
        rank += keys[other] < keys[index] || (keys[other] == keys[index] && other < index);
    }
    return rank;
}

/* Sorts an axis's groups by colour, and the points within each. */
static void place_points(const FormSearch *search, const uint64_t *colours, unsigned group_size,
                         uint8_t *places) {
    unsigned group_count = 0;
    uint64_t groups[GRID_MAX_SIZE];
    for (unsigned start = 0; start < search->size; start += group_size) {
        groups[group_count++] = group_colour(&colours[start], group_size);
    }
    for (unsigned group = 0; group < group_count; group++) {
        const unsigned start = group * group_size;
        const unsigned new_start = rank_of(groups, group_count, group) * group_size;
        for (unsigned member = 0; member < group_size; member++) {
            places[start + member] =
                (uint8_t)(new_start + rank_of(&colours[start], group_size, member));
        }
    }
}

static void arrange(const FormSearch *search, const Colours *colours, DigitSet *cells) {
    const unsigned size = search->size;
    uint8_t places[MAX_POINTS];
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        place_points(search, &colours->of[axis * size], search->group_sizes[axis],
                     &places[axis * size]);
    }
    memset(cells, 0, grid_bytes(search));
    for (const Tie *tie = search->ties; tie < search->ties + search->tie_count; tie++) {
        const CellIndex cell =
            cell_at(size, places[tie->points[AXIS_ROW]], places[tie->points[AXIS_COLUMN]]);
        cells[cell] |= digit_set_of(places[tie->points[AXIS_DIGIT]] + 1U);
    }
}

static void keep_leaf(const FormSearch *search, const DigitSet *cells, Leaf *leaf) {
    memcpy(leaf->cells, cells, grid_bytes(search));
    memcpy(leaf->path, search->path, sizeof leaf->path);
    leaf->exists = true;
}

/* Returns the depth at which the search goes on. Meeting a grid again reveals a symmetry of the
 * puzzle, so all below the place where the two paths parted has been seen. */
static unsigned visit_leaf(FormSearch *search, const Colours *colours, unsigned depth) {
    DigitSet cells[GRID_MAX_CELLS];
    arrange(search, colours, cells);
    if (!search->first.exists) {
        keep_leaf(search, cells, &search->first);
        keep_leaf(search, cells, &search->best);
        return depth;
    }
    const int order = memcmp(cells, search->best.cells, grid_bytes(search));
    const Leaf *twin = order == 0 ? &search->best : &search->first;
    if (order < 0) {
        keep_leaf(search, cells, &search->best);
    }
    if (memcmp(cells, twin->cells, grid_bytes(search)) != 0) {
        return depth;
    }
    unsigned common = 0;
    while (common < depth && twin->path[common] == search->path[common]) {
        common++;
    }
    return common;
}

/* Returns the depth at which the search goes on. */
static unsigned descend(FormSearch *search, Colours *colours, unsigned depth) {
    uint64_t shared = 0;
    if (!refine(search, colours, &shared) || depth == MAX_POINTS) {
        return visit_leaf(search, colours, depth);
    }
    for (unsigned point = 0; point < AXIS_COUNT * search->size; point++) {
        if (colours->of[point] != shared) {
            continue;
        }
        Colours singled = *colours;
        singled.of[point] = hash_pair(shared, depth);
        search->path[depth] = (uint8_t)point;
        const unsigned resumed = descend(search, &singled, depth + 1);
        if (resumed < depth || search->work > MOST_WORK) {
            return MIN(resumed, depth);
        }
    }
    return depth;
}

static const DigitSet *find_least(FormSearch *search, const Puzzle *puzzle, bool transposes) {
    Colours colours;
    load(search, puzzle, transposes);
    colour_at_first(search, &colours);
    descend(search, &colours, 0);
    return search->best.cells;
}

/* A cell with several candidates has them in brackets. */
static void append_cells(const DigitSet *cells, unsigned count, GString *out) {
    for (unsigned cell = 0; cell < count; cell++) {
        if (digit_set_is_single(cells[cell])) {
            g_string_append_c(out,
                              digit_symbol(cells[cell] != 0 ? digit_set_first(cells[cell]) : 0));
        } else {
            g_string_append_c(out, '[');
            digit_set_append(cells[cell], out);
            g_string_append_c(out, ']');
        }
    }
}

void classic_form_append(const Puzzle *puzzle, GString *out) {
    const Rules *rules = puzzle->rules;
    const BoxShape box = rules->layout.box;
    g_autofree Tie *ties = g_new(Tie, (size_t)rules->cell_count * rules->size);
    FormSearch search = {
        .size = rules->size,
        .group_sizes = {MIN(box.height, box.width), MAX(box.height, box.width), rules->size},
        .ties = ties};
    /* Oblong boxes are laid wide, and square ones are tried both ways. */
    DigitSet least[GRID_MAX_CELLS];
    memcpy(least, find_least(&search, puzzle, box.height > box.width), grid_bytes(&search));
    if (box.height == box.width &&
        memcmp(find_least(&search, puzzle, true), least, grid_bytes(&search)) < 0) {
        memcpy(least, search.best.cells, grid_bytes(&search));
    }
    g_string_append_c(out, digit_symbol(search.group_sizes[AXIS_ROW]));
    g_string_append_c(out, ':');
    append_cells(least, rules->cell_count, out);
}
