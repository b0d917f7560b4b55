/* `crimson debug`. */
#pragma once

#include "base/status.h"
#include "store/rc_file.h"

/* argv[0] is "debug". */
Status debug_main(int argc, char **argv);
Status attach_main(int argc, char **argv);

/* Default settings, against which a script's `option` and `bind` are checked. Free the context. */
SettingsHooks script_settings(void);
