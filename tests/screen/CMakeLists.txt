include_directories("${PROJECT_SOURCE_DIR}/src/editor")
sudoku_tests(screen sudoku_view)
