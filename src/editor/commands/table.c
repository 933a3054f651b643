/* The table of commands, and finding one by its name. A new command is a row here, and a handler
 * in the file for its job, declared in handlers.h. */
#include "commands/handlers.h"
#include "sudoku/base/memory.h"
#include "sudoku/core/symmetry.h"
#include "sudoku/editor/settings.h"

#include <string.h>

/* In the order of the help screen. Names, aliases and keys are released: add, but never rename. */
static const Command commands[] = {
    {"digit", "Write a digit, a mark or a colour", GROUP_WRITE, .run = command_digit,
     .usage = "DIGIT", .argument = ARGUMENT_DIGIT},
    {"blank", "Clear; in Edit mode also move on", GROUP_WRITE, .run = command_blank,
     .keys = ". Space"},
    {"clear", "Clear the value, or else marks or colour", GROUP_WRITE, .run = command_clear,
     .keys = "Delete"},
    {"backspace", "Clear; in Edit mode step back if empty", GROUP_WRITE, .run = command_backspace,
     .keys = "Backspace"},
    {"mode", "Switch between Edit and Solve mode", GROUP_WRITE, .run = command_mode, .variant = -1,
     .keys = "Tab"},
    {"edit-mode", "Edit mode: digits are givens", GROUP_WRITE, .run = command_mode,
     .variant = MODE_EDIT},
    {"solve-mode", "Solve mode: the givens are locked", GROUP_WRITE, .run = command_mode,
     .variant = MODE_SOLVE},
    {"value", "Digits write values", GROUP_WRITE, .run = command_pen, .variant = PEN_VALUE,
     .keys = "z"},
    {"corner", "Digits write corner marks", GROUP_WRITE, .run = command_pen, .variant = PEN_CORNER,
     .keys = "x"},
    {"centre", "Digits write centre marks", GROUP_WRITE, .run = command_pen, .variant = PEN_CENTRE,
     .keys = "c", .aliases = "center"},
    {"colour", "Digits colour the cells", GROUP_WRITE, .run = command_pen, .variant = PEN_COLOUR,
     .keys = "v", .aliases = "color"},
    {"mark-colour", "Digits give their marks this colour", GROUP_WRITE, .run = command_mark_colour,
     .keys = "V", .aliases = "mark-color", .usage = "[COLOUR]", .argument = ARGUMENT_DIGIT},
    {"centre-mark", "Write a centre mark, whatever the digits do", GROUP_WRITE,
     .run = command_digit_with_pen, .variant = PEN_CENTRE, .aliases = "center-mark",
     .usage = "DIGIT", .argument = ARGUMENT_DIGIT},
    {"corner-mark", "Write a corner mark, likewise", GROUP_WRITE, .run = command_digit_with_pen,
     .variant = PEN_CORNER, .usage = "DIGIT", .argument = ARGUMENT_DIGIT},
    {"paint", "Colour the cells, likewise", GROUP_WRITE, .run = command_digit_with_pen,
     .variant = PEN_COLOUR, .usage = "COLOUR", .argument = ARGUMENT_DIGIT},
    {"fill", "Fill centre marks with the legal candidates", GROUP_WRITE, .run = command_fill,
     .keys = "f"},
    {"clear-marks", "Remove all marks", GROUP_WRITE, .run = command_clear_marks},
    {"strike", "Strike out a combination of this cage", GROUP_WRITE, .run = command_strike,
     .keys = "X", .usage = "[DIGITS]", .argument = ARGUMENT_TEXT},
    {"advance", "Switch moving on after each given", GROUP_WRITE, .run = command_advance,
     .keys = "Ctrl-T"},
    {"digit-first", "Switch what the mouse picks first", GROUP_WRITE, .run = command_digit_first},

    {"left", "Move left", GROUP_MOVE, .run = command_move, .variant = DIRECTION_LEFT,
     .keys = "Left h", .flags = COMMAND_WHILE_DRAWING},
    {"down", "Move down", GROUP_MOVE, .run = command_move, .variant = DIRECTION_DOWN,
     .keys = "Down j", .flags = COMMAND_WHILE_DRAWING},
    {"up", "Move up", GROUP_MOVE, .run = command_move, .variant = DIRECTION_UP, .keys = "Up k",
     .flags = COMMAND_WHILE_DRAWING},
    {"right", "Move right", GROUP_MOVE, .run = command_move, .variant = DIRECTION_RIGHT,
     .keys = "Right l", .flags = COMMAND_WHILE_DRAWING},
    {"row-start", "To the start of the row", GROUP_MOVE, .run = command_edge,
     .variant = DIRECTION_LEFT, .keys = "Home", .flags = COMMAND_WHILE_DRAWING},
    {"row-end", "To the end of the row", GROUP_MOVE, .run = command_edge,
     .variant = DIRECTION_RIGHT, .keys = "End", .flags = COMMAND_WHILE_DRAWING},
    {"next-row", "To the start of the next row", GROUP_MOVE, .run = command_next_row,
     .keys = "Enter"},
    {"next-empty", "To the next empty cell", GROUP_MOVE, .run = command_jump_to_empty,
     .variant = DIRECTION_RIGHT, .keys = "e"},
    {"previous-empty", "To the empty cell before", GROUP_MOVE, .run = command_jump_to_empty,
     .variant = DIRECTION_LEFT, .keys = "w"},
    {"next-conflict", "To the next conflict", GROUP_MOVE, .run = command_jump_to_conflict,
     .keys = "!"},
    {"box", "To a box, by its number", GROUP_MOVE, .run = command_box, .keys = "b",
     .usage = "[DIGIT]", .argument = ARGUMENT_DIGIT},
    {"goto", "To a cell; :r3c5 alone does too", GROUP_MOVE, .run = command_go_to, .usage = "CELL",
     .argument = ARGUMENT_TEXT, .flags = COMMAND_WHILE_DRAWING},

    {"select", "Select while moving; again to skip cells", GROUP_SELECT, .run = command_select,
     .keys = "s"},
    {"select-left", "Extend the selection left", GROUP_SELECT, .run = command_extend,
     .variant = DIRECTION_LEFT, .keys = "Shift-Left", .flags = COMMAND_WHILE_DRAWING},
    {"select-down", "Extend the selection down", GROUP_SELECT, .run = command_extend,
     .variant = DIRECTION_DOWN, .keys = "Shift-Down", .flags = COMMAND_WHILE_DRAWING},
    {"select-up", "Extend the selection up", GROUP_SELECT, .run = command_extend,
     .variant = DIRECTION_UP, .keys = "Shift-Up", .flags = COMMAND_WHILE_DRAWING},
    {"select-right", "Extend the selection right", GROUP_SELECT, .run = command_extend,
     .variant = DIRECTION_RIGHT, .keys = "Shift-Right", .flags = COMMAND_WHILE_DRAWING},
    {"select-digit", "Select all cells with this digit", GROUP_SELECT, .run = command_select_digit,
     .keys = "a", .usage = "[DIGIT]", .argument = ARGUMENT_TEXT},
    {"select-all", "Select every cell", GROUP_SELECT, .run = command_select_all, .keys = "Ctrl-A"},
    {"highlight", "Highlight a digit, marks included", GROUP_SELECT, .run = command_highlight,
     .keys = "d", .usage = "[DIGIT]", .argument = ARGUMENT_DIGIT},
    {"pairs", "Highlight the cells with two candidates", GROUP_SELECT, .run = command_pairs,
     .keys = "T"},
    {"cancel", "End a selection, hint or highlight", GROUP_SELECT, .run = command_cancel,
     .keys = "Esc", .flags = COMMAND_WHILE_PAUSED},

    {"undo", "Undo", GROUP_HISTORY, .run = command_undo, .keys = "u"},
    {"redo", "Redo", GROUP_HISTORY, .run = command_redo, .keys = "Ctrl-R"},
    {"earlier", "Back in time, through every branch", GROUP_HISTORY, .run = command_travel,
     .variant = DIRECTION_LEFT, .keys = "<"},
    {"later", "Forward in time, likewise", GROUP_HISTORY, .run = command_travel,
     .variant = DIRECTION_RIGHT, .keys = ">"},
    {"history", "List the branches and checkpoints", GROUP_HISTORY, .run = command_history,
     .keys = "t"},
    {"step", "Go to a step of the history", GROUP_HISTORY, .run = command_step, .usage = "NUMBER",
     .argument = ARGUMENT_TEXT},
    {"checkpoint", "Name this position, before a guess", GROUP_HISTORY, .run = command_checkpoint,
     .usage = "[NAME]", .argument = ARGUMENT_TEXT},
    {"back", "Return to a checkpoint; by default the latest", GROUP_HISTORY, .run = command_back,
     .usage = "[NAME]", .argument = ARGUMENT_CHECKPOINT},
    {"forget", "Remove a checkpoint", GROUP_HISTORY, .run = command_forget, .usage = "[NAME]",
     .argument = ARGUMENT_CHECKPOINT},
    {"restart", "Clear all but the givens", GROUP_HISTORY, .run = command_restart},
    {"pause", "Pause the clock and hide the grid", GROUP_HISTORY, .run = command_pause, .keys = "p",
     .flags = COMMAND_WHILE_PAUSED},
    {"reset-clock", "Set the clock to zero", GROUP_HISTORY, .run = command_reset_clock,
     .flags = COMMAND_WHILE_PAUSED},

    {"about", "The puzzle's rules in full, and which are enforced", GROUP_ASSIST,
     .run = command_about, .flags = COMMAND_WHILE_DRAWING},
    {"enforce", "Switch an inferred rule off or on", GROUP_ASSIST, .run = command_enforce,
     .usage = "[RULE]", .argument = ARGUMENT_RULE},
    {"hint", "Hint; press again for more", GROUP_ASSIST, .run = command_hint, .keys = "i",
     .usage = "[TECHNIQUE]", .argument = ARGUMENT_TECHNIQUE},
    {"apply-hint", "Apply the hint at any stage, or the next one", GROUP_ASSIST,
     .run = command_apply_hint, .keys = "Y"},
    {"singles", "Fill in singles until there are none", GROUP_ASSIST, .run = command_singles,
     .keys = "S"},
    {"hints", "Choose among the steps available now", GROUP_ASSIST, .run = command_hints,
     .usage = "[TECHNIQUE]", .argument = ARGUMENT_TECHNIQUE},
    {"check", "Check the entries against the solution", GROUP_ASSIST, .run = command_answer,
     .variant = ANSWER_CHECK},
    {"reveal", "Fill in this cell from the solution", GROUP_ASSIST, .run = command_answer,
     .variant = ANSWER_REVEAL},
    {"rewind", "Undo to the last position that was right", GROUP_ASSIST, .run = command_answer,
     .variant = ANSWER_REWIND},
    {"solve", "Fill in the whole solution", GROUP_ASSIST, .run = command_answer,
     .variant = ANSWER_SOLVE},
    {"path", "Browse the steps that solve the puzzle", GROUP_ASSIST, .run = command_path},
    {"glossary", "Explain the techniques", GROUP_ASSIST, .run = command_glossary,
     .flags = COMMAND_WHILE_PAUSED},

    {"title", "Set the title", GROUP_SET, .run = command_caption, .variant = CAPTION_TITLE,
     .usage = "[TEXT]", .argument = ARGUMENT_TEXT},
    {"author", "Set the author", GROUP_SET, .run = command_caption, .variant = CAPTION_AUTHOR,
     .usage = "[TEXT]", .argument = ARGUMENT_TEXT, .flags = COMMAND_IN_CONFIG},
    {"notes", "Set the notes", GROUP_SET, .run = command_caption, .variant = CAPTION_NOTES,
     .usage = "[TEXT]", .argument = ARGUMENT_TEXT},
    {"fix", "Mend a slip made in copying the puzzle", GROUP_SET, .run = command_fix,
     .keys = "Ctrl-F"},
    {"insert-cell", "Shift this cell and the later ones forward", GROUP_SET, .run = command_shift,
     .variant = DIRECTION_RIGHT, .keys = "Insert", .flags = COMMAND_EDIT_ONLY},
    {"delete-cell", "Drop this cell and shift the later ones back", GROUP_SET, .run = command_shift,
     .variant = DIRECTION_LEFT, .keys = "Ctrl-D", .flags = COMMAND_EDIT_ONLY},
    {"overlay", "Show true candidates, redundant clues or where solutions differ", GROUP_SET,
     .run = command_overlay, .variant = SETTING_OVERLAY, .keys = "*", .usage = "[NAME]",
     .argument = ARGUMENT_CHOICE, .flags = COMMAND_IN_CONFIG},
    {"symmetry", "Enter, add and remove clues in a pattern", GROUP_SET, .run = command_choose,
     .variant = SETTING_SYMMETRY, .usage = "[NAME]", .argument = ARGUMENT_CHOICE,
     .flags = COMMAND_IN_CONFIG},
    {"unique", "Add givens until there is one solution", GROUP_SET, .run = command_clues,
     .variant = CLUES_MAKE_UNIQUE, .flags = COMMAND_EDIT_ONLY},
    {"minimise", "Remove givens while there is one solution", GROUP_SET, .run = command_clues,
     .variant = CLUES_MINIMISE, .aliases = "minimize", .flags = COMMAND_EDIT_ONLY},
    {"rotate", "Turn the puzzle clockwise", GROUP_SET, .run = command_transform,
     .variant = SYMMETRY_ROTATE_90, .flags = COMMAND_EDIT_ONLY},
    {"mirror", "Swap left and right", GROUP_SET, .run = command_transform,
     .variant = SYMMETRY_MIRROR, .flags = COMMAND_EDIT_ONLY},
    {"flip", "Swap top and bottom", GROUP_SET, .run = command_transform, .variant = SYMMETRY_FLIP,
     .flags = COMMAND_EDIT_ONLY},
    {"transpose", "Swap rows and columns", GROUP_SET, .run = command_transform,
     .variant = SYMMETRY_DIAGONAL, .flags = COMMAND_EDIT_ONLY},
    {"relabel", "Swap two digits, reorder all, or shuffle", GROUP_SET, .run = command_relabel,
     .usage = "[DIGITS]", .argument = ARGUMENT_TEXT, .flags = COMMAND_EDIT_ONLY},
    {"cage", "Draw or change killer cages", GROUP_SET, .run = command_draw, .variant = RULE_CAGE,
     .keys = "g", .usage = "[SUM]", .argument = ARGUMENT_TEXT, .flags = COMMAND_EDIT_ONLY},
    {"region", "Draw jigsaw regions", GROUP_SET, .run = command_draw, .variant = RULE_REGION,
     .keys = "r", .flags = COMMAND_EDIT_ONLY},
    {"rule", "Read the rules; in Edit mode, add rules and clues", GROUP_SET, .run = command_rule,
     .keys = "/", .aliases = "rules", .usage = "[NAME]", .argument = ARGUMENT_RULE},
    {"diagonals", "Switch both diagonals", GROUP_SET, .run = command_diagonals,
     .flags = COMMAND_EDIT_ONLY},
    {"boxes", "Set the box shape, such as 2x3, or none", GROUP_SET, .run = command_boxes,
     .usage = "[SHAPE]", .argument = ARGUMENT_TEXT, .flags = COMMAND_EDIT_ONLY},
    {"remove", "Remove the clue here", GROUP_SET, .run = command_remove, .usage = "[RULE]",
     .argument = ARGUMENT_RULE, .flags = COMMAND_EDIT_ONLY},

    {"new-menu", "New: a blank grid or a generated puzzle", GROUP_FILES, .run = command_new_menu,
     .keys = "n", .usage = "[WORDS]", .argument = ARGUMENT_NEW, .flags = COMMAND_WHILE_PAUSED},
    {"new", "The same by words: a level, a size, a variant", GROUP_FILES, .run = command_new,
     .usage = "[WORDS]", .argument = ARGUMENT_NEW, .flags = COMMAND_WHILE_PAUSED},
    {"open", "Open saved work, a pack or a file; also :e", GROUP_FILES, .run = command_open,
     .keys = "o", .aliases = "e edit", .usage = "[FILE]", .argument = ARGUMENT_PATH,
     .flags = COMMAND_WHILE_PAUSED},
    {"resume", "Open the latest unfinished work", GROUP_FILES, .run = command_resume, .keys = "R",
     .flags = COMMAND_WHILE_PAUSED},
    {"previous", "The puzzle before, in a collection", GROUP_FILES, .run = command_step_puzzle,
     .variant = DIRECTION_LEFT, .keys = "[", .flags = COMMAND_WHILE_PAUSED},
    {"next", "The next puzzle", GROUP_FILES, .run = command_step_puzzle, .variant = DIRECTION_RIGHT,
     .keys = "]", .flags = COMMAND_WHILE_PAUSED},
    {"puzzle", "Go to a puzzle of the collection", GROUP_FILES, .run = command_puzzle,
     .usage = "NUMBER", .argument = ARGUMENT_TEXT, .flags = COMMAND_WHILE_PAUSED},
    {"write", "Save, in the format of the extension; also :w", GROUP_FILES, .run = command_write,
     .keys = "Ctrl-S", .aliases = "w save", .usage = "[FILE]", .argument = ARGUMENT_PATH,
     .flags = COMMAND_WHILE_PAUSED},
    {"save-as", "Save under another name", GROUP_FILES, .run = command_save_as, .usage = "[FILE]",
     .argument = ARGUMENT_PATH, .flags = COMMAND_WHILE_PAUSED},
    {"wq", "Save and quit", GROUP_FILES, .run = command_write, .variant = 1, .usage = "[FILE]",
     .argument = ARGUMENT_PATH, .flags = COMMAND_WHILE_PAUSED},
    {"replace", "Save over another program's change to this puzzle", GROUP_FILES,
     .run = command_replace, .flags = COMMAND_WHILE_PAUSED},
    {"stop-saving", "Stop a long save, and leave the file as it was", GROUP_FILES,
     .run = command_stop_saving, .flags = COMMAND_WHILE_PAUSED},
    {"unsaved", "Open a puzzle that was left with unsaved changes", GROUP_FILES,
     .run = command_unsaved, .flags = COMMAND_WHILE_PAUSED},
    {"revert", "Go back to what the file holds", GROUP_FILES, .run = command_revert},
    {"copy", "Copy the puzzle or the position, in any format", GROUP_FILES, .run = command_copy,
     .keys = "y", .usage = "[WHAT] [FORMAT]", .argument = ARGUMENT_FORMAT},
    {"print", "Print to a PDF, PNG or SVG file", GROUP_FILES, .run = command_print,
     .usage = "[FILE]", .argument = ARGUMENT_PATH},
    {"print-solved", "The same, with its solution", GROUP_FILES, .run = command_print, .variant = 1,
     .usage = "[FILE]", .argument = ARGUMENT_PATH},
    {"prune", "Delete autosaves left alone for 90 days", GROUP_FILES, .run = command_prune,
     .usage = "[DAYS]", .argument = ARGUMENT_TEXT, .flags = COMMAND_WHILE_PAUSED},

    {"menu", "More things to do", GROUP_PROGRAM, .run = command_menu, .keys = "m"},
    {"prompt", "Type a command; Tab completes", GROUP_PROGRAM, .run = command_prompt, .keys = ":",
     .usage = "[TEXT]", .argument = ARGUMENT_TEXT,
     .flags = COMMAND_WHILE_PAUSED | COMMAND_WHILE_DRAWING},
    {"larger", "Larger cells", GROUP_PROGRAM, .run = command_zoom, .variant = DIRECTION_UP,
     .keys = "+ =", .flags = COMMAND_WHILE_PAUSED | COMMAND_WHILE_DRAWING},
    {"smaller", "Smaller cells", GROUP_PROGRAM, .run = command_zoom, .variant = DIRECTION_DOWN,
     .keys = "-", .flags = COMMAND_WHILE_PAUSED | COMMAND_WHILE_DRAWING},
    {"set", "Change a setting", GROUP_PROGRAM, .run = command_set, .usage = "[NAME VALUE]",
     .argument = ARGUMENT_SETTING, .flags = COMMAND_WHILE_PAUSED | COMMAND_IN_CONFIG},
    {"settings", "List the settings, stepping the one named", GROUP_PROGRAM,
     .run = command_settings, .usage = "[NAME]", .argument = ARGUMENT_SETTING,
     .flags = COMMAND_WHILE_PAUSED},
    {"theme", "Choose the colours", GROUP_PROGRAM, .run = command_choose, .variant = SETTING_THEME,
     .usage = "[NAME]", .argument = ARGUMENT_CHOICE,
     .flags = COMMAND_WHILE_PAUSED | COMMAND_IN_CONFIG},
    {"bind", "Make a key run a command", GROUP_PROGRAM, .run = command_bind, .usage = "KEY COMMAND",
     .argument = ARGUMENT_BINDING, .flags = COMMAND_WHILE_PAUSED | COMMAND_IN_CONFIG},
    {"unbind", "Make a key do nothing", GROUP_PROGRAM, .run = command_unbind, .usage = "KEY",
     .argument = ARGUMENT_BINDING, .flags = COMMAND_WHILE_PAUSED | COMMAND_IN_CONFIG},
    {"help", "This help", GROUP_PROGRAM, .run = command_help, .keys = "? F1",
     .flags = COMMAND_WHILE_PAUSED | COMMAND_WHILE_DRAWING},
    {"redraw", "Redraw the screen", GROUP_PROGRAM, .run = command_redraw, .keys = "Ctrl-L",
     .flags = COMMAND_WHILE_PAUSED | COMMAND_WHILE_DRAWING | COMMAND_ON_EVERY_SCREEN},
    {"suspend", "Suspend to the shell", GROUP_PROGRAM, .run = command_suspend, .keys = "Ctrl-Z",
     .flags = COMMAND_WHILE_PAUSED | COMMAND_WHILE_DRAWING | COMMAND_ON_EVERY_SCREEN},
    {"quit", "Quit; also :q, and :q! without questions", GROUP_PROGRAM, .run = command_quit,
     .keys = "q Ctrl-C", .aliases = "q", .flags = COMMAND_WHILE_PAUSED},
};

