/* The commands that print the open puzzle to a PDF. */
#include "sudoku/print/print.h"
#include "commands/background.h"
#include "commands/dialogs.h"
#include "commands/handlers.h"
#include "screens/menu.h"
#include "state.h"
#include "sudoku/base/path.h"
#include "sudoku/compose/answer_key.h"
#include "sudoku/store/file.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Job job;
    char *path;
    PrintOptions options;
    AnswerKey key;
    bool is_saved;
    Error error;
} PrintJob;

static void run(Job *job) {
    PrintJob *print = (PrintJob *)job;
    Rater *rater = rater_create();
    Budget for_key = answer_key_budget(&job->is_cancelled);
    answer_key_find(&print->key, rater, &job->position, &for_key);
    rater_free(rater);
    const PrintItem item = {&job->position, print->key.level,
                            print->key.fault == NULL ? print->key.solution : NULL};
    Budget budget = job_budget(job, BUDGET_UNLIMITED);
    g_autoptr(GString) bytes = g_string_new(NULL);
    print->is_saved = print_pdf(&item, 1, print->options, &budget, bytes, &print->error) &&
                      file_save(print->path, bytes->str, bytes->len, &print->error);
}

static void finish(Job *job) {
    Editor *editor = job->owner;
    const PrintJob *print = (PrintJob *)job;
    if (!print->is_saved) {
        message_fail(editor->messages, "Cannot print to %s: %s", path_name(print->path),
                     print->error.message);
    } else if (print->key.fault != NULL) {
        message_tell(editor->messages, TONE_WARNING, "Printed to %s, but %s",
                     path_name(print->path), print->key.fault);
    } else {
        message_tell(editor->messages, TONE_GOOD, "Printed to %s", path_name(print->path));
    }
}

static void release(Job *job) {
    free(((PrintJob *)job)->path);
}

static bool ask_to_overwrite(Editor *editor, const Call *call) {
    Menu *menu = dialog_open_menu(editor, "Overwrite the file?");
    g_string_append_printf(menu->text, "%s already exists.", call->argument);
    menu_add(menu, 'a', "Print under another name", "", "%s", call->command->name);
    menu_add(menu, 'y', "Overwrite it", "", "%s! %s", call->command->name, call->argument);
    menu_add_cancel(menu);
    return false;
}

bool command_print(Editor *editor, const Call *call) {
    static const JobType type = {.activity = "Printing",
                                 .outlives_changes = true,
                                 .outlives_editor = true,
                                 .size = sizeof(PrintJob),
                                 .run = run,
                                 .finish = finish,
                                 .release = release};
    const char *dot = strrchr(call->argument, '.');
    if (call->argument[0] == '\0') {
        return dialog_ask_for_file(editor, call->command->name, "pdf");
    }
    /* This also keeps a slip from replacing a puzzle file. */
    if (dot == NULL || g_ascii_strcasecmp(dot, ".pdf") != 0) {
        return message_fail(editor->messages, "Give a file name that ends in .pdf");
    }
    char *path = path_expand(call->argument);
    if (file_exists(path) && !call->is_forced) {
        free(path);
        return ask_to_overwrite(editor, call);
    }
    PrintJob *print = job_create(&type, editor, &editor->document.puzzle);
    print->path = path;
    print->options = (PrintOptions){.paper = (Paper)editor_setting(editor, SETTING_PAPER),
                                    .with_solutions = call->command->variant != 0};
    return background_start(editor, &print->job);
}
