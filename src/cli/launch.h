/* Starting the editor, which is what a command line without a subcommand asks for. */
#ifndef CLI_LAUNCH_H
#define CLI_LAUNCH_H

#include "options.h"

/* The editor's own options. */
extern const Option launch_options[];

/* Takes main's arguments, which hold neither --help nor --version, and returns the exit status. */
int launch_editor(int argc, char **argv);

#endif
