add_executable(bench_keystroke bench_keystroke.c measure.c samples.c file_delays.c)
target_link_libraries(bench_keystroke PRIVATE terminal_helpers)

add_executable(bench_pictures bench_pictures.c measure.c samples.c)
target_link_libraries(bench_pictures PRIVATE terminal_helpers)

add_executable(bench_large bench_large.c measure.c samples.c)
target_link_libraries(bench_large PRIVATE terminal_helpers)

add_executable(bench_validator bench_validator.c samples.c)
target_link_libraries(bench_validator PRIVATE test_support)
