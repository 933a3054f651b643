sudoku_tests(diagram sudoku_diagram m)
