"""Languages' codes and names."""

from contextlib import suppress

import regex

# What people write for a language, where CLDR has no such name or sets a variety apart.
_ALIASES = {
    "zh": "cn chs cht cmn lzh yue wuu 中 汉 漢 汉语 漢語 华语 華語 国语 國語 简体 簡體 繁体 繁體 "
    "正體中文 文言",
    "en": "英",
    "ja": "jp",
}
_CODE_OF_ALIAS = {alias: code for code, aliases in _ALIASES.items() for alias in aliases.split()}


def language_code(name: str | None) -> str | None:
    """`zh` for "Chinese", "zh-TW" or "中文"; for a name that is not known, its first word."""
    if not (words := regex.findall(r"\p{L}+", (name or "").lower())):
        return None
    import langcodes  # slow, and most books name no language

    code = words[0]
    if len(code) <= 3 and langcodes.tag_is_valid(code):
        code = langcodes.get(code).language or code
    elif code not in _CODE_OF_ALIAS:
        for phrase in (*words[::-1], " ".join(words)):  # the last that is known counts
            with suppress(LookupError):
                code = langcodes.find(phrase).language or code
    return _CODE_OF_ALIAS.get(code, code)


def language_name(code: str) -> str:
    """
    >>> [language_name(code) for code in ("zh", "pl", "other", "elvish")]
    ['Chinese', 'Polish', 'other language', 'elvish']
    """
    import langcodes

    if code == "other":
        return "other language"
    return langcodes.get(code).display_name() if langcodes.tag_is_valid(code) else code
