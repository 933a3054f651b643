sudoku_library(view USES editor diagram render)
