/* The editor: all of its state, and the calls by which a front drives it. It knows no terminal;
 * the front hands it events and the passing time. The view only reads it. */
#ifndef SUDOKU_EDITOR_EDITOR_H
#define SUDOKU_EDITOR_EDITOR_H

#include "sudoku/core/document.h"
#include "sudoku/editor/advice.h"
#include "sudoku/editor/browser.h"
#include "sudoku/editor/dialog.h"
#include "sudoku/editor/keymap.h"
#include "sudoku/editor/prompt.h"
#include "sudoku/store/autosave_writer.h"

#define NO_DEADLINE INT64_MAX

typedef enum {
    SCREEN_GRID,
    SCREEN_PROMPT,
    SCREEN_MENU,
    SCREEN_PAGE,
    SCREEN_BROWSER,
} Screen;

typedef enum {
    TONE_PLAIN,
    TONE_GOOD,
    TONE_WARNING,
    TONE_ERROR,
} Tone;

/* It shows until the next key. */
typedef struct {
    GString *text;
    Tone tone;
    int64_t held_until_ms; /* one that came unasked outlives keys until then */
} Message;

/* What a plain move does to the selection. */
typedef enum {
    MOVES_CLEAR,
    MOVES_EXTEND,
    MOVES_KEEP,
} Selecting;

/* A cage or region being traced with the cursor. Its cells are the selection. */
typedef struct {
    bool is_active;
    RuleKind kind;
    unsigned value;
    bool has_typed_value;
    bool is_replacing; /* it began on an existing one, or on a selection, and may take cells from
                          others */
    CellIndex trail[GRID_MAX_CELLS];
    unsigned trail_length;
} Drawing;

/* The collection that `[` and `]` step through. */
typedef struct {
    Collection *collection; /* may be NULL */
    char *path;             /* NULL for pasted text */
    const Format *from;     /* overrides detection; may be NULL */
    uint64_t index;
    int64_t changed_at_ms; /* of the file, when it was opened */
    bool has_tried_counting;
} Series;

/* The open document's autosave. */
typedef struct {
    AutosaveStore *shelf;
    AutosaveWriter *writer;
    uint32_t id;
    uint64_t file_clues; /* the clue fingerprint of what its file holds */
    bool is_kept;        /* the document is worth an autosave */
    bool is_failing;
    int64_t due_ms; /* when the next snapshot is taken */
    uint64_t saved_elapsed_ms;
} Keeper;

/* What the editor last saw of the document, to notice changes in one place. */
typedef struct {
    uint32_t revision;
    size_t revision_count;
    Session session;
} Observed;

/* What only the view can know, handed back after each drawing. */
typedef struct {
    unsigned cell_size;                           /* the one in use, from 1 */
    unsigned larger_cell_size, smaller_cell_size; /* the next that fit; 0 if none does */
    int grid_left, grid_top;                      /* how far a grid that does not fit is scrolled */
    unsigned screen_rows;
    unsigned page_rows;
    unsigned scroll_limit;
    uint64_t list_top;
} Viewport;

/* Requests to the front, which clears each as it acts on it. */
typedef struct {
    bool quit;
    bool suspend;
    bool redraw;
    bool needs_viewport; /* draw before the next event, which may depend on the result */
    GString *clipboard;
} Effects;

/* Any path may be NULL. */
typedef struct {
    const char *state_folder;
    const char *packs_folder;
    int wake_descriptor; /* background threads write a byte here; -1 for none */
    int64_t now_ms;
} Environment;

typedef struct Worker Worker;
typedef struct JobType JobType;

struct Editor {
    Document document;
    uint64_t document_count; /* opened so far */
    Series series;
    Keeper keeper;
    Observed observed;

    Settings settings;
    Keymap keymap;
    char *state_folder;
    char *packs_folder;
    char *default_author;
    bool is_configuring;

    Screen screen;
    Prompt prompt;
    Menu menu;
    Page page;
    Browser browser;
    Message message;
    Selecting selecting;
    Drawing drawing;
    const Command *awaiting_digit;

