/* Copies and frees puzzles, says which parts they have, and takes their fingerprints. */
#include "sudoku/core/puzzle.h"

#include "sudoku/base/memory.h"
#include "sudoku/core/fog.h"

#include <stdlib.h>

Puzzle puzzle_make(const Rules *rules) {
    return (Puzzle){.rules = rules_retain(rules),
                    .cells = memory_allocate(rules->cell_count, sizeof(Cell))};
}

Puzzle puzzle_copy_position(const Puzzle *puzzle) {
    return (Puzzle){.rules = rules_retain(puzzle->rules),
                    .cells = memory_copy(puzzle->cells, puzzle->rules->cell_count, sizeof(Cell)),
                    .captions = captions_copy(&puzzle->captions),
                    .strikes = strikes_copy(&puzzle->strikes),
                    .unread = g_strdup(puzzle->unread)};
}

Puzzle puzzle_copy_clues(const Puzzle *puzzle) {
    Puzzle clues = puzzle_make(puzzle->rules);
    clues.captions = captions_copy(&puzzle->captions);
    clues.unread = g_strdup(puzzle->unread);
    const bool has_fog = fog_is_used(&puzzle->rules->layout);
    for (unsigned index = 0; index < puzzle->rules->cell_count; index++) {
        const Cell clue = cell_clue(puzzle->cells[index]);
        clues.cells[index] = has_fog ? fog_show_cell(clue, false) : clue;
    }
    return clues;
}

Puzzle puzzle_copy(const Puzzle *puzzle) {
    Puzzle copy = puzzle_copy_position(puzzle);
    copy.history = puzzle->history == NULL ? NULL : history_copy(puzzle->history);
    copy.session = puzzle->session;
    copy.origin = puzzle->origin;
    copy.origin.path = g_strdup(puzzle->origin.path);
    return copy;
}

void puzzle_free(Puzzle *puzzle) {
    rules_release(puzzle->rules);
    free(puzzle->cells);
    captions_free(&puzzle->captions);
    strikes_free(&puzzle->strikes);
    history_free(puzzle->history);
    free(puzzle->origin.path);
    free(puzzle->unread);
    *puzzle = (Puzzle){0};
}

unsigned puzzle_given_count(const Puzzle *puzzle) {
    unsigned count = 0;
    for (unsigned cell = 0; cell < puzzle->rules->cell_count; cell++) {
        count += puzzle->cells[cell].is_given;
    }
    return count;
}

bool puzzle_is_struck(const Puzzle *puzzle, const Clue *cage, DigitSet digits) {
    return puzzle->strikes.count > 0 &&
           strikes_has(&puzzle->strikes,
                       (Strike){(uint32_t)layout_index_of(&puzzle->rules->layout, cage), digits});
}

static PuzzleParts part_if(bool is_present, PuzzlePart part) {
    return is_present ? (PuzzleParts)part : 0;
}

static PuzzleParts cell_parts(const Puzzle *puzzle) {
    Cell any = {0};
    DigitSet further_colours = 0;
    DigitSet coloured_marks = 0;
    for (unsigned index = 0; index < puzzle->rules->cell_count; index++) {
        const Cell *cell = &puzzle->cells[index];
        any.value |= cell->is_given ? 0 : cell->value;
        any.colours |= cell->colours;
        further_colours |= cell->colours & (cell->colours - 1U);
        coloured_marks |= cell_coloured_marks(cell);
        any.corner |= cell->corner;
        any.centre |= cell->centre;
        any.allowed |= cell->allowed;
    }
    return part_if(any.value != 0, PART_ENTRIES) | part_if(any.colours != 0, PART_COLOURS) |
           part_if(further_colours != 0, PART_SEVERAL_COLOURS) |
           part_if(coloured_marks != 0, PART_MARK_COLOURS) |
           part_if(any.corner != 0, PART_CORNER_MARKS) |
           part_if(any.centre != 0, PART_CENTRE_MARKS) |
           part_if(any.allowed != 0, PART_CANDIDATE_CLUES);
}

