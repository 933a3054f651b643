sudoku_tests(cli)
add_dependencies(cli_helpers sudoku-tui)
target_link_libraries(test_cli_limits PRIVATE budgets_helpers)
