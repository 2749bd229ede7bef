"""Each claim of a story, against matches that were really dealt and played without our rules."""

import random
from collections import Counter

import pytest

from companion.api import new_match
from companion.core.story import story
from companion.text import LANGUAGES
from companion.text.outcome import story_lines
from companion.text.translator import Translator
from tests.support.move_notation import adjust, cat, penguins, play
from tests.support.simulated_games import (
    NAMES,
    cat_catches,
    cat_match,
    cat_turn,
    penguin_match,
    penguin_moves,
)


def told(match):
    for language in LANGUAGES:
        assert all(story_lines(Translator(language).about(match.rules.id, match.players), match))
    assert len(story(match)) <= 3
    return {event.code: event for event in story(match)}


def check_comeback(claims, history, best):
    """`history` has everyone's total after each round."""
    winners = [seat for seat, score in enumerate(history[-1]) if score == best(history[-1])]
    # In Stray Cat, all who reach 6 share the win.
    shared = len(winners) > 1 or (best is max and sorted(history[-1])[-2] >= 6)
    gaps = [(abs(best(scores) - scores[winners[0]]), best(scores)) for scores in history]
    far = [gap for gap, leader in gaps if gap >= max(3, leader / 4, max(history[-1]) / 4)]
    claim = claims.get("comeback")
    expected = (winners[0], max(far)) if far and not shared else None
    assert (claim and (claim.seat, claim.points)) == expected


def test_stray_cats_claims_happened():
    seen = Counter()
    for seed in range(90):
        rng, seat_count = random.Random(seed), 2 + seed % 3
        scores, food, place, match = [0] * seat_count, [0] * 6, 0, cat(seat_count)
        history, gains, chases = [], [], [0]
        while max(scores) < 6:
            before = list(scores)
            place, entries, _ = cat_turn(rng, scores, food, place, match.standing.first)
            match = match.enter(*entries)
            history.append(list(scores))
            gains += [
                (now - was, s) for s, (was, now) in enumerate(zip(before, scores, strict=True))
            ]
            chases.append(sum(entry["type"] == "chase" for entry in entries))
        claims, most = told(match), max(gains)[0]
        seen.update(claims.keys())
        check_comeback(claims, history, max)
        catch = claims.get("biggest-catch") or claims.get("biggest-catches")
        expected = (most, sorted({seat for gain, seat in gains if gain == most}))
        assert (catch and (catch.points, catch.facts["seats"])) == (expected if most > 2 else None)
        chase = claims.get("long-chase")
        assert (chase and chase.facts["count"]) == (max(chases) if max(chases) > 1 else None)
    assert seen.keys() == {"comeback", "biggest-catch", "biggest-catches", "long-chase"}


def test_catches_only_tells_the_same_story_without_the_chases():
    for seed in range(30):
        _, turns = cat_match(random.Random(seed), 4)
        followed = told(cat(4).enter(*(entry for quick, _ in turns for entry in quick)))
        followed.pop("long-chase", None)
        assert told(cat(4).enter(*(each for each, _, _ in cat_catches(turns) if each))) == followed


def check_cut(claim, cards, seat_count):
    colour, table, width = claim.facts["colour"], {}, 7 if seat_count == 2 else 8
    last_chance = None
    for card in (each for each in cards if each["type"] != "drop"):
        if penguin_moves(table, width, [colour]):
            last_chance = card
        table[card.get("row", 0), card.get("col", 0)] = card["colour"]
    assert not penguin_moves(table, width, [colour])
    assert (last_chance["seat"], last_chance["colour"]) == (claim.seat, claim.facts["card"])
    never_played = 7 + (colour == "green") - list(table.values()).count(colour)
    assert never_played == claim.facts["count"] >= 3
    assert claim.code == ("cut-off-unseen" if seat_count == 2 else "cut-off")


