#include "findings.h"

#include "sudoku/base/memory.h"
#include "sudoku/core/validator.h"

#include <stdlib.h>

void findings_free(Findings *findings) {
    for (Finding finding; findings_take(findings, &finding);) {
        puzzle_free(&finding.puzzle);
        free(finding.error);
    }
    free(findings->queue);
    for (size_t size = 0; size < COUNT_OF(findings->classic); size++) {
        for (size_t height = 0; height < COUNT_OF(findings->classic[size]); height++) {
            rules_release(findings->classic[size][height]);
        }
    }
}

uint64_t findings_progress(const Findings *findings) {
    return findings->total > findings->damaged_count ? findings->total : 0;
}

bool findings_allow(const Findings *findings, ReaderKind kind) {
    return findings->from == NULL || (findings->from->readers & kind) != 0;
}

static void append(Findings *findings, Finding finding) {
    findings->queue =
        memory_reserve(findings->queue, &findings->capacity, findings->count + 1, sizeof(Finding));
    findings->queue[findings->count++] = finding;
    findings->total++;
    findings->last_cell_count = 0;
}

void findings_fail(Findings *findings, const Error *error) {
    if (!findings->has_failed) {
        append(findings, (Finding){.status = READ_FAILED,
                                   .place = error->place,
                                   .error = memory_copy(error, 1, sizeof(Error))});
        findings->has_failed = true;
    }
}

static bool has_room(Findings *findings, Place place) {
    if (findings->count >= READER_MAX_DOCUMENT_PUZZLES) {
        Error error;
        error_set_at(&error, place, "more than %d puzzles in one document; put one on each line",
                     READER_MAX_DOCUMENT_PUZZLES);
        findings_fail(findings, &error);
    }
    return !findings->has_failed;
}

void findings_add(Findings *findings, FormatId format, Place place, Puzzle *puzzle) {
    if (has_room(findings, place)) {
        append(findings, (Finding){READ_PUZZLE, place, format, *puzzle, NULL});
        *puzzle = (Puzzle){0};
    } else {
        puzzle_free(puzzle);
    }
}

static bool is_last_solution(const Findings *findings, const Puzzle *puzzle) {
    bool has_givens = false;
    bool has_blanks = false;
    for (unsigned cell = 0; cell < findings->last_cell_count; cell++) {
        const Digit given = digit_from_symbol(findings->last_givens[cell]);
        if (!puzzle->cells[cell].is_given || (given != 0 && given != puzzle->cells[cell].value)) {
            return false;
        }
        has_givens |= given != 0;
        has_blanks |= given == 0;
    }
    Validator validator = {0};
    validator_load(&validator, puzzle->rules, puzzle->cells);
    const bool is_valid = validator_is_valid(&validator);
    validator_free(&validator);
    return has_givens && has_blanks && is_valid;
}

void findings_add_unless_solution(Findings *findings, FormatId format, Place place,
                                  Puzzle *puzzle) {
    const unsigned count = puzzle->rules->cell_count;
    if (findings->last_cell_count == count && findings->from != format_at(FORMAT_LINE) &&
        is_last_solution(findings, puzzle)) {
        findings->last_cell_count = 0;
        puzzle_free(puzzle);
        return;
    }
    for (unsigned cell = 0; cell < count; cell++) {
        const Cell *content = &puzzle->cells[cell];
        findings->last_givens[cell] = digit_symbol(content->is_given ? content->value : 0);
    }
    findings_add(findings, format, place, puzzle);
    findings->last_cell_count = count;
}

void findings_add_damage(Findings *findings, FormatId format, Place place, const Error *error) {
    if (has_room(findings, place)) {
        Error *copy = memory_copy(error, 1, sizeof(Error));
        findings->damaged_count++;
        copy->place = error->place.line > 0 ? error->place : place;
        append(findings,
               (Finding){.status = READ_DAMAGED, .place = place, .format = format, .error = copy});
    }
}

void findings_add_result(Findings *findings, FormatId format, Place place, bool is_whole,
                         Puzzle *puzzle, const Error *error) {
    if (is_whole) {
        findings_add(findings, format, place, puzzle);
    } else {
        puzzle_free(puzzle);
        findings_add_damage(findings, format, place, error);
    }
}

void findings_excuse(Findings *findings, const Error *error) {
    if (findings->excuse.message[0] == '\0') {
        findings->excuse = *error;
    }
}

bool findings_take(Findings *findings, Finding *finding) {
    if (findings->count == 0) {
        return false;
    }
    *finding = findings->queue[findings->first++];
    if (findings->first == findings->count) {
        findings->first = findings->count = 0;
    }
    return true;
}

const Rules *findings_classic_rules(Findings *findings, BoxShape box) {
    const Layout layout = {.size = (uint8_t)(box.height * box.width), .box = box};
    const Rules **rules = &findings->classic[layout.size][box.height];
    if (*rules == NULL) {
        *rules = rules_create(&layout, NULL);
    }
    return *rules;
}

bool findings_make_puzzle(Findings *findings, Layout *layout, Puzzle *puzzle, Error *error) {
    const bool is_sound = layout_check(layout, error);
    if (is_sound) {
        const Rules *rules = layout->constraint_count == 0 && layout->box.height > 0
                                 ? rules_retain(findings_classic_rules(findings, layout->box))
                                 : rules_create(layout, NULL);
        *puzzle = puzzle_make(rules);
        rules_release(rules);
    }
    layout_free(layout);
    return is_sound;
}
