/* Decides when the open document is autosaved, and tells the user when that fails. The folder and
 * the thread that writes it are in store/. */
#ifndef SUDOKU_EDITOR_FILES_AUTOSAVE_POLICY_H
#define SUDOKU_EDITOR_FILES_AUTOSAVE_POLICY_H

#include "files/baseline.h"
#include "status/message.h"
#include "sudoku/core/document.h"
#include "sudoku/editor/editor.h"
#include "sudoku/store/autosave_writer.h"

typedef struct AutosavePolicy AutosavePolicy;

/* It watches the document and the editor's clock, which outlive it, as the messages do. */
AutosavePolicy *autosave_create(Document *document, Messages *messages,
                                const Environment *environment, const int64_t *now_ms);
/* Waits for what the writer has been given. */
void autosave_free(AutosavePolicy *policy);
/* The document has been moved, and is watched there from now on. */
void autosave_follow(AutosavePolicy *policy, Document *document);
/* The folder of autosaves, and the thread that writes to it. */
AutosaveStore *autosave_store_of(const AutosavePolicy *policy);
AutosaveWriter *autosave_writer_of(const AutosavePolicy *policy);

/* Something that an autosave holds has changed, such as the cursor's place. */
void autosave_note_change(AutosavePolicy *policy);
/* The same for real work, which makes the document worth an autosave. */
void autosave_note_work(AutosavePolicy *policy);
/* Counts a pause, or long study before the first move, as work. */
void autosave_note_study(AutosavePolicy *policy);
/* Takes what the document's file holds now. Its clues name the autosave. */
void autosave_note_file(AutosavePolicy *policy, Baseline baseline);
/* Makes the document not worth an autosave after all. */
void autosave_abandon(AutosavePolicy *policy);

/* When autosave_save_if_due next has work, or NO_DEADLINE. */
int64_t autosave_deadline(const AutosavePolicy *policy);
/* Gives the writer a snapshot if it is time for one. */
void autosave_save_if_due(AutosavePolicy *policy);
/* Writes what is pending, or has been deleted, and waits for it. */
void autosave_flush(AutosavePolicy *policy);
/* Gives it to the writer; the second also waits a moment, to hear of a refusal. */
void autosave_submit(AutosavePolicy *policy);
void autosave_hand_over(AutosavePolicy *policy);
/* Warns once when autosaving stops working, and says when it works again. */
void autosave_report_health(AutosavePolicy *policy);
/* Appends a line for the shell about the state of the work, if there is any. */
void autosave_append_farewell(const AutosavePolicy *policy, GString *out);

/* Saves the open document one last time and lets go of its autosave, but not always of the claim.
 */
void autosave_let_go(AutosavePolicy *policy, bool keeps_claim);
/* Starts on a document that has just replaced the one that was let go. */
void autosave_begin(AutosavePolicy *policy);
/* Goes on in the autosave that the document was loaded from. Returns false if another running copy
 * has it; the document then keeps an id of its own. */
bool autosave_take_over(AutosavePolicy *policy, AutosaveLabel label);

/* Whether the document is worth an autosave, and whether the latest one failed. */
bool autosave_is_wanted(const AutosavePolicy *policy);
bool autosave_is_failing(const AutosavePolicy *policy);
/* Whether an autosave in the store is that of the open document. */
bool autosave_is_open(const AutosavePolicy *policy, AutosaveLabel label);
/* The label that the document's autosave has, or would have. */
AutosaveLabel autosave_label(const AutosavePolicy *policy);
/* What the document's file holds, and what it lacks as baseline_describe_unsaved says it. */
const Baseline *autosave_baseline(const AutosavePolicy *policy);
const char *autosave_describe_unsaved(const AutosavePolicy *policy);

#endif
