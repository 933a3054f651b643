include_directories("${PROJECT_SOURCE_DIR}/src/editor")
sudoku_tests(screen sudoku_term test_graphics)
target_link_libraries(test_screen_jobs PRIVATE budgets_helpers)
