import pytest

from generator.cli import main

FULL_HOUSE = """
3744 | 3,744 | 3 744 | 3\u202f744 | 3.744 | 3'744 | ３７４４ | 3744. | 3744.0 | 3.744e3 | = 3744
3744 hands | 3,744 ways. | There are 3744 full houses. | Answer: 3744 | 3744 five-card hands
3744 possible 5-card hands | (13 1)(4 3)(12 1)(4 2) | 1:693 in favour
3744 (full houses) | n = 3744 | 13*4*12*6 = 3744 | 13 * 4 * 12 * 6 = 52 * 72 = 3,744 hands
13*C(4,3)*12*C(4,2) | 13 × 4C3 × 12 × 4c2 | 13x4x12x6 | 13 X 4 X 12 X 6 | 13·4·12·6 | 13.4.12.6
13 times 4 times 12 times 6 | (13)(4)(12)(6) | 13C1 4C3 12C1 4C2 | 13C(4,3)12C(4,2) | 2⁵·117
13xC(4,3)x12xC(4,2) | P(13,2) C(4,3) C(4,2) | 13P2*4C3*4C2 | 156 * (4 choose 3) * (4 choose 2)
156*⁴C₃*₄C₂ | 156*nCr(4,3)*comb(4,2) | =156*COMBIN(4;3)*COMBIN(4;2) | [13*4]*{12*6} | 2**5*117
52*3*2*48*3/(3!*2!) | 52*3*2*48*3/3!2! | 156*4!/(3!1!)*4!/(2!2!) | 4000–256 | 4000 — 256 | 4000−256
$13\\binom{4}{3} \\cdot 12\\binom{4}{2}$ | \\frac{3744}{\\binom{52}{5}} | 7488÷2 | -256+4000
3744 / C(52,5) | 6/4165 | 6/4,165 | 3,744/2,598,960 | 6 in 4165 | 3744 out of 2,598,960 hands
3744/2598960*100% | 0.144% | 0.14 % | .1441% | 0,144% | 0.144 percent | 0.00144 | 0.0014406
1.44e-3 | 1.44 × 10^-3 | 1.44 x 10⁻³ | about 0.144% | ≈ 0.144% | ~0.00144 | 1 - 0.99856
1 in 694 | 1 in 694.2 | about one in 690 | 1 chance in 694 | 693 to 1 | 693.2:1
P(full house) = 3744/2598960 ≈ 0.00144 = 0.144% | The probability is 0.144%.
P(X = 2) = 0.00144 | P(X≥1|Y<2) ≈ 0.0014 | (3744/2598960)*100 = 0.144% | 0.00144 x 100 = 0.144%
≈ 1/694 | about 1/694 | 6/4165 ≈ 1/694 | 3.7 thousand | about 3,700 hands | 1 in every 694 hands
693 to 1 against | Odds in favour: 1 to 693 | 4159:6 | x = 3744 | 3{,}744 | 13.C(4,3).12.C(4,2)
6/4,165, which is about 0.1441%, or 1 in 694.2. | 3744 hands out of 2,598,960 | approx. 0.144%
The chance of a full house is 0.144% | 3744 in total | |A| = 3744 | p=.00144 | 3744 of the hands
"""
RIGHT = {
    "full_house": [a for line in FULL_HOUSE.strip().splitlines() for a in line.split(" | ")],
    "flush": ["4*(13!/(5!8!)-10)", "4[C(13,5) – 10]", "4(13!/5!8! - 10)", "4 × 1,287 − 40"],
    "four_aces": ["48 hands", "C(4,4)C(48,1)", "1 in 54,145", "1 in 54,000", "√2 * √1152"],
    "two_pair": ["13C2 * 4C2^2 * 44", "C(13,2)C(4,2)²44", "123,552 two pairs", "4.8%", "1 in 21"],
    "one_pair": ["1,098,240", "1 098 240", "1.098.240", "1.1 million", "42%", "1.4 to 1"],
}
WRONG = {
    "C(13,2)*C(4,3)*C(4,2)": "1,872 is a common mistake. Choosing both ranks at once",
    "44928": "Dealing the cards one at a time",
    "0.072%": "Choosing both ranks at once",
    "3745": "3,745 is too many",
    "3700": "Not yet. 3,700 looks like the count, rounded. Give the exact count.",
    "3,740 hands": "3,740 looks like the count, rounded",
    "4000": "4,000 looks like the count, rounded",
    "13*4*12*6 = 3700": "“3700” is not. 3,700 looks like the count, rounded",
    "3800": "3,800 is too many",
    "37*100": "3,700 is too few",
    "sqrt(-4)": "no square root",
    "0.5*7000": "3,500 is too few",
    "1/500": "a chance of 0.2%, which is too high",
    "21/32": "a chance of 65.63%",
    "3/4000": "a chance of 0.075%, which is too low",
    "1/694": "If you have rounded it, put ≈",
    "≈ 1/690.2": "too high",
    "0.1%": "two significant figures",
    "0.001": "two significant figures",
    "1 - 0.999": "two significant figures",
    "1 in 700": "too low",
    "4 thousand": "two significant figures",
    "1 to 693": "wrong way round",
    "693 to 1 in favour": "wrong way round",
    "1 to 693 against": "wrong way round",
    "The odds for are 693 to 1": "wrong way round",
    "(3744/2598960)*100": "add the % sign",
    "0.145%": "close, but too high",
    "0.00143": "too low",
    "0.0": "too few",
    "0%": "too low",
    "1 in 695": "too low",
    "1 in 1000": "too low",
    "0.144": "add the % sign",
    "3744.4": "not a whole number",
    "3-5": "below 0",
    "13*4*12*5 = 3744": "“13*4*12*5” is not: it comes to 3,120",
    "13*4*12*6 = 3745": "“3745” is not.",
    "3744 or 3745": "“3745” is not",
    "C(10^9,10^8)": "too large",
    "9^9^9^9": "too large",
    "(999!)^999": "too large",
    "1/0": "divides by zero",
    "C(4,": "stops too soon",
    "13*(4*72": "never closed",
    "alert(1)": "does not belong",
    "no idea": "Type a number",
    "": "Type a number",
    "(" * 300: "too long",
}
NOT_48 = """
6.8 | 6 8 | 4,8 | 48 thousand | 48 million | 48 hundred | 48 dozen | 48k | 48 m | 48% | 48! | -48
48- | more than 48 | less than 48 | at least 48 | at most 48 | 48 or more | 48 at least | up to 48
over 48 | not 48 | It is not 48 | It isn't 48 | x != 48 | x ≠ 48 | x > 48 | x >= 48 | ≥ 48 | <48
48+ | ±48 | √48 | half of 48 | twice 48 | 48 squared | 48 twice | minus 48 | negative 48
48 fewer | no 48 | 48 per cent | 2x = 48 | 1 - p = 48 | not = 48 | 48 against | lose 48
48 hands times four | 48 and a half | 48 π | win 48 | 48½ | 48 1/2 | 47 2/2 | 48√ | 50
sqrt(2304 + 10^-30) | \\sqrt[4]{24}
"""
CHECK_EACH = """(input, answers) => answers.map((typed) => {
  input.value = typed;
  input.form.requestSubmit();
  const reply = input.form.querySelector("[role=status]");
  return [typed, reply.classList.contains("verdict-right"), reply.textContent];
})"""
REPORT = """
format = 2
trials = 1000
practice = true
[[question]]
name = "An ace"
text = "What is the chance of an ace in <b>five</b> cards?"
ask = "has(ace)"
hand = 5
[[question]]
name = "Two aces"
ask = "count(aces) == 2 given has(ace)"
hand = 2
[[question]]
name = "Seats"
text = "In how many ways can 3 boys and 3 girls sit, each sex together?"
deck = "3 boys, 3 girls"
hand = 6
ask = "(first 3: count(boys) == 3) or (first 3: count(girls) == 3)"
answer = "orders"
[[question]]
name = "A six"
text = "A die is rolled. Find the odds in favour of a six."
deck = "d6"
hand = 1
ask = "has(6)"
[[table]]
name = "Red"
text = "You bet $1 on red at roulette: 18 of the 38 numbers. What do you gain on average?"
deck = "18 red, 20 other"
hand = 1
of = "pay(1 if has(red), else -1)"
[[table]]
name = "A die"
text = "Find the mean and the variance of a die."
deck = "1d6"
of = "sum(rank)"
[[table]]
name = "Spread"
text = "Find the standard deviation of a die."
deck = "1d6"
of = "sum(rank)"
[[table]]
name = "Thirds"
text = "Find the standard deviation of the number of fives and sixes on two dice."
deck = "2d6"
of = "count(5 | 6)"
[[table]]
name = "The higher"
text = "Find the mean of the higher of two dice."
deck = "2d6"
of = "max(rank)"
[[table]]
name = "A bet"
text = "Find the mean if you are paid $2 for a head and lose $1 for a tail."
deck = "coin"
hand = 1
of = "pay(2 if has(heads), else -1)"
[[table]]
name = "A bad bet"
text = "You win $1 on a head and pay $2 on a tail. Find your expected loss."
deck = "coin"
hand = 1
of = "pay(-1 if has(heads), else 2)"
"""


