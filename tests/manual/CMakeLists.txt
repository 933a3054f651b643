include_directories("${PROJECT_SOURCE_DIR}/src/editor")
sudoku_tests(manual sudoku_cli cli_helpers)
target_compile_definitions(manual_helpers PUBLIC FILLED_FOLDER="${PROJECT_BINARY_DIR}/packaging")
add_dependencies(manual_helpers manual)
