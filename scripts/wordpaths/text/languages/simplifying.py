"""Traditional to simplified Chinese."""

import re
from collections.abc import Callable, Mapping
from functools import cache

# Taiwan's and Hong Kong's forms that `t2s` leaves as they are.
_LEFT_BY_T2S = dict(zip("衞敍簷痺睪粧枱糭暱", "卫叙檐痹睾妆台粽昵", strict=True))

# Taiwan writes 著 both for the particle 着 and for zhù, "to write" or "marked", which stays.
# OpenCC's `tw2s` cannot tell them apart: it keeps 穿著白衣 and 按著名单, and turns 土著 and 原著.
_VERBS = "接跟看按照帮带拿提叫写指望想笑闲捧学随拉抱坐站摊隔瞧伴挂放摆忙抢围装听对朝向领"
_ZHU = re.compile(
    rf"""(
        (?<=[显名原土巨专卓昭遗拙译夙所])著 | (?<=微知)著
      | (?<=论)(?<![谈议争评讨辩理]论)著 | (?<=编)著(?!\w) | (?<!\w)著(?=有)
      | (?<![{_VERBS}])著(?=名(?![字单片号儿姓册帖香])|[作述称者录书])
    ) | 著""",
    re.VERBOSE,
)


@cache
def _t2s() -> Callable[[str], str]:
    import opencc  # English books do without it

    return opencc.OpenCC("t2s").convert


def simplify(text: str) -> str:
    text = _t2s()(text)
    for regional, simplified in _LEFT_BY_T2S.items():
        text = text.replace(regional, simplified)
    return _ZHU.sub(lambda match: match[1] or "着", text) if "著" in text else text


def chinese_script(han_counts: Mapping[str, int]) -> str:
    """Whether text with these counts of characters is simplified, traditional or mixed."""
    converted = _t2s()(" ".join(han_counts)).split(" ")
    changed = sum(
        n for (old, n), new in zip(han_counts.items(), converted, strict=True) if old != new
    )
    share = changed / sum(han_counts.values())
    return "simplified" if share < 0.02 else "mixed" if share < 0.12 else "traditional"


def simplified_forms(text: str) -> dict[str, str]:
    """Of the text's characters, and of their traditional forms."""
    import opencc

    own = " ".join(sorted(one for one in set(text) if "\u3400" <= one <= "\u9fff"))
    ways = (opencc.OpenCC(name).convert(own) for name in ("s2t", "s2tw") if own)
    both = " ".join([own, *ways])
    pairs = zip(both.split(), _t2s()(both).split(), strict=True)
    return {old: new for old, new in pairs if old != new}
