add_executable(bench_budgets bench_budgets.c)
target_link_libraries(bench_budgets PRIVATE budgets_helpers Threads::Threads)
