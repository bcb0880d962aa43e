"""Punctuation marks: their forms, the ones that a user chose, and the modes with and without."""

import unicodedata
from collections import Counter
from collections.abc import Sequence

import regex

from wordpaths.errors import InputError

MODES = ("tokens", "words")  # with marks, and without
PARAGRAPH = "¶"
ANY_EMOJI = "emoji"
SENTENCE_ENDS = frozenset(".!?;…")

# Full-width, small and vertical forms that Unicode itself equates are not repeated here.
_FORMS = {
    ".": "。।۔։።",
    ",": "،",
    "?": "؟",
    ";": "؛",
    ":": "︰∶",
    "…": "⋯︙‥᠁",
    '"': "'“”‘’„‟‚‛«»‹›「」『』〝〞〟❝❞`´ʼ′″",
    "(": ")[]{}〔〕【】〖〗〘〙〚〛《》〈〉",
    "—": "-‐‑‒–―−─━⸺⸻",
    "·": "•‧・",
}
_MARK_OF_FORM = {form: mark for mark, forms in _FORMS.items() for form in mark + forms}
_NAMED = {"quotes": '"', "brackets": "(", "dashes": "—", "\n": PARAGRAPH, ANY_EMOJI: ANY_EMOJI}

ELLIPSIS = r"(?:…(?: …)*|\.{3,}|\.(?: \.(?!\.)){2,}|。{3,}|·{3,})+"
# Without the emoji selector, signs such as © and ▪ are typography.
_PICTURE = (
    r"(?:\p{Emoji_Presentation}|(?![\x00-\u25ff〰〽㊗㊙])\p{Emoji}|(?![#*0-9])\p{Emoji}\ufe0f)"
)
_MODIFIERS = r"[\ufe0f\p{Emoji_Modifier}\U000e0020-\U000e007f]*+"
EMOJI = (
    r"(?:[#*0-9]\ufe0f?\u20e3|\p{Regional_Indicator}{2}"
    rf"|{_PICTURE}{_MODIFIERS}(?:\u200d\p{{Extended_Pictographic}}{_MODIFIERS})*+)"
)

_EMOJI = regex.compile(EMOJI)
_ELLIPSIS = regex.compile(ELLIPSIS)
_NEEDS_SELECTOR = regex.compile(r"(?!\p{Emoji_Presentation})\p{Emoji}(?!\p{Emoji_Modifier})")
_WORD_CHARACTER = regex.compile(r"[\p{L}\p{Nd}]")
_SIGN = regex.compile(r"[\p{P}\p{S}]")


def is_mark(token: str) -> bool:
    """Whether a token of a token file is a mark, not a word."""
    return not _WORD_CHARACTER.search(token) or bool(_EMOJI.fullmatch(token))


def is_emoji(token: str) -> bool:
    return bool(_EMOJI.fullmatch(token))


def plain_form(sign: str) -> str:
    """A punctuation character without its width or direction: `,` for `，`, `﹐` and `︐`."""
    if sign in _MARK_OF_FORM:
        return _MARK_OF_FORM[sign] if _MARK_OF_FORM[sign] in ":…·" else sign
    return unicodedata.normalize("NFKC", sign)


def mark_of(form: str) -> str:
    """The token for one sign, an ellipsis, a run of dashes or an emoji."""
    if is_emoji(form):
        return _NEEDS_SELECTOR.sub("\\g<0>\ufe0f", form.replace("\ufe0f", ""))
    return "…" if _ELLIPSIS.fullmatch(form) else _MARK_OF_FORM.get(form[0], form)


def chosen_marks(entries: Sequence[str]) -> frozenset[str]:
    """The tokens that the setting `marks` stands for, in whatever forms it lists them."""
    return frozenset(map(_chosen_mark, entries))


def _chosen_mark(entry: str) -> str:
    if entry.lower() in _NAMED:
        return _NAMED[entry.lower()]
    form = entry if is_emoji(entry) else "".join(map(plain_form, entry))
    if is_emoji(form) or _ELLIPSIS.fullmatch(form) or (_SIGN.fullmatch(form) and form != "_"):
        return mark_of(form)
    if (kinds := set(map(mark_of, form))) in ({'"'}, {"("}, {"—"}):  # “”, （） or ——
        return kinds.pop()
    raise InputError(
        f"{entry!r} in `marks` is not a mark. List one punctuation mark an entry, or "
        "quotes, brackets, dashes or emoji."
    )


def sequence_of(tokens: Sequence[str], mode: str) -> Sequence[str]:
    """The tokens that this mode keeps: all of them, or the words alone."""
    if mode not in MODES:
        raise ValueError(f"mode is one of {MODES}, not {mode!r}")
    if mode == "tokens":
        return tokens
    marks = count_marks(tokens)
    return [token for token in tokens if token not in marks]


def count_marks(tokens: Sequence[str]) -> dict[str, int]:
    return {token: count for token, count in Counter(tokens).items() if is_mark(token)}
