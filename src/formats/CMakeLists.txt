pkg_check_modules(EXPAT REQUIRED IMPORTED_TARGET expat)
# libcsv has no pkg-config file.
find_library(CSV_LIBRARY csv)
find_path(CSV_INCLUDE_FOLDER csv.h)
if(NOT CSV_LIBRARY OR NOT CSV_INCLUDE_FOLDER)
    message(FATAL_ERROR "libcsv was not found")
endif()

sudoku_library(formats USES core LINKS PkgConfig::JANSSON PkgConfig::EXPAT "${CSV_LIBRARY}")
target_include_directories(sudoku_formats SYSTEM PRIVATE "${CSV_INCLUDE_FOLDER}")