def replies(page, box, answers):
    return page.locator(f"#answer-{box}").evaluate(CHECK_EACH, list(answers))


def status(page, box):
    return page.locator(f"form:has(#answer-{box}) [role=status]")


@pytest.fixture(scope="module")
def own_practice(tmp_path_factory):
    folder = tmp_path_factory.mktemp("practice")
    (folder / "r.toml").write_text(REPORT, encoding="utf-8")
    assert main(["build", str(folder / "r.toml"), "--out", str(folder / "site")]) == 0
    return folder / "site/practice.html"


def test_a_right_answer_is_right_however_it_is_written(visit):
    page = visit("poker/practice.html")
    checked = [reply for box, answers in RIGHT.items() for reply in replies(page, box, answers)]
    assert [(typed, said) for typed, right, said in checked if not right] == []


def test_a_wrong_answer_is_told_what_is_wrong_with_it(visit):
    checked = replies(visit("poker/practice.html"), "full_house", WRONG)
    assert [(t, said) for t, right, said in checked if right or WRONG[t] not in said] == []


def test_no_word_or_sign_is_dropped(visit):
    page = visit("poker/practice.html")
    answers = [typed for line in NOT_48.strip().splitlines() for typed in line.split(" | ")]
    checked = replies(page, "four_aces", answers)
    checked += replies(page, "one_pair", ["1 million", "1 in 2", "0.4", "1 to 1.4", "1 to 1"])
    checked += replies(page, "two_pair", ["5%"])
    assert [(typed, said) for typed, right, said in checked if right or not said] == []


