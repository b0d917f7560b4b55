/* `crimson debug`. */
#pragma once

#include "base/status.h"

/* argv[0] is "debug". */
Status debug_main(int argc, char **argv);
Status attach_main(int argc, char **argv);
