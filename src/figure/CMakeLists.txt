sudoku_library(figure USES base LINKS m)
