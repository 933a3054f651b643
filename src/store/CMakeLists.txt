sudoku_library(store USES formats)
