/* A kiosk's names and codes. */
#include "tests/unit/home.h"

#include "base/clock.h"
#include "expr/phrase.h"
#include "sim/array.h"
#include "store/account.h"
#include "store/profile.h"

#define SAMPLE_CODE "K7WQ2-M9XCD"

static bool opens(const char *name, const char *code)
{
    Store own = store;
    Account account;

    return account_enter(&own, name, code, &account);
}

static void put_old_account(const char *name, int version, const char *code)
{
    char text[160];

    snprintf(
        text, sizeof text,
        "{\"format\": \"crimson-account\", \"version\": %d, \"name\": \"%s\", \"code\": \"%s\"}",
        version, name, code);
    put_file(phrase("players/%s/account.json", name).text, text);
}

static void assert_hashed(const char *name, const char *code)
{
    char text[512] = "";

    assert_int_equal(read_files(phrase("players/%s/*", name).text, text, sizeof text), 1);
    assert_non_null(strstr(text, "\"hash\": \"$argon2id$"));
    assert_null(strstr(text, "\"code\""));
    assert_null(strstr(text, code));
    assert_true(opens(name, code));
}

static void a_name_is_claimed_once_and_opened_by_its_code(void **state)
{
    Store first = store, second = store;
    Account claimed, entered;
    SimError error;

    (void)state;
    assert_false(account_claim(&first, "../x", 1, &claimed, &error));
    assert_true(account_claim(&first, "Ann", 2, &claimed, &error));
    assert_false(account_claim(&second, "ANN", 2, &entered, &error));
    assert_false(account_claim(&second, "Bob", 1, &entered, &error));
    assert_string_equal(error.text, "This server has no room for more names.");
    assert_false(account_enter(&second, "ann", "", &entered));
    assert_false(account_enter(&second, "ann", "11111-11111", &entered));
    assert_string_equal(second.folders[FOLDER_DATA].text, home);
    assert_true(account_enter(&second, "ann", claimed.code, &entered));
    assert_string_equal(entered.name, "Ann");
    assert_true(profile_save(&second, &(Profile){0}));
    assert_int_equal(count_files("players/ann/profile.json"), 1);
}

static void a_code_is_kept_as_a_hash_that_only_it_matches(void **state)
{
    Store own = store;
    Account account;
    char hash[CODE_HASH_SIZE], other[CODE_HASH_SIZE];

    (void)state;
    assert_true(account_claim(&own, "Ann", 1, &account, NULL));
    assert_hashed("ann", account.code);
    assert_true(code_hash(SAMPLE_CODE, hash) && code_hash(SAMPLE_CODE, other));
    assert_string_not_equal(hash, other);
    assert_true(code_matches(" k7wq2 m9xcd", hash));
    assert_false(code_matches("K7WQ2-M9XC", hash));
    assert_false(code_matches(SAMPLE_CODE "A", hash));
    assert_false(code_matches(hash, hash));
}

static void the_sample_of_each_version_opens(void **state)
{
    static const char *const versions[] = {"1", "2"};

    (void)state;
    for (int i = 0; i < COUNT_OF(versions); i++) {
        use_samples_of(versions[i]);
        assert_true(opens("ANN", "k7wq2m9xcd"));
        assert_false(opens("ann", "k7wq2m9xce"));
    }
    assert_string_equal(complaints, "");
}

static void old_accounts_are_hashed_once_and_keep_their_codes(void **state)
{
    (void)state;
    put_old_account("ann", 1, SAMPLE_CODE);
    put_old_account("bob", 1, "22222-33333");
    put_old_account("locked", 1, "");
    assert_int_equal(accounts_upgrade(&store, clock_now()), 0);
    assert_int_equal(accounts_upgrade(&store, CLOCK_NEVER), 2);
    assert_int_equal(accounts_upgrade(&store, CLOCK_NEVER), 0);
    assert_hashed("ann", SAMPLE_CODE);
    assert_hashed("bob", "22222-33333");
    assert_false(opens("locked", "") || opens("locked", "-") ||
                 opens("locked", "far too long a code"));
    assert_string_equal(complaints, "");
}

static void a_reset_changes_the_code_and_nothing_else(void **state)
{
    Account first, second;
    SimError error;

    (void)state;
    put_old_account("ann", 1, SAMPLE_CODE);
    assert_true(account_reset(&store, "ANN", &first, NULL));
    assert_hashed("ann", first.code);
    put_file("players/ann/crimsonrc", "option fps 60\n");
    assert_true(account_reset(&store, "Ann", &second, NULL));
    assert_string_equal(second.name, "ann");
    assert_true(opens("ann", second.code));
    assert_false(opens("ann", first.code) || opens("ann", SAMPLE_CODE));
    assert_file("players/ann/crimsonrc", "option fps 60\n");
    assert_false(account_reset(&store, "bob", &first, &error));
    assert_non_null(strstr(error.text, "nobody is called 'bob'"));
    assert_false(account_reset(&store, "..", &first, NULL));
    assert_int_equal(count_files("players/*"), 1);
}

static void a_reset_mends_a_damaged_account_and_spares_a_newer_one(void **state)
{
    Account account;

    (void)state;
    put_file("players/ann/account.json", "{");
    assert_false(opens("ann", ""));
    assert_true(account_reset(&store, "ann", &account, NULL));
    assert_true(opens("ann", account.code));
    put_old_account("bob", 99, SAMPLE_CODE);
    assert_false(account_reset(&store, "bob", &account, NULL));
    assert_complained("version 99 is from a newer release");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_name_is_claimed_once_and_opened_by_its_code),
        HOME_TEST(a_code_is_kept_as_a_hash_that_only_it_matches),
        HOME_TEST(the_sample_of_each_version_opens),
        HOME_TEST(old_accounts_are_hashed_once_and_keep_their_codes),
        HOME_TEST(a_reset_changes_the_code_and_nothing_else),
        HOME_TEST(a_reset_mends_a_damaged_account_and_spares_a_newer_one),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
