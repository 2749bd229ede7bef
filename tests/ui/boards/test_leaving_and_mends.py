"""Someone leaves, riichi's sticks and tie, and a shared finish, on the real screens."""

from companion.app.match.turn_clock import clock_of
from tests.support.guests import caught_up, seated_guest
from tests.support.keys import press

NAMES = ["Aki", "Ben", "Cho", "Dan"]
LEAVE = ("Menu", "Someone leaves")
HAND = {"type": "score", "fields": {"taken": [10, 6, 5, 5]}}


def scores(window):
    return window.journal.match.standing.scores


async def type_points(window, *hundreds):
    for n, number in enumerate(hundreds):
        await window.tap(*(["Next"] if n else []), *str(number), "00")


async def test_who_leaves_keeps_a_total_is_not_asked_and_does_not_deal(open_pad):
    window = await open_pad("hearts", entries=[HAND])
    await window.tap(*LEAVE, "Ben")
    for said in ("Ben has left", "Ben: 6 points", "Cho deals"):
        assert said in window.text()
    await window.tap("9", "Next", "9", "Next", "Use 8", "Score the round")
    assert scores(window) == (19, 6, 14, 13)
    for dealer in ("Dan", "Aki", "Cho"):
        assert f"{dealer} deals" in window.text()
        await window.tap("1", "3", "Next", "1", "3", "Score the round")


async def test_leaving_in_the_middle_of_a_round_keeps_what_was_typed_and_can_be_undone(open_pad):
    window = await open_pad("wizard")
    await window.tap("1", *LEAVE, "Cho")
    assert "What does Dan bid?" in window.text()
    assert "Ben: Bid. 1" in window.text()
    await window.tap("Undo")
    assert window.button("Cho: Bid")
    assert "has left" not in window.text()


async def test_riichi_says_what_it_expects_of_three(open_pad):
    window = await open_pad("riichi")
    await window.tap(*LEAVE, "Dan")
    assert "Dan left. From now on, “Points” adds up to 75000" in window.text()
    assert "Points 0 of 75000" in window.text()


async def test_who_has_left_cannot_be_named(open_pad):
    window = await open_pad("uno", entries=[{"type": "leave", "seat": 1}])
    assert "Ben" not in [b.label for b in window.buttons()]
    options = ("Menu", "Game options")
    for taps in (LEAVE, (*options, "Choose the dealer"), (*options, "Name the winners")):
        await window.tap(*taps)
        assert "Ben" not in [b.label for b in window.buttons()]
        await window.tap("Close")


async def test_the_last_player_cannot_leave(open_pad):
    window = await open_pad("yahtzee", NAMES[:2])
    await window.tap(*LEAVE, "Aki", "3", "Menu")
    assert window.journal.cells == {(1, "ones"): "3"}
    assert "Someone leaves" not in window.text()


async def test_a_counter_that_has_left_has_no_keys(open_pad):
    window = await open_pad("catan")
    await window.tap("Ben +1", *LEAVE, "Ben")
    assert "Ben: 3 points. Ben has left" in window.text()
    assert not [b for b in window.buttons() if b.label.startswith("Ben ")]


async def test_a_guest_who_has_left_types_for_the_others(shared, router):
    host, *_ = await shared("score-sheet", NAMES, (), {"pad": "wizard"})
    ben = await seated_guest(router, host.journal.id, "Ben")
    await host.tap(*LEAVE, "Ben")
    await caught_up(ben)
    assert "What does Cho bid?" in ben.text()


async def test_sticks_left_on_the_table_go_to_first_place_on_request(open_pad):
    window = await open_pad("riichi")
    await type_points(window, 200, 400, 280, 100)
    assert "First East" not in window.text()
    await window.tap("Score the round", "Give the 2000 in sticks to Ben")
    assert scores(window) == (-20, 52, 8, -40)
    await window.tap("Undo")
    assert "Ben: Points. 40000" in window.text()


async def test_east_is_asked_for_on_a_tie(open_pad):
    window = await open_pad("riichi")
    await type_points(window, 300, 300, 250, 150)
    await window.tap("Next")
    assert "A tie. Who began this game as East?" in window.text()
    await press(window, "2")
    await window.tap("Score the round")
    assert scores(window) == (10, 40, -15, -35)


async def test_a_second_player_can_reach_the_target_in_the_same_round(open_pad):
    tokens = [{"type": "add", "seat": seat, "points": 3} for seat in (0, 1)]
    window = await open_pad("love-letter", entries=tokens)
    await window.tap("Aki +1")
    assert "Cho got there too" not in window.text()
    await window.tap("Ben got there too")
    assert window.journal.match.standing.winners == (0, 1)


async def test_categories_that_were_typed_stay_in_a_leavers_total(open_pad):
    window = await open_pad("yahtzee", NAMES[:3])
    await window.tap("3", *LEAVE, "Aki")
    assert (scores(window), window.journal.match.state.left) == ((3, 0, 0), {0})
    await window.tap("Undo")
    assert (scores(window), window.journal.cells) == ((0, 0, 0), {(0, "ones"): "3"})


async def test_a_leavers_last_hand_is_scored_first_or_left_out_as_the_table_says(open_pad):
    window = await open_pad("hearts")
    await window.tap("9", "Next", *LEAVE, "Aki")
    assert "Aki has numbers in this round" in window.text()
    await window.tap("Finish the round", "9", "Next", "8")
    await window.tap(*LEAVE, "Aki", "Score the round, then leave")
    assert (scores(window), window.journal.match.state.left) == ((9, 9, 8, 0), {0})
    await window.tap("5", *LEAVE, "Ben", "Leave without those numbers")
    assert (scores(window), window.journal.match.state.left) == ((9, 9, 8, 0), {0, 1})


async def test_a_leaver_is_marked_on_the_result_and_in_history(open_pad):
    window = await open_pad("hearts", entries=[HAND, {"type": "leave", "seat": 2}, {"type": "end"}])
    assert "Cho (left)" in [getattr(each, "value", None) for each in window.controls()]
    await window.go("/history")
    assert "Cho (left) 5" in window.text()


async def test_the_turn_clock_passes_over_whoever_leaves(open_pad):
    window = await open_pad("catan")
    await window.tap(
        "Menu", "Game options", "Turn clock", "Time for each turn: 1:00", *LEAVE, "Aki"
    )
    assert clock_of(window.journal).seat == 1
