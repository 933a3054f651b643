/* Finds the sums that follow from the rule of 45.
 *
 * A full house holds each digit once, so some full houses together have a known total. Taking away
 * stated sums leaves an equation in the cells that they miss (innies) and those that stick out
 * (outies). Any such equation holds; it is worth keeping if its total is near one of its bounds, as
 * it is when it has few cells. */
#include "backtrack/derived_sums.h"

#include "backtrack/equations.h"

#include <stdlib.h>

enum {
    STATED_CELLS_PER_CELL = 3, /* more sums than cover the grid so often are not looked at */
    MAX_DERIVED_CELLS = 14,
    MAX_SPARE_THIRDS = 8, /* of the largest digit */
    MAX_SIZE_OF_BOX_SETS = 9,
    DERIVED_PERCENT = 75, /* how many sums are kept, of the number of cells */
};

/* Which stated sums are taken away from an area. */
typedef enum {
    TAKE_INSIDE,
    TAKE_MOSTLY_INSIDE,
    TAKE_TOUCHING,
    TAKING_COUNT,
} Taking;

typedef struct {
    Constraint sum;
    int32_t spare;
} Found;

typedef struct {
    const Network *network;
    GPtrArray *stated; /* of Constraint */
    GArray *found;
    GHashTable *seen; /* the hashes of equations; one that collides is only missed */
} Finder;

/* How far the total is from the nearer of its bounds in an empty grid. */
static int32_t spare_of(const Network *network, const Constraint *sum) {
    int32_t least = 0;
    int32_t most = 0;
    for (const SumGroup *group = sum->groups; group < sum->groups + sum->group_count; group++) {
        const int32_t count = (int32_t)group->cell_count;
        const int32_t low = group->weight * count * (count + 1) / 2;
        const int32_t high = group->weight * count * ((int32_t)network->size + 1) - low;
        least += MIN(low, high);
        most += MAX(low, high);
    }
    return MIN(sum->total - least, most - sum->total);
}

/* Returns whether it is new, either way round. */
static bool note_seen(Finder *finder, const Equation *equation) {
    uint32_t hash = (uint32_t)equation->total;
    for (unsigned cell = 0; cell < finder->network->cell_count; cell++) {
        const uint32_t mixed = (cell + 1) * 0x9E3779B1U;
        hash += (uint32_t)equation->weights[cell] * (mixed ^ mixed >> 15);
    }
    return g_hash_table_add(finder->seen, GUINT_TO_POINTER(MIN(hash, 0 - hash)));
}

/* Whether a group is a full house, which adds nothing to the sum unless it shows a contradiction.
 */
static bool hides_house(const Network *network, const Found *found) {
    bool has_house = false;
    for (unsigned at = 0; at < found->sum.group_count; at++) {
        has_house |= found->sum.groups[at].cell_count == network->size;
    }
    return has_house && (found->sum.group_count > 1 || found->spare == 0);
}

static void consider(Finder *finder, const Equation *equation) {
    const Network *network = finder->network;
    if (equation_cell_count(network, equation) > MAX_DERIVED_CELLS ||
        !note_seen(finder, equation)) {
        return;
    }
    Found found = {equation_to_constraint(network, equation), 0};
    found.sum.is_derived = true;
    found.spare = spare_of(network, &found.sum);
    if (!hides_house(network, &found) &&
        found.spare * 3 <= MAX_SPARE_THIRDS * (int32_t)network->size) {
        g_array_append_val(finder->found, found);
    } else {
        constraint_free(&found.sum);
    }
}

