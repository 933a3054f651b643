if(TARGET sudoku-render)
    sudoku_tests(render sudoku_diagram sudoku_render m)
endif()
