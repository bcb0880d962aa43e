"""A website's name and address, which it plants inside paragraphs in ever new spellings."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator

import regex

from wordpaths.text.left_out import LeftOut, Why
from wordpaths.text.paratext.kinds import mentions, weight

type Span = tuple[int, int]

_REPEATED = 3
_LONGEST = 80  # characters of a watermark, on either side of its address
_SHORTEST_NAME = 7  # letters or their worth

_BRACKETED = regex.compile(
    rf"[(（\[【〔{{｛<〈][^()（）\[\]【】\n]{{2,{_LONGEST}}}?[)）\]】〕}}｝>〉]"
)
_NAME = r"[a-z0-9ａ-ｚＡ-Ｚ０-９_-]"
_DOT = "[.．。点·]"
_ENDINGS = "[cｃ] ?[o0ｏ０ǒō] ?[mｍ]|[nｎ] ?[eｅ] ?[tｔ]|[oｏ] ?[rｒ] ?[gｇ]|[cｃ][cｃnｎ]"
_ENDINGS += "|info|xyz|tw|ru|la"
_WWW = rf"(?:(?:[wｗ] ?){{3}}{_DOT} ?|https?://)"
# Found from its last dot, since that is quick.
_ADDRESS = regex.compile(
    rf"{_DOT}(?i: ?(?:{_ENDINGS}|(?<={_WWW}{_NAME}+.)[a-z]{{2,4}}(?![.a-z0-9][a-z0-9]))"
    r"(?![a-zａ-ｚ])"
    rf"(?<=(?P<address>(?:{_WWW}+(?P<name>(?:{_NAME} ?){{2,40}})"
    rf"|(?P<name>{_NAME}{{3,40}})){_DOT}[^.．。点·]+))(?:/[a-z0-9_./?=&%-]*+)?)",
)
_FULL_ADDRESS = regex.compile(f"(?i){_WWW}")
_PIECE = regex.compile(r"\p{Han}{2,}|[^\W\p{Han}]{4,}")
_LEADING = regex.compile(r"[^\w(（\[【]*")
_INSIDE_WORD = regex.compile(r"[^\W\p{Han}]{2}")


def without_watermarks(paragraphs: list[str], left_out: LeftOut) -> list[str]:
    text = "\n".join(paragraphs)
    for find in (_in_brackets, _around_addresses):
        kept, position = [], 0
        for start, end in sorted(find(text)):
            if end > position:
                kept.append(text[position:start].removesuffix(" "))
                left_out.add(Why.WATERMARK, text[max(start, position) : end])
                kept.append(" " * bool(_INSIDE_WORD.match(kept[-1][-1:] + text[end : end + 1])))
                position = end
        text = "".join(kept) + text[position:]
    return list(filter(None, map(str.strip, text.split("\n"))))


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower()


def _in_brackets(text: str) -> Iterator[Span]:
    """Those with an address or an advert's words, if others have much the same in them."""
    brackets = list(_BRACKETED.finditer(text))
    contents = Counter(bracket[0] for bracket in brackets)
    signs = {one: bool(_ADDRESS.search(one)) + mentions("adverts")(one) for one in contents}
    pieces = {one: set(_PIECE.findall(_plain(one))) - {"http", "https"} for one in contents}
    shared: Counter[str] = Counter()
    for one in filter(signs.get, contents):
        shared.update(dict.fromkeys(pieces[one], contents[one]))
    # The site's name also gives away a watermark that has nothing else.
    lowered = text.lower() if shared else ""
    repeated = {piece for piece, count in shared.most_common(50) if count >= _REPEATED}
    names = {
        piece
        for piece in repeated
        if weight(piece) >= _SHORTEST_NAME and lowered.count(piece) < 10 * shared[piece]
    }
    for bracket in brackets:
        one = bracket[0]
        squeezed = "".join(_plain(one).split())
        has_name = any(name in squeezed for name in names)
        if signs[one] > 1 or (signs[one] and pieces[one] & repeated) or has_name:
            yield bracket.span()


def _around_addresses(text: str) -> Iterator[Span]:
    """An address that keeps coming, with the words that keep coming beside it."""
    places = defaultdict(list)
    for found in _ADDRESS.finditer(text):
        places[_plain(found["name"]).replace(" ", "")].append((found.start("address"), found.end()))
    for spans in places.values():
        # A story may name a site, but not so often, and hardly with its www.
        is_full = any(_FULL_ADDRESS.match(text, start) for start, _ in spans)
        if len(spans) >= (_REPEATED if is_full else 3 * _REPEATED):
            befores = _shared([text[max(0, a - _LONGEST) : a][::-1] for a, _ in spans])
            afters = _shared([text[b : b + _LONGEST] for _, b in spans])
            for (start, end), before, after in zip(spans, befores, afters, strict=True):
                yield _trimmed(text, start - before, end + after)


def _shared(contexts: list[str]) -> list[int]:
    """For each, the length of its beginning that too many others have for it to be chance."""
    contexts = [context.partition("\n")[0] for context in contexts]
    counts = Counter(one[:length] for one in contexts for length in range(1, len(one) + 1))

    def shared_length(context: str) -> int:
        length, holders = 0, len(contexts)
        for end in range(1, len(context) + 1):
            # The longer a string is, the fewer others it takes to show that it is no chance.
            added, count = weight(context[length:end].strip()), counts[context[:end]]
            share = 0.05 if added > 10 else 0.25 if added > 4 else 0.6
            if count >= max(_REPEATED, share * holders) and not _INSIDE_WORD.match(
                context, end - 1
            ):
                length, holders = end, count
        return length

    return list(map(shared_length, contexts))


def _trimmed(text: str, start: int, end: int) -> Span:
    """The marks before it are the author's. So are those after it, if none came before."""
    leading = _LEADING.match(text, start, end)
    is_own_sentence = not start or text[start - 1] == "\n" or (leading and leading[0].strip())
    start = leading.end() if leading else start
    if is_own_sentence:
        return start, start + len(text[start:end].rstrip(" “「"))
    return start, start + len(text[start:end].rstrip(" .,;:!?。，、；：！？"))
