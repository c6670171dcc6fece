"""What things are drawn from, and what it holds."""

from string import ascii_uppercase

from generator.cards.nouns import COLOURS, plural, singular, word_set
from generator.language.phrases.lexicon import Lexicon
from generator.language.stories.grammar.words import Facts, fact, rule, told

_CONTAINERS = word_set(
    "bag box urn jar bowl hat drawer basket purse tub tin bin tray shelf carton container group "
    "class lot one"
)
_USUAL = word_set("standard ordinary regular normal full")
_MEASURES = word_set("bottle can carton tin book piece")


def _sort_word(g: Lexicon) -> str:
    return next(word.text for word in g.words if word.text in ("brand", "type", "grade"))


def _collection(_: Lexicon, which: Facts, contents: Facts) -> Facts:
    return (("collection", (which[0][1], contents)),)


fact("size", "<number>", "total")
rule(
    "holder",
    "<name>",
    lambda _, name: (
        None
        if _USUAL & {*name} and name[-1] in ("deck", "pack")
        else (("holder", singular(name[-1])),)
    ),
)
rule("noun", "<name>", lambda _, name: None if name[0] in COLOURS else (("noun", name),))
told(
    "held",
    "{$the; his/her/my/your; [$the] $name 's} [certain/particular/large/small] [high school] "
    "<holder>",
)
# Where things are is no second collection, since it has no contents.
rule(
    "place",
    "in/on/at <held>",
    lambda _, held: (
        None if {("holder", "deck"), ("holder", "pack")} & {*held} else (("scene", held[-1][1]),)
    ),
)
told(
    "place",
    "during $the $name; during his/her/their $name; on any day/weekday; in it; in stock; in/at "
    "<proper>",
)
rule("about", "of/for [$the] $name; made/employed/produced by $the $name")
told("clause", "<place> [of $name]", cost=1)
told("clause", "<place> <clause>", cost=2)
told("clause", "in/for a/the game of $name", ("scene", "game"))
told("total", "[a total of] <size> [$alike] <noun> [$about]")
rule("alike", "identical/different/distinct; identically shaped; equally sized")
told(
    "source",
    "<held> [of/with <size> [[$alike] <noun> [$about]] [<place>] [<split>]]; it/them/these",
)
told("source", "<held> [of <noun>] [<place>] [[,] <with_contents>]")
told("source", "<held> of <contents>; [the] <contents>")
fact("range", "<span>", "range")
told("source", "[the set of] the [whole] numbers/integers <range>", ("noun", ("numbers",)))
told("source", "<range>", ("noun", ("numbers",)), cost=1)
fact("first", "<number>", "first")
told("source", "the first <first> {natural numbers; positive integers}", ("noun", ("numbers",)))
told("source", "[the letters of/in] the word <capitals>; the letters of/in <capitals>")
told("alphabet", "the [english] alphabet", ("word", ascii_uppercase))
told("source", "[the [<size>] letters of] <alphabet>")
told("source", "the word <spelt>")
told("contents", "[the] letters [:] <spelt>; [<size>] <noun> $labelled [letters] <spelt>")
told("clause", "the letters are [:] <spelt>; <source> , each with a letter on it")
told(
    "clause",
    "{[each of] the letters; each letter} of/in {[the word] <capitals>; <alphabet>} $be written "
    "on [<size>; a] [separate] <noun> [$about]",
)
rule(
    "contains",
    "[initially/originally] contains/contain/contained/holds/held/has/have/had/includes; "
    "consists/consist of; is filled with",
)
rule("contains", "$be {composed/comprised; made up} of")
rule(
    "that_contains", "containing/with/holding/having/including; consisting of; that/which $contains"
)
rule("that_contains", "where there are; made up of")
told("with_contents", "$that_contains <contents>")