/* Takes the sum away, or adds it, if that cancels enough of its weight. */
static void cancel(Equation *equation, const Constraint *sum, Taking taking) {
    int32_t along = 0;
    int32_t against = 0;
    const CellIndex *cell = sum->cells;
    for (const SumGroup *group = sum->groups; group < sum->groups + sum->group_count; group++) {
        for (unsigned at = 0; at < group->cell_count; at++) {
            const int32_t product = equation->weights[*cell++] * group->weight;
            along += product > 0;
            against += product < 0;
        }
    }
    const int32_t needed[TAKING_COUNT] = {
        [TAKE_INSIDE] = (int32_t)sum->cell_count,
        [TAKE_MOSTLY_INSIDE] = (int32_t)sum->cell_count / 2 + 1,
        [TAKE_TOUCHING] = 1,
    };
    if (MAX(along, against) >= needed[taking] && (along >= against || taking != TAKE_TOUCHING)) {
        equation_add(equation, sum, along >= against ? -1 : 1);
    }
}

static void consider_area(Finder *finder, const Equation *area) {
    for (Taking taking = 0; taking < TAKING_COUNT; taking++) {
        Equation rest;
        rest.total = area->total;
        memcpy(rest.weights, area->weights, finder->network->cell_count * sizeof(int32_t));
        for (unsigned index = 0; index < finder->stated->len; index++) {
            cancel(&rest, g_ptr_array_index(finder->stated, index), taking);
        }
        consider(finder, &rest);
    }
}

static void add_house(const Network *network, Equation *area, const House *house, int32_t times) {
    for (unsigned at = 0; at < network->size; at++) {
        area->weights[house->cells[at]] += times;
    }
    area->total += times * (int32_t)(network->size * (network->size + 1) / 2);
}

/* Neighbouring rows, columns or boxes, and each other house by itself. */
static void consider_runs_from(Finder *finder, size_t first) {
    const Network *network = finder->network;
    const HouseKind kind = network->houses[first].kind;
    const size_t end =
        kind == HOUSE_OTHER ? first + 1 : MIN(first + network->size, network->house_count);
    Equation area;
    equation_clear(network, &area);
    for (size_t last = first; last < end && network->houses[last].kind == kind; last++) {
        add_house(network, &area, &network->houses[last], 1);
        consider_area(finder, &area);
    }
}

static void consider_box_sets(Finder *finder, Equation *area, size_t first, unsigned more) {
    const Network *network = finder->network;
    for (size_t index = first; more > 0 && index < network->house_count; index++) {
        if (network->houses[index].kind == HOUSE_BOX) {
            add_house(network, area, &network->houses[index], 1);
            consider_area(finder, area);
            consider_box_sets(finder, area, index + 1, more - 1);
            add_house(network, area, &network->houses[index], -1);
        }
    }
}

static void list_stated(Finder *finder, const GArray *constraints) {
    unsigned room = STATED_CELLS_PER_CELL * finder->network->cell_count;
    for (unsigned index = 0; index < constraints->len; index++) {
        Constraint *sum = &g_array_index(constraints, Constraint, index);
        if (sum->group_count > 0 && sum->cell_count <= room) {
            room -= sum->cell_count;
            g_ptr_array_add(finder->stated, sum);
            Equation equation;
            equation_clear(finder->network, &equation);
            equation_add(&equation, sum, 1);
            note_seen(finder, &equation);
        }
    }
}

static gint compare_spare(gconstpointer a, gconstpointer b) {
    return ((const Found *)a)->spare - ((const Found *)b)->spare;
}

void derived_sums_add(const Network *network, GArray *constraints) {
    g_autoptr(GPtrArray) stated = g_ptr_array_new();
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(Found));
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    Finder finder = {network, stated, found, seen};
    list_stated(&finder, constraints);
    if (stated->len == 0) {
        return;
    }
    for (size_t first = 0; first < network->house_count; first++) {
        consider_runs_from(&finder, first);
    }
    Equation area;
    equation_clear(network, &area);
    consider_box_sets(&finder, &area, 0, network->size > MAX_SIZE_OF_BOX_SETS ? 0 : 2);
    g_array_sort(found, compare_spare);
    for (unsigned index = 0; index < found->len; index++) {
        Constraint *sum = &g_array_index(found, Found, index).sum;
        if (index < network->cell_count * DERIVED_PERCENT / 100) {
            g_array_append_val(constraints, *sum);
        } else {
            constraint_free(sum);
        }
    }
}
