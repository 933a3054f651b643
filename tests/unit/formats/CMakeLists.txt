find_package(ZLIB REQUIRED)
sudoku_tests(formats sudoku_formats sudoku_solver ZLIB::ZLIB)