rule("entry", "<just> [$alike] <name>", lambda _, *entry: (entry,))
rule("entry", "<just> that/which/who $being <name>", lambda _, *entry: (entry,))
rule("entry", "a/an <name>", lambda _, name: ((1, name),))
rule("entry", "<just> <name> one/ones", lambda _, *entry: (entry,))
rule(
    "entry",
    "<just> brand/type/grade <label> [<name>]",
    lambda g, n, label, noun: ((n, (f"{_sort_word(g)} {label.upper()}", *(noun or ()))),),
)
rule(
    "entry",
    "<just> <name> of brand/type/grade <label>",
    lambda g, n, noun, label: ((n, (f"{_sort_word(g)} {label.upper()}", *noun)),),
)
rule("entry", "<just> <money> <name>", lambda _, n, worth, noun: ((n, (f'"{worth}"', *noun)),))
rule(
    "entry",
    "<just> [$alike] <name> of <name>",
    lambda _, n, noun, kind: (
        ((n, kind + noun),) if singular(noun[-1]) in _MEASURES and not noun[1:] else None
    ),
)
rule("entries", "<entry>")
rule("entries", "<entry> {, [and]; and} <entries>", lambda _, *two: sum(two, ()))
rule("being", "is/are/was/were [a/an]; turn out to be; is/are/were known/found to be")
rule(
    "part",
    "<just> [of them/these/those/which/whom] $being [coloured] <name>",
    lambda _, *entry: (entry,),
)
rule("part", "<just> of the <name> $being <name>", lambda _, n, noun, kind: ((n, kind + noun),))
rule(
    "entry",
    "<just> <name> that/which/who $being <name>",
    lambda _, n, noun, kind: ((n, kind + noun),),
)
rule("part", "the rest/others/remainder [$being] <name>", lambda _, name: ((None, name),))
rule("part", "<just> of them/these/which/whom <name>", lambda _, *entry: (entry,))
rule("part", "the remaining/other <number> $being <name>", lambda _, *entry: (entry,))
rule("parts", "<part>")
rule(
    "parts",
    "<part> {, [and]; [,] and/while} {<parts>; <entries>; <mixed_parts>}",
    lambda _, *two: sum(two, ()),
)
rule("mixed_parts", "<entry> {, [and]; and} {<parts>; <mixed_parts>}", lambda _, *two: sum(two, ()))
fact("listing", "<entries>", "listing")
fact("only_parted", "<parts>", "listing")
fact("parted", "<parts>; <mixed_parts>", "listing")
rule("of_which", "[,] {of/among/from/in which/whom; out of which}")
told(
    "split",
    "{$of_which; :} <parted>; [,] [and] <only_parted>; {:/-; [,] including; $of_which} <listing>",
)
# After a mere comma, what stands before may be one more kind.
told("split", ", {<listing>; <parted>}", ("comma", True))
told("split", "<with_contents>; [,] identical except that <parted>")
told("split", "( <listing> )")
told(
    "contents",
    "<total> [<place>] [<split>]; <listing> [<place>]; some <noun> [<place>] : <listing>",
)
told(
    "contents",
    "[<size>] [$alike] <noun> [,] $labelled {<range>; [as follows :] <numerals>} [respectively] "
    "[,]",
)
rule(
    "numerals",
    "<marks>",
    lambda _, marks: (("marks", marks),) if all(map(str.isdecimal, marks)) else None,
    cost=1,
)
told(
    "clause",
    "[the] <noun> $be $labelled {<range>; <numerals>}; [the] <total> $be $labelled <range>",
)
told("clause", "the numbers {<range>; <numerals>} $be written on [separate] <noun> [$about]")
told(
    "source",
    "[the set of] the numbers/digits/integers <numerals>; the digits <range>",
    ("noun", ("numbers",)),
)
told(
    "clause",
    "<source> $contains [:] <contents> [in/on it; inside]; <who> has/have/buys/owns {<contents>; "
    "<source>}",
)
told("clause", "using <source>; you are given <source>; <source> $be $mixed")
told("clause", "[the contents of] <source> $be $mixed; the contents/cards $be $mixed")
told("clause", "<who> put/puts/place/places <contents> in/into <held>")
rule("mixed", "[well/thoroughly] shaken/mixed/shuffled/reshuffled")
told("clause", "[in/on/at <source> [,]] there $be <contents> [in <source>]")
told("clause", "in <source> are <contents>; <source> , <parted>")
told("clause", "[out] of <total> [<place>] , <parted>; [out] of <total> <listing>")
told("clause", "in <source>; [out] of/among [the] <total> [<place>] <split>; <held> of <contents>")
told(
    "clause",
    "{of/among these/them/those [<size>] [<noun>]} [,] <parted>; <parted>",
    ("early", True),
)
# "9 out of 10 bulbs" may be a rate, where "9 of the 10 bulbs" is not.
told("out_of", "[out] of", ("rate", True))
told("out_of", "[out] of the/these")
rule(
    "clause",
    "<just> <out_of> <counted_things> $being <name>",
    lambda _, n, how, things, name: (*how, *things, ("listing", ((n, name),)), ("early", True)),
)
told("counted_things", "<total> [in <held>]; <noun>")
told(
    "clause",
    "<contents> $be {[placed/put] in/into <held>; placed face down; $mixed [up] [thoroughly]}",
)

