sudoku_library(figure USES base)
