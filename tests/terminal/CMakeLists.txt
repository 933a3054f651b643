pkg_check_modules(VTERM REQUIRED IMPORTED_TARGET vterm)

add_library(faulty_disk MODULE disk/faulty_disk.c)
target_link_libraries(faulty_disk PRIVATE ${CMAKE_DL_LIBS})

sudoku_tests(terminal sudoku_store sudoku_view sudoku_render test_graphics PkgConfig::VTERM)
target_include_directories(terminal_helpers PRIVATE "${PROJECT_SOURCE_DIR}/src/view")
target_compile_definitions(terminal_helpers PUBLIC FAULTY_DISK="$<TARGET_FILE_NAME:faulty_disk>"
                           FAULTY_DISK_FOLDER="$<TARGET_FILE_DIR:faulty_disk>")
add_dependencies(terminal_helpers sudoku-tui faulty_disk)
