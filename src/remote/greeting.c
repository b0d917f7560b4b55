/* Telling the other end from a banner, another release and another program. */
#include "remote/greeting.h"

#include <stdio.h>
#include <string.h>
#include <sys/param.h>

#include "base/text.h"
#include "sim/revisions.h"

enum { MOST_BYTES = 16 << 10, QUOTED = 60 };

static const char *const leads[] = {
    [END_CONNECT] = "crimson connect: ", [END_SERVE] = "crimson serve: "};

void greeting_put(Tunnel *tunnel, TunnelEnd speaker)
{
    const Phrase line = phrase("%sprotocol %d, rules %d, release " PACKAGE_VERSION "\n",
                               leads[speaker], PROTOCOL_VERSION, RULES_NEWEST);

    for (const char *at = line.text; *at; at++)
        LIST_PUSH(&tunnel->out, (uint8_t)*at);
}

/* `line` follows the lead. */
static bool agrees(const char *line, SimError *error)
{
    char protocol[10], rules[10], release[32];

    if (sscanf(line, "protocol %9[0-9], rules %9[0-9], release %31[!-~]", protocol, rules,
               release) != 3)
        return error_set(error, "does not say which protocol it speaks");
    if (strcmp(protocol, phrase("%d", PROTOCOL_VERSION).text) != 0)
        return error_set(error,
                         "speaks protocol %s (crimson %s), and this end protocol %d "
                         "(crimson " PACKAGE_VERSION "); upgrade the older, or play with 'ssh -t'",
                         protocol, release, PROTOCOL_VERSION);
    if (strcmp(rules, phrase("%d", RULES_NEWEST).text) != 0)
        return error_set(error,
                         "has revision %s of the rules (crimson %s), and this end revision %d "
                         "(crimson " PACKAGE_VERSION "); upgrade the older, or play with 'ssh -t'",
                         rules, release, RULES_NEWEST);
    return true;
}

GreetingState greeting_take(Tunnel *tunnel, TunnelEnd speaker, SimError *error)
{
    const char *lead = leads[speaker];
    const size_t length = MIN(tunnel->in.count, MOST_BYTES);
    char text[MOST_BYTES + 1] = "";

    for (size_t i = 0; i < length; i++)
        text[i] = (char)(tunnel->in.items[i] ? tunnel->in.items[i] : '?');

    const char *found = strstr(text, lead), *end = strchr(text, '\n');
    const char *first = text + strspn(text, " \t\r\n");
    const int quoted = (int)MIN(strcspn(first, "\r\n"), QUOTED);

    if (found == text && end) {
        tunnel->taken = (size_t)(end + 1 - text);
        if (end[-1] == '\r')
            error_set(error, "is on a terminal, which would garble the link; use 'ssh -T'");
        else if (agrees(text + strlen(lead), error))
            return GREETING_AGREED;
        return GREETING_REFUSED;
    }
    if (found > text) {
        error_set(error,
                  "prints a banner before crimson starts ('%.*s'); its shell's start-up files must "
                  "be silent when there is no terminal",
                  found == first ? 0 : (int)MIN(quoted, found - first), first);
        return GREETING_REFUSED;
    }
    if (length < MOST_BYTES && strncmp(text, lead, MIN(length, strlen(lead))) == 0)
        return GREETING_AWAITED;
    error_set(error, "is not '%.*s': it said '%.*s'", (int)strcspn(lead, ":"), lead, quoted, first);
    return length < MOST_BYTES ? GREETING_DOUBTFUL : GREETING_REFUSED;
}