def test_a_verdict_goes_when_its_answer_is_edited_and_both_outlast_back(visit):
    page = visit("poker/practice.html")
    page.fill("#answer-flush", "4*1287")
    page.fill("#answer-full_house", "3744")
    page.press("#answer-full_house", "Enter")
    page.get_by_role("link", name="Contents").click()
    page.go_back()
    assert page.input_value("#answer-flush") == "4*1287"
    assert status(page, "flush").inner_text() == ""
    assert status(page, "full_house").inner_text().startswith("Right: 3,744 hands")
    page.press("#answer-full_house", "0")
    assert status(page, "full_house").inner_text() == ""


def test_the_answer_is_hidden_until_it_is_asked_for(visit):
    page = visit("poker/practice.html")
    exercise = page.locator(".exercise", has=page.locator("#answer-full_house"))
    assert not exercise.locator(".derivation").is_visible()
    exercise.get_by_text("Show the answer").click()
    assert "3,744" in exercise.locator(".derivation").inner_text()


def test_a_report_is_practised_in_its_own_words_with_hints(page, own_practice):
    page.goto(own_practice.as_uri())
    first = page.locator(".exercise").first
    assert "an ace in <b>five</b> cards?" in first.inner_text()
    chance, count, rounded = replies(page, 1, ["1 - C(48,5)/C(52,5)", "886656", "34%"])
    assert chance[2].startswith("Right: 886,656 hands out of 2,598,960")
    assert count[2].startswith("Right so far")
    assert rounded[2].startswith("Right, to the digits")
    assert replies(page, 1, ["The chance of an ace in five cards is 34%"])[0][1]
    assert [right for _, right, _ in replies(page, 2, ["1/33", "6/1326"])] == [True, False]
    while (closed := first.locator("details:not([open]) > summary")).count():
        assert "34.12%" not in first.locator(".hints").inner_text()
        closed.first.click()
    assert "34.12%" in first.locator(".hints").inner_text()