    Worker *worker;
    const JobType *job; /* the one in progress, or NULL */
    int64_t job_started_ms;
    Assistance assistance;
    Survey survey;

    int64_t now_ms;
    bool is_clock_running;
    Viewport viewport;
    Effects effects;
};

/* Starts with an empty grid in Edit mode. */
Editor *editor_create(const Environment *environment) __attribute__((returns_nonnull));
/* Finishes the autosave, and appends what to tell the user to `farewell` unless that is NULL. */
void editor_destroy(Editor *editor, GString *farewell);

/* For a puzzle that the user never saw: it is no work of theirs to keep. */
void editor_abandon(Editor *editor);

/* Runs a config file. Its errors become a message; a missing file is none. */
void editor_configure(Editor *editor, const char *path);

/* Ways to start. On failure the error has no file name, and the editor is as it was. */
typedef struct {
    const Format *from; /* may be NULL */
    uint64_t number;    /* of the puzzle, from 1; 0 is the first that can be read */
    unsigned size;      /* of a file that does not exist yet */
} OpenOptions;

bool editor_open_file(Editor *editor, const char *path, OpenOptions options, Error *error);
/* Takes the bytes. */
bool editor_open_bytes(Editor *editor, GString *bytes, OpenOptions options, Error *error);
bool editor_resume(Editor *editor, Error *error);
/* Shows an error as a warning, and returns true. */
bool editor_notify(Editor *editor, const Error *error);
/* Tells of unfinished work, if there is some. */
void editor_greet(Editor *editor);

void editor_handle(Editor *editor, const Event *event);
/* Runs a command line as if from the prompt. */
bool editor_run(Editor *editor, const char *line);
/* Moves the time on, and takes in what the background threads have finished. */
void editor_tick(Editor *editor, int64_t now_ms);
/* Hands the threads what is due. A front calls it after drawing, and before it waits. */
void editor_start_background_work(Editor *editor);
/* When editor_tick is next needed if nothing wakes the loop, or NO_DEADLINE. */
int64_t editor_deadline(const Editor *editor);
/* Waits until the worker has nothing left to do. */
void editor_finish_jobs(Editor *editor);
/* Around a time in which the program does not run, which the clock leaves out. */
void editor_sleep(Editor *editor);
void editor_wake(Editor *editor, int64_t now_ms);
void editor_set_viewport(Editor *editor, Viewport viewport);

/* Facts for the view. */
static inline unsigned editor_setting(const Editor *editor, Setting setting) {
    return editor->settings.values[setting];
}

/* How each digit is shown and typed: 0-F where that is set for 16x16. */
const char *editor_symbols(const Editor *editor);

static inline char editor_symbol(const Editor *editor, unsigned digit) {
    return editor_symbols(editor)[digit];
}

/* In either case; 0 if the grid has no such digit. */
Digit editor_digit_shown_as(const Editor *editor, char symbol);
/* The key that runs a command, or else ":name". */
KeyName editor_key(const Editor *editor, const char *command);
bool editor_is_solved(const Editor *editor);
bool editor_is_modified(const Editor *editor);
/* Whether the document's clues differ from those in its file. */
bool editor_has_unsaved_clues(const Editor *editor);
bool editor_wants_mouse(const Editor *editor);
/* Says what a job that the user asked for is doing, if it has taken long enough to say. */
bool editor_describe_activity(const Editor *editor, GString *out);
/* The cell to keep in view: what a hint is about, or else the cursor. */
CellIndex editor_focus(const Editor *editor);
/* The cell whose conflicts are named first: the cursor, or else the cell written last. */
CellIndex editor_conflict_focus(const Editor *editor);
bool editor_shows_overlay(const Editor *editor);
Annotation editor_annotation(const Editor *editor, CellIndex cell);
/* Its title, or else the name of its file, or else what kind of grid it is. */
void editor_append_puzzle_name(const Puzzle *puzzle, GString *out);
/* "4:07", or "1:04:07". */
void duration_append(uint64_t milliseconds, GString *out);

#endif