static PuzzleParts extra_parts(const Extras *extras) {
    return extras == NULL ? 0
                          : part_if(extras->drawings->len > 0, PART_DRAWINGS) |
                                part_if(extras->has_fog, PART_FOG) |
                                part_if(extras_have_solution(extras), PART_SOLUTION);
}

PuzzleParts puzzle_parts(const Puzzle *puzzle) {
    const Rules *rules = puzzle->rules;
    const unsigned box_height = rules->layout.box.height;
    char *const *texts = puzzle->captions.texts;
    return cell_parts(puzzle) | extra_parts(rules->layout.extras) |
           part_if(texts[CAPTION_TITLE] != NULL, PART_TITLE) |
           part_if(texts[CAPTION_AUTHOR] != NULL, PART_AUTHOR) |
           part_if(texts[CAPTION_NOTES] != NULL, PART_NOTES) |
           part_if(puzzle->history != NULL && puzzle->history->revision_count > 1, PART_HISTORY) |
           part_if(puzzle->session.elapsed_ms > 0, PART_CLOCK) |
           part_if(puzzle->strikes.count > 0, PART_STRIKES) |
           part_if(box_height > 0 && box_height != box_shape_usual(rules->size).height,
                   PART_BOX_SHAPE) |
           part_if(!rules->is_classic, PART_VARIANT_RULES);
}

void puzzle_describe_parts(PuzzleParts parts, GString *out) {
    /* In the order of the bits. */
    static const char *const names[] = {
        "entries",
        "centre marks",
        "corner marks",
        "colours",
        "candidate clues",
        "the title",
        "the author",
        "the notes",
        "the history",
        "the clock",
        "the box shape",
        "the variant's rules",
        "all but one colour of a cell",
        "the colours of candidates",
        "struck-out combinations",
        "the drawings",
        "the fog",
        "the solution",
    };
    const size_t count = (size_t)__builtin_popcount(parts);
    size_t written = 0;
    for (size_t bit = 0; bit < COUNT_OF(names); bit++) {
        if ((parts >> bit & 1) != 0) {
            text_append_list_separator(out, written++, count);
            g_string_append(out, names[bit]);
        }
    }
}

void puzzle_clues(const Puzzle *puzzle, DigitSet *allowed) {
    const DigitSet all = digit_set_all(puzzle->rules->size);
    for (unsigned index = 0; index < puzzle->rules->cell_count; index++) {
        const Cell *cell = &puzzle->cells[index];
        /* Arithmetic, since a branch here is mispredicted at every other cell. */
        const DigitSet clue =
            digit_set_of(cell->value) * cell->is_given | cell->allowed * !cell->is_given;
        allowed[index] = clue | all * (clue == 0);
    }
}

void puzzle_append_line(const Puzzle *puzzle, GString *out) {
    const unsigned count = puzzle->rules->cell_count;
    char *line = text_extend(out, count);
    for (unsigned index = 0; index < count; index++) {
        const Cell *cell = &puzzle->cells[index];
        line[index] = digit_symbol(cell->is_given ? cell->value : 0);
    }
}

/* Autosaves store fingerprints, so neither the hash nor what it is fed may change. */
static void hash_number(uint64_t *hash, uint64_t number) {
    *hash = (*hash ^ number) * UINT64_C(0x9E3779B97F4A7C15);
    *hash ^= *hash >> 29;
}

static void hash_string(uint64_t *hash, const char *string) {
    for (size_t at = 0; string[at] != '\0'; at++) {
        hash_number(hash, (uint8_t)string[at]);
    }
    hash_number(hash, 0);
}

/* What version 1 of the file format cannot hold is fed to the hash only where it is used. Switching
 * a clue off leaves it the same puzzle. */
static void hash_clue(uint64_t *hash, const Clue *clue) {
    hash_string(hash, rule_type(clue->kind)->name);
    hash_number(hash, (uint64_t)clue->head_count << 16 | clue->value);
    for (unsigned at = 0; at < clue->cell_count; at++) {
        hash_number(hash, clue->cells[at]);
    }
    for (unsigned at = 0; at < clue_digit_count(clue); at++) {
        hash_number(hash, clue->digits[at]);
    }
    if (heading_is_step(clue->heading)) {
        hash_string(hash, heading_name(clue->heading));
    }
}

