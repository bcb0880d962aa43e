"""The numerals that chapters go by."""

from itertools import pairwise

ROMAN_NUMERAL = "(?=[CLXVI])C{0,3}(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})(?<=[CLXVI])"
_ROMAN = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100}
_HAN_DIGITS = dict(zip("〇○零一壱二弐两兩三参四五六七八九", "00011222233456789", strict=True))
_HAN_UNITS = {"十": 10, "拾": 10, "廿": 20, "卅": 30, "百": 100, "千": 1000}
HAN_NUMERAL = f"[{''.join(_HAN_DIGITS | _HAN_UNITS)}]{{1,9}}"


def value_of(numeral: str) -> int:
    """
    >>> [value_of(numeral) for numeral in ("12", "xliv", "一百零八", "一二〇", "廿三")]
    [12, 44, 108, 120, 23]
    """
    if numeral.isdecimal():
        return int(numeral)
    if numeral.isascii():
        values = [*(_ROMAN[letter] for letter in numeral.upper()), 0]
        return sum(-value if value < after else value for value, after in pairwise(values))
    total, digits = 0, ""
    for character in numeral:
        if character in _HAN_UNITS:
            total, digits = total + int(digits or 1) * _HAN_UNITS[character], ""
        else:
            digits += _HAN_DIGITS[character]
    return total + int(digits or 0)
