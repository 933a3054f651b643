/* The handlers of the command table, by the file that has them. Each does what its row in table.c
 * says, and returns false after telling the user why it could not. */
#ifndef SUDOKU_EDITOR_COMMANDS_HANDLERS_H
#define SUDOKU_EDITOR_COMMANDS_HANDLERS_H

#include "sudoku/editor/command.h"

typedef bool CommandFunction(Editor *editor, const Call *call);

/* Values of a command's `variant`. */
typedef enum {
    DIRECTION_UP,
    DIRECTION_DOWN,
    DIRECTION_LEFT,
    DIRECTION_RIGHT,
} Direction;

typedef enum {
    ANSWER_CHECK,
    ANSWER_REVEAL,
    ANSWER_SOLVE,
    ANSWER_REWIND,
} AnswerUse;

typedef enum {
    CLUES_MAKE_UNIQUE,
    CLUES_MINIMISE,
} CluesChange;

typedef enum {
    PRINT_PLAIN,
    PRINT_SOLVED,
    PRINT_BOOKLET,
    PRINT_WORKSHEET,
} PrintStyle;

/* move.c */
CommandFunction command_move, command_extend, command_edge, command_next_row, command_jump_to_empty,
    command_jump_to_conflict, command_box, command_go_to, command_select, command_select_all,
    command_select_digit, command_highlight, command_cancel;

/* write.c, erase.c, marks.c, mode.c */
CommandFunction command_digit, command_digit_with_pen, command_blank, command_pen,
    command_mark_colour, command_clear, command_backspace, command_fill, command_clear_marks,
    command_pairs, command_strike, command_mode, command_fix, command_caption;

/* history.c */
CommandFunction command_undo, command_redo, command_travel, command_step, command_history,
    command_checkpoint, command_back, command_forget, command_restart, command_pause,
    command_reset_clock;

/* hint.c, glossary.c, answer.c */
CommandFunction command_hint, command_apply_hint, command_singles, command_hints, command_path;
CommandFunction command_glossary, command_answer;

/* about.c */
CommandFunction command_about, command_enforce;

/* practice.c, stats.c, daily.c */
CommandFunction command_practice, command_stats, command_daily;

/* clues.c, rules.c, rearrange.c */
CommandFunction command_shift, command_clues, command_draw, command_diagonals, command_rule,
    command_remove, command_boxes, command_swap_cells, command_transform, command_relabel;

/* reorder.c */
CommandFunction command_swap_lines, command_shuffle;

/* new.c, open.c, save.c, copy.c, print.c */
CommandFunction command_new, command_new_menu, command_open, command_list, command_resume,
    command_step_puzzle, command_puzzle, command_revert, command_replace, command_unsaved,
    command_stop_saving, command_prune, command_write, command_save_as, command_copy, command_print;

/* print_collection.c */
CommandFunction command_print_collection;

/* settings.c, program.c, help.c, menu.c */
CommandFunction command_set, command_settings, command_choose, command_overlay, command_advance,
    command_digit_first, command_zoom, command_bind, command_unbind, command_prompt,
    command_suspend, command_redraw, command_quit, command_help, command_menu;

#endif
