"""The words of the closed classes, which carry a text's grammar and not its subject.

Stop word lists are made for searching, and have `man`, `home`, 人 and 说 among them. Other
languages make do with Stopwords ISO's. These two are model-written: they keep the grammatical words
of spaCy's and of Stopwords ISO's, and fill the gaps in each class. A word with two uses goes by
its usual one, so `will` and 把 are in, and `well` and 好 are out.
"""

from functools import cache

import regex
import stopwordsiso

from wordpaths.text.languages.rules import RULES, UNICODE

ENGLISH = {
    "determiners and quantifiers": """
        a an the this that these those each every either neither some any no all both another other
        such same own enough much many more most few fewer less least several""",
    "pronouns": """
        i me my mine myself we us our ours ourselves you your yours yourself yourselves
        thou thee thy thine thyself ye he him his himself she her hers herself it its itself
        they them their theirs themselves one one's oneself others none
        anybody anyone anything everybody everyone everything nobody nothing
        somebody someone something
        who whom whose which what whoever whomever whichever whatever whatsoever""",
    "prepositions and particles": """
        about above across after against along amid amidst among amongst around at away before
        behind below beneath beside besides between betwixt beyond by despite down during except
        for forth from in inside into like near of off on onto out outside over per since through
        throughout till to toward towards under underneath unlike until unto up upon via with
        within without""",
    "conjunctions": """
        and or nor but yet so as than if unless whether because although though while whilst
        whereas lest""",
    "auxiliaries": """
        be am is are was were been being have has had having hath hast do does did doth dost
        can cannot could may might must shall shalt should will wilt would ought""",
    "adverbs that stand for a place, time, manner or reason": """
        here there where now then when how why thus hence thence whence hither thither whither
        whenever wherever anywhere everywhere nowhere somewhere elsewhere anyhow somehow
        hereby herein thereafter thereby therein thereof thereupon whereby wherein whereupon""",
    "adverbs of negation, degree, focus and linking": """
        not never ever always again already still very too quite rather almost somewhat
        only even just also else however therefore moreover nevertheless otherwise""",
    "contractions": """
        ain't aren't isn't wasn't weren't haven't hasn't hadn't don't doesn't didn't can't couldn't
        mayn't mightn't mustn't needn't oughtn't shan't shouldn't won't wouldn't
        could've might've must've should've would've i'm i've i'd i'll we're we've we'd we'll
        you're you've you'd you'll he's he'd he'll she's she'd she'll it's it'd it'll tis twas
        they're they've they'd they'll that's that'll there's there'd there'll here's let's
        who's who'd who'll what's what'd what'll when's where's where'd how's how'd why's""",
}

# In simplified script, and as jieba cuts them: 不是 and 这个 are one token each.
CHINESE = {
    "pronouns and determiners": """
        我 你 您 他 她 它 咱 俺 吾 余 汝 尔 伊 我们 你们 他们 她们 它们 咱们 俺们
        自己 自家 自身 人家 别人 他人 大家 彼此 这 那 此 彼 其 该 某 每 各 诸 另 别的 其他 其它 其余
        其中 这个 那个 这些 那些 这里 那里 这儿 那儿 这边 那边 这样 那样 这么 那么 这般 那般 这等
        这种 那种 这时 那时 此时 此处 如此 某个 某些 每个 各个 各种 各自 一切 所有 任何 有些 有的
        一个 一些 许多 谁 何 孰 啥 咋 哪 几 什么 甚么 怎 怎么 怎样 怎么样 如何 为何 为什么 何以
        何时 何处 哪个 哪些 哪里 哪儿 多少 多么""",
    "prepositions": """
        在 于 从 自 由 向 往 朝 对 给 为 以 把 将 被 跟 同 比 替 按 据 凭 依 沿 趁 除 至 连 当
        对于 关于 至于 由于 为了 为着 除了 自从 按照 依照 根据 随着 沿着 顺着 向着 朝着""",
    "localisers": "上 下 中 里 内 外 前 后 之中 之间 之内 之外 之上 之下 之前 之后 以前 以后 以来",
    "conjunctions": """
        和 与 及 以及 并 并且 而 而且 且 或 或者 或是 还是 但 但是 可是 只是 不过 然而 因 因为 因此
        因而 所以 故 于是 然后 则 若 若是 如 如果 倘 倘若 假如 假使 要是 只要 只有 除非 否则 不然
        虽 虽然 虽说 尽管 即使 即便 纵然 哪怕 无论 不论 不管 既 既然 不但 不仅 况且 何况 以便 以免
        以致 以至 乃至 甚至 与其 宁可 从而 此外""",
    "particles": """
        的 地 得 之 所 者 们 个 些 了 着 过 等 似的 的话 吗 呢 吧 罢 啊 呀 啦 么 嘛 哩 哪 呗
        矣 乎 哉 焉 耳 兮 欤 而已 罢了""",
    "the copula, existentials and modals": """
        是 不是 就是 也是 都是 便是 却是 又是 正是 乃是 这是 那是 有 没有 无 还有
        能 能够 会 要 可 可以 应 应该 须 必须 肯 不能 不会 不要 不可 不得 不必 不肯""",
    "adverbs of negation, degree, scope, aspect and linking": """
        不 没 未 非 莫 勿 别 很 太 最 更 极 甚 颇 都 皆 俱 只 仅 也 亦 又 再 还 仍 尚
        就 便 即 乃 遂 才 却 已 已经 曾 曾经 正 正在 岂""",
}


@cache
def function_words(language: str) -> frozenset[str]:
    """Empty for a language that has no list."""
    if classes := {"en": ENGLISH, "zh": CHINESE}.get(language):
        return frozenset(" ".join(classes.values()).split())
    words = {word.lower() for word in stopwordsiso.stopwords(language)}
    elided = RULES.get(language, UNICODE).elided or "(?!)"
    return frozenset(words | {f"{word}'" for word in words if regex.fullmatch(elided, word)})
