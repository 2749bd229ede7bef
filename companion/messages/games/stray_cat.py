"""Stray Cat in words."""

from companion.messages import Catalogue

MESSAGES: Catalogue = {
    "game.name": ("Stray Cat", "ストレイキャット"),
    "game.goal": ("First to 6 points", "先に6点で勝ち"),
    "game.deal": (
        "Lay the six place cards in a ring, and give everyone a Chase, a Hold and a Feed. Put the cat anywhere: that is place 1.",
        "場カード6枚を輪に並べ、各自にChase・Hold・Feedを1枚ずつ配ります。ネコを置いた場カードが「1」になります。",
    ),
    "match.round": ("Turn {round}", "ターン{round}"),
    "match.rounds": ("{count} {count:turn|turns}", "{count}ターン"),
    "match.round-short": ("T{round}", "T{round}"),
    "match.who-starts": ("Tied. Or start with:", "同点なら\n交代できます"),
    "result.points": ("{score} {score:point|points}", "勝利点 {score}点"),
    "board.subtitle": (
        "Turn {round} • {seat:name} starts",
        "ターン{round}・{seat:name}からスタート",
    ),
    "board.place": ("Place {place:nth}", "場カード{place:nth}"),
    "board.food": ("{food} food", "エサ{food}個"),
    "board.cat-here": ("the cat is here", "ネコがいます"),
    "board.chased": ("chased", "逃げた"),
    "board.turn-ring": ("Turn the ring", "輪を回す"),
    "board.clockwise": ("flees clockwise", "時計回りに逃げる"),
    "board.hold": ("Hold: {seat:name}", "Hold：{seat:name}"),
    "board.chase": ("A Chase is here: the cat runs on", "Chaseあり：ネコが逃げる"),
    "board.end": ("No more Holds: finish", "Holdは以上：試合終了"),
    "board.step.1": ("Clockwise", "時計回り"),
    "board.step.-1": ("Anticlockwise", "反時計回り"),
    "ask.land": ("Where did the cat land?", "ネコはどこに止まりましたか？"),
    "ask.land.hint": (
        "Tap its place once everyone has moved it",
        "全員が動かしたあとの場カードをタップ",
    ),
    "ask.open": ("Open the cards at place {place:nth}", "場カード{place:nth}のカードを公開"),
    "ask.open.hint": (
        "Holds, nearest first. None? Tap the Feeds' places",
        "Holdは内側から。なければFeedの場所をタップ",
    ),
    "ask.hold": ("Any more Holds?", "ほかにHoldはありますか？"),
    "ask.hold.hint": ("If not, tap the place of each Feed", "なければFeedのある場カードをタップ"),
    "ask.win.hint": ("Another Hold may share the win", "ほかのHoldで同時勝利になることもあります"),
    "ask.feed": ("Where is the next Feed?", "次のFeedはどこですか？"),
    "ask.feed.hint": ("{count} {count:Feed|Feeds} to go", "残り{count}枚"),
    "ask.lay": ("Where does {seat:name} lay a card?", "{seat:name}はどこに伏せますか？"),
    "ask.lay.hint": ("Card {count} of 3, face down", "3枚のうち{count}枚目"),
    "ask.step": ("Which way does {seat:name} move the cat?", "{seat:name}はネコをどちらへ？"),
    "ask.step.hint": ("Exactly one place", "となりの場カードへ1歩"),
    "event.laid": (
        "{seat:name} laid a card at place {place:nth}",
        "{seat:name}が場カード{place:nth}に伏せた",
    ),
    "event.stepped": (
        "{seat:name} moved the cat to place {place:nth}",
        "{seat:name}がネコを場カード{place:nth}へ動かした",
    ),
    "event.landed": ("The cat landed on place {place:nth}", "ネコが場カード{place:nth}に止まった"),
    "event.chased": (
        "Chased from place {start:nth} to place {place:nth}",
        "ネコが場カード{start:nth}から{place:nth}へ逃げた",
    ),
    "event.held": ("{seat:name} +1 for a Hold", "{seat:name}がHoldで+1"),
    "event.caught": (
        "{seat:name} +1, and +{food} food for the first Hold. Clear place {place:nth}",
        "{seat:name}が+1、最初のHoldでエサの分+{food}。場カード{place:nth}のエサを片づける",
    ),
    "event.fed": ("Place {place:nth} now has {food} food", "場カード{place:nth}のエサは{food}個"),
    "event.cat-set": ("The cat is on place {place:nth}", "ネコは場カード{place:nth}"),
    "refused.wrong-phase.ready": (
        "The cat hasn't landed yet.",
        "先にネコの止まった場所を入力してください。",
    ),
    "refused.wrong-phase.laying": (
        "Not yet: everyone lays three cards first.",
        "先に全員がカードを3枚ずつ伏せます。",
    ),
    "refused.wrong-phase.moving": (
        "Not yet: everyone moves the cat first.",
        "先に全員がネコを動かします。",
    ),
    "refused.wrong-phase.opening": (
        "Not now: the cat has landed, so finish this turn first.",
        "ネコはもう止まっています。先にこのターンを終えてください。",
    ),
    "refused.wrong-phase.holding": (
        "Not now: a Hold has scored, so the cat has stopped. Holds beside a Chase don't score.",
        "Holdが得点したので、ネコはもう動きません。Chaseと同じ場所のHoldは無効です。",
    ),
    "refused.wrong-phase.feeding": (
        "Not now: the Feeds have begun. Enter the rest, or undo them.",
        "Feedの入力中です。残りを入力するか、取り消してください。",
    ),
    "refused.wrong-phase.nobody-on-six": (
        "Nobody has 6 points yet, so the turn needs its Feeds.",
        "まだ誰も6点に達していないので、Feedを入力してください。",
    ),
    "refused.wrong-first.not-leading": (
        "{seat:name} can't start: the highest score starts.",
        "{seat:name}からは始められません。勝利点がいちばん多い人がスタートプレイヤーです。",
    ),
    "refused.out-of-reach": (
        "The cat can't reach place {place:nth} in {steps} steps. It is on {places:nths}.",
        "{steps}歩では場カード{place:nth}に止まれません。止まれるのは{places:nths}です。",
    ),
    "refused.too-many-chases": (
        "There are only {most} Chases, and all have been played.",
        "Chaseは{most}枚しかなく、すべて使われました。",
    ),
    "refused.hold-twice": (
        "{seat:name} has only one Hold, and it has scored.",
        "{seat:name}のHoldは1枚だけで、すでに得点しています。",
    ),
    "refused.cards-disagree.chase": (
        "None of the cards laid at place {place:nth} can be a Chase.",
        "場カード{place:nth}にChaseがあるはずはありません。",
    ),
    "refused.cards-disagree.hold": (
        "That can't be the next Hold, given the cards laid at place {place:nth}.",
        "場カード{place:nth}に伏せたカードからすると、次のHoldはその人ではありません。",
    ),
    "refused.cards-disagree.unopened": (
        "Place {place:nth} must have a Chase or another Hold. Enter that first.",
        "場カード{place:nth}には、まだChaseかHoldがあるはずです。先に入力してください。",
    ),
    "refused.cards-disagree.feed": (
        "None of the cards laid there can be another Feed.",
        "そこにFeedが残っているはずはありません。",
    ),
    "refused.one-step": (
        "The cat moves exactly one place, either way.",
        "ネコはとなりの場カードへ1歩だけ動かします。",
    ),
    "figure.caught": ("Cats caught", "つかまえた回数"),
    "figure.food": ("Food won", "獲得したエサ"),
    "figure.catch": ("Biggest catch", "最高得点"),
    "stats.own.means": (
        "Cats caught: Holds that scored. Food won: the food taken by first Holds. Biggest catch: the most points from one Hold, food included.",
        "つかまえた回数：得点になったHoldの数。獲得したエサ：最初のHoldで得たエサの合計。最高得点：1回のHoldで得た最高の勝利点（エサを含む）。",
    ),
}
