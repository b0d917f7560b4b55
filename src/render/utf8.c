/* UTF-8, read and written. */
#include "render/utf8.h"

static int bytes_needed(uint32_t code)
{
    return 1 + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
}

int utf8_length(uint8_t lead)
{
    return lead < 0xc2 || lead > 0xf4 ? 1 : 2 + (lead >= 0xe0) + (lead >= 0xf0);
}

uint32_t utf8_next(const char **text)
{
    const uint8_t *bytes = (const uint8_t *)(*text)++;
    const int length = utf8_length(bytes[0]);
    uint32_t code = bytes[0] & (0x7fu >> length);

    if (length == 1)
        return bytes[0] < 0x80 ? bytes[0] : UTF8_INVALID;
    for (int i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return UTF8_INVALID;
        code = code << 6 | (bytes[i] & 0x3f);
    }
    if (bytes_needed(code) != length || code > 0x10ffff || (code >= 0xd800 && code < 0xe000))
        return UTF8_INVALID;
    *text += length - 1;
    return code;
}

int utf8_encode(uint32_t code, char bytes[UTF8_MAX])
{
    static const uint8_t leads[] = {0, 0, 0xc0, 0xe0, 0xf0};
    const int length = bytes_needed(code);

    for (int i = length - 1; i > 0; i--, code >>= 6)
        bytes[i] = (char)(0x80 | (code & 0x3f));
    bytes[0] = (char)(leads[length] | code);
    return length;
}
