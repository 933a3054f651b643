sudoku_library(print USES diagram render)
