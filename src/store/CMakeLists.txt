sudoku_library(store USES formats LINKS PkgConfig::JANSSON)
# It defines a feature macro, which must come before any header.
set_source_files_properties(autosave/claims.c PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
