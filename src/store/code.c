/* Codes from libsodium's random numbers, hashed with its Argon2id. */
#include "store/code.h"

#include <ctype.h>
#include <sodium.h>

/*
 * A code is 50 random bits, not a word that someone chose, so some milliseconds a guess put it far
 * out of reach; and strangers can have the server do this as often as they can connect.
 */
enum { PASSES = 3, MEMORY_BYTES = 4 << 20 };

_Static_assert(CODE_HASH_SIZE == crypto_pwhash_STRBYTES, "a hash must fit");

/* Thirty-two characters, none of which looks like another. */
static const char alphabet[] = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";

bool code_generate(char code[CODE_SIZE])
{
    const int length = CODE_SIZE - 1;

    if (sodium_init() < 0)
        return false;
    for (int i = 0; i < length; i++)
        code[i] = alphabet[randombytes_uniform(sizeof alphabet - 1)];
    code[length / 2] = '-';
    code[length] = '\0';
    return true;
}

/* Returns the length of what is hashed, or 0 for what is too long to be a code. */
static size_t make_plain(const char *code, char plain[CODE_SIZE])
{
    size_t length = 0;

    for (; *code && length < CODE_SIZE; code++) {
        if (*code != '-' && *code != ' ')
            plain[length++] = (char)toupper((unsigned char)*code);
    }
    return length < CODE_SIZE ? length : 0;
}

bool code_hash(const char *code, char hash[CODE_HASH_SIZE])
{
    char plain[CODE_SIZE] = "";
    const size_t length = make_plain(code, plain);

    return sodium_init() >= 0 && crypto_pwhash_str(hash, plain, length, PASSES, MEMORY_BYTES) == 0;
}

bool code_matches(const char *code, const char hash[CODE_HASH_SIZE])
{
    char plain[CODE_SIZE];
    const size_t length = make_plain(code, plain);

    return length && sodium_init() >= 0 && crypto_pwhash_str_verify(hash, plain, length) == 0;
}
