/* Sorts marks into families, and turns a family into clues by its rule's Placement. */
#include "sudokupad/inference/family.h"

#include <stdlib.h>

enum {
    MOST_JOINED_MARKS = 200,
};

/* Two shades of one hue may be two kinds of line. Arrows, cages and the like are often coloured
 * only to tell them apart, and so are thermometers unless the text names their colours. */
static bool are_alike(const Prose *prose, const Mark *a, const Mark *b) {
    if (a->shape != b->shape || a->style != b->style) {
        return false;
    }
    switch (a->shape) {
    case MARK_LINE:
    case MARK_SHADING:
    case MARK_OUTSIDE_NUMBER:
        return a->colour == b->colour;
    case MARK_DOT:
    case MARK_DISC:
    case MARK_SQUARE:
        return hue_of(a->colour) == hue_of(b->colour);
    case MARK_BULB_LINE:
    case MARK_CIRCLED_LINE:
        return hue_of(a->colour) == hue_of(b->colour) ||
               (prose->hues & (hue_of(a->colour) | hue_of(b->colour))) == 0;
    default:
        return true;
    }
}

static void family_clear(void *family) {
    g_ptr_array_unref(((Family *)family)->marks);
}

static void note_lone_families(GArray *families) {
    uint8_t counts[MARK_SHAPE_COUNT] = {0};
    for (unsigned index = 0; index < families->len; index++) {
        counts[g_array_index(families, Family, index).shape]++;
    }
    for (unsigned index = 0; index < families->len; index++) {
        Family *family = &g_array_index(families, Family, index);
        family->is_alone = counts[family->shape] == 1;
    }
}

GArray *families_gather(const Scene *scene) {
    GArray *families = g_array_new(FALSE, FALSE, sizeof(Family));
    g_array_set_clear_func(families, family_clear);
    for (unsigned index = 0; index < scene->marks->len; index++) {
        Mark *mark = scene->marks->pdata[index];
        unsigned place = 0;
        while (place < families->len &&
               !are_alike(scene->prose, mark,
                          g_array_index(families, Family, place).marks->pdata[0])) {
            place++;
        }
        if (place == families->len && place < MOST_FAMILIES) {
            const Family family = {mark->shape, hue_of(mark->colour), .marks = g_ptr_array_new()};
            g_array_append_val(families, family);
        }
        if (place < families->len) {
            g_ptr_array_add(g_array_index(families, Family, place).marks, mark);
        }
    }
    note_lone_families(families);
    return families;
}

static CellIndex *cells_of(const GArray *piece) {
    return (CellIndex *)piece->data;
}

static CellIndex last_of(const GArray *piece) {
    return cells_of(piece)[piece->len - 1];
}

static CellSet set_of(const GArray *piece) {
    CellSet set = {0};
    cell_set_add_all(&set, cells_of(piece), piece->len);
    return set;
}

static void reverse(GArray *piece) {
    for (unsigned at = 0; at < piece->len / 2; at++) {
        const CellIndex cell = cells_of(piece)[at];
        cells_of(piece)[at] = cells_of(piece)[piece->len - 1 - at];
        cells_of(piece)[piece->len - 1 - at] = cell;
    }
}

static bool join_touching(GArray *piece, const GArray *other, bool needs_shared_cell) {
    const CellSet taken = set_of(piece);
    bool shares_cell = false;
    for (unsigned at = 0; at < other->len; at++) {
        shares_cell |= cell_set_has(&taken, cells_of(other)[at]);
    }
    for (unsigned at = 0; (shares_cell || !needs_shared_cell) && at < other->len; at++) {
        if (!cell_set_has(&taken, cells_of(other)[at])) {
            g_array_append_val(piece, cells_of(other)[at]);
        }
    }
    return shares_cell || !needs_shared_cell;
}

static bool ends_at(const GArray *piece, CellIndex cell) {
    return cells_of(piece)[0] == cell || last_of(piece) == cell;
}

/* A line that is drawn twice is not joined to itself. */
static bool join_ends(GArray *piece, GArray *other, const uint8_t *end_counts) {
    const CellIndex ends[] = {last_of(piece), cells_of(piece)[0]};
    for (size_t at = 0; at < G_N_ELEMENTS(ends); at++) {
        if (end_counts[ends[at]] != 2 || !ends_at(other, ends[at])) {
            continue;
        }
        if (last_of(piece) != ends[at]) {
            reverse(piece);
        }
        if (cells_of(other)[0] != ends[at]) {
            reverse(other);
        }
        if (cells_of(other)[1] != cells_of(piece)[piece->len - 2]) {
            g_array_append_vals(piece, cells_of(other) + 1, other->len - 1);
            return true;
        }
    }
    return false;
}

/* Returns whether any two were joined. */
static bool join_pieces(GPtrArray *pieces, MarkShape shape, Joining joining) {
    const unsigned count = pieces->len;
    uint8_t end_counts[GRID_MAX_CELLS] = {0};
    for (unsigned index = 0; index < count; index++) {
        end_counts[cells_of(pieces->pdata[index])[0]]++;
        end_counts[last_of(pieces->pdata[index])]++;
    }
    for (unsigned index = 0; index < pieces->len; index++) {
        for (unsigned other = index + 1; other < pieces->len; other++) {
            if (joining == JOIN_ENDS
                    ? join_ends(pieces->pdata[index], pieces->pdata[other], end_counts)
                    : join_touching(pieces->pdata[index], pieces->pdata[other],
                                    shape == MARK_LINE)) {
                g_ptr_array_remove_index(pieces, other);
                other = index; /* the longer piece may reach one that it did not */
            }
        }
    }
    return pieces->len < count;
}

