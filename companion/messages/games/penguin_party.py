"""Penguin Party in words."""

from companion.messages import Catalogue

MESSAGES: Catalogue = {
    "game.name": ("Penguin Party", "ペンギンパーティー"),
    "game.goal": ("Fewest orca points", "シャチチップが少ない人の勝ち"),
    "game.deal": (
        "Deal all 36 cards: {hand} each. The bottom row holds {width}.",
        "36枚すべてを{hand}枚ずつ配ります。いちばん下の段は{width}枚までです。",
    ),
    "game.deal.2": (
        "Deal 14 cards each, and set 8 aside unseen. The bottom row holds 7.",
        "14枚ずつ配り、残りの8枚は見ないで除きます。いちばん下の段は7枚までです。",
    ),
    "game.deal.5": (
        "Deal 7 cards each. The one left over starts the bottom row, face up. That row holds 8.",
        "7枚ずつ配り、余った1枚を表にして最初に置きます。いちばん下の段は8枚までです。",
    ),
    "word.green": ("green", "緑"),
    "word.yellow": ("yellow", "黄"),
    "word.red": ("red", "赤"),
    "word.purple": ("purple", "紫"),
    "word.blue": ("blue", "青"),
    "result.shared": ("{seats:names} draw", "{seats:names}の引き分け"),
    "result.points": ("{score} orca {score:point|points}", "シャチチップ {score}ポイント"),
    "eight.question": ("Which colour has 8 cards?", "8枚ある色は？"),
    "eight.hint": (
        "Green in most boxes, blue in the Korean edition.",
        "多くの版は緑、韓国版は青です。",
    ),
    "eight.choice": ("{colour:Word} has 8 cards", "{colour:word}が8枚"),
    "eight.assumed": (
        "Nobody could play on, given that {colour:word} has 8 cards.",
        "{colour:word}が8枚なので、もう誰も置けません。",
    ),
    "eight.change": ("8 cards?", "8枚の色"),
    "board.subtitle": (
        "Round {round} of {rounds} • {seat:name} starts",
        "ラウンド{round}/{rounds}・{seat:name}からスタート",
    ),
    "board.left": ("{count} left", "残り{count}"),
    "board.out": ("out", "だつらく"),
    "board.done": ("done", "あがり"),
    "board.cards": ("{count} {count:card|cards}", "{count}枚"),
    "board.count-of": ("Cards left: {seat:name}", "{seat:name}の残り手札"),
    "board.spot": ("Row {row:nth}, spot {position:nth}", "{row:nth}段目の{position:nth}番目"),
    "board.row": ("Row {row:nth}: {colours}", "{row:nth}段目：{colours}"),
    "board.left-end": ("Left end", "左はし"),
    "board.right-end": ("Right end", "右はし"),
    "board.any-colour": ("any colour", "どの色でも"),
    "board.penguin": ("{colour:Word} penguin", "{colour:word}のペンギン"),
    "board.drop": ("Drop out", "だつらく"),
    "board.follow": ("Follow the pyramid", "1枚ずつ記録"),
    "board.totals": ("Just score this round", "残り枚数だけ入力する"),
    "board.score": ("Score the round", "得点を確定"),
    "board.stop": ("End the match now", "ここで試合を終える"),
    "board.play-on": ("Play one more round", "もう1ラウンド遊ぶ"),
    "board.last-round": ("Round {round}", "ラウンド{round}の結果"),
    "ask.count": ("How many cards has {seat:name} left?", "{seat:name}の手札は残り何枚？"),
    "ask.count.hint": (
        "When the round is over. 0 gives back 2 points",
        "ラウンド終了時の枚数。0枚なら2ポイント返します",
    ),
    "ask.confirm": ("Score the round?", "この枚数で確定しますか？"),
    "ask.confirm.hint": ("Tap a player to change their count", "直すときはプレイヤーをタップ"),
    "ask.starter": ("Which card was left over?", "余った1枚は何色？"),
    "ask.starter.hint": ("It starts the bottom row", "いちばん下の段に最初に置きます"),
    "ask.spot": ("{seat:name} to play: where?", "{seat:name}の番：どこに置く？"),
    "ask.spot.hint": ("Tap an open spot", "置いた場所をタップ"),
    "ask.colour": ("{seat:name} to play: which penguin?", "{seat:name}の番：どのペンギン？"),
    "ask.colour.hint": ("Tap the colour of the card", "置いたカードの色をタップ"),
    "event.starter": ("The left-over card is {colour:word}", "余った1枚は{colour:word}"),
    "event.played": (
        "{seat:name} played {colour:word} on row {row:nth}",
        "{seat:name}が{row:nth}段目に{colour:word}を置いた",
    ),
    "event.dropped": ("{seat:name} drops out", "{seat:name}がだつらく"),
    "event.takes-yellow": (
        "{seat:name} takes {points}: {yellow} yellow {yellow:chip|chips}",
        "{seat:name}は{points}ポイント：黄チップ{yellow}枚",
    ),
    "event.takes-red": (
        "{seat:name} takes {points}: {red} red {red:chip|chips}",
        "{seat:name}は{points}ポイント：赤チップ{red}枚",
    ),
    "event.takes-both": (
        "{seat:name} takes {points}: {red} red {red:chip|chips} and {yellow} yellow",
        "{seat:name}は{points}ポイント：赤チップ{red}枚と黄チップ{yellow}枚",
    ),
    "event.gives-back": (
        "{seat:name} played every card and gives back {yellow}",
        "{seat:name}は手札を出し切り、{yellow}ポイント返す",
    ),
    "event.nothing-to-give": (
        "{seat:name} played every card, with no chips to give back",
        "{seat:name}は手札を出し切った（返すチップなし）",
    ),
    "event.recounted": (
        "The totals replace this round's drop-outs",
        "このラウンドは残り枚数で計算し直し",
    ),
    "event.stopped": ("The match was stopped early", "途中で試合を終了"),
    "event.drawn": ("A draw between {seats:names}", "{seats:names}の引き分け"),
    "event.played-on": ("One more round", "もう1ラウンド延長"),
    "event.round-set": ("On to round {round}", "ラウンド{round}へ"),
    "pick": ("{seat:name} has {value} left", "{seat:name}の手札は残り{value}枚"),
    "refused.wrong-phase.mid-round": (
        "Only between rounds. Finish or score this one first.",
        "ラウンドの途中ではできません。先にこのラウンドを終えてください。",
    ),
    "refused.wrong-phase.not-over": (
        "Playing on comes after a tied match.",
        "延長できるのは引き分けで終わったあとです。",
    ),
    "refused.wrong-phase.no-starter": (
        "A left-over card starts the round only with five players, before anyone plays.",
        "余った1枚を置くのは、5人で遊ぶときの最初だけです。",
    ),
    "refused.wrong-phase.starter-first": (
        "With five players, the left-over card goes down first.",
        "5人のときは、先に余った1枚を置きます。",
    ),
    "refused.wrong-first.has-started": (
        "{seat:name} has already started a round.",
        "{seat:name}はすでにスタートプレイヤーをしました。",
    ),
    "refused.spot-taken": ("There is already a penguin there.", "そこにはもうペンギンがいます。"),
    "refused.not-at-end": (
        "The bottom row grows at its left or right end.",
        "いちばん下の段は、左右のはしに続けて置きます。",
    ),
    "refused.row-full": (
        "The bottom row is full: it holds {width} penguins.",
        "いちばん下の段は{width}枚までです。",
    ),
    "refused.unsupported": (
        "A penguin needs two side by side to stand on.",
        "上の段には、となり合う2枚の上にしか置けません。",
    ),
    "refused.colour-mismatch": (
        "{colour:Word} can't go here: the penguins below are {a:word} and {b:word}.",
        "ここに{colour:word}は置けません。下のペンギンは{a:word}と{b:word}です。",
    ),
    "refused.colour-mismatch.same": (
        "{colour:Word} can't go here: both penguins below are {a:word}.",
        "ここに{colour:word}は置けません。下のペンギンはどちらも{a:word}です。",
    ),
    "refused.colour-gone": (
        "All {count} {colour:word} penguins are already on the table.",
        "{colour:word}のペンギンは{count}枚すべて場に出ています。",
    ),
    "refused.must-play.bottom-row": (
        "{seat:name} can still play: any colour fits the bottom row.",
        "{seat:name}はまだ置けます。いちばん下の段にはどの色でも置けます。",
    ),
    "refused.must-play": (
        "{seat:name} can still play: they hold {hand}, and only {stuck} of the cards left fit nowhere.",
        "{seat:name}はまだ置けるはずです。手札は{hand}枚ですが、置けない色は残り{stuck}枚しかありません。",
    ),
    "refused.bad-tally": (
        "{seat:name} can't have {count} left: the deal was {hand} each.",
        "{seat:name}の手札が{count}枚になることはありません（配るのは{hand}枚です）。",
    ),
    "refused.bad-tally.too-few": (
        "That leaves only {played} on the table, and the bottom row alone takes {width}. Count again.",
        "それでは場に{played}枚しかありません。いちばん下の段だけで{width}枚あるはずです。",
    ),
    "refused.no-tie": (
        "There is no tie: {seat:name} has the fewest points.",
        "引き分けではありません。{seat:name}の勝ちです。",
    ),
    "refused.count-missing": (
        "{seat:name}'s cards aren't counted yet.",
        "{seat:name}の枚数がまだ入力されていません。",
    ),
    "refused.fits-nowhere": (
        "{colour:Word} fits nowhere: no open spot rests on a {colour:word} penguin.",
        "{colour:word}を置ける場所がありません。",
    ),
    "figure.clean": ("Clean rounds", "出し切り"),
    "figure.lost": ("Lost a round", "平均残り枚数"),
    "stats.own.means": (
        "Clean rounds: rounds in which every card was played. Lost a round: the penguins left in hand, on average, over all rounds entered.",
        "出し切り：手札をすべて置けたラウンドの数。平均残り枚数：1ラウンドあたりの、手札に残ったペンギンの数。",
    ),
}
