/* crimson: Crimsonland 1.9.93 for the terminal, with a time-travelling debugger. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/descriptor.h"
#include "base/signals.h"
#include "base/temp_file.h"
#include "base/text.h"
#include "cli/cli.h"

static Status run(int argc, char **argv)
{
    const Status status = cli_main(argc, argv);

    if ((fflush(stdout) != 0 || ferror(stdout)) && status != STATUS_BAD_INPUT) {
        text_complain("standard output cannot be written: %s", strerror(errno));
        return STATUS_BAD_INPUT;
    }
    return status;
}

int main(int argc, char **argv)
{
    descriptors_reserve();
    text_use_utf8();
    signals_own();
    atexit(temp_files_clear);

    const bool out_changed = descriptor_block(STDOUT_FILENO);
    const bool err_changed = descriptor_block(STDERR_FILENO);
    const Status status = run(argc, argv);

    if (out_changed)
        descriptor_unblock(STDOUT_FILENO);
    if (err_changed)
        descriptor_unblock(STDERR_FILENO);
    return (int)status;
}
