/* The editor's delays that involve files, each measured and printed as a line. */
#ifndef TESTS_BENCH_KEYSTROKE_FILE_DELAYS_H
#define TESTS_BENCH_KEYSTROKE_FILE_DELAYS_H

/* Until the first puzzle shows, of a file that it writes in `folder`. */
void file_delays_report_opening(const char *folder, unsigned lines);
/* From a key until its autosave is in place. */
void file_delays_report_autosave(const char *name, const char *path);

#endif
