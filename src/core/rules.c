/* Compiles a layout into houses and the tables that find them by cell, and names houses. */
#include "sudoku/core/rules.h"

#include "house_list.h"
#include "sudoku/base/memory.h"

#include <stdlib.h>

/* Tiles the grid with rectangles, in reading order. */
static void add_tiles(HouseList *list, HouseKind kind, unsigned size, unsigned height,
                      unsigned width) {
    list->next = (House){.kind = kind, .clue = NO_CLUE};
    for (unsigned top = 0; top < size; top += height) {
        for (unsigned left = 0; left < size; left += width) {
            house_list_add_rectangle(list, size, (Rectangle){top, left, height, width});
        }
    }
}

static void build_houses(Rules *rules) {
    const Layout *layout = &rules->layout;
    HouseList list = {0};
    add_tiles(&list, HOUSE_ROW, rules->size, 1, rules->size);
    add_tiles(&list, HOUSE_COLUMN, rules->size, rules->size, 1);
    if (layout->box.height > 0) {
        add_tiles(&list, HOUSE_BOX, rules->size, layout->box.height, layout->box.width);
    }
    for (size_t index = 0; index < layout->clue_count; index++) {
        const Clue *clue = &layout->clues[index];
        const RuleType *type = rule_type(clue->kind);
        if (index == 0 || layout->clues[index - 1].kind != clue->kind) {
            list.next.number = 0;
        }
        list.next.kind = type->replaces_boxes ? HOUSE_BOX : HOUSE_OTHER;
        list.next.clue = (uint16_t)index;
        if (type->add_houses != NULL) {
            type->add_houses(layout, clue, &list);
        }
        rules->has_conditions |= type->condition != NULL;
    }
    rules->houses = list.houses;
    rules->house_count = (unsigned)list.count;
}

static IndexList cells_of_house(const Rules *rules, unsigned index) {
    return (IndexList){rules->houses[index].cells, rules->houses[index].cell_count};
}

static IndexList cells_of_condition(const Rules *rules, unsigned index) {
    const Clue *clue = &rules->layout.clues[index];
    const bool has_condition = rule_type(clue->kind)->condition != NULL;
    return (IndexList){clue->cells, has_condition ? clue->cell_count : 0U};
}

/* Turns "the cells of each group" into "the groups of each cell". */
static CellTable invert(const Rules *rules, unsigned group_count,
                        IndexList (*cells_of)(const Rules *, unsigned)) {
    CellTable table = {.starts = memory_allocate(rules->cell_count + 1, sizeof(uint32_t))};
    for (unsigned group = 0; group < group_count; group++) {
        const IndexList cells = cells_of(rules, group);
        for (unsigned at = 0; at < cells.count; at++) {
            table.starts[cells.items[at]]++;
        }
    }
    for (unsigned cell = 1; cell <= rules->cell_count; cell++) {
        table.starts[cell] += table.starts[cell - 1];
    }
    table.items = memory_allocate(table.starts[rules->cell_count], sizeof(uint16_t));
    for (unsigned group = group_count; group-- > 0;) {
        const IndexList cells = cells_of(rules, group);
        for (unsigned at = 0; at < cells.count; at++) {
            table.items[--table.starts[cells.items[at]]] = (uint16_t)group;
        }
    }
    return table;
}

static void find_peers_and_regions(Rules *rules) {
    rules->peers = memory_allocate(rules->cell_count, sizeof(CellSet));
    rules->region_of = memory_allocate(rules->cell_count, sizeof(uint16_t));
    for (unsigned cell = 0; cell < rules->cell_count; cell++) {
        const IndexList houses = rules_houses_of(rules, cell);
        rules->region_of[cell] = NO_REGION;
        for (unsigned at = 0; at < houses.count; at++) {
            const House *house = &rules->houses[houses.items[at]];
            cell_set_add_all(&rules->peers[cell], house->cells, house->cell_count);
            if (house->kind == HOUSE_BOX) {
                rules->region_of[cell] = houses.items[at];
            }
        }
        cell_set_remove(&rules->peers[cell], cell);
    }
}

const Rules *rules_create(const Layout *layout, Error *error) {
    if (!layout_check(layout, error)) {
        return NULL;
    }
    Rules *rules = memory_allocate(1, sizeof(Rules));
    rules->layout = layout_copy(layout);
    rules->size = layout->size;
    rules->cell_count = rules->size * rules->size;
    rules->is_classic = layout->box.height > 0 && layout->clue_count == 0;
    build_houses(rules);
    rules->cell_houses = invert(rules, rules->house_count, cells_of_house);
    rules->cell_conditions = invert(rules, (unsigned)layout->clue_count, cells_of_condition);
    find_peers_and_regions(rules);
    atomic_init(&rules->references, 1);
    return rules;
}

const Rules *rules_retain(const Rules *rules) {
    atomic_fetch_add_explicit(&((Rules *)rules)->references, 1, memory_order_relaxed);
    return rules;
}

void rules_release(const Rules *rules) {
    Rules *owned = (Rules *)rules;
    if (owned == NULL || atomic_fetch_sub(&owned->references, 1) > 1) {
        return;
    }
    layout_free(&owned->layout);
    free(owned->houses);
    free(owned->region_of);
    free(owned->peers);
    free(owned->cell_houses.starts);
    free(owned->cell_houses.items);
    free(owned->cell_conditions.starts);
    free(owned->cell_conditions.items);
    free(owned);
}

const RuleType *rules_house_type(const Rules *rules, const House *house) {
    return house->clue == NO_CLUE ? NULL : rule_type(rules->layout.clues[house->clue].kind);
}

void rules_append_house_name(const Rules *rules, const House *house, GString *out) {
    static const char *const names[] = {
        [HOUSE_ROW] = "row", [HOUSE_COLUMN] = "column", [HOUSE_BOX] = "box", [HOUSE_OTHER] = ""};
    const RuleType *type = rules_house_type(rules, house);
    if (type == NULL || type->numbers_houses) {
        g_string_append_printf(out, "%s %u", type == NULL ? names[house->kind] : type->house_name,
                               house->number + 1U);
    } else if (type->has_cells) {
        g_string_append_printf(out, "the %s at ", type->house_name);
        cell_append_name(rules->size, house->cells[0], out);
    } else {
        g_string_append(out, type->house_name);
    }
}

bool rules_describe_gaps(const Rules *rules, GString *out) {
    unsigned unassigned = 0;
    for (unsigned cell = 0; cell < rules->cell_count; cell++) {
        unassigned += rules->region_of[cell] == NO_REGION;
    }
    for (unsigned index = 0; index < rules->house_count; index++) {
        const House *house = &rules->houses[index];
        if (house->kind == HOUSE_BOX && !rules_house_is_full(rules, house)) {
            rules_append_house_name(rules, house, out);
            g_string_append_printf(out, " has %u of its %u cells", house->cell_count, rules->size);
            return true;
        }
    }
    if (unassigned > 0) {
        g_string_append_printf(out, "%u %s in no region yet", unassigned,
                               unassigned == 1 ? "cell is" : "cells are");
    }
    return unassigned > 0;
}