size_t command_count(void) {
    return COUNT_OF(commands);
}

const Command *command_at(size_t index) {
    return &commands[index];
}

size_t command_index(const Command *command) {
    return (size_t)(command - commands);
}

const char *command_group_title(CommandGroup group) {
    static const char *const titles[GROUP_COUNT] = {
        [GROUP_WRITE] = "Writing",
        [GROUP_MOVE] = "Moving",
        [GROUP_SELECT] = "Selecting",
        [GROUP_HISTORY] = "History and clock",
        [GROUP_ASSIST] = "When you are stuck",
        [GROUP_SET] = "Setting a puzzle",
        [GROUP_FILES] = "Puzzles and files",
        [GROUP_PROGRAM] = "The program",
    };
    return titles[group];
}

static bool is_listed(const char *list, const char *name, size_t length) {
    for (const char *at = list; at != NULL; at = strchr(at, ' ')) {
        at += *at == ' ';
        if (strncmp(at, name, length) == 0 && (at[length] == ' ' || at[length] == '\0')) {
            return true;
        }
    }
    return false;
}

Call command_parse(const char *line) {
    const char *name = line + strspn(line, ": \t");
    const size_t length = strcspn(name, "! \t");
    Call call = {.is_forced = name[length] == '!'};
    call.argument = name + length + call.is_forced;
    call.argument += strspn(call.argument, " \t");
    for (size_t index = 0; length > 0 && call.command == NULL && index < command_count(); index++) {
        const Command *command = command_at(index);
        if (is_listed(command->name, name, length) || is_listed(command->aliases, name, length)) {
            call.command = command;
        }
    }
    return call;
}