/* Many published puzzles differ only in their drawings. A solution or a rules text alone is left
 * out, as it was when those were not kept. */
static void hash_extras(uint64_t *hash, const Extras *extras, unsigned cell_count) {
    const float steps_in_cell = 64;
    if ((extra_parts(extras) & (PART_DRAWINGS | PART_FOG)) == 0) {
        return;
    }
    for (unsigned index = 0; index < extras->drawings->len; index++) {
        const Drawing *drawing = &g_array_index(extras->drawings, Drawing, index);
        hash_number(hash, (uint64_t)drawing->fill << 32 | drawing->stroke);
        hash_string(hash, drawing->text != NULL ? drawing->text : "");
        for (uint32_t at = 0; at < drawing->point_count; at++) {
            hash_number(hash, (uint64_t)(int64_t)(drawing->points[at].x * steps_in_cell));
            hash_number(hash, (uint64_t)(int64_t)(drawing->points[at].y * steps_in_cell));
        }
    }
    for (unsigned cell = 0; cell < cell_count; cell++) {
        hash_number(hash, (uint64_t)extras->solution[cell] << 1 | cell_set_has(&extras->lit, cell));
    }
}

uint64_t puzzle_clue_fingerprint(const Puzzle *puzzle) {
    const Layout *layout = &puzzle->rules->layout;
    uint64_t hash = layout->size;
    hash_number(&hash, layout->box.height);
    for (size_t index = 0; index < layout->clue_count; index++) {
        hash_clue(&hash, &layout->clues[index]);
    }
    hash_extras(&hash, layout->extras, puzzle->rules->cell_count);
    DigitSet clues[GRID_MAX_CELLS];
    puzzle_clues(puzzle, clues);
    for (unsigned cell = 0; cell < puzzle->rules->cell_count; cell++) {
        hash_number(&hash, clues[cell]);
    }
    return hash;
}

/* What version 1 of the file format cannot hold is fed to the hash only where it is used. */
static void hash_cell(uint64_t *hash, const Cell *cell) {
    hash_number(hash, (uint64_t)cell_first_colour(cell) << 16 | (uint64_t)cell->is_given << 8 |
                          cell->value);
    hash_number(hash, (uint64_t)cell->corner << 32 | cell->centre);
    if (digit_set_count(cell->colours) > 1 || cell_coloured_marks(cell) != 0) {
        hash_number(hash, cell->colours);
        for (unsigned bit = 0; bit < COLOUR_BITS; bit++) {
            hash_number(hash, cell->mark_colours[bit]);
        }
    }
}

uint64_t puzzle_fingerprint(const Puzzle *puzzle) {
    uint64_t hash = puzzle_clue_fingerprint(puzzle);
    for (unsigned index = 0; index < puzzle->rules->cell_count; index++) {
        hash_cell(&hash, &puzzle->cells[index]);
    }
    for (size_t index = 0; index < puzzle->rules->layout.clue_count; index++) {
        if (puzzle->rules->layout.clues[index].is_off) {
            hash_number(&hash, index);
        }
    }
    for (size_t index = 0; index < puzzle->strikes.count; index++) {
        const Strike strike = puzzle->strikes.items[index];
        hash_number(&hash, (uint64_t)strike.cage << 32 | strike.digits);
    }
    for (CaptionKind kind = 0; kind < CAPTION_COUNT; kind++) {
        hash_string(&hash, captions_get(&puzzle->captions, kind));
    }
    return hash;
}

uint64_t puzzle_work_fingerprint(const Puzzle *puzzle) {
    const History *history = puzzle->history;
    uint64_t hash = puzzle_fingerprint(puzzle);
    for (uint32_t index = 1; history != NULL && index < history->revision_count; index++) {
        const Revision revision = history_revision(history, index);
        hash_number(&hash, (uint64_t)revision.parent << 16 | revision.cursor);
    }
    for (size_t index = 0; history != NULL && index < history->checkpoint_count; index++) {
        hash_string(&hash, history->checkpoints[index].name);
        hash_number(&hash, history->checkpoints[index].revision);
    }
    return hash;
}
