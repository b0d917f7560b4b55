/* A ring of messages, and the bound on their rate. */
#include "net/chat.h"

#include <sys/param.h>

enum { BURST = 5, MESSAGE_US = 2000000 };

void chat_add(Chat *chat, const Message *message, int64_t now)
{
    const uint32_t place = chat->count++ % CHAT_KEPT;

    chat->lines[place].message = *message;
    chat->lines[place].said_at = now;
}

bool chat_ration_take(ChatRation *ration, int64_t now)
{
    const int64_t until = MAX(ration->spent_until, now) + MESSAGE_US;

    if (until > now + (int64_t)BURST * MESSAGE_US)
        return false;
    ration->spent_until = until;
    return true;
}
