#include "areas.h"

#include "sudoku/base/memory.h"

#include <stdlib.h>

/* The cages that are used share no cell. */
typedef struct {
    const Rules *rules;
    uint16_t cage_of[GRID_MAX_CELLS]; /* a constraint, or NO_CONSTRAINT */
    Areas areas;
} Survey;

bool constraint_has_sum(const Constraint *constraint) {
    const Condition *condition = rule_type(constraint->kind)->condition;
    return condition != NULL && condition->value_is_sum && constraint->value > 0;
}

static void choose_cages(Survey *survey) {
    const Layout *layout = &survey->rules->layout;
    for (unsigned cell = 0; cell < survey->rules->cell_count; cell++) {
        survey->cage_of[cell] = NO_CONSTRAINT;
    }
    for (size_t index = 0; index < layout->constraint_count; index++) {
        const Constraint *cage = &layout->constraints[index];
        bool is_usable = constraint_has_sum(cage);
        for (unsigned at = 0; is_usable && at < cage->cell_count; at++) {
            is_usable = survey->cage_of[cage->cells[at]] == NO_CONSTRAINT;
        }
        for (unsigned at = 0; is_usable && at < cage->cell_count; at++) {
            survey->cage_of[cage->cells[at]] = (uint16_t)index;
        }
    }
}

static void add_straddler(Areas *areas, Straddler straddler) {
    areas->straddlers = memory_reserve(areas->straddlers, &areas->straddler_capacity,
                                       areas->straddler_count + 1, sizeof(Straddler));
    areas->straddlers[areas->straddler_count++] = straddler;
}

/* Takes the cage's cells out of `unseen`, which holds the rest of the area. */
static void account_for(Survey *survey, Area *area, CellIndex cell, CellSet *unseen) {
    Straddler straddler = {survey->cage_of[cell], cell, 0};
    if (straddler.constraint != NO_CONSTRAINT) {
        const Constraint *cage = &survey->rules->layout.constraints[straddler.constraint];
        for (unsigned at = 0; at < cage->cell_count; at++) {
            straddler.inside |= (PlaceSet)cell_set_has(unseen, cage->cells[at]) << at;
            cell_set_remove(unseen, cage->cells[at]);
        }
        if (straddler.inside == bit_at(cage->cell_count) - 1) {
            area->remainder -= cage->value;
            return;
        }
    }
    add_straddler(&survey->areas, straddler);
}

static void add_area(Survey *survey, Area area, CellSet cells) {
    const unsigned size = survey->rules->size;
    Areas *areas = &survey->areas;
    area.remainder = (int)(area.house_count * size * (size + 1) / 2);
    area.first_straddler = areas->straddler_count;
    CellIndex list[GRID_MAX_CELLS];
    const unsigned count = cell_set_list(&cells, list);
    bool has_cage = false;
    for (unsigned at = 0; at < count; at++) {
        has_cage |= survey->cage_of[list[at]] != NO_CONSTRAINT;
        if (cell_set_has(&cells, list[at])) {
            account_for(survey, &area, list[at], &cells);
        }
    }
    area.straddler_count = areas->straddler_count - area.first_straddler;
    if (!has_cage) {
        areas->straddler_count = area.first_straddler;
        return;
    }
    areas->items = memory_reserve(areas->items, &areas->capacity, areas->count + 1, sizeof(Area));
    areas->items[areas->count++] = area;
}

static void add_wider_area(Survey *survey, Area *area, CellSet *cells, unsigned house) {
    area->houses[area->house_count++] = (uint16_t)house;
    cell_set_add_all(cells, survey->rules->houses[house].cells, survey->rules->size);
    add_area(survey, *area, *cells);
}

static bool is_full_box(const Rules *rules, unsigned house) {
    return rules->houses[house].kind == HOUSE_BOX &&
           rules_house_is_full(rules, &rules->houses[house]);
}

static void add_areas_from(Survey *survey, unsigned house) {
    const Rules *rules = survey->rules;
    Area area = {0};
    CellSet cells = {0};
    add_wider_area(survey, &area, &cells, house);
    for (unsigned other = house + 1; is_full_box(rules, house) && other < rules->house_count;
         other++) {
        if (is_full_box(rules, other)) {
            Area boxes = area;
            CellSet both = cells;
            add_wider_area(survey, &boxes, &both, other);
        }
    }
    for (unsigned line = house + 1; line < 2 * rules->size && line % rules->size != 0; line++) {
        add_wider_area(survey, &area, &cells, line);
    }
}

Areas areas_make(const Rules *rules) {
    Survey survey = {.rules = rules};
    choose_cages(&survey);
    for (unsigned house = 0; rules->has_conditions && house < rules->house_count; house++) {
        if (rules_house_is_full(rules, &rules->houses[house])) {
            add_areas_from(&survey, house);
        }
    }
    return survey.areas;
}

void areas_free(Areas *areas) {
    free(areas->items);
    free(areas->straddlers);
    *areas = (Areas){0};
}
