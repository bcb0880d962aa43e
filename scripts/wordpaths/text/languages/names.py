"""Tells the dot inside a foreign name in Chinese from a full stop of the same shape."""

from collections import Counter

import regex

from wordpaths.text.languages.simplifying import simplify

# The characters that names are usually transliterated with, in simplified script. Model-written.
_SOUNDS = (
    "阿埃艾爱安昂奥澳巴芭拜班邦保堡鲍贝本比彼毕宾波伯勃博卜布查茨达戴黛丹道德登邓迪狄蒂丁顿杜多"
    "厄恩尔法凡范菲腓费芬丰冯佛夫弗福傅盖甘冈高戈哥歌格根贡古圭哈海罕汉翰豪赫黑亨洪侯胡华怀惠霍"
    "基吉季加嘉贾简杰捷金喀卡凯坎康考柯科克肯库夸奎昆拉莱赖兰朗劳勒雷蕾黎里理丽利莉连列烈林琳隆"
    "卢鲁路露伦罗洛吕马玛迈麦曼芒梅门蒙孟米密敏明摩莫墨默姆穆拿那纳娜奈南内妮尼涅宁纽努诺欧帕派"
    "潘庞培佩彭皮普齐奇契恰钱强乔切琼丘瑞若撒萨塞赛桑瑟森沙莎珊尚舍圣施什史士舒司丝思斯松苏索塔"
    "泰坦汤唐陶特提廷图托陀妥瓦万旺威薇韦维温文翁沃乌西希锡夏香肖歇谢辛休修逊雅亚扬耶叶伊依易因"
    "英尤约泽扎詹珍芝治朱兹佐"
)
_DOT = regex.compile(r"[．﹒](?<=(\w?[\p{Han}A-ZＡ-Ｚ]).)(?=([\p{Han}A-ZＡ-Ｚ]\w?))")


def with_name_dots(paragraphs: list[str]) -> list[str]:
    """In a book whose full stop is 。. Between other words, a ． there is a slip for that."""
    text = "\n".join(paragraphs)
    places = Counter(_DOT.findall(text))
    if not places or text.count("。") < places.total():
        return paragraphs

    def dot(found: regex.Match[str]) -> str:
        before, after = (simplify(side) for side in found.groups())
        sounds = [one in _SOUNDS or one.isupper() for one in before + after]
        is_name = sum(sounds) >= max(2, len(sounds) - 1) or places[found.groups()] > 2
        return "·" if is_name else found[0]

    return _DOT.sub(dot, text).split("\n")
