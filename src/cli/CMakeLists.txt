file(GLOB folders CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/src" ../*/CMakeLists.txt)
list(TRANSFORM folders REPLACE "/CMakeLists.txt$" "")
list(FILTER folders EXCLUDE REGEX "cli$")
sudoku_library(cli USES ${folders} LINKS PkgConfig::JANSSON)

# Each file in subcommands/ defines subcommand_NAME; their list is made from the file names.
file(GLOB names CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/subcommands"
     subcommands/*.c)
list(TRANSFORM names REPLACE "^(.*)\\.c$" "SUBCOMMAND(\\1)")
list(JOIN names " " names)
set_source_files_properties(subcommand.c PROPERTIES COMPILE_DEFINITIONS "SUBCOMMANDS=${names}")

add_executable(sudoku-tui main.c)
target_link_libraries(sudoku-tui PRIVATE sudoku_cli)
target_compile_definitions(sudoku-tui PRIVATE SUDOKU_VERSION="${PROJECT_VERSION}")
target_compile_options(sudoku-tui PRIVATE ${SUDOKU_WARNINGS})
set_target_properties(sudoku-tui PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
