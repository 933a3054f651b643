/* Turning a line into a call, and making it. */
#include "drawing.h"
#include "message.h"
#include "sudoku/base/memory.h"
#include "words.h"

#include <stdlib.h>
#include <string.h>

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

static bool is_allowed(Editor *editor, const Command *command) {
    const Session *session = &editor->document.puzzle.session;
    if (editor->is_configuring) {
        return (command->flags & COMMAND_IN_CONFIG) != 0 ||
               editor_fail(editor, "\"%s\" cannot be used in the config file", command->name);
    }
    if (session->is_paused && (command->flags & COMMAND_WHILE_PAUSED) == 0) {
        editor_say(editor, "Paused: %s continues", editor_key(editor, "pause").text);
        return false;
    }
    if (session->mode != MODE_EDIT && (command->flags & COMMAND_EDIT_ONLY) != 0) {
        return editor_fail(editor, "That changes the puzzle: press %s for Edit mode first",
                           editor_key(editor, "mode").text);
    }
    return true;
}

static bool make_call(Editor *editor, const Call *call) {
    const Command *command = call->command;
    if (command->argument == ARGUMENT_NONE && call->argument[0] != '\0') {
        return editor_fail(editor, "\"%s\" takes nothing after it", command->name);
    }
    if (!is_allowed(editor, command)) {
        return false;
    }
    if ((command->flags & COMMAND_WHILE_DRAWING) == 0) {
        drawing_stop(editor);
    }
    if (command->argument == ARGUMENT_DIGIT && call->argument[0] == '\0') {
        editor->awaiting_digit = command;
        return true;
    }
    const bool is_done = command->run(editor, call);
    drawing_follow_cursor(editor);
    return is_done;
}

bool command_run(Editor *editor, const char *line) {
    char *trimmed = g_strdup(line + strspn(line, ": \t"));
    for (size_t end = strlen(trimmed); end > 0 && strchr(" \t\r", trimmed[end - 1]) != NULL;) {
        trimmed[--end] = '\0';
    }
    Call call = command_parse(trimmed);
    CellIndex cell = 0;
    if (call.command == NULL && cell_parse_name(GRID_MAX_SIZE, trimmed, &cell) > 0) {
        call = (Call){.command = command_parse("goto").command, .argument = trimmed};
    }
    bool is_done = trimmed[0] == '\0';
    if (call.command != NULL) {
        is_done = make_call(editor, &call);
    } else if (!is_done) {
        const char *rest = trimmed;
        editor_fail(editor, "There is no command \"%s\"", word_take(&rest).text);
    }
    free(trimmed);
    return is_done;
}
