/* Moves cells between jigsaw regions, and says where they went. */
#include "tools/reshaping.h"

#include "sudoku/core/adjacency.h"
#include "tools/layout_edits.h"

/* Each cell's region as in Rules.region_of. */
typedef struct {
    const Rules *rules;
    uint16_t of[GRID_MAX_CELLS];
} Regions;

static Regions regions_from(const Rules *rules) {
    Regions regions = {rules, {0}};
    memcpy(regions.of, rules->region_of, rules->cell_count * sizeof(uint16_t));
    return regions;
}

static unsigned list_cells(const Regions *regions, unsigned region, CellIndex *cells) {
    unsigned count = 0;
    for (CellIndex cell = 0; cell < regions->rules->cell_count; cell++) {
        if (regions->of[cell] == region) {
            cells[count++] = cell;
        }
    }
    return count;
}

/* It warns of a region that the change has cut in two. */
static bool commit(Document *document, Messages *messages, const Regions *regions) {
    const Rules *rules = regions->rules;
    Layout layout = layout_copy(&rules->layout);
    layout_remove_kind(&layout, RULE_REGION);
    layout.box = (BoxShape){0, 0};
    CellName torn = {0};
    for (unsigned index = 0; index < rules->house_count; index++) {
        const House *old = &rules->houses[index];
        CellIndex cells[GRID_MAX_CELLS];
        const unsigned count = old->kind == HOUSE_BOX ? list_cells(regions, index, cells) : 0;
        if (count == 0) {
            continue;
        }
        layout_add(&layout, &(Clue){RULE_REGION, .cell_count = (uint16_t)count, .cells = cells});
        if (!cells_are_connected(rules->size, cells, count) &&
            cells_are_connected(rules->size, old->cells, old->cell_count)) {
            torn = cell_name(rules->size, cells[0]);
        }
    }
    return layout_edit_commit(document, messages, &layout, "region") &&
           (torn.text[0] == '\0' ||
            message_tell(messages, TONE_WARNING, "The region at %s is now in pieces", torn.text));
}

/* Gives the cell to a region beside it that has fewer cells than it had. */
static bool hand_over(Regions *regions, CellIndex cell, unsigned giver) {
    const Rules *rules = regions->rules;
    CellIndex around[4];
    CellIndex cells[GRID_MAX_CELLS];
    for (unsigned side = side_neighbours(rules->size, cell, around); side-- > 0;) {
        const uint16_t taker = regions->of[around[side]];
        if (taker != NO_REGION && taker != giver &&
            list_cells(regions, taker, cells) < rules->houses[taker].cell_count) {
            regions->of[cell] = taker;
            return true;
        }
    }
    return false;
}

/* A cell that is handed over may bring the next within reach. Returns how many are. */
static unsigned hand_over_dropped(Regions *regions, const Clue *old, unsigned giver) {
    unsigned count = 0;
    for (unsigned round = 0; round < old->cell_count; round++) {
        for (unsigned at = 0; at < old->cell_count; at++) {
            count += regions->of[old->cells[at]] == NO_REGION &&
                     hand_over(regions, old->cells[at], giver);
        }
    }
    return count;
}

bool reshape_region(Document *document, Messages *messages, uint16_t index, const Clue *shape) {
    const Rules *rules = document->puzzle.rules;
    const Clue *old = &rules->layout.clues[index];
    if (shape->cell_count > rules->size) {
        return message_fail(messages,
                            "That is %u cells, and a region has at most %u. Backspace drops one",
                            shape->cell_count, rules->size);
    }
    Regions regions = regions_from(rules);
    const uint16_t own = regions.of[old->cells[0]];
    unsigned dropped = 0;
    for (unsigned at = 0; at < old->cell_count; at++) {
        regions.of[old->cells[at]] = NO_REGION;
        dropped += !clue_has_cell(shape, old->cells[at]);
    }
    for (unsigned at = 0; at < shape->cell_count; at++) {
        regions.of[shape->cells[at]] = own;
    }
    const unsigned traded = hand_over_dropped(&regions, old, own);
    if (!commit(document, messages, &regions)) {
        return false;
    }
    if (traded > 0) {
        message_say(messages, "Swapped %u cell%s with the next region", traded, plural(traded));
    }
    if (dropped > traded) {
        message_say(messages, "Left %u cell%s in no region", dropped - traded,
                    plural(dropped - traded));
    }
    return true;
}

bool trade_cells(Document *document, Messages *messages, CellIndex a, CellIndex b) {
    Regions regions = regions_from(document->puzzle.rules);
    const CellName first = cell_name(regions.rules->size, a);
    const CellName second = cell_name(regions.rules->size, b);
    const uint16_t region = regions.of[a];
    if (region == regions.of[b]) {
        return message_fail(messages, "Choose cells of two different regions; %s and %s are not",
                            first.text, second.text);
    }
    regions.of[a] = regions.of[b];
    regions.of[b] = region;
    return commit(document, messages, &regions) &&
           message_say(messages, "Swapped the regions of %s and %s", first.text, second.text);
}
