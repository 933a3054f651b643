#include "general/model.h"

#include "sudoku/base/memory.h"

#include <stdlib.h>

void demand_list_add(DemandList *list, const Demand *demand) {
    list->items = memory_reserve(list->items, &list->capacity, list->count + 1, sizeof(Demand));
    list->items[list->count++] = *demand;
}

void model_add_house(Model *model, const House *house) {
    model->houses = memory_reserve(model->houses, &model->house_capacity, model->house_count + 1,
                                   sizeof(House));
    model->houses[model->house_count++] = *house;
}

static void gather_houses(Model *model, const Rules *rules) {
    for (unsigned index = 0; index < rules->house_count; index++) {
        if (rules_house_is_full(rules, &rules->houses[index])) {
            model_add_house(model, &rules->houses[index]);
        }
    }
}

static void gather_demands(Model *model, const Rules *rules) {
    for (size_t index = 0; index < rules->layout.constraint_count; index++) {
        const Constraint *constraint = &rules->layout.constraints[index];
        const Condition *condition = rule_type(constraint->kind)->condition;
        if (condition != NULL) {
            demand_list_add(&model->demands, &(Demand){*constraint, condition->narrow});
        }
    }
    model->is_impossible = rules->has_conditions && !implied_sums_add(rules, &model->demands);
}

/* These two turn a zeroed array into the start of each cell's list. */
static void count_cells(uint32_t *starts, const CellIndex *cells, unsigned count) {
    for (unsigned at = 0; at < count; at++) {
        starts[cells[at] + 1]++;
    }
}

static uint32_t add_up(uint32_t *starts, unsigned cell_count) {
    for (unsigned cell = 0; cell < cell_count; cell++) {
        starts[cell + 1] += starts[cell];
    }
    return starts[cell_count];
}

static void link_demands(Model *model) {
    uint32_t ends[GRID_MAX_CELLS + 1] = {0};
    const DemandList *demands = &model->demands;
    for (size_t index = 0; index < demands->count; index++) {
        const Constraint *constraint = &demands->items[index].constraint;
        count_cells(ends, constraint->cells, constraint->cell_count);
    }
    model->demand_indexes = memory_allocate(add_up(ends, model->cell_count), sizeof(uint32_t));
    for (unsigned cell = 0; cell <= model->cell_count; cell++) {
        model->links[cell].demands = model->demand_indexes + ends[cell];
    }
    for (uint32_t index = 0; index < demands->count; index++) {
        const Constraint *constraint = &demands->items[index].constraint;
        for (unsigned at = 0; at < constraint->cell_count; at++) {
            model->demand_indexes[ends[constraint->cells[at]]++] = index;
        }
    }
}

static void link_houses(Model *model) {
    uint32_t ends[GRID_MAX_CELLS + 1] = {0};
    for (size_t index = 0; index < model->house_count; index++) {
        count_cells(ends, model->houses[index].cells, model->size);
    }
    model->seats = memory_allocate(add_up(ends, model->cell_count), sizeof(Seat));
    for (unsigned cell = 0; cell <= model->cell_count; cell++) {
        model->links[cell].seats = model->seats + ends[cell];
    }
    for (uint32_t index = 0; index < model->house_count; index++) {
        for (unsigned at = 0; at < model->size; at++) {
            model->seats[ends[model->houses[index].cells[at]]++] = (Seat){index, 1U << at};
        }
    }
}

static unsigned list_loose_peers(const Model *model, const Rules *rules, unsigned cell,
                                 CellIndex *peers) {
    const Links *links = &model->links[cell];
    CellSet loose = rules->peers[cell];
    for (const Seat *seat = links->seats; seat != links[1].seats; seat++) {
        for (unsigned at = 0; at < model->size; at++) {
            cell_set_remove(&loose, model->houses[seat->house].cells[at]);
        }
    }
    return cell_set_list(&loose, peers);
}

static void link_loose_peers(Model *model, const Rules *rules) {
    size_t starts[GRID_MAX_CELLS + 1] = {0};
    size_t capacity = 0;
    for (unsigned cell = 0; cell < model->cell_count; cell++) {
        model->loose_peers = memory_reserve(model->loose_peers, &capacity,
                                            starts[cell] + model->cell_count, sizeof(CellIndex));
        starts[cell + 1] =
            starts[cell] + list_loose_peers(model, rules, cell, model->loose_peers + starts[cell]);
    }
    for (unsigned cell = 0; cell <= model->cell_count; cell++) {
        model->links[cell].loose_peers = model->loose_peers + starts[cell];
    }
}

Model model_make(const Rules *rules) {
    Model model = {.size = rules->size, .cell_count = rules->cell_count};
    model.links = memory_allocate(model.cell_count + 1, sizeof(Links));
    gather_houses(&model, rules);
    gather_demands(&model, rules);
    leftovers_add(rules, &model);
    link_houses(&model);
    link_loose_peers(&model, rules);
    link_demands(&model);
    return model;
}

void model_free(Model *model) {
    free(model->houses);
    free(model->demands.items);
    free(model->links);
    free(model->seats);
    free(model->loose_peers);
    free(model->demand_indexes);
}
