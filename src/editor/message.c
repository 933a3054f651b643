#include "message.h"

#include <string.h>

enum {
    HOLD_MS = 4000,
    MESSAGE_LIMIT = 1000
};

static void add(Editor *editor, Tone tone, const GString *sentence) {
    Message *message = &editor->message;
    if (message->text->len > MESSAGE_LIMIT || strstr(message->text->str, sentence->str) != NULL) {
        return;
    }
    if (message->text->len > 0) {
        const char last = message->text->str[message->text->len - 1];
        const char *stop = strchr(".!?", last) != NULL ? " " : ". ";
        g_string_append(message->text, tone == TONE_ERROR ? "\n" : stop);
    }
    text_append_printable(message->text, sentence->str, sentence->len);
    message->tone = tone > message->tone ? tone : message->tone;
}

G_GNUC_PRINTF(3, 0)
static void add_formatted(Editor *editor, Tone tone, const char *format, va_list arguments) {
    g_autoptr(GString) sentence = g_string_new(NULL);
    g_string_append_vprintf(sentence, format, arguments);
    /* An Error's message is passed as "%s" alone; other leading arguments are names. */
    if (strcmp(format, "%s") == 0 && sentence->len > 1 && sentence->str[0] >= 'a' &&
        sentence->str[0] <= 'z' && (sentence->str[1] < '0' || sentence->str[1] > '9')) {
        sentence->str[0] = (char)(sentence->str[0] - 'a' + 'A');
    }
    add(editor, tone, sentence);
}

bool editor_say(Editor *editor, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_formatted(editor, TONE_PLAIN, format, arguments);
    va_end(arguments);
    return true;
}

bool editor_tell(Editor *editor, Tone tone, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_formatted(editor, tone, format, arguments);
    va_end(arguments);
    return true;
}

bool editor_fail(Editor *editor, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_formatted(editor, TONE_ERROR, format, arguments);
    va_end(arguments);
    return false;
}

bool editor_fail_at(Editor *editor, const char *source, const Error *error) {
    g_autoptr(GString) sentence = g_string_new(NULL);
    error_describe(error, source, sentence);
    add(editor, TONE_ERROR, sentence);
    return false;
}

void message_hold(Editor *editor) {
    editor->message.held_until_ms = editor->now_ms + HOLD_MS;
}

void message_expire(Editor *editor) {
    if (editor->now_ms >= editor->message.held_until_ms) {
        g_string_truncate(editor->message.text, 0);
        editor->message.tone = TONE_PLAIN;
    }
}

bool editor_notify(Editor *editor, const Error *error) {
    return editor_tell(editor, TONE_WARNING, "%s", error->message);
}
