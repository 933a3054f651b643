/* Holds a grid's puzzle back, and adds to it what follows. */
#include "freeform/grid/trailing_sections.h"

#include "common/position.h"
#include "ss/ss.h"

static void check_section_is_whole(TrailingSections *held) {
    if (held->section > SDK_PUZZLE && held->section_rows % CLASSIC_SIZE != 0 &&
        held->fault.message[0] == '\0') {
        error_set(&held->fault, "a section of this puzzle has %u rows, not %d", held->section_rows,
                  CLASSIC_SIZE);
    }
}

/* Adds the first puzzle, and holds the second in its place. */
static void release_first(TrailingSections *held, Results *results) {
    if (held->puzzle.rules == NULL) {
        return;
    }
    check_section_is_whole(held);
    if (held->has_removals) {
        position_fill_marks(&held->puzzle, held->removed);
    }
    if (held->fault.message[0] != '\0') {
        results_add_outcome(results, held->format, held->place, false, &held->puzzle, &held->fault);
    } else {
        results_add_unless_solution(results, held->format, held->place, &held->puzzle);
    }
    *held = (TrailingSections){held->second, held->second_format, .place = held->second_place};
}

void trailing_release(TrailingSections *held, Results *results) {
    release_first(held, results);
    release_first(held, results);
}

/* The third grid has the candidates, or if the game is won, repeats the second. */
static bool settle_second(TrailingSections *held, Results *results, const Puzzle *third,
                          bool has_marks) {
    const bool is_won = puzzle_given_count(&held->second) == CLASSIC_CELLS &&
                        puzzle_given_count(&held->puzzle) < CLASSIC_CELLS;
    if ((has_marks || is_won) && position_continues(&held->second, third)) {
        puzzle_free(&held->second);
        return true;
    }
    release_first(held, results);
    return false;
}

void trailing_add_grid(TrailingSections *held, Results *results, FormatId format, Place place,
                       Puzzle *puzzle, bool may_go_on) {
    const bool has_marks = format == FORMAT_PENCILMARKS || format == FORMAT_SDX;
    const bool is_third =
        held->second.rules != NULL && settle_second(held, results, puzzle, has_marks);
    const bool is_position =
        has_marks || is_third || (format == FORMAT_SS && held->format == FORMAT_SS);
    bool may_wait = !has_marks && !is_third; /* the candidates come last */
    if (held->puzzle.rules != NULL && is_position && position_continues(&held->puzzle, puzzle) &&
        (has_marks || !position_continues(puzzle, &held->puzzle))) {
        position_take_progress(&held->puzzle, puzzle);
        puzzle_free(puzzle);
    } else if (held->puzzle.rules != NULL && may_go_on && held->section == SDK_NO_SECTION &&
               position_continues(&held->puzzle, puzzle)) {
        held->second = *puzzle;
        held->second_format = format;
        held->second_place = place;
    } else {
        const bool is_in_section = held->puzzle.rules == NULL && held->section == SDK_PUZZLE;
        trailing_release(held, results);
        *held = (TrailingSections){*puzzle, is_in_section ? FORMAT_SDK : format, .place = place};
        may_wait &= (may_go_on || is_in_section) && puzzle->rules->size == CLASSIC_SIZE;
    }
    if (!may_wait) {
        trailing_release(held, results);
    }
}

bool trailing_wants(const TrailingSections *held, const Line *line) {
    const char *text = scan_past_spaces(line->plain->str);
    return sdk_section_named(text) != SDK_NO_SECTION || ss_is_move(text) ||
           (held->section > SDK_PUZZLE && held->section_rows < CLASSIC_SIZE && *text != '\0');
}

static bool add_move_or_row(TrailingSections *held, const char *text, Error *error) {
    Cell *cells = held->puzzle.cells;
    if (!ss_is_move(text)) {
        const unsigned row = held->section_rows++;
        return cells == NULL || sdk_read_row(held->section, row, text, cells, error);
    }
    if (cells != NULL) {
        held->format = FORMAT_SS;
        held->has_removals |= *text == 'E';
    }
    return cells == NULL || ss_read_move(text, cells, held->removed, error);
}

void trailing_add_line(TrailingSections *held, Results *results, const Line *line) {
    const char *text = scan_past_spaces(line->plain->str);
    const SdkSection section = sdk_section_named(text);
    if (held->second.rules != NULL) {
        release_first(held, results);
    }
    if (section == SDK_PUZZLE) {
        trailing_release(held, results);
    }
    Error error;
    if (section != SDK_NO_SECTION) {
        check_section_is_whole(held);
        held->section = section;
        held->section_rows = 0;
    } else if (!add_move_or_row(held, text, &error) && held->fault.message[0] == '\0') {
        held->fault = error;
        held->fault.place = line_place(line, text);
    }
}
