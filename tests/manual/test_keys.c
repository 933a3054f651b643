/* docs/keys.md against the tables of commands and settings. */
#include "editor/commands/default_keys.h"
#include "page.h"
#include "sudoku/editor/queries.h"

/* Each word of a list as code, after `before`. */
static void append_words(const char *words, const char *before, GString *out) {
    while (words != NULL && *words != '\0') {
        const size_t length = strcspn(words, " ");
        g_string_append_printf(out, " `%s%.*s`", before, (int)length, words);
        words += length + strspn(words + length, " ");
    }
}

static void expect_command(ManualPage *page, const Command *command) {
    g_autoptr(GString) facts = g_string_new(NULL);
    g_string_append(facts, "|");
    append_words(command->keys, "", facts);
    g_string_append_printf(facts, " | `:%s%s%s`", command->name, command->usage != NULL ? " " : "",
                           command->usage != NULL ? command->usage : "");
    append_words(command->aliases, ":", facts);
    g_string_append(facts, (command->flags & COMMAND_EDIT_ONLY) != 0 ? " (E)" : "");
    g_string_append(facts, (command->flags & COMMAND_IN_CONFIG) != 0 ? " (C) |" : " |");
    manual_expect_row(page, facts->str, command->summary);
}

TEST(every_command_has_its_row) {
    ManualPage page = manual_open("keys.md");
    for (CommandGroup group = 0; group < GROUP_COUNT; group++) {
        for (size_t index = 0; index < command_count(); index++) {
            if (command_at(index)->group == group) {
                expect_command(&page, command_at(index));
            }
        }
        manual_check_table(&page, command_group_title(group));
    }
    manual_close(&page);
}

TEST(every_setting_has_its_row) {
    ManualPage page = manual_open("keys.md");
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingType *type = setting_type(setting);
        g_autoptr(GString) facts = g_string_new(NULL);
        g_string_append_printf(facts, "| `%s` |", type->name);
        for (size_t index = 0; type->values[index] != NULL; index++) {
            append_words(type->values[index], "", facts);
        }
        g_string_append_printf(facts, " | `%s` |", type->values[type->initial]);
        manual_expect_row(&page, facts->str, type->summary);
    }
    manual_check_table(&page, "Settings");
    manual_close(&page);
}

/* The page names the digit keys in prose, so the rows must account for all the others. */
TEST(the_only_keys_outside_the_table_type_digits) {
    Keymap keymap = default_keys_make();
    g_autoptr(GString) others = g_string_new(NULL);
    for (size_t index = 0; index < keymap.count; index++) {
        const Binding *binding = &keymap.bindings[index];
        const KeyName name = key_describe(binding->key);
        if (binding_is_plain(binding)) {
            assert_contains(binding->command->keys, name.text);
        } else if (!key_is_character(binding->key)) {
            assert_int_equal(binding->command->argument, ARGUMENT_DIGIT);
            assert_int_equal(command_parse(binding->line).argument[0],
                             binding->key & KEY_CODE_MASK);
        } else {
            assert_string_equal(binding->command->name, "digit");
            g_string_append(others, name.text);
        }
    }
    assert_string_equal(others->str, "0123456789ABCDEFGHIJKLMNOP");
    keymap_free(&keymap);
}

TEST(the_sample_config_file_has_no_errors) {
    ManualPage page = manual_open("keys.md");
    char *sample = strstr(page.text->str, "```conf\n");
    assert_non_null(sample);
    sample += strlen("```conf\n");
    sample[strcspn(sample, "`")] = '\0';
    char *folder = testing_make_folder();
    char *path = testing_path(folder, "config");
    testing_write_file(path, sample);

    Editor *editor = editor_create(&(Environment){.wake_descriptor = -1});
    editor_configure(editor, path);
    assert_string_equal(editor_message(editor).text, "");
    assert_string_equal(editor_setting_word(editor, SETTING_THEME), "light");
    editor_destroy(editor, NULL);
    free(path);
    testing_remove_folder(folder);
    manual_close(&page);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_has_its_row),
        cmocka_unit_test(every_setting_has_its_row),
        cmocka_unit_test(the_only_keys_outside_the_table_type_digits),
        cmocka_unit_test(the_sample_config_file_has_no_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