# One of several collections.
rule(
    "which",
    "<name> <label>",
    lambda _, name, label: (
        (("which", f"{name[-1]} {label}"),) if name[-1] in _CONTAINERS and not name[1:] else None
    ),
)
rule(
    "which",
    "<name> <count>",
    lambda _, name, n: (
        (("which", f"{name[-1]} {n}"),) if name[-1] in _CONTAINERS and n < 5 else None
    ),
)
for place, words in (
    ("first", "one; [the] first"),
    ("second", "another; the other; [a/the] second"),
    ("third", "[a/the] third"),
):
    rule("which", f"{{{words}}} [$a_holder]", (("which", place),))
rule(
    "a_holder",
    "<name>",
    lambda _, name: name[0] if not name[1:] and name[0] in _CONTAINERS else None,
)
rule("clause", "<which> [$contains] <contents>; in <which> [,] [there] $be <contents>", _collection)
rule(
    "clause",
    "there $be <contents> in <which>",
    lambda g, contents, which: _collection(g, which, contents),
)
rule("from_which", "from <which>", lambda _, which: (("from", which[0][1]),))
rule(
    "from_which",
    "{from; out of} each/every [<a_holder>; of the [two/three] <holders>]",
    lambda _, holder: (("each", holder or ""),),
)
for holder in ("bag", "box", "urn", "jar", "basket", "group"):
    rule("holders", plural(holder), holder)
rule("clause", "there are <number> $holders", lambda _, n: (("collections", n),))
rule(
    "in_colours",
    "<noun> of <number> [different] colours : <entries>",
    lambda _, noun, n, kinds: (*noun, ("listing", kinds)) if n == len(kinds) else None,
)
told("contents", "<in_colours>")
rule(
    "so_many_each",
    "<just> of each value/number [,/:] <marks>",
    lambda _, n, marks: (
        (("marks", tuple(mark for mark in marks for _ in range(n))),)
        if n * len(marks) < 400 and all(map(str.isdecimal, marks))
        else None
    ),
)
told("split", "[,] $that_contains <so_many_each>")
rule(
    "each_bears",
    "[,] each {$labelled; with/bearing} {one of the numbers/digits; a [different] number from}",
)
told(
    "contents",
    "[<size>] [$alike] <noun> $each_bears {<range>; <numerals>}; <total> <place> $labelled [as "
    "follows :] {<range>; <numerals>}",
)
told("contents", "<total> , each with a letter on it")
told(
    "clause",
    "[all] the <noun> look alike; {[all] the <noun>; they} are [otherwise] identical [except for "
    "colour]",
)
