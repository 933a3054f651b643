if(TARGET sudoku-render)
    sudoku_tests(print sudoku_print)
endif()
