# Runs before table.awk over data/quests/*.tsv, and wraps each file's rows as
# [ordinal] = SPAWN_LIST(rows), taking the ordinal from a name such as 2.07.tsv.

FNR == 1 {
    parts = split(FILENAME, part, "[./]")
    print (NR > 1 ? "),\n" : "") "[" (part[parts - 2] - 1) * 10 + part[parts - 1] "] = SPAWN_LIST("
}

END { print ")," }
