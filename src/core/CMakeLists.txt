sudoku_library(core USES base)
