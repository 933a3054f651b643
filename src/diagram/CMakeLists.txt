sudoku_library(diagram USES core LINKS m)
