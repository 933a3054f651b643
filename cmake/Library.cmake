# sudoku_library(NAME [USES folder...] [LINKS library...] [EXCEPT subfolder])
#
# Builds the calling folder's sources as sudoku_NAME. Each library publishes an include directory
# that holds a link to its own headers and nothing else, so including a header from a folder that
# USES does not reach is a compile error.
function(sudoku_library name)
    cmake_parse_arguments(ARG "" "EXCEPT" "USES;LINKS" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    if(ARG_EXCEPT)
        list(FILTER sources EXCLUDE REGEX "/${ARG_EXCEPT}/[^/]*$")
    endif()
    add_library(sudoku_${name} STATIC ${sources})

    set(headers "${PROJECT_BINARY_DIR}/include/${name}")
    file(MAKE_DIRECTORY "${headers}/sudoku")
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/include/sudoku/${name}" "${headers}/sudoku/${name}"
         SYMBOLIC)
    target_include_directories(sudoku_${name} PUBLIC "${headers}"
                                              PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")

    list(TRANSFORM ARG_USES PREPEND sudoku_)
    target_link_libraries(sudoku_${name} PUBLIC ${ARG_USES} PRIVATE ${ARG_LINKS})
    target_compile_options(sudoku_${name} PRIVATE ${SUDOKU_WARNINGS})
    if(SUDOKU_PRECOMPILE)
        target_precompile_headers(sudoku_${name} PRIVATE <glib.h>)
    endif()
endfunction()
