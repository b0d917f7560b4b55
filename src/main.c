/* crimson: Crimsonland 1.9.93 for the terminal, with a time-travelling debugger. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "cli/cli.h"

int main(int argc, char **argv)
{
    text_use_utf8();
    /* A closed pipe or a file size limit is a failed write, to be reported like any other. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    const Status status = cli_main(argc, argv);

    if (status != STATUS_BAD_INPUT && (fflush(stdout) != 0 || ferror(stdout))) {
        text_complain("standard output cannot be written: %s", strerror(errno));
        return STATUS_BAD_INPUT;
    }
    return (int)status;
}
