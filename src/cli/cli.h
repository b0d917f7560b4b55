/* The subcommands. Each takes its own name as argv[0]. */
#pragma once

#include "base/status.h"

Status cli_main(int argc, char **argv);

/* What `crimson --help` prints, made from the table of subcommands. */
const char *cli_help(void);

Status menu_main(int argc, char **argv);
Status play_main(int argc, char **argv);
Status live_main(int argc, char **argv);
Status watch_main(int argc, char **argv);
Status join_main(int argc, char **argv);
Status replay_list_main(int argc, char **argv);
Status replay_play_main(int argc, char **argv);
Status replay_verify_main(int argc, char **argv);
Status replay_diff_main(int argc, char **argv);
Status replay_info_main(int argc, char **argv);
Status bench_main(int argc, char **argv);
