/* The names of accounts. */
#include "base/player_name.h"

#include <pwd.h>
#include <unistd.h>

Phrase public_account_name(uid_t uid)
{
    const struct passwd *account = getpwuid(uid);
    Phrase name = account ? phrase("%s", account->pw_name) : phrase("user%u", (unsigned)uid);

    name.text[PLAYER_NAME_SIZE - 1] = '\0';
    text_make_plain(name.text);
    return name;
}

Phrase public_name(const char *name)
{
    return *name ? phrase("%s", name) : public_account_name(geteuid());
}