@pytest.mark.parametrize(
    ("box", "right", "wrong"),
    [
        (3, ["72", "2*3!*3!", "72 ways"], ["1/10", "2", "72 boys or more"]),
        (4, ["1 to 5", "5 to 1 against", "0.2 in favour"], ["5 to 1", "1/6", "1:5 against"]),
        (5, ["-1/19", "-$0.053", "lose 0.0526", "E(X) ≈ −0.053"], ["1/19", "-0.05", "win 0.053"]),
    ],
)
def test_orders_odds_and_means_are_practised_as_such(page, own_practice, box, right, wrong):
    page.goto(own_practice.as_uri())
    checked = replies(page, box, [*right, *wrong])
    assert [typed for typed, is_right, _ in checked if is_right] == right, checked


def test_a_working_is_copied_as_latex(page, own_practice):
    page.goto((own_practice.parent / "questions/an-ace.html").as_uri())
    page.evaluate("void (navigator.clipboard.writeText = async (text) => { self.copied = text })")
    page.get_by_role("button", name="Copy as LaTeX").click()
    assert r"\binom{52}{5} - \binom{48}{5}" in page.evaluate("self.copied")
    assert page.locator(".copy [role=status]").inner_text() == "Copied."


def test_each_figure_has_a_box_which_takes_no_other_figures_name(page, own_practice):
    page.goto(own_practice.as_uri())
    for box, right, wrong in [
        (6, ["3.5", "mean = 3.5", "E(X) = 7/2"], ["variance = 3.5", "sd = 3.5", "P(X) = 3.5"]),
        (7, ["35/12", "Var(X) = 35/12"], ["mean = 35/12", "3.5"]),
    ]:
        checked = replies(page, box, [*right, *wrong])
        assert [typed for typed, is_right, _ in checked if is_right] == right, checked


@pytest.mark.parametrize(
    ("box", "right", "wrong"),
    [
        (
            8,
            r"sqrt(35/12) | √(35/12) | √105/6 | √35/(2√3) | σ = sqrt(91/6 - 3.5^2) ≈ 1.708"
            r" | \sqrt{\frac{35}{12}} | (35/12)^0.5 | (35/12)^(1/2) | (35/12)^½ | √(2 11/12)",
            "35/12 | √35/12 | sqrt(2.9167) | sqrt(35/11) | -sqrt(35/12) | win 1.708 | (35/12)^0.55",
        ),
        (9, "2/3 | sqrt(4/9) | ⅔ | 0.667", "4/9 | 0.666"),
        (
            10,
            "4 17/36 | 161/36 = 4 17/36 ≈ 4.47 | 4 and 17/36 | 4¹⁷⁄₃₆ | 5 - 19/36",
            "4 17/35 | 3 53/36 | 4(17/36) | 4-17/36 | -4 17/36 | 4 17/6^2 | 2^2 17/36",
        ),
        (6, "3½ | 3 ½ | 3 1/2", "7½ | 1½/3"),
        (
            11,
            "win 0.5 | You win $0.50 on average | a gain of 1/2 | expected profit = ½",
            "lose 0.5 | loss = 0.5 | win -0.5 | lose -0.5 | win lose 0.5 | win 0.6",
        ),
        (12, "0.5 | lose 0.5 | expected loss = 1/2", "win 0.5 | gain = 0.5 | -0.5"),
        (
            5,
            "win -1/19 | lose (20 - 18)/38 | lose 20/38 - 18/38 | gain = -1/19 = a loss of 0.053",
            "win 1/19 | lose -1/19 | lose (-1/19) | lose 1/38 - 1/38",
        ),
    ],
)
def test_roots_mixed_numbers_wins_and_losses_are_read(page, own_practice, box, right, wrong):
    page.goto(own_practice.as_uri())
    checked = replies(page, box, f"{right} | {wrong}".split(" | "))
    assert " | ".join(typed for typed, is_right, _ in checked if is_right) == right, checked
    assert checked[0][2].startswith("Right: ")
