/* A puzzle being edited, and the only way to change one with undo. Setters take effect at once and
 * gather in a transaction, which document_commit closes as one undo step. The validator always
 * matches the cells that are seen. Read the fields freely; outside `puzzle.session` and
 * `puzzle.origin`, never write them. */
#ifndef SUDOKU_CORE_DOCUMENT_H
#define SUDOKU_CORE_DOCUMENT_H

#include "sudoku/core/puzzle.h"
#include "sudoku/core/validator.h"

typedef struct Document {
    Puzzle puzzle; /* always has a history */
    /* What the player sees. It differs from the puzzle only while one with fog is being solved. The
     * validator judges these cells, by the rules that are outside the fog. */
    CellSet fog;
    Cell *seen;
    const Rules *visible_rules; /* NULL while `seen` is the puzzle's own cells */
    Validator validator;
    CellChange *pending; /* the open transaction: one for each cell in `touched` */
    uint16_t pending_count;
    CellSet touched;
    Strikes committed_strikes; /* as they were before the open transaction */
    /* Its owner may set this, to add to each transaction what follows from it. */
    void (*before_commit)(struct Document *document);
} Document;

/* Takes the puzzle's content and leaves `*puzzle` zeroed. */
Document document_open(Puzzle *puzzle);
/* Frees the puzzle too, and leaves the document zeroed. */
void document_free(Document *document);

/* Moves the fog to where the entries and the session's mode now leave it. Commits and steps through
 * the history do so themselves. */
void document_update_fog(Document *document);
/* How a cell would be seen if it held `content`. */
Cell document_show_cell(const Document *document, CellIndex cell, Cell content);
/* The puzzle as it is seen, which borrows all its parts from the document. */
Puzzle document_seen_puzzle(const Document *document);
/* The layout without the clues that fog hides, for the caller to free. */
Layout document_seen_layout(const Document *document);

/* Replaces all that the cell holds, but for a clue that fog may hide. A cell without a value is
 * never a given. */
void document_set_cell(Document *document, CellIndex cell, Cell content);
/* Copies the layout. Fails, changing nothing, if its size differs or layout_check refuses it.
 * A cage that changes or goes loses its strikes. */
bool document_set_layout(Document *document, const Layout *layout, Error *error);
/* Strikes out a combination of the cage, or takes that back. Does nothing if the layout has no
 * such cage, or if the digits are none or not this grid's. */
void document_toggle_struck(Document *document, const Clue *cage, DigitSet digits);
/* Takes back every strike. */
void document_clear_struck(Document *document);
/* Sets or removes a caption, as captions_set does. */
void document_set_caption(Document *document, CaptionKind kind, const char *text);
/* Sets the rules, cells, strikes and captions to those of a puzzle of the same size. */
void document_set_position(Document *document, const Puzzle *position);
/* Copies out the cells as they were before the open transaction: the current revision's. */
void document_committed_cells(const Document *document, Cell *cells);
/* Records the transaction at the session's cursor. Returns false, recording nothing, if it left
 * everything as it was. */
bool document_commit(Document *document, const char *label);

/* These need a closed transaction, and return false if there is nowhere to go. */
bool document_undo(Document *document);
bool document_redo(Document *document);
bool document_go_to(Document *document, uint32_t revision);

/* Full, without conflicts, under a finished layout and within any sukaku clues. */
bool document_is_solved(const Document *document);
/* The digits that those placed in its houses leave for a cell; for a filled one, its own. */
DigitSet document_digits_left_by_houses(const Document *document, CellIndex index);
/* The same, narrowed by any relations on the cell. */
DigitSet document_legal_digits(const Document *document, CellIndex cell);

#endif