def test_penguin_partys_claims_happened():
    seen = Counter()
    for seed in range(60):
        seat_count = 2 + seed % 5
        _, rounds = penguin_match(random.Random(seed), seat_count)
        by_cards, by_totals, history = penguins(seat_count), penguins(seat_count), []
        for totals, cards in rounds:
            by_cards, by_totals = by_cards.enter(*cards), by_totals.enter(*totals)
            history.append(by_totals.standing.scores)
        claims, left = told(by_cards), [totals[0]["left"] for totals, _ in rounds]
        seen.update(claims.keys())
        check_comeback(claims, history, min)
        if cut := claims.pop("cut-off", None) or claims.pop("cut-off-unseen", None):
            check_cut(cut, rounds[cut.facts["round"] - 1][1], seat_count)
        assert told(by_totals) == claims
        clean = Counter(seat for counts in left for seat, count in enumerate(counts) if not count)
        if one := claims.get("clean-round"):
            assert (clean, left[one.facts["round"] - 1][one.seat]) == ({one.seat: 1}, 0)
        elif many := claims.get("clean-rounds") or claims.get("clean-rounds-each"):
            most = max(clean.values())
            assert many.facts == {
                "seats": sorted(s for s in clean if clean[s] == most),
                "count": most,
            }
        else:
            assert not clean
    assert {"comeback", "cut-off", "cut-off-unseen", "clean-round"} <= seen.keys()


def sheet(*rounds, winners=None):
    match = new_match("score-sheet", NAMES[:2], {"title": "Azul", "wins": "high"})
    end = {"type": "end"} | ({"winners": winners} if winners else {})
    return match.enter(*({"type": "tally", "points": points} for points in rounds), end)


@pytest.mark.parametrize(
    "match",
    [
        play(penguins(2), "tally 2 3, tally 3 3"),
        play(penguins(3), "tally 0 9 9"),
        play(penguins(2), "end"),
        adjust(adjust(cat(2), scores=[0, 5]), scores=[6, 5]),
        sheet([100, 104], [10, 0]),
        sheet([10, 20], [300, 200]),
        sheet([1, 20], [1, 0], winners=[0]),
        sheet([None, 20], [30, 0]),
    ],
    ids=[
        "plain",
        "running",
        "no result",
        "by hand",
        "small gap",
        "early gap",
        "named winner",
        "late joiner",
    ],
)
def test_nothing_is_said_where_there_is_nothing_to_say(match):
    assert story(match) == []


def test_a_score_sheet_can_have_a_comeback():
    match = sheet([2, 12.5], [20, 0])
    say = Translator().about(match.rules.id, match.players)
    assert story_lines(say, match) == ["Aki came back from 10.5 points behind."]


def test_cards_that_totals_replaced_are_not_told_of():
    _, rounds = penguin_match(random.Random(1), 3)
    match = penguins(3)
    for totals, cards in rounds:
        match = match.enter(*cards[:-1], *totals)
    assert "cut-off" not in told(match)


def test_nothing_is_told_of_a_seat_from_before_its_score_was_set_by_hand():
    def catch(seat, food):
        return {"type": "catch", "seats": [seat], "food": food}

    mistaken = cat(2).enter(catch(1, 4))
    assert told(adjust(mistaken, scores=[0, 1]).enter(*[catch(0, 1)] * 3)) == {}
    # Aki's catch of 4 points is the biggest only if Ben's was taken back, which is not known.
    assert told(adjust(mistaken, scores=[0, 2]).enter(catch(0, 3), catch(0, 1))) == {}
    other_seat = adjust(mistaken, scores=[1, 5]).enter(catch(1, 0))
    assert told(other_seat)["biggest-catch"].facts == {"seats": [1], "food": 4}
    clean = adjust(play(penguins(2), "tally 0 3"), scores=[10, 3])
    assert told(play(clean, "tally 2 2")) == {}


def test_no_card_is_told_of_whose_players_score_was_set_by_hand():
    _, rounds = penguin_match(random.Random(1), 3)
    match = penguins(3).enter(*(card for _, cards in rounds for card in cards))
    assert "cut-off" in told(match)
    assert told(adjust(match, scores=[score + 1 for score in match.standing.scores])) == {}
