pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET GLOBAL glib-2.0>=2.68)

sudoku_library(base)
target_link_libraries(sudoku_base PUBLIC PkgConfig::GLIB Threads::Threads)

file(RELATIVE_PATH packs_from_program "${CMAKE_INSTALL_FULL_BINDIR}"
     "${CMAKE_INSTALL_FULL_DATADIR}/sudoku-tui")
target_compile_definitions(sudoku_base PRIVATE PACKS_FROM_PROGRAM="${packs_from_program}")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/puzzles" "${PROJECT_BINARY_DIR}/puzzles" SYMBOLIC)
