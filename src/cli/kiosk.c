/* The kiosk as a login shell, and the subcommands for its host. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/text.h"
#include "cli/cli.h"
#include "cli/options.h"
#include "remote/dial.h"
#include "sim/array.h"
#include "store/account.h"

#define AS_THE_KIOSK "Run it as the kiosk's account: sudo -H -u play crimson kiosk "

/* A login puts '-' before a shell's name, and gives it a command after -c. */
bool is_run_as_shell(int argc, char **argv)
{
    const char *slash = strrchr(argv[0], '/');

    return argv[0][0] == '-' || strstr(slash ? slash : argv[0], "crimson-kiosk") ||
           (argc > 1 && strcmp(argv[1], "-c") == 0);
}

Status kiosk_shell_main(int argc, char **argv)
{
    /* su hands these on from a stranger, who must not choose what the account reads and writes. */
    static const char *const paths[] = {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME",
                                        "TERMINFO", "TERMINFO_DIRS"};
    Launch request = launch_defaults(LAUNCH_MENU);

    for (int i = 0; i < COUNT_OF(paths); i++)
        unsetenv(paths[i]);
    request.kiosk = true;
    request.serves = argc == 3 && text_ends_with(argv[2], SERVE_COMMAND);
    return launch(&request);
}

static void on_complaint(void *status, const char *text)
{
    text_complain("%s", text);
    *(Status *)status = STATUS_BAD_INPUT;
}

static Store host_store(void *status)
{
    Store store = {.complain = on_complaint, .context = status};

    store_locate(&store);
    return store;
}

Status kiosk_reset_main(int argc, char **argv)
{
    static const char help[] =
        "Usage: crimson kiosk reset NAME\n"
        "\n"
        "Gives a kiosk's player a new code, and prints it. The old one stops working;\n"
        "their progress is kept. Put -- before a name that begins with a dash.\n" AS_THE_KIOSK
        "reset NAME\n";
    Operands operands = {"crimson kiosk reset", help, .least = 1, .most = 1};
    Status status = STATUS_OK;
    const Store store = host_store(&status);
    Account account;
    SimError error;

    if (!operands_parse(&operands, argc, argv))
        return operands.status;
    if (!account_reset(&store, operands.files[0], &account, &error)) {
        text_complain("%s", error.text);
        return STATUS_BAD_INPUT;
    }
    puts(account.code);
    return STATUS_OK;
}

Status kiosk_upgrade_main(int argc, char **argv)
{
    static const char help[] = "Usage: crimson kiosk upgrade\n"
                               "\n"
                               "Hashes every code that release 1.0 stored as it was. The codes go "
                               "on working.\n" AS_THE_KIOSK "upgrade\n";
    Operands operands = {"crimson kiosk upgrade", help, .most = 0};
    Status status = STATUS_OK;
    const Store store = host_store(&status);

    if (!operands_parse(&operands, argc, argv))
        return operands.status;

    const int count = accounts_upgrade(&store, CLOCK_NEVER);

    printf("Hashed %d code%s.\n", count, count == 1 ? "" : "s");
    return status;
}

static Status set_muted(Operands *operands, bool muted, int argc, char **argv)
{
    Status status = STATUS_OK;
    const Store store = host_store(&status);
    SimError error;

    if (!operands_parse(operands, argc, argv))
        return operands->status;
    if (!account_set_muted(&store, operands->files[0], muted, &error))
        on_complaint(&status, error.text);
    return status;
}

Status kiosk_mute_main(int argc, char **argv)
{
    static const char help[] =
        "Usage: crimson kiosk mute NAME\n"
        "\n"
        "Keeps a kiosk's player from sending messages, from now on. 'guest' is everyone\n"
        "with no name.\n" AS_THE_KIOSK "mute NAME\n";

    return set_muted(&(Operands){"crimson kiosk mute", help, .least = 1, .most = 1}, true, argc,
                     argv);
}

Status kiosk_unmute_main(int argc, char **argv)
{
    static const char help[] =
        "Usage: crimson kiosk unmute NAME\n"
        "\n"
        "Lets a kiosk's player send messages again.\n" AS_THE_KIOSK "unmute NAME\n";

    return set_muted(&(Operands){"crimson kiosk unmute", help, .least = 1, .most = 1}, false, argc,
                     argv);
}
