# Turns text files into C, to be included between braces: {"NAME", "TEXT"}, for each.
#
#   awk -f scripts.awk FILE...

FNR == 1 {
    name = FILENAME
    sub(/.*\//, "", name)
    print (NR > 1 ? "}," : "") "{\"" name "\","
}

{
    gsub(/["\\]/, "\\\\&")
    print "\"" $0 "\\n\""
}

END { print "}," }
