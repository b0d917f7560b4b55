/* The subcommands. Each takes its own name as argv[0]. */
#pragma once

#include <stdbool.h>

#include "base/status.h"

Status cli_main(int argc, char **argv);

/* As a login shell the program is a kiosk, whatever its arguments: they are a stranger's. */
bool is_run_as_shell(int argc, char **argv);
Status kiosk_shell_main(int argc, char **argv);

/* What `crimson --help` prints, made from the table of subcommands. */
const char *cli_help(void);

Status menu_main(int argc, char **argv);
Status play_main(int argc, char **argv);
Status live_main(int argc, char **argv);
Status watch_main(int argc, char **argv);
Status join_main(int argc, char **argv);
Status connect_main(int argc, char **argv);
Status serve_main(int argc, char **argv);
Status replay_list_main(int argc, char **argv);
Status replay_play_main(int argc, char **argv);
Status replay_verify_main(int argc, char **argv);
Status replay_diff_main(int argc, char **argv);
Status replay_info_main(int argc, char **argv);
Status replay_export_main(int argc, char **argv);
Status replay_shrink_main(int argc, char **argv);
Status sweep_main(int argc, char **argv);
Status solve_main(int argc, char **argv);
Status fuzz_main(int argc, char **argv);
Status test_main(int argc, char **argv);
Status kiosk_reset_main(int argc, char **argv);
Status kiosk_mute_main(int argc, char **argv);
Status kiosk_unmute_main(int argc, char **argv);
Status kiosk_upgrade_main(int argc, char **argv);
Status bench_main(int argc, char **argv);
