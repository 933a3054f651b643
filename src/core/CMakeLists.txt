sudoku_library(core USES figure)
