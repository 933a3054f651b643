set(CURSES_NEED_NCURSES TRUE)
set(CURSES_NEED_WIDE TRUE)
find_package(Curses REQUIRED)
# CURSES_CFLAGS would clash with our _XOPEN_SOURCE, and CURSES_LIBRARIES has the unused libform.
list(FILTER CURSES_LIBRARIES EXCLUDE REGEX "form")
find_package(ZLIB REQUIRED)
sudoku_library(term USES view render LINKS ${CURSES_LIBRARIES} ZLIB::ZLIB)
target_include_directories(sudoku_term PRIVATE ${CURSES_INCLUDE_DIRS})
