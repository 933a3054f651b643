sudoku_tests(practice sudoku_editor)