static bool can_join(const Family *family, const RuleType *type, Joining joining) {
    const bool is_line = family->shape == MARK_LINE;
    const bool is_area = type->placement == PLACE_AREA;
    if (family->marks->len > MOST_JOINED_MARKS) {
        return false;
    }
    return joining == JOIN_ENDS
               ? is_line
               : (is_line && type->is_distinct) || (family->shape == MARK_SHADING && is_area);
}

static bool add_clue(Layout *layout, Clue clue, const CellIndex *cells, unsigned count) {
    CellIndex normal_cells[CLUE_MAX_CELLS];
    if (count > CLUE_MAX_CELLS || layout->clue_count >= LAYOUT_MAX_CLUES) {
        return false;
    }
    clue.cells = cells;
    clue.cell_count = (uint16_t)count;
    clue.is_inferred = true;
    const Clue normal = clue_normalise(layout->size, &clue, normal_cells);
    if (!clue_check(layout->size, &normal, NULL)) {
        return false;
    }
    if (layout_index_of(layout, &normal) == layout->clue_count) {
        layout_add(layout, &normal);
    }
    return true;
}

/* Whether one set of cells, in reading order, is the other moved without turning. */
static bool is_moved_copy(unsigned size, const CellIndex *a, const CellIndex *b, unsigned count) {
    bool is_copy = true;
    for (unsigned at = 1; at < count; at++) {
        is_copy &= a[at] - a[0] == b[at] - b[0] &&
                   a[at] % size - a[0] % size == b[at] % size - b[0] % size;
    }
    return is_copy;
}

/* Each area is a clone of the next that has its shape. Returns false if one has no twin. */
static bool add_twins(const GPtrArray *pieces, Layout *layout) {
    bool has_twin[MOST_JOINED_MARKS] = {0};
    bool is_sound = pieces->len <= MOST_JOINED_MARKS;
    for (unsigned index = 0; is_sound && index < pieces->len; index++) {
        CellIndex cells[2 * GRID_MAX_CELLS];
        const CellSet own = set_of(pieces->pdata[index]);
        const unsigned count = cell_set_list(&own, cells);
        for (unsigned other = index + 1; other < pieces->len; other++) {
            const CellSet twin = set_of(pieces->pdata[other]);
            if (cell_set_list(&twin, cells + count) == count &&
                is_moved_copy(layout->size, cells, cells + count, count)) {
                const Clue clone = {.kind = RULE_CLONE, .head_count = (uint16_t)count};
                has_twin[index] = has_twin[other] = true;
                is_sound = add_clue(layout, clone, cells, 2 * count);
                break;
            }
        }
        is_sound &= has_twin[index];
    }
    return is_sound;
}

/* Shading and lines are only taken for a region if they hold every digit. */
static bool add_piece(Layout *layout, Clue clue, const GArray *piece) {
    const Placement placement = rule_type(clue.kind)->placement;
    if (placement == PLACE_AREA) {
        CellIndex cells[GRID_MAX_CELLS];
        const CellSet area = set_of(piece);
        const unsigned count = cell_set_list(&area, cells);
        return (clue.kind != RULE_EXTRA_REGION || count == layout->size) &&
               add_clue(layout, clue, cells, count);
    }
    if (placement != PLACE_CELL) {
        return add_clue(layout, clue, cells_of(piece), piece->len);
    }
    bool is_sound = true;
    for (unsigned at = 0; is_sound && at < piece->len; at++) {
        is_sound = add_clue(layout, clue, cells_of(piece) + at, 1);
    }
    return is_sound;
}

bool family_add_clues(const Family *family, RuleKind kind, uint16_t value, Joining joining,
                      Layout *layout) {
    const RuleType *type = rule_type(kind);
    if (joining != JOIN_NOTHING && !can_join(family, type, joining)) {
        return false;
    }
    g_autoptr(GPtrArray) pieces = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (unsigned index = 0; index < family->marks->len; index++) {
        g_ptr_array_add(pieces, g_array_copy(((Mark *)family->marks->pdata[index])->cells));
    }
    if (joining != JOIN_NOTHING && !join_pieces(pieces, family->shape, joining)) {
        return false;
    }
    if (type->placement == PLACE_TWINS) {
        return add_twins(pieces, layout);
    }
    bool is_sound = true;
    /* Marks that can be joined have no numbers, so any mark's clue serves for a joined piece. */
    for (unsigned index = 0; is_sound && index < pieces->len; index++) {
        Clue clue = ((const Mark *)family->marks->pdata[index])->clue;
        clue.kind = kind;
        clue.value = clue.value > 0 ? clue.value : value;
        is_sound = add_piece(layout, clue, pieces->pdata[index]);
    }
    return is_sound;
}
