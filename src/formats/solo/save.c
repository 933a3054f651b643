/* Reads a saved game of Solo and replays its moves. Each line is "KEY     :length:value". */
#include "solo/solo.h"

bool solo_save_starts(const Line *line) {
    return scan_starts_with(line->plain->str + strspn(line->plain->str, " "), "SAVEFILE:");
}

void solo_save_finish(SoloSave *save, Results *results) {
    if (!save->is_open) {
        return;
    }
    if (save->fault.message[0] == '\0' && save->puzzle.rules == NULL) {
        error_set(&save->fault, "this saved game ends before its puzzle");
    }
    results_add_outcome(results, FORMAT_SOLO, save->place, save->fault.message[0] == '\0',
                        &save->puzzle, &save->fault);
    *save = (SoloSave){0};
}

/* "Rx,y,n" enters a digit and "Px,y,n" toggles a mark; the column comes first. */
static bool play_cell_move(Puzzle *puzzle, const char *text, Error *error) {
    const unsigned size = puzzle->rules->size;
    const char kind = *text;
    uint32_t column = 0;
    uint32_t row = 0;
    uint32_t digit = 0;
    if (!((scan_char(&text, 'R') || scan_char(&text, 'P')) &&
          scan_number(&text, size - 1, &column) && scan_char(&text, ',') &&
          scan_number(&text, size - 1, &row) && scan_char(&text, ',') &&
          scan_number(&text, size, &digit))) {
        return error_set(error, "this is not a move in a %ux%u grid", size, size);
    }
    Cell *cell = &puzzle->cells[cell_at(size, row, column)];
    if (!cell->is_given) {
        *cell = kind == 'P' && digit > 0 ? (Cell){.centre = cell->centre ^ digit_set_of(digit)}
                                         : (Cell){.value = (Digit)digit};
    }
    return true;
}

/* 'M' marks every digit in every empty cell, and 'S' lists the solution. */
static bool play(Puzzle *puzzle, const char *move, bool is_restart, Error *error) {
    const unsigned size = puzzle->rules->size;
    const char kind = *move;
    if (!is_restart && kind != 'M' && kind != 'S') {
        return play_cell_move(puzzle, move, error);
    }
    for (unsigned index = 0; index < puzzle->rules->cell_count; index++) {
        Cell *cell = &puzzle->cells[index];
        uint32_t digit = 0;
        if (kind == 'S' && (scan_char(&move, 'S') || scan_char(&move, ','))) {
            scan_number(&move, size, &digit);
        }
        if (kind == 'M') {
            cell->centre = cell->value == 0 ? digit_set_all(size) : 0;
        } else if (!cell->is_given) {
            *cell = (Cell){.value = (Digit)digit};
        }
    }
    return true;
}

static bool take_value(SoloSave *save, Results *results, const char *key, const char *value) {
    const size_t length = strcspn(key, " :");
    if (scan_is_listed(key, length, "GAME") && !scan_starts_with(value, "Solo")) {
        return error_set(&save->fault, "this is a saved game of %s, not of Solo", value);
    }
    if (scan_is_listed(key, length, "PARAMS CPARAMS")) {
        g_strlcpy(save->parameters, value, sizeof save->parameters);
    } else if (scan_is_listed(key, length, "STATEPOS")) {
        scan_number(&value, UINT32_MAX, &save->moves_left);
        save->moves_left -= save->moves_left > 0;
    } else if (scan_is_listed(key, length, "DESC") && save->puzzle.rules == NULL) {
        return solo_decode(results, save->parameters, value, &save->puzzle, &save->fault);
    } else if (scan_is_listed(key, length, "MOVE SOLVE RESTART") && save->puzzle.rules != NULL &&
               save->moves_left > 0) {
        save->moves_left--;
        return play(&save->puzzle, value, *key == 'R', &save->fault);
    }
    return true;
}

bool solo_save_add_line(SoloSave *save, Results *results, const Line *line) {
    enum {
        KEY_WIDTH = 8
    };
    const char *key = line->plain->str + strspn(line->plain->str, " ");
    if (solo_save_starts(line)) {
        solo_save_finish(save, results);
        *save =
            (SoloSave){.is_open = true, .place = line_place(line, key), .moves_left = UINT32_MAX};
        return true;
    }
    const char *value = key + strspn(key, "ABCDEFGHIJKLMNOPQRSTUVWXYZ ");
    uint32_t length = 0;
    if (*key == '\0') {
        return true;
    }
    if (value - key > KEY_WIDTH || !scan_char(&value, ':') ||
        !scan_number(&value, UINT32_MAX, &length) || !scan_char(&value, ':')) {
        solo_save_finish(save, results);
        return false;
    }
    if (save->fault.message[0] == '\0' && !take_value(save, results, key, value)) {
        save->fault.place = line_place(line, value);
    }
    return true;
}
