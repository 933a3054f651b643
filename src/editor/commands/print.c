/* The commands that print the open puzzle to a PDF or a picture. */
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

static bool save_pdf(PrintJob *print, Renderer *renderer, const PrintItem *item) {
    Budget budget = job_budget(&print->job, BUDGET_UNLIMITED);
    g_autoptr(GString) bytes = g_string_new(NULL);
    return print_pdf(renderer, item, 1, print->options, &budget, bytes, &print->error) &&
           file_save(print->path, bytes->str, bytes->len, &print->error);
}

static bool save_picture(PrintJob *print, Renderer *renderer, const PrintItem *item,
                         bool shows_solution) {
    if (atomic_load(&print->job.is_cancelled)) {
        return error_set(&print->error, "printing was stopped");
    }
    g_autofree char *path = print_picture_path(print->path, 0, 1, shows_solution);
    g_autoptr(GString) bytes = g_string_new(NULL);
    return print_picture(renderer, item, shows_solution, print->options, bytes, &print->error) &&
           file_save(path, bytes->str, bytes->len, &print->error);
}

static void run(Job *job) {
    PrintJob *print = (PrintJob *)job;
    Renderer *renderer = renderer_create(&print->error);
    if (renderer == NULL) {
        return;
    }
    Rater *rater = rater_create();
    Budget for_key = answer_key_budget(&job->is_cancelled);
    answer_key_find(&print->key, rater, &job->position, &for_key);
    rater_free(rater);
    const PrintItem item = {&job->position, print->key.level,
                            print->key.fault == NULL ? print->key.solution : NULL};
    if (print->options.format == PAGES_PDF) {
        print->is_saved = save_pdf(print, renderer, &item);
    } else {
        const bool adds_solution = print->options.with_solutions && item.solution != NULL;
        print->is_saved = save_picture(print, renderer, &item, false) &&
                          (!adds_solution || save_picture(print, renderer, &item, true));
    }
    renderer_free(renderer);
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
    } else if (print->options.with_solutions && print->options.format != PAGES_PDF) {
        g_autofree char *solution = print_picture_path(print->path, 0, 1, true);
        message_tell(editor->messages, TONE_GOOD, "Printed to %s and %s", path_name(print->path),
                     path_name(solution));
    } else {
        message_tell(editor->messages, TONE_GOOD, "Printed to %s", path_name(print->path));
    }
}

static void release(Job *job) {
    free(((PrintJob *)job)->path);
}

static bool ask_to_overwrite(Editor *editor, const Call *call, const char *name) {
    Menu *menu = dialog_open_menu(editor, "Overwrite the file?");
    g_string_append_printf(menu->text, "%s already exists.", name);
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
    PrintOptions options = {.paper = (Paper)editor_setting(editor, SETTING_PAPER),
                            .with_solutions = call->command->variant != 0};
    if (call->argument[0] == '\0') {
        return dialog_ask_for_file(editor, call->command->name, "pdf");
    }
    /* This also keeps a slip from replacing a puzzle file. */
    if (!print_format_for_path(call->argument, &options.format)) {
        return message_fail(editor->messages, "Give a file name that ends in .pdf, .png or .svg");
    }
    const unsigned file_count = options.with_solutions && options.format != PAGES_PDF ? 2 : 1;
    for (unsigned file = 0; file < file_count && !call->is_forced; file++) {
        g_autofree char *name = print_picture_path(call->argument, 0, 1, file > 0);
        g_autofree char *path = path_expand(name);
        if (file_exists(path)) {
            return ask_to_overwrite(editor, call, name);
        }
    }
    PrintJob *print = job_create(&type, editor, &editor->document.puzzle);
    print->path = path_expand(call->argument);
    print->options = options;
    return background_start(editor, &print->job);
}
