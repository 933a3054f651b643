/* Lists the areas for the rule of 45, and sorts each area's cages into those wholly inside it and
 * those that straddle its edge. */
#include "areas.h"

/* A cage that overlaps an earlier one is not used, so that no cell is counted twice. */
typedef struct {
    const Rules *rules;
    uint16_t cage_of[GRID_MAX_CELLS]; /* a clue, or NO_CLUE */
    GArray *areas, *straddlers;
} AreaBuilder;

static void choose_cages(AreaBuilder *builder) {
    const Layout *layout = &builder->rules->layout;
    for (unsigned cell = 0; cell < builder->rules->cell_count; cell++) {
        builder->cage_of[cell] = NO_CLUE;
    }
    for (size_t index = 0; index < layout->clue_count; index++) {
        const Clue *cage = &layout->clues[index];
        bool is_usable = clue_has_sum(cage);
        for (unsigned at = 0; is_usable && at < cage->cell_count; at++) {
            is_usable = builder->cage_of[cage->cells[at]] == NO_CLUE;
        }
        for (unsigned at = 0; is_usable && at < cage->cell_count; at++) {
            builder->cage_of[cage->cells[at]] = (uint16_t)index;
        }
    }
}

/* Takes the cage's cells out of `unseen`, which holds the rest of the area. */
static void account_for(AreaBuilder *builder, Area *area, CellIndex cell, CellSet *unseen) {
    Straddler straddler = {builder->cage_of[cell], cell, 0};
    if (straddler.clue != NO_CLUE) {
        const Clue *cage = &builder->rules->layout.clues[straddler.clue];
        for (unsigned at = 0; at < cage->cell_count; at++) {
            straddler.inside |= (PlaceSet)cell_set_has(unseen, cage->cells[at]) << at;
            cell_set_remove(unseen, cage->cells[at]);
        }
        if (straddler.inside == bit_at(cage->cell_count) - 1) {
            area->remainder -= cage->value;
            return;
        }
    }
    g_array_append_val(builder->straddlers, straddler);
}

static void add_area(AreaBuilder *builder, Area area, CellSet cells) {
    const unsigned size = builder->rules->size;
    area.remainder = (int)(area.house_count * size * (size + 1) / 2);
    area.first_straddler = builder->straddlers->len;
    CellIndex list[GRID_MAX_CELLS];
    const unsigned count = cell_set_list(&cells, list);
    bool has_cage = false;
    for (unsigned at = 0; at < count; at++) {
        has_cage |= builder->cage_of[list[at]] != NO_CLUE;
        if (cell_set_has(&cells, list[at])) {
            account_for(builder, &area, list[at], &cells);
        }
    }
    area.straddler_count = builder->straddlers->len - area.first_straddler;
    if (has_cage) {
        g_array_append_val(builder->areas, area);
    } else {
        g_array_set_size(builder->straddlers, (guint)area.first_straddler);
    }
}

static void add_wider_area(AreaBuilder *builder, Area *area, CellSet *cells, unsigned house) {
    area->houses[area->house_count++] = (uint16_t)house;
    cell_set_add_all(cells, builder->rules->houses[house].cells, builder->rules->size);
    add_area(builder, *area, *cells);
}

static bool is_full_box(const Rules *rules, unsigned house) {
    return rules->houses[house].kind == HOUSE_BOX &&
           rules_house_is_full(rules, &rules->houses[house]);
}

/* The house alone; a box with each later box; a line with the lines after it. The first houses are
 * the rows, and the next are the columns. */
static void add_areas_from(AreaBuilder *builder, unsigned house) {
    const Rules *rules = builder->rules;
    Area area = {0};
    CellSet cells = {0};
    add_wider_area(builder, &area, &cells, house);
    for (unsigned other = house + 1; is_full_box(rules, house) && other < rules->house_count;
         other++) {
        if (is_full_box(rules, other)) {
            Area boxes = area;
            CellSet both = cells;
            add_wider_area(builder, &boxes, &both, other);
        }
    }
    for (unsigned line = house + 1; line < 2 * rules->size && line % rules->size != 0; line++) {
        add_wider_area(builder, &area, &cells, line);
    }
}

Areas areas_make(const Rules *rules) {
    g_autoptr(GArray) areas = g_array_new(false, false, sizeof(Area));
    g_autoptr(GArray) straddlers = g_array_new(false, false, sizeof(Straddler));
    AreaBuilder builder = {.rules = rules, .areas = areas, .straddlers = straddlers};
    choose_cages(&builder);
    for (unsigned house = 0; rules->relation_count > 0 && house < rules->house_count; house++) {
        if (rules_house_is_full(rules, &rules->houses[house])) {
            add_areas_from(&builder, house);
        }
    }
    const size_t count = areas->len;
    return (Areas){g_array_steal(areas, NULL), count, g_array_steal(straddlers, NULL)};
}

void areas_free(Areas *areas) {
    g_free(areas->items);
    g_free(areas->straddlers);
    *areas = (Areas){0};
}
